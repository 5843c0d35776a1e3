#pragma once

#include "core/workspace/tag_groups.h"

#include <QRect>

namespace signalbox {

/// Where each heading and card of the grid lies on its long page. No widget is involved, so it costs
/// next to nothing for ten thousand tags.
class GridLayout {
public:
    /// A group's heading, or one of its cards.
    struct Item {
        static constexpr qsizetype kHeading = -1;

        size_t group = 0;
        qsizetype tag = kHeading;

        [[nodiscard]] bool isHeading() const { return tag == kHeading; }
        bool operator==(const Item&) const = default;
    };

    /// An item by name, which outlasts a change of layout.
    struct Name {
        QString group;
        std::optional<QString> tag;
    };

    GridLayout() = default;
    GridLayout(std::vector<TagGroup> groups, const QStringList& collapsed, QSize viewport);

    [[nodiscard]] const std::vector<TagGroup>& groups() const { return groups_; }
    [[nodiscard]] bool isCollapsed(size_t group) const { return collapsed_[group]; }
    [[nodiscard]] int height() const { return tops_.back(); }

    [[nodiscard]] QRect rectOf(const Item& item) const;
    /// The items that reach into the stretch from `top` to `bottom`, in reading order.
    [[nodiscard]] std::vector<Item> itemsBetween(int top, int bottom) const;
    /// The item that an arrow key leads to, or the same one at the page's ends.
    [[nodiscard]] Item neighbour(const Item& item, Qt::Key arrow) const;

    [[nodiscard]] Name nameOf(const Item& item) const;
    /// A tag is found in whichever group it now is. In a collapsed one, the heading stands for it.
    [[nodiscard]] std::optional<Item> find(const Name& name) const;

private:
    [[nodiscard]] qsizetype cardsIn(size_t group) const { return collapsed_[group] ? 0 : groups_[group].tags.size(); }

    std::vector<TagGroup> groups_;
    std::vector<bool> collapsed_;
    std::vector<int> tops_{0}; ///< Of each group, and last the page's end.
    int width_ = 0;
    int columns_ = 1;
    int cardHeight_ = 0;
};

} // namespace signalbox
