#include "ui/widgets/choice_row.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>

namespace signalbox {

ChoiceRow::ChoiceRow(QWidget* parent) : QWidget(parent), buttons_(new QButtonGroup(this)), row_(new QHBoxLayout(this)) {
    row_->setContentsMargins({});
    row_->setSpacing(4);
    row_->addStretch();
    connect(buttons_, &QButtonGroup::idToggled, this, [this](int /*index*/, bool isChosen) {
        if (isChosen)
            emit changed();
    });
}

void ChoiceRow::add(const QString& name, const QString& title) {
    const int index = int(buttons_->buttons().size());
    auto* button = new QPushButton(title);
    button->setObjectName(name);
    button->setAutoDefault(false);
    button->setCheckable(true);
    button->setChecked(index == 0);
    buttons_->addButton(button, index);
    row_->insertWidget(index, button);
}

void ChoiceRow::choose(int index) {
    if (QAbstractButton* button = buttons_->button(index))
        button->setChecked(true);
}

int ChoiceRow::chosen() const {
    return buttons_->checkedId();
}

void ChoiceRow::setPossible(int index, bool isPossible) {
    buttons_->button(index)->setEnabled(isPossible);
}

} // namespace signalbox
