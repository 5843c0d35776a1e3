#include "ui/widgets/banner.h"

#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"

#include <QPainter>

namespace signalbox {

Banner::Banner(QWidget* parent)
    : QWidget(parent), first_(wrappedLabel({})), action_(linkButton({})), more_(linkButton({})) {
    QToolButton* close = iconButton(QStringLiteral("close"), tr("Dismiss"));
    close->setFocusPolicy(Qt::TabFocus);
    row_->addWidget(first_, 1);
    row_->addWidget(action_, 0, Qt::AlignTop);
    row_->addWidget(more_, 0, Qt::AlignTop);
    row_->addWidget(close, 0, Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(44, 6, 12, 6);
    column->addLayout(row_);
    connect(more_, &QPushButton::clicked, this, [this] { showDetails(!expanded_); });
    connect(close, &QToolButton::clicked, this, &Banner::dismissed);
    connect(action_, &QPushButton::clicked, this, &Banner::actionTriggered);
    setAction({});
    hide();
}

void Banner::setAction(const QString& text) {
    action_->setText(text);
    action_->setVisible(!text.isEmpty());
}

QPushButton* Banner::addChoice(const QString& text) {
    QPushButton* button = linkButton(text);
    row_->insertWidget(row_->indexOf(more_), button, 0, Qt::AlignTop);
    return button;
}

void Banner::setMessages(const QStringList& messages, QColor Theme::*tone) {
    if (messages == messages_ && tone == tone_)
        return;
    messages_ = messages;
    tone_ = tone;
    first_->setText(messages.value(0));
    setAccessibleName(messages.value(0));
    more_->setVisible(messages.size() > 1);
    showDetails(expanded_ && messages.size() > 1);
    setVisible(!messages.isEmpty());
    update();
}

void Banner::showDetails(bool shown) {
    expanded_ = shown;
    more_->setText(shown ? tr("Show less") : tr("Show %Ln more", nullptr, int(messages_.size()) - 1));
    if (shown && !details_) {
        details_ = new QPlainTextEdit;
        details_->setReadOnly(true);
        details_->setFrameShape(QFrame::NoFrame);
        details_->setFixedHeight(120);
        details_->setTabChangesFocus(true);
        details_->setAccessibleName(tr("Further messages"));
        layout()->addWidget(details_);
    }
    if (shown)
        details_->setPlainText(messages_.mid(1).join(u'\n'));
    if (details_)
        details_->setVisible(shown);
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    // The light theme's tones are dark enough for text, and would make a muddy tint.
    painter.fillRect(rect(), faded(Theme::dark().*tone_, theme.isDark ? 0.11 : 0.18));
    painter.fillRect(0, height() - 1, width(), 1, theme.divider);
    themeIcon(tone_ == &Theme::accent ? QStringLiteral("info") : QStringLiteral("warning"), tone_)
        .paint(&painter, 16, 10, 18, 18);
}

} // namespace signalbox
