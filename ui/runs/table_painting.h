#pragma once

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace signalbox {

/// Paints the cells of a RunTableModel, and says where the parts of a name's cell are.
class RunCellDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] static QRect starArea(const QRect& cell) { return {cell.left() + 4, cell.top(), 26, cell.height()}; }
    [[nodiscard]] static QRect swatchArea(const QRect& cell) { return starArea(cell).translated(26, 0); }
    static constexpr int kBeforeName = 60;
    static constexpr int kPadding = 10;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
};

/// Titles that line up with their cells, with the arrow of the sorting beside the text.
class RunTableHeader : public QHeaderView {
    Q_OBJECT

public:
    explicit RunTableHeader(QWidget* parent = nullptr);

    /// -1 for no column.
    void showSorting(int column, bool descending);
    [[nodiscard]] QSize sizeHint() const override;
    static constexpr int kArrow = 16;

protected:
    void paintEvent(QPaintEvent* event) override;
    void paintSection(QPainter* painter, const QRect& rect, int column) const override;

private:
    int sorted_ = -1;
    bool descending_ = false;
};

} // namespace signalbox
