#include "ui/shell/rail.h"

#include "ui/theme/icons.h"

#include <QButtonGroup>

namespace signalbox {

Rail::Rail(QWidget* parent) : QWidget(parent), column_(new QVBoxLayout(this)) {
    setAccessibleName(tr("Pages"));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    column_->setContentsMargins(6, 8, 6, 8);
    column_->setSpacing(4);
    column_->addStretch();
    new QButtonGroup(this);
}

QToolButton* Rail::addPage(const QString& icon, const QString& title) {
    auto* button = new QToolButton;
    button->setProperty("rail", true);
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setIcon(themeIcon(icon));
    button->setIconSize({24, 24});
    button->setText(title);
    button->setFont(themeFont(TextSize::Small));
    button->setFocusPolicy(Qt::TabFocus);
    button->setMinimumWidth(60);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    button->setCheckable(true);
    button->setChecked(column_->count() == 1);
    findChild<QButtonGroup*>()->addButton(button);
    column_->insertWidget(column_->count() - 1, button);
    return button;
}

} // namespace signalbox
