#pragma once

#include <QList>

class QAction;

namespace signalbox {

/// Switches actions off while their page is not in view, and with them their shortcuts and those of their submenus.
/// Whether each is enabled for reasons of its own is kept.
void setPageInView(const QList<QAction*>& actions, bool inView);

} // namespace signalbox
