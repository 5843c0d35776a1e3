#include "ui/runs/field_picker.h"

#include "core/base/names.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>

namespace signalbox {

FieldPicker::FieldPicker(QWidget& anchor, Offer offer, std::function<void(const RunField&)> picked)
    : QFrame(&anchor, Qt::Popup), offer_(std::move(offer)), picked_(std::move(picked)),
      search_(searchField(tr("Search"))), list_(new QListWidget), remark_(plainLabel({}, TextSize::Small, true)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
    setObjectName("fieldPicker");
    setStyleSheet(QStringLiteral("#fieldPicker { background: %1; border: 1px solid %2; } QListWidget { border: none; }")
                      .arg(Theme::current().card.name(), Theme::current().edge.name()));
    list_->setProperty("suggestions", true);
    list_->setAccessibleName(tr("Columns"));
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setUniformItemSizes(true);
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    remark_->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    column->addWidget(search_);
    column->addWidget(list_, 1);
    column->addWidget(remark_);
    search_->installEventFilter(this);
    connect(search_, &QLineEdit::textChanged, this, &FieldPicker::list);
    connect(list_, &QListWidget::clicked, this, [this](const QModelIndex& index) { pick(index.row()); });
    list();

    const QRect window = anchor.window()->geometry();
    QRect place(anchor.mapToGlobal(QPoint(0, anchor.height() + 2)), QSize(320, 360));
    place.moveRight(std::min(place.right(), window.right() - 8));
    place.moveBottom(std::min(place.bottom(), window.bottom() - 8));
    setGeometry(place);
    show();
    search_->setFocus();
}

void FieldPicker::list() {
    using enum RunField::Kind;
    constexpr size_t kMostListed = 300;
    const NameSearch search(search_->text());
    listed_.clear();
    std::ranges::copy_if(offer_.first, std::back_inserter(listed_),
                         [&](const RunField& field) { return search.matches(field.title()); });
    const auto add = [&](const QStringList& names, std::initializer_list<RunField::Kind> kinds) {
        const size_t most = listed_.size() + kMostListed;
        for (const QString& name : names) {
            if (listed_.size() >= most)
                return true;
            for (const RunField::Kind kind : search.matches(name) ? kinds : decltype(kinds)()) {
                if (const RunField field{kind, name}; std::ranges::count(offer_.first, field) == 0)
                    listed_.push_back(field);
            }
        }
        return false;
    };
    const bool moreHparams = add(offer_.names.hparams, {Hparam});
    const bool moreTags = add(offer_.names.tags, {Last, Min, Max});
    list_->clear();
    for (const RunField& field : listed_) {
        auto* item = new QListWidgetItem(field.title(), list_);
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        if (offer_.isTicked)
            item->setCheckState(offer_.isTicked(field) ? Qt::Checked : Qt::Unchecked);
    }
    list_->setCurrentRow(0);
    remark_->setText(listed_.empty() ? tr("Nothing matches.") : tr("There are more. Search for them."));
    remark_->setVisible(listed_.empty() || moreHparams || moreTags);
}

void FieldPicker::pick(int row) {
    if (row < 0)
        return;
    const RunField& field = listed_[size_t(row)];
    picked_(field);
    if (offer_.isTicked)
        list_->item(row)->setCheckState(offer_.isTicked(field) ? Qt::Checked : Qt::Unchecked);
    else
        close();
}

bool FieldPicker::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        pick(list_->currentRow());
    else if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        QCoreApplication::sendEvent(list_, event);
    else
        return false;
    return true;
}

} // namespace signalbox
