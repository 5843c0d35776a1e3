#pragma once

#include "ui/metrics/card.h"
#include "ui/metrics/grid_layout.h"

#include <QAbstractScrollArea>

namespace signalbox {

/// The scrolling page of cards under collapsible headings. Only the cards in view exist, and they are reused.
/// It is one stop for Tab: arrows move between cards, Enter opens one, and other keys go to its chart.
class CardGrid : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit CardGrid(ChartBoard& board, QWidget* parent = nullptr);

    /// What is in view stays in view, unless `fromTop`.
    void setGroups(std::vector<TagGroup> groups, bool fromTop);
    [[nodiscard]] const std::vector<TagGroup>& groups() const { return layout_.groups(); }
    void setAllCollapsed(bool collapsed);
    /// Expands its group if need be, scrolls to it and outlines it.
    void reveal(const QString& tag);
    /// The cards that are in use.
    [[nodiscard]] std::vector<Card*> cards() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    using Item = GridLayout::Item;

    void arrange(std::vector<TagGroup> groups, bool fromTop);
    void placeCards();
    void toggleGroup(size_t group);
    void moveFocusTo(const Item& item);
    [[nodiscard]] std::vector<Item> itemsInView() const;
    [[nodiscard]] QRect viewRectOf(const Item& item) const;
    [[nodiscard]] Card* cardFor(const QString& tag) const;
    [[nodiscard]] QString headingOf(const TagGroup& group) const;
    [[nodiscard]] QStringList collapsed() const;
    void setCollapsed(const QStringList& ids);

    ChartBoard& board_;
    GridLayout layout_;
    std::vector<Card*> cards_;
    std::optional<Item> focused_;   ///< Only while the keyboard is being used.
    QStringList collapsedInSearch_; ///< A search shows all that it finds, and leaves the stored list alone.
    bool arranging_ = false;
};

} // namespace signalbox
