#include "ui/hosts/host_list.h"

#include "core/base/plain_text.h"
#include "ui/hosts/host_words.h"
#include "ui/widgets/pill.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace signalbox {
namespace {

constexpr int kIdRole = Qt::UserRole;

/// What a card says besides the name.
struct CardText {
    HostWords::Status status;
    QString detail;
};

QString joined(const QString& first, const QString& between, const QString& second) {
    return second.isEmpty() ? first : first + between + second;
}

CardText textFor(const Hosts& hosts, const QString& id) {
    const Profile profile = hosts.profile(id);
    const HostStatus status = hosts.status(id);
    const HostWords::Status link = HostWords::link(status.link);
    QString address = printable(profile.isLocal() ? profile.name : profile.address);
    if (profile.address == profile.name)
        address = status.link.failure ? HostList::tr("Failed step: %1").arg(HostCheck::title(status.link.failure->step))
                                      : QString();
    if (!status.gpus)
        return {link, address};
    const QString detail = status.gpus->gpus.empty() ? address : printable(status.gpus->summary());
    return {HostWords::availability(*status.gpus), profile.isLocal() ? detail : joined(link.word, " · ", detail)};
}

class CardDelegate final : public QStyledItemDelegate {
public:
    CardDelegate(const Hosts& hosts, QObject* parent) : QStyledItemDelegate(parent), hosts_(hosts) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {120, std::max(72, 2 * option.fontMetrics.height() + 34)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool marked = option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
        const QRect card = option.rect.adjusted(0, 0, 0, -8);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(selected ? theme.accent : marked ? theme.edge : theme.divider);
        painter->setBrush(selected ? theme.selection : theme.card);
        painter->drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

        const auto [status, detail] = textFor(hosts_, index.data(kIdRole).toString());
        const QRect inside = card.adjusted(14, 9, -10, -9);
        QRect pill({}, Pill::sizeFor(status.word));
        pill.moveTopRight(inside.topRight());
        Pill::paint(*painter, pill, status.word, status.colour);
        const auto write = [&](const QString& text, const QRect& place, const QFont& font, const QColor& colour) {
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(place, Qt::AlignVCenter,
                              painter->fontMetrics().elidedText(text, Qt::ElideMiddle, place.width()));
        };
        write(index.data().toString(), QRect(inside.topLeft(), pill.bottomLeft() - QPoint(8, 0)),
              themeFont(TextSize::Body, true), theme.text);
        write(detail, inside.adjusted(0, pill.height(), 0, 0), themeFont(TextSize::Small), theme.muted);
        painter->restore();
    }

private:
    const Hosts& hosts_;
};

} // namespace

HostList::HostList(Hosts& hosts, QWidget* parent) : QListWidget(parent), hosts_(hosts) {
    setAccessibleName(tr("Hosts"));
    setItemDelegate(new CardDelegate(hosts, this));
    setFrameShape(QFrame::NoFrame);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    connect(this, &QListWidget::itemSelectionChanged, this, &HostList::chosenChanged);
    connect(this, &QListWidget::itemClicked, this, &HostList::picked);
    connect(this, &QListWidget::itemActivated, this, &HostList::picked);
    connect(&hosts, &Hosts::profilesChanged, this, &HostList::refresh);
    connect(&hosts, &Hosts::statusChanged, this, &HostList::refresh);
    refresh();
}

QString HostList::chosen() const {
    return selectedItems().isEmpty() ? QString() : selectedItems().front()->data(kIdRole).toString();
}

void HostList::choose(const QString& id) {
    const QModelIndexList found = model()->match(model()->index(0, 0), kIdRole, id, 1, Qt::MatchExactly);
    selectionModel()->setCurrentIndex(found.value(0), QItemSelectionModel::ClearAndSelect);
}

void HostList::refresh() {
    const QString before = chosen();
    const std::vector<Profile> profiles = hosts_.listed();
    QSignalBlocker quiet(this);
    while (count() > std::ssize(profiles))
        delete takeItem(count() - 1);
    for (int row = 0; row < std::ssize(profiles); ++row) {
        const Profile& profile = profiles[size_t(row)];
        QListWidgetItem* card = row < count() ? item(row) : new QListWidgetItem(this);
        const auto [status, detail] = textFor(hosts_, profile.id);
        card->setData(kIdRole, profile.id);
        card->setText(HostWords::title(profile));
        card->setData(Qt::AccessibleDescriptionRole, joined(status.word, ", ", detail));
        card->setToolTip(plainToolTip(joined(card->text(), "\n", detail)));
    }
    if (chosen() != before)
        choose(before);
    quiet.unblock();
    if (chosen() != before)
        emit chosenChanged();
}

} // namespace signalbox
