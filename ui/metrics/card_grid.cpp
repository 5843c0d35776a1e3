#include "ui/metrics/card_grid.h"

#include "core/base/plain_text.h"
#include "ui/theme/icons.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace signalbox {

CardGrid::CardGrid(ChartBoard& board, QWidget* parent) : QAbstractScrollArea(parent), board_(board) {
    setAccessibleName(tr("Charts"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would change the cards' width, and so whether it is needed.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(32);
    viewport()->setBackgroundRole(QPalette::Window);
}

void CardGrid::setGroups(std::vector<TagGroup> groups, bool fromTop) {
    if (fromTop)
        collapsedInSearch_.clear();
    if (groups != layout_.groups() || fromTop)
        arrange(std::move(groups), fromTop);
}

void CardGrid::arrange(std::vector<TagGroup> groups, bool fromTop) {
    std::vector<std::pair<GridLayout::Name, int>> anchors;
    for (const Item& item : fromTop || verticalScrollBar()->value() == 0 ? std::vector<Item>() : itemsInView())
        anchors.emplace_back(layout_.nameOf(item), viewRectOf(item).top());
    const auto focused = focused_ ? std::optional(layout_.nameOf(*focused_)) : std::nullopt;

    layout_ = GridLayout(std::move(groups), collapsed(), viewport()->size());
    focused_ = focused ? layout_.find(*focused) : std::nullopt;
    int top = fromTop ? 0 : verticalScrollBar()->value();
    for (const auto& [name, offset] : anchors) {
        // A card that has just been pinned or unpinned is no anchor: the page would follow it.
        if (const auto item = layout_.find(name); item && layout_.nameOf(*item).group == name.group) {
            top = layout_.rectOf(*item).top() - offset;
            break;
        }
    }
    arranging_ = true;
    verticalScrollBar()->setRange(0, std::max(0, layout_.height() + 4 - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setEnabled(verticalScrollBar()->maximum() > 0);
    verticalScrollBar()->setValue(top);
    arranging_ = false;
    placeCards();
}

std::vector<GridLayout::Item> CardGrid::itemsInView() const {
    const int top = verticalScrollBar()->value();
    return layout_.itemsBetween(top, top + viewport()->height());
}

QRect CardGrid::viewRectOf(const Item& item) const {
    return layout_.rectOf(item).translated(0, -verticalScrollBar()->value());
}

Card* CardGrid::cardFor(const QString& tag) const {
    const auto found = std::ranges::find_if(cards_, [&](const Card* card) { return card->tag() == tag; });
    return found == cards_.end() ? nullptr : *found;
}

std::vector<Card*> CardGrid::cards() const {
    std::vector<Card*> used;
    std::ranges::copy_if(cards_, std::back_inserter(used), [](const Card* card) { return card->tag().has_value(); });
    return used;
}

void CardGrid::placeCards() {
    std::vector<Item> items = itemsInView();
    std::erase_if(items, [](const Item& item) { return item.isHeading(); });
    const auto tagOf = [this](const Item& item) { return layout_.groups()[item.group].tags[item.tag]; };
    std::vector<Card*> spare;
    std::ranges::copy_if(cards_, std::back_inserter(spare), [&](const Card* card) {
        return std::ranges::none_of(items, [&](const Item& item) { return card->tag() == tagOf(item); });
    });
    for (const Item& item : items) {
        Card* card = cardFor(tagOf(item));
        if (!card && spare.empty()) {
            card = cards_.emplace_back(new Card(board_, Card::Kind::InGrid, viewport()));
        } else if (!card) {
            card = spare.back();
            spare.pop_back();
        }
        card->setGeometry(viewRectOf(item));
        card->setTag(tagOf(item));
        card->setFocused(focused_ == item);
        card->show();
    }
    for (Card* card : spare) {
        card->hide();
        card->setTag(std::nullopt);
    }
    viewport()->update();
}

QStringList CardGrid::collapsed() const {
    const WorkspaceState& state = board_.workspace().settings().state();
    return state.tagSearch.isEmpty() ? state.collapsedGroups : collapsedInSearch_;
}

void CardGrid::setCollapsed(const QStringList& ids) {
    if (Settings& settings = board_.workspace().settings(); settings.state().tagSearch.isEmpty())
        settings.set(&WorkspaceState::collapsedGroups, ids);
    else
        collapsedInSearch_ = ids;
    arrange(layout_.groups(), false);
}

void CardGrid::toggleGroup(size_t group) {
    QStringList ids = collapsed();
    if (const QString id = layout_.groups()[group].id(); !ids.removeOne(id))
        ids.append(id);
    setCollapsed(ids);
}

void CardGrid::setAllCollapsed(bool collapsed) {
    QStringList ids;
    for (size_t group = 0; collapsed && group < layout_.groups().size(); ++group)
        ids.append(layout_.groups()[group].id());
    setCollapsed(ids);
}

void CardGrid::reveal(const QString& tag) {
    if (const auto item = layout_.find({{}, tag}); item && item->isHeading())
        toggleGroup(item->group);
    if (const auto item = layout_.find({{}, tag}))
        moveFocusTo(*item);
}

QString CardGrid::headingOf(const TagGroup& group) const {
    if (group.kind == TagGroup::Kind::Prefix)
        return printable(group.prefix);
    if (group.kind == TagGroup::Kind::Pinned)
        return tr("Pinned");
    return layout_.groups().size() == 1 ? tr("Charts") : tr("No prefix");
}

void CardGrid::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Item& item : itemsInView()) {
        if (!item.isHeading())
            continue;
        const TagGroup& group = layout_.groups()[item.group];
        QRect box = viewRectOf(item);
        painter.setPen(theme.accent);
        if (focused_ == item)
            painter.drawRoundedRect(QRectF(box).adjusted(-3.5, 0.5, -0.5, -0.5), 6, 6);
        themeIcon(QLatin1String(layout_.isCollapsed(item.group) ? "chevron-right" : "chevron-down"))
            .paint(&painter, box.left(), box.center().y() - 5, 12, 12);
        box.setLeft(box.left() + 18);
        painter.setPen(theme.muted);
        painter.setFont(themeFont(TextSize::Body, true));
        const QString heading = painter.fontMetrics().elidedText(headingOf(group), Qt::ElideMiddle, box.width() - 64);
        painter.drawText(box, Qt::AlignVCenter, heading);
        box.setLeft(box.left() + painter.fontMetrics().horizontalAdvance(heading) + 10);
        painter.setFont(themeFont(TextSize::Body));
        painter.drawText(box, Qt::AlignVCenter, QLocale().toString(group.tags.size()));
    }
}

void CardGrid::resizeEvent(QResizeEvent* /*event*/) {
    arrange(layout_.groups(), false);
}

void CardGrid::scrollContentsBy(int /*dx*/, int /*dy*/) {
    if (arranging_)
        return;
    for (const Card* card : cards_)
        card->chart().stopPointing();
    placeCards();
}

void CardGrid::mousePressEvent(QMouseEvent* event) {
    focused_.reset();
    for (const Item& item : itemsInView()) {
        if (item.isHeading() && event->button() == Qt::LeftButton && viewRectOf(item).contains(event->pos())) {
            toggleGroup(item.group);
            return;
        }
    }
    placeCards();
}

void CardGrid::moveFocusTo(const Item& item) {
    focused_ = item;
    const QRect box = viewRectOf(item).adjusted(0, -8, 0, 8);
    const int below = std::max(0, box.bottom() - viewport()->height());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + std::min(box.top(), below));
    placeCards();
    const auto tag = layout_.nameOf(item).tag;
    setAccessibleDescription(tag ? printable(*tag) : headingOf(layout_.groups()[item.group]));
    if (tag)
        board_.setCurrent(tag);
}

void CardGrid::keyPressEvent(QKeyEvent* event) {
    const auto key = Qt::Key(event->key());
    const bool plain = !event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    const bool arrow = plain && key >= Qt::Key_Left && key <= Qt::Key_Down;
    const bool opens = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    const std::vector<Item> inView = itemsInView();
    const bool focusInView = focused_ && std::ranges::count(inView, *focused_) > 0;
    Card* card = board_.current() && !(focused_ && focused_->isHeading()) ? cardFor(*board_.current()) : nullptr;
    if (arrow && !inView.empty())
        moveFocusTo(focusInView ? layout_.neighbour(*focused_, key) : inView.front());
    else if (opens && focused_ && focused_->isHeading())
        toggleGroup(focused_->group);
    else if (opens && card)
        board_.toggleFullSize(*card->tag());
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        verticalScrollBar()->setValue(key == Qt::Key_Home ? 0 : verticalScrollBar()->maximum());
    else if (!card || !card->chart().handleKey(*event))
        QAbstractScrollArea::keyPressEvent(event);
}

void CardGrid::focusInEvent(QFocusEvent* event) {
    const std::vector<Item> inView = itemsInView();
    if (inView.empty() || (event->reason() != Qt::TabFocusReason && event->reason() != Qt::BacktabFocusReason))
        return;
    const auto current = std::ranges::find_if(inView, [this](const Item& item) {
        return !item.isHeading() && (!board_.current() || layout_.nameOf(item).tag == board_.current());
    });
    moveFocusTo(current == inView.end() ? inView.front() : *current);
}

void CardGrid::focusOutEvent(QFocusEvent* event) {
    if (event->reason() == Qt::PopupFocusReason || event->reason() == Qt::ActiveWindowFocusReason || !focused_)
        return;
    focused_.reset();
    placeCards();
}

} // namespace signalbox
