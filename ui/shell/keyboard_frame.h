#pragma once

#include <QWidget>

namespace signalbox {

/// The window's central widget. Within it Tab reaches every control, and Enter presses the button that has the focus.
class KeyboardFrame final : public QWidget {
public:
    KeyboardFrame();

    /// Puts the focus where it shows and keys work: on the page's focus proxy, or else on its main control.
    static void enter(QWidget& page);

protected:
    bool focusNextPrevChild(bool next) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace signalbox
