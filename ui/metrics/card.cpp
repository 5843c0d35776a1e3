#include "ui/metrics/card.h"

#include "core/base/plain_text.h"
#include "ui/charts/shapes.h"
#include "ui/metrics/card_drops.h"
#include "ui/theme/icons.h"
#include "ui/theme/numbers.h"
#include "ui/widgets/controls.h"

#include <QContextMenuEvent>
#include <QPainter>
#include <QToolTip>

namespace signalbox {
namespace {

constexpr int kHeaderHeight = 38;
constexpr int kSampleRoom = kSampleLength + 6;

} // namespace

Card::Card(ChartBoard& board, Kind kind, QWidget* parent)
    : QWidget(parent), board_(board), kind_(kind), chart_(new ChartView(board.workspace().pool(), this)) {
    const bool full = kind == Kind::FullSize;
    chart_->setFocusPolicy(full ? Qt::StrongFocus : Qt::NoFocus);
    resetZoom_ =
        addButton("resetZoom", QStringLiteral("zoom-reset"), tr("Reset zoom"), [this] { chart_->setZoom({}); });
    resetZoom_->setIcon(themeIcon(QStringLiteral("zoom-reset"), &Theme::accent));
    ranges_ = addButton("rangesByHand", QStringLiteral("axis-range"), tr("An axis range is set by hand"),
                        [this] { emit board_.rangesRequested(); });
    ranges_->setIcon(themeIcon(QStringLiteral("axis-range"), &Theme::accent));
    oldTail_ = addButton("oldTail", QStringLiteral("old-tail"), tr("Show points that a restart replaced"), [this] {
        board_.edit([](ChartSettings& charts) { charts.showReplaced = !charts.showReplaced; });
    });
    oldTail_->setCheckable(true);
    pin_ = addButton("pin", QStringLiteral("pin"), tr("Pin to the top"), [this] { board_.togglePin(*tag_); });
    size_ = addButton("fullSize", QLatin1String(full ? "shrink" : "expand"),
                      full ? tr("Back to all charts") : tr("Full size"), [this] { board_.toggleFullSize(*tag_); });
    more_ = addButton("more", QStringLiteral("more"), tr("More actions"),
                      [this] { emit board_.menuRequested(more_->mapToGlobal(more_->rect().bottomLeft())); });

    new CardDrops(board, *this);
    connect(&board, &ChartBoard::contentChanged, this, &Card::refreshContent);
    connect(&board, &ChartBoard::stateChanged, this, &Card::refreshState);
    connect(&board, &ChartBoard::crosshairMoved, chart_, &ChartView::setCrosshair);
    connect(chart_, &ChartView::crosshairMoved, &board, &ChartBoard::crosshairMoved);
    connect(chart_, &ChartView::lineClicked, &board, &ChartBoard::selectRuns);
    connect(chart_, &ChartView::frameShown, this, &Card::placeButtons);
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
    // With thousands of runs this takes milliseconds, which typing on another page should not wait for.
    if (!tag_ || !isVisible())
        return;
    ChartContent content = board_.contentFor(*tag_);
    const ChartLine* line = board_.leadingLine(content);
    latestValue_ = line ? Numbers::rounded(line->series->newest().value) : QString();
    latestRun_ = line ? line->label : QString();
    latestColour_ = line && content.lines.size() > 1 ? line->colour : QColor();
    const QStringList before = std::exchange(tagNames_, {});
    for (const ChartTag& own : content.tags)
        tagNames_.append(own.onRight ? tr("%1 (right)").arg(own.label) : own.label);
    setAccessibleDescription(tagNames_.mid(1).join(u", "));
    if (tagNames_ != before)
        placeChart();
    update(header());
    chart_->setContent(std::move(content));
}

void Card::refreshState() {
    if (!tag_)
        return;
    chart_->setZoom(board_.zoomOf(*tag_));
    oldTail_->setChecked(board_.settings().showReplaced);
    if (const bool current = kind_ == Kind::InGrid && board_.current() == tag_;
        std::exchange(current_, current) != current)
        update();
    if (const bool pinned = board_.isPinned(*tag_); std::exchange(pinned_, pinned) != pinned) {
        pin_->setIcon(pinned_ ? themeIcon(QStringLiteral("pinned"), &Theme::accent) : themeIcon(QStringLiteral("pin")));
        pin_->setToolTip(pinned_ ? tr("Unpin") : tr("Pin to the top"));
        pin_->setAccessibleName(pin_->toolTip());
    }
    placeButtons();
}

void Card::placeButtons() {
    const bool active = underMouse() || focused_ || kind_ == Kind::FullSize;
    const CardLayout layout = board_.settings().cards.value(tag_.value_or(QString()));
    const bool byHand = layout.y.isSet() || layout.right.isSet() || layout.xFor == board_.settings().xName();
    const auto isRestart = [](const Frame::LineMark& placed) { return placed.mark.kind == Mark::Kind::Restart; };
    const bool restarts = chart_->frame() && std::ranges::any_of(chart_->frame()->marks, isRestart);
    // From the right. What shows without the pointer comes first, so that it stays put when the pointer goes for it.
    std::array<std::pair<QToolButton*, bool>, 6> buttons{{{more_, false},
                                                          {size_, false},
                                                          {pin_, pinned_},
                                                          {oldTail_, restarts},
                                                          {ranges_, byHand},
                                                          {resetZoom_, chart_->zoom().active()}}};
    if (kind_ == Kind::InGrid)
        std::ranges::stable_partition(buttons, [](const auto& entry) { return entry.second; });
    int used = 0;
    for (const auto& [button, lasting] : buttons) {
        const bool shown = lasting || (active && (button == more_ || button == size_ || button == pin_));
        used += shown ? button->width() : 0;
        button->move(width() - 8 - used, (kHeaderHeight - button->height()) / 2 + 2);
        button->setVisible(shown);
    }
    if (std::exchange(buttonsWidth_, used) != used)
        update(header());
}

void Card::placeChart() {
    constexpr int kSide = 16;
    constexpr int kTop = kHeaderHeight - 6;
    const QFontMetrics metrics(themeFont(TextSize::Small));
    const int rowHeight = metrics.height() + 4;
    const int room = std::max(width() - 2 * kSide, 1);
    // Names are shortened only if they do not fit into two rows.
    for (const int widest : {room, (room + kSide) / std::max(int(tagNames_.size()) / 2, 1) - kSide}) {
        overlaidBoxes_.clear();
        QPoint next(kSide, kTop);
        for (const QString& name : tagNames_.mid(1)) {
            const int needed = std::min(kSampleRoom + metrics.horizontalAdvance(name) + 1, widest);
            if (next.x() + needed > kSide + room)
                next = {kSide, next.y() + rowHeight};
            overlaidBoxes_.append({next, QSize(needed, rowHeight)});
            next.rx() += needed + kSide;
        }
        if (next.y() <= kTop + rowHeight)
            break;
    }
    chart_->setGeometry(rect().adjusted(4, header().height(), -4, -4));
    update();
}

QRect Card::header() const {
    return {0, 0, width(), overlaidBoxes_.isEmpty() ? kHeaderHeight : overlaidBoxes_.last().bottom() + 3};
}

bool Card::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress: makeCurrent(); return true;
    case QEvent::Enter:
    case QEvent::Leave: placeButtons(); break;
    case QEvent::Show:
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
            QStringList lines = tagNames_;
            if (!latestValue_.isEmpty())
                lines.append(tr("Latest value of %1: %2").arg(latestRun_, latestValue_));
            QToolTip::showText(help->globalPos(), plainToolTip(lines.join(u'\n')), this, header());
        }
        return true;
    default: break;
    }
    return QWidget::event(event);
}

void Card::resizeEvent(QResizeEvent* /*event*/) {
    placeChart();
    placeButtons();
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(focused_ ? theme.accent : current_ ? faded(theme.edge, 0.65) : theme.divider);
    painter.setBrush(theme.card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);

    QRect text(16, 4, width() - 32 - buttonsWidth_, kHeaderHeight - 4);
    painter.setPen(theme.muted);
    painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight, latestValue_);

    text.setRight(text.right() - steadyWidth(fontMetrics(), latestValue_) - 20);
    if (latestColour_.isValid()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(latestColour_);
        painter.drawEllipse(QPointF(text.right() + 11, text.center().y() + 1), 3, 3);
    }
    paintName(painter, 0, text);
    for (qsizetype i = 0; i < overlaidBoxes_.size(); ++i)
        paintName(painter, i + 1, overlaidBoxes_[i]);
}

void Card::paintName(QPainter& painter, qsizetype tag, QRect box) const {
    if (tagNames_.size() > 1) {
        paintSample(painter, QPointF(box.left(), box.center().y() + 1),
                    ChartTag::shadeOf(size_t(tag), Theme::current().muted), ChartTag::dashOf(size_t(tag)));
        box.setLeft(box.left() + kSampleRoom);
    }
    painter.setFont(tag == 0 ? themeFont(TextSize::Body, true) : themeFont(TextSize::Small));
    painter.setPen(Theme::current().text);
    painter.drawText(box, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(tagNames_.value(tag), Qt::ElideMiddle, box.width()));
}

} // namespace signalbox
