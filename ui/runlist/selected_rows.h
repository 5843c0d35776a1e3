#pragma once

#include <QItemSelectionModel>

// Selections by ranges. Qt's lists of indexes are too slow for thousands of rows with many columns.

namespace signalbox {

/// In ascending order.
[[nodiscard]] std::vector<int> selectedRowsOf(const QItemSelectionModel& selection);
/// Selects exactly these rows, of which negative ones are ignored.
void selectRows(QItemSelectionModel& selection, std::vector<int> rows, const QModelIndex& current);

} // namespace signalbox
