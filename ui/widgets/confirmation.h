#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace signalbox {

/// What the user is asked before something is lost.
struct Confirmation {
    QString title;
    QString consequence;
    QString verb; ///< On the button that goes ahead, which is named "confirm". Enter and Escape decline.

    /// Blocks the window of `asker` until it is answered. `then` is not called once `asker` has gone.
    void ask(QWidget* asker, const std::function<void()>& then) const;
};

} // namespace signalbox
