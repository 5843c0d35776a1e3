#include "ui/metrics/name_picker.h"

#include "core/base/names.h"
#include "core/base/plain_text.h"
#include "ui/widgets/controls.h"

#include <QKeyEvent>

namespace signalbox {

NamePicker::NamePicker(const QString& title, const QString& confirm, QStringList names, QWidget* page,
                       std::function<void(qsizetype)> chosen)
    : SmallDialog(title, confirm, page), names_(std::move(names)), search_(searchField(tr("Search"))) {
    search_->setObjectName("pickerSearch");
    list_->setAccessibleName(title);
    list_->setUniformItemSizes(true);
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    form().addWidget(search_);
    form().addWidget(list_, 1);
    search_->setFocus();
    connect(search_, &QLineEdit::textChanged, this, &NamePicker::fill);
    connect(list_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(this, &QDialog::accepted, this, [this, chosen = std::move(chosen)] {
        if (const QListWidgetItem* item = list_->currentItem())
            chosen(item->data(Qt::UserRole).toLongLong());
    });
    fill();
}

QCheckBox* NamePicker::addOption(const QString& text) {
    auto* option = new QCheckBox(text);
    form().addWidget(option);
    return option;
}

void NamePicker::fill() {
    constexpr int kListed = 500;
    const NameSearch search(search_->text());
    list_->clear();
    int found = 0;
    int best = 0;
    for (qsizetype i = 0; i < names_.size(); ++i) {
        const bool exact = names_[i] == search_->text();
        if (!search.matches(names_[i]) || (++found > kListed && !exact))
            continue;
        best = exact ? list_->count() : best;
        (new QListWidgetItem(printable(names_[i]), list_))->setData(Qt::UserRole, i);
    }
    list_->setCurrentRow(best);
    const int unlisted = found - list_->count();
    setStatus(found == 0     ? tr("Nothing matches.")
              : unlisted > 0 ? tr("Search to see %Ln more.", nullptr, unlisted)
                             : QString(),
              found == 0);
}

void NamePicker::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
        SmallDialog::keyPressEvent(event);
    else if (const int row = list_->currentRow() + (event->key() == Qt::Key_Up ? -1 : 1); list_->item(row))
        list_->setCurrentRow(row);
}

} // namespace signalbox
