#include "ui/widgets/page_header.h"

#include "ui/widgets/text_line.h"

namespace signalbox {

PageHeader::PageHeader(const QString& title, QWidget* parent)
    : QWidget(parent), row_(new QHBoxLayout(this)), title_(new TextLine(TextSize::Heading)) {
    setTitle(title);
    row_->setContentsMargins(16, 8, 16, 8);
    row_->setSpacing(12);
    row_->addWidget(title_);
    row_->addStretch();
    setMinimumHeight(48);
}

void PageHeader::setTitle(const QString& title) {
    title_->set(title);
}

} // namespace signalbox
