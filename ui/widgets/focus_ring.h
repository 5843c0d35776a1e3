#pragma once

class QWidget;

namespace signalbox {

/// Outlines `control`, which has no border of its own, when the keyboard has brought the focus to it.
void addFocusRing(QWidget& control);

} // namespace signalbox
