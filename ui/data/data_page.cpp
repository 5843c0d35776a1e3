#include "ui/data/data_page.h"

#include "core/workspace/datasets.h"
#include "core/workspace/workspace.h"
#include "ui/data/cache_panel.h"
#include "ui/data/dataset_panel.h"
#include "ui/data/storage_panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/focus_proxy.h"
#include "ui/widgets/page_header.h"
#include "ui/widgets/tabbed_section.h"

namespace signalbox {

DataPage::DataPage(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), header_(new PageHeader(tr("Data"))), menu_(new QMenu(tr("&Data"), this)) {
    auto* tabs = new TabbedSection;
    const auto add = [&]<typename Panel>(const char* name, const QString& title, Panel* panel) {
        tabs->addTab(name, title, panel);
        panel->addActionsTo(*menu_);
        menu_->addSeparator();
        connect(panel, &Panel::wanted, this, [this, tabs, panel] {
            tabs->showPart(panel);
            emit wanted();
        });
    };
    auto* datasets = new DatasetPanel(workspace);
    add("datasetsTab", tr("Datasets"), datasets);
    add("cachesTab", tr("Caches"), new CachePanel(workspace));
    auto* storage = new StoragePanel(workspace);
    add("storageTab", tr("S3 storage"), storage);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 16, 16);
    column->addWidget(tabs);
    passFocusTo(*this, datasets);

    QPushButton* button = primaryButton(tr("Add a dataset…"));
    header_->add(button);
    connect(button, &QPushButton::clicked, this, [=] { tabs->part() == storage ? storage->add() : datasets->add(); });
    connect(tabs, &TabbedSection::partChanged, this, [this, tabs, button, storage] {
        passFocusTo(*this, tabs->part());
        button->setText(tabs->part() == storage ? tr("Add storage…") : tr("Add a dataset…"));
    });
}

bool DataPage::isUpToDate() const {
    return workspace_.datasets().isSettled() && findChild<StoragePanel*>()->isUpToDate();
}

} // namespace signalbox
