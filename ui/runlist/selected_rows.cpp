#include "ui/runlist/selected_rows.h"

namespace signalbox {

std::vector<int> selectedRowsOf(const QItemSelectionModel& selection) {
    std::vector<int> rows;
    for (const QItemSelectionRange& range : selection.selection()) {
        for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row)
            rows.push_back(row);
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

void selectRows(QItemSelectionModel& selection, std::vector<int> rows, const QModelIndex& current) {
    const QAbstractItemModel& model = *selection.model();
    std::erase_if(rows, [](int row) { return row < 0; });
    std::ranges::sort(rows);
    if (current.isValid() && current != selection.currentIndex())
        selection.setCurrentIndex(current, QItemSelectionModel::NoUpdate);
    if (rows == selectedRowsOf(selection))
        return;
    QItemSelection ranges;
    for (size_t first = 0, last = 0; first < rows.size(); first = ++last) {
        while (last + 1 < rows.size() && rows[last + 1] <= rows[last] + 1)
            ++last;
        ranges.select(model.index(rows[first], 0), model.index(rows[last], model.columnCount() - 1));
    }
    // In two steps, because Qt compares every old range with every new one.
    selection.clearSelection();
    selection.select(ranges, QItemSelectionModel::Select);
}

} // namespace signalbox
