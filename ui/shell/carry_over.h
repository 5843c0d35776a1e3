#pragma once

class QWidget;

namespace signalbox {

/// Gives a window that was just made what its forerunner showed beyond the settings: tabs, chosen rows, searches,
/// zooms, the host form, text cursors, undo history, the places of splitters and the focus. Both are built alike, so
/// parts are paired by their order. The forerunner is of no use afterwards.
void carryOver(const QWidget& from, QWidget& to);

} // namespace signalbox
