#pragma once

class QWidget;

namespace signalbox {

/// setFocusProxy() that leaves the Tab order as it is. Qt 6.4 moves the widget to before its first child. In a splitter
/// that is the last part, and if it is a menu or a dialog, Tab can no longer enter or leave the widget.
void passFocusTo(QWidget& part, QWidget* proxy);

} // namespace signalbox
