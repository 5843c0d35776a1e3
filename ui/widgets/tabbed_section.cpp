#include "ui/widgets/tabbed_section.h"

#include "ui/widgets/controls.h"

#include <QButtonGroup>
#include <QStackedWidget>

namespace signalbox {

TabbedSection::TabbedSection(QWidget* parent)
    : Section({}, parent), tabs_(new QButtonGroup(this)), parts_(new QStackedWidget) {
    body()->setContentsMargins(1, 1, 1, 5);
    body()->setSpacing(0);
    heading()->setContentsMargins(11, 7, 11, 8);
    heading()->setSpacing(4);
    heading()->addStretch();
    body()->addWidget(divider(Qt::Horizontal));
    body()->addWidget(parts_, 1);
    connect(tabs_, &QButtonGroup::idClicked, parts_, &QStackedWidget::setCurrentIndex);
    connect(parts_, &QStackedWidget::currentChanged, this, &TabbedSection::partChanged);
}

QPushButton* TabbedSection::addTab(const char* name, const QString& title, QWidget* part) {
    auto* tab = new QPushButton(title);
    tab->setObjectName(QLatin1String(name));
    tab->setProperty("tab", true);
    tab->setFocusPolicy(Qt::TabFocus);
    tab->setCheckable(true);
    tab->setChecked(parts_->count() == 0);
    heading()->insertWidget(parts_->count() + 1, tab);
    tabs_->addButton(tab, parts_->count());
    parts_->addWidget(part);
    return tab;
}

void TabbedSection::showPart(QWidget* part) {
    tabs_->button(parts_->indexOf(part))->setChecked(true);
    parts_->setCurrentWidget(part);
}

QWidget* TabbedSection::part() const {
    return parts_->currentWidget();
}

} // namespace signalbox
