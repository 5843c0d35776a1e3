#include "ui/widgets/page_header.h"

#include "ui/widgets/controls.h"

namespace signalbox {

PageHeader::PageHeader(const QString& title, QWidget* parent) : QWidget(parent), row_(new QHBoxLayout(this)) {
    row_->setContentsMargins(16, 8, 16, 8);
    row_->setSpacing(12);
    row_->addWidget(plainLabel(title, TextSize::Heading));
    row_->addStretch();
    setMinimumHeight(48);
}

} // namespace signalbox
