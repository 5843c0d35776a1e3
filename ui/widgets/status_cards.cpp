#include "ui/widgets/status_cards.h"

#include "ui/widgets/pill.h"

#include <QStyledItemDelegate>

namespace signalbox {
namespace {

constexpr int kIdRole = Qt::UserRole;

class CardDelegate final : public QStyledItemDelegate {
public:
    explicit CardDelegate(StatusCards& list) : QStyledItemDelegate(&list), list_(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {120, std::max(68, 2 * option.fontMetrics.height() + 34)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
        const bool focused = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
        const QRect card = option.rect.adjusted(0, 0, 0, -8);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const double inset = focused ? 1 : 0.5;
        painter->setPen(QPen(selected || focused ? theme.accent : hovered ? theme.edge : theme.divider, 2 * inset));
        painter->setBrush(selected ? theme.selection : theme.card);
        painter->drawRoundedRect(QRectF(card).adjusted(inset, inset, -inset, -inset), 6, 6);

        const StatusCards::Card& text = list_.cards().at(size_t(index.row()));
        const QRect inside = card.adjusted(14, 9, -10, -9);
        QRect pill({}, Pill::sizeFor(text.status));
        pill.moveTopRight(inside.topRight());
        Pill::paint(*painter, pill, text.status, text.tone);
        const auto write = [&](const QString& words, const QRect& place, const QFont& font, const QColor& colour) {
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(place, Qt::AlignVCenter,
                              painter->fontMetrics().elidedText(words, list_.textElideMode(), place.width()));
        };
        write(index.data().toString(), QRect(inside.topLeft(), pill.bottomLeft() - QPoint(8, 0)),
              themeFont(TextSize::Body, true), theme.text);
        write(text.detail, inside.adjusted(0, pill.height(), 0, 0), themeFont(TextSize::Small), theme.muted);
        painter->restore();
    }

private:
    const StatusCards& list_;
};

} // namespace

StatusCards::StatusCards(QWidget* parent) : QListWidget(parent) {
    setItemDelegate(new CardDelegate(*this));
    setTextElideMode(Qt::ElideMiddle);
    setFrameShape(QFrame::NoFrame);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    connect(this, &QListWidget::itemSelectionChanged, this, &StatusCards::chosenChanged);
    connect(this, &QListWidget::itemClicked, this, &StatusCards::picked);
    connect(this, &QListWidget::itemActivated, this, &StatusCards::picked);
}

QString StatusCards::chosen() const {
    return selectedItems().isEmpty() ? QString() : selectedItems().front()->data(kIdRole).toString();
}

void StatusCards::choose(const QString& id) {
    const QModelIndexList found = model()->match(model()->index(0, 0), kIdRole, id, 1, Qt::MatchExactly);
    selectionModel()->setCurrentIndex(found.value(0), QItemSelectionModel::ClearAndSelect);
}

void StatusCards::setCards(std::vector<Card> cards) {
    const QString before = chosen();
    QSignalBlocker quiet(this);
    while (count() > std::ssize(cards))
        delete takeItem(count() - 1);
    cards_ = std::move(cards);
    for (int row = 0; const Card& card : cards_) {
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        const auto withDetail = [&](const QString& text, const char* between) {
            return card.detail.isEmpty() ? text : text + between + card.detail;
        };
        entry->setData(kIdRole, card.id);
        entry->setText(card.title);
        entry->setData(Qt::AccessibleDescriptionRole, withDetail(card.status, ", "));
        entry->setToolTip(plainToolTip(withDetail(card.title, "\n")));
        ++row;
    }
    if (chosen() != before)
        choose(before);
    quiet.unblock();
    if (chosen() != before)
        emit chosenChanged();
}

} // namespace signalbox
