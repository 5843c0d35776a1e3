#include "ui/metrics/grid_layout.h"

#include <QSet>

namespace signalbox {
namespace {

constexpr int kLeft = 16;
constexpr int kRight = 4; // The scroll bar's room makes up the rest.
constexpr int kGap = 12;
constexpr int kHeading = 30;

} // namespace

GridLayout::GridLayout(std::vector<TagGroup> groups, const QStringList& collapsed, QSize viewport)
    : groups_(std::move(groups)), width_(std::max(viewport.width() - kLeft - kRight, 1)) {
    constexpr int kNarrowest = 360;
    constexpr int kComfortable = 396;
    columns_ =
        std::max(std::clamp((width_ + kGap) / (kNarrowest + kGap), 1, 2), (width_ + kGap) / (kComfortable + kGap));
    cardHeight_ = std::clamp(width_ / columns_ * 5 / 8 / 4 * 4, 240, 340);

    // A few cards grow into the room that they would leave empty.
    qsizetype allRows = 0;
    int span = 2;
    for (const TagGroup& group : groups_) {
        allRows += (group.tags.size() + columns_ - 1) / columns_;
        span = 2 * group.tags.size() <= columns_ ? span : 1;
    }
    if (allRows > 0) {
        const qsizetype room = (viewport.height() - 4 - kHeading * std::ssize(groups_)) / allRows - kGap;
        cardHeight_ = std::max(cardHeight_, int(std::min<qsizetype>(room, width_ / columns_ * span * 5 / 8)) / 4 * 4);
    }

    const QSet<QString> closed(collapsed.begin(), collapsed.end());
    for (size_t group = 0; group < groups_.size(); ++group) {
        collapsed_.push_back(closed.contains(groups_[group].id()));
        const qsizetype rows = (cardsIn(group) + columns_ - 1) / columns_;
        const qint64 bottom = tops_.back() + kHeading + rows * (cardHeight_ + kGap);
        tops_.push_back(int(std::min<qint64>(bottom, std::numeric_limits<int>::max() / 2)));
    }
}

QRect GridLayout::rectOf(const Item& item) const {
    if (item.isHeading())
        return {kLeft, tops_[item.group], width_, kHeading - 4};
    const auto edge = [this](qsizetype column) { return kLeft + int(column * (width_ + kGap) / columns_); };
    // The cards of a small group take two columns each, in place of leaving most of their row empty.
    const qsizetype span = 2 * cardsIn(item.group) <= columns_ ? 2 : 1;
    const qsizetype column = item.tag % columns_ * span;
    return {edge(column), tops_[item.group] + kHeading + int(item.tag / columns_) * (cardHeight_ + kGap),
            edge(column + span) - edge(column) - kGap, cardHeight_};
}

std::vector<GridLayout::Item> GridLayout::itemsBetween(int top, int bottom) const {
    std::vector<Item> items;
    const auto first = size_t(std::ranges::upper_bound(tops_, std::max(top, 0)) - tops_.begin() - 1);
    for (size_t group = first; group < groups_.size() && tops_[group] < bottom; ++group) {
        const int cardsTop = tops_[group] + kHeading;
        if (cardsTop > top)
            items.push_back({group, Item::kHeading});
        const qsizetype firstRow = std::max(top - cardsTop, 0) / (cardHeight_ + kGap);
        for (Item card{group, firstRow * columns_}; card.tag < cardsIn(group) && rectOf(card).top() < bottom;
             ++card.tag)
            items.push_back(card);
    }
    return items;
}

GridLayout::Item GridLayout::neighbour(const Item& item, Qt::Key arrow) const {
    const qsizetype cards = cardsIn(item.group);
    const qsizetype stride = arrow == Qt::Key_Up || arrow == Qt::Key_Down ? columns_ : 1;
    if (arrow == Qt::Key_Right || arrow == Qt::Key_Down) {
        if (item.isHeading() && cards > 0)
            return {item.group, 0};
        if (!item.isHeading() && item.tag / stride < (cards - 1) / stride)
            return {item.group, std::min(item.tag + stride, cards - 1)};
        return item.group + 1 < groups_.size() ? Item{item.group + 1, Item::kHeading} : item;
    }
    if (!item.isHeading())
        return {item.group, std::max(item.tag - stride, Item::kHeading)};
    if (item.group == 0)
        return item;
    const qsizetype last = cardsIn(item.group - 1) - 1;
    return {item.group - 1, last < 0 ? Item::kHeading : last / stride * stride};
}

GridLayout::Name GridLayout::nameOf(const Item& item) const {
    const TagGroup& group = groups_[item.group];
    return {group.id(), item.isHeading() ? std::nullopt : std::optional(group.tags[item.tag])};
}

std::optional<GridLayout::Item> GridLayout::find(const Name& name) const {
    for (size_t group = 0; group < groups_.size(); ++group) {
        if (!name.tag && groups_[group].id() == name.group)
            return Item{group, Item::kHeading};
        if (const qsizetype tag = name.tag ? groups_[group].tags.indexOf(*name.tag) : -1; tag >= 0)
            return Item{group, collapsed_[group] ? Item::kHeading : tag};
    }
    return std::nullopt;
}

} // namespace signalbox
