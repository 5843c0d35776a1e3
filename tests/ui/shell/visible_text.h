#pragma once

#include <QWidget>

// What a person reads in a window, found without knowing its pages.

namespace signalbox::testing {

/// A text, and the classes that lead to it.
struct Sighting {
    QString text;
    QString place;
};

/// Everything that the window paints as text, also in delegates and custom widgets, with its menus, tooltips and
/// accessible names. What editors and fields hold is the user's, and is left out.
[[nodiscard]] std::vector<Sighting> textsIn(QWidget& window);
/// The labels, buttons, tabs, headers, cells and placeholders that are cut off, and the window itself if it needs more
/// than `room`.
[[nodiscard]] std::vector<Sighting> clippedIn(const QWidget& window, QSize room);

} // namespace signalbox::testing
