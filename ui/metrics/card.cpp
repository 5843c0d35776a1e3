#include "ui/metrics/card.h"

#include "core/base/plain_text.h"
#include "ui/theme/icons.h"
#include "ui/theme/numbers.h"
#include "ui/widgets/controls.h"

#include <QContextMenuEvent>
#include <QPainter>
#include <QToolTip>

namespace signalbox {
namespace {

constexpr int kHeaderHeight = 38;

} // namespace

Card::Card(ChartBoard& board, Kind kind, QWidget* parent)
    : QWidget(parent), board_(board), kind_(kind), chart_(new ChartView(board.workspace().pool(), this)) {
    const bool full = kind == Kind::FullSize;
    chart_->setFocusPolicy(full ? Qt::StrongFocus : Qt::NoFocus);
    resetZoom_ =
        addButton("resetZoom", QStringLiteral("zoom-reset"), tr("Reset zoom"), [this] { chart_->setZoom({}); });
    resetZoom_->setIcon(themeIcon(QStringLiteral("zoom-reset"), &Theme::accent));
    pin_ = addButton("pin", QStringLiteral("pin"), tr("Pin to the top"), [this] { board_.togglePin(*tag_); });
    size_ = addButton("fullSize", QLatin1String(full ? "shrink" : "expand"),
                      full ? tr("Back to all charts") : tr("Full size"), [this] { board_.toggleFullSize(*tag_); });
    more_ = addButton("more", QStringLiteral("more"), tr("Copy or save"),
                      [this] { emit board_.menuRequested(more_->mapToGlobal(more_->rect().bottomLeft())); });

    connect(&board, &ChartBoard::contentChanged, this, &Card::refreshContent);
    connect(&board, &ChartBoard::stateChanged, this, &Card::refreshState);
    connect(&board, &ChartBoard::crosshairMoved, chart_, &ChartView::setCrosshair);
    connect(chart_, &ChartView::crosshairMoved, &board, &ChartBoard::crosshairMoved);
    connect(chart_, &ChartView::lineClicked, &board.workspace().runs(), &RunSelection::select);
    connect(chart_, &ChartView::pressed, this, &Card::makeCurrent);
    connect(chart_, &ChartView::zoomChanged, this, [this] {
        if (tag_)
            board_.setZoom(*tag_, chart_->zoom());
    });
}

QToolButton* Card::addButton(const char* name, const QString& icon, const QString& purpose,
                             const std::function<void()>& act) {
    QToolButton* button = iconButton(icon, purpose);
    button->setParent(this);
    button->setObjectName(QLatin1String(name));
    button->setFocusPolicy(Qt::NoFocus); // The Chart menu has the same, with shortcuts.
    connect(button, &QToolButton::clicked, this, [this, act] {
        makeCurrent();
        if (tag_)
            act();
    });
    return button;
}

void Card::setTag(const std::optional<QString>& tag) {
    if (tag_ == tag)
        return;
    tag_ = tag;
    title_ = printable(tag.value_or(QString()));
    setAccessibleName(title_);
    chart_->setAccessibleName(title_);
    chart_->stopPointing();
    chart_->clear();
    refreshState();
    refreshContent();
    update();
}

void Card::makeCurrent() {
    if (tag_)
        board_.setCurrent(tag_);
}

void Card::setFocused(bool focused) {
    if (std::exchange(focused_, focused) == focused)
        return;
    if (!focused)
        chart_->stopPointing();
    placeButtons();
    update();
}

void Card::refreshContent() {
    if (!tag_)
        return;
    ChartContent content = board_.contentFor(*tag_);
    const ChartLine* line = board_.leadingLine(content);
    latestValue_ = line ? Numbers::rounded(line->series->newest().value) : QString();
    latestRun_ = line ? line->label : QString();
    latestColour_ = line && content.lines.size() > 1 ? line->colour : QColor();
    update(header());
    chart_->setContent(std::move(content));
}

void Card::refreshState() {
    if (!tag_)
        return;
    chart_->setZoom(board_.zoomOf(*tag_));
    if (std::exchange(current_, kind_ == Kind::InGrid && board_.current() == tag_) != current_)
        update();
    if (std::exchange(pinned_, board_.isPinned(*tag_)) != pinned_) {
        pin_->setIcon(pinned_ ? themeIcon(QStringLiteral("pinned"), &Theme::accent) : themeIcon(QStringLiteral("pin")));
        pin_->setToolTip(pinned_ ? tr("Unpin") : tr("Pin to the top"));
        pin_->setAccessibleName(pin_->toolTip());
    }
    placeButtons();
}

void Card::placeButtons() {
    const bool active = underMouse() || focused_ || kind_ == Kind::FullSize;
    const std::array<std::pair<QToolButton*, bool>, 4> buttons{
        {{more_, active}, {size_, active}, {pin_, active || pinned_}, {resetZoom_, chart_->zoom().active()}}};
    int used = 0;
    for (const auto& [button, shown] : buttons) {
        used += shown ? button->width() : 0;
        button->move(width() - 8 - used, (kHeaderHeight - button->height()) / 2 + 2);
        button->setVisible(shown);
    }
    if (std::exchange(buttonsWidth_, used) != used)
        update(header());
}

QRect Card::header() const {
    return {0, 0, width(), kHeaderHeight};
}

bool Card::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress: makeCurrent(); return true;
    case QEvent::Enter:
    case QEvent::Leave: placeButtons(); break;
    case QEvent::PaletteChange:
    case QEvent::StyleChange: refreshContent(); break;
    case QEvent::MouseButtonDblClick:
        if (tag_)
            board_.toggleFullSize(*tag_);
        return true;
    case QEvent::ContextMenu:
        makeCurrent();
        emit board_.menuRequested(static_cast<QContextMenuEvent*>(event)->globalPos());
        event->accept();
        return true;
    case QEvent::ToolTip:
        if (const auto* help = static_cast<QHelpEvent*>(event); header().contains(help->pos())) {
            const QString latest = tr("Latest value of %1: %2").arg(latestRun_, latestValue_);
            QToolTip::showText(help->globalPos(), plainToolTip(title_ + u'\n' + latest), this, header());
        }
        return true;
    default: break;
    }
    return QWidget::event(event);
}

void Card::resizeEvent(QResizeEvent* /*event*/) {
    chart_->setGeometry(rect().adjusted(4, kHeaderHeight, -4, -4));
    placeButtons();
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(focused_ ? theme.accent : current_ ? faded(theme.edge, 0.65) : theme.divider);
    painter.setBrush(theme.card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);

    QRect text = header().adjusted(16, 4, -16 - buttonsWidth_, 0);
    painter.setPen(theme.muted);
    painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight, latestValue_);

    text.setRight(text.right() - steadyWidth(fontMetrics(), latestValue_) - 20);
    if (latestColour_.isValid()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(latestColour_);
        painter.drawEllipse(QPointF(text.right() + 11, text.center().y() + 1), 3, 3);
    }
    painter.setFont(themeFont(TextSize::Body, true));
    painter.setPen(theme.text);
    painter.drawText(text, Qt::AlignVCenter, painter.fontMetrics().elidedText(title_, Qt::ElideMiddle, text.width()));
}

} // namespace signalbox
