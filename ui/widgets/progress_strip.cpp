#include "ui/widgets/progress_strip.h"

#include "ui/widgets/text_line.h"

#include <QProgressBar>

namespace signalbox {

ProgressStrip::ProgressStrip(QWidget* parent)
    : QWidget(parent), text_(new TextLine(TextSize::Small)), bar_(new QProgressBar) {
    bar_->setTextVisible(false);
    bar_->setFixedHeight(4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(text_);
    column->addWidget(bar_);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ProgressStrip::set(const QString& text, std::optional<double> part) {
    constexpr int kSteps = 1000;
    text_->set(text, &Theme::muted);
    bar_->setAccessibleName(text);
    bar_->setMaximum(part ? kSteps : 0);
    bar_->setValue(int(part.value_or(0) * kSteps));
}

} // namespace signalbox
