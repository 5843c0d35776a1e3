#include "ui/widgets/empty_state.h"

#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/leading_button.h"

#include <QPainter>

namespace signalbox {

EmptyState::EmptyState(QWidget* parent)
    : QWidget(parent), heading_(plainLabel({}, TextSize::Display)), sentence_(plainLabel({}, TextSize::Body, true)),
      action_(leadingButton({})) {
    iconPlace_->setFixedSize(72, 72);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(8);
    column->addStretch(4);
    column->addWidget(iconPlace_, 0, Qt::AlignHCenter);
    column->addSpacing(8);
    for (QLabel* label : {heading_, sentence_}) {
        label->setAlignment(Qt::AlignHCenter);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setWordWrap(true);
        column->addWidget(label);
    }
    column->addSpacing(12);
    auto* centred = new QHBoxLayout;
    centred->addStretch();
    centred->addLayout(buttons_);
    centred->addStretch();
    buttons_->addWidget(action_);
    column->addLayout(centred);
    column->addSpacing(16);
    column->addLayout(below_);
    column->addStretch(5);
    connect(action_, &QPushButton::clicked, this, &EmptyState::actionTriggered);
}

void EmptyState::setContent(const Content& content) {
    if (content == content_)
        return;
    content_ = content;
    heading_->setText(content.heading);
    sentence_->setText(content.sentence);
    action_->setText(content.action);
    action_->setVisible(!content.action.isEmpty());
    update();
}

void EmptyState::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int kLineLength = 560;
    const int side = std::max(12, (width() - kLineLength) / 2 - 12);
    sentence_->setContentsMargins(side, 0, side, 0);
}

void EmptyState::paintEvent(QPaintEvent* /*event*/) {
    if (content_.icon.isEmpty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const bool failed = content_.icon == u"warning";
    painter.setBrush(failed ? faded(Theme::current().error, 0.14) : Theme::current().selection);
    painter.drawEllipse(iconPlace_->geometry());
    themeIcon(content_.icon, failed ? &Theme::error : &Theme::accent)
        .paint(&painter, iconPlace_->geometry().adjusted(18, 18, -18, -18));
}

} // namespace signalbox
