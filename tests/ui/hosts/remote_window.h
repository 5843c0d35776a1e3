#pragma once

#include "tests/support/ssh_testbed.h"
#include "tests/ui/test_window.h"

namespace signalbox::testing {

/// The window with real SSH hosts, and with its profiles, workspace and cache in `state`.
class RemoteWindow : public TestWindow {
public:
    explicit RemoteWindow(const LogFolder& state);

    [[nodiscard]] Hosts& hosts() { return workspace().hosts(); }
    /// Returns its id once it is saved.
    QString add(Profile profile);
    [[nodiscard]] LinkState::Phase phase(const QString& id) { return hosts().status(id).link.phase; }
    /// Of all open runs.
    [[nodiscard]] size_t points();

    /// Replaces the text of a field.
    void type(const QString& field, const QString& text);
    void clickHost(const QString& name);
    /// The texts of the labels on screen below `part`.
    [[nodiscard]] static QStringList textsIn(const QWidget& part);
    /// Waits for a login's dialog. Null if none comes.
    [[nodiscard]] QDialog* awaitQuestion();
};

} // namespace signalbox::testing
