#include "ui/data/data_page.h"

#include "ui/data/storage_panel.h"
#include "ui/widgets/page_header.h"

namespace signalbox {

DataPage::DataPage(Workspace& workspace, QWidget* parent)
    : QWidget(parent), header_(new PageHeader(tr("Data"))), menu_(new QMenu(tr("&Data"), this)) {
    auto* storage = new StoragePanel(workspace);
    storage->addActionsTo(*menu_);
    (new QVBoxLayout(this))->addWidget(storage);
    connect(storage, &StoragePanel::wanted, this, &DataPage::wanted);
}

bool DataPage::isUpToDate() const {
    return findChild<StoragePanel*>()->isUpToDate();
}

} // namespace signalbox
