#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace signalbox {

class Workspace;

/// A sentence for each piece of work that would end with the program.
[[nodiscard]] QStringList whatQuittingEnds(Workspace& workspace);
/// Asks whether to quit in spite of those, and calls `quit` if so.
void askToQuit(const QStringList& losses, QWidget* window, const std::function<void()>& quit);

} // namespace signalbox
