#pragma once

#include <QMenu>
#include <QSystemTrayIcon>
#include <QTimer>

namespace signalbox {

class AlertLog;

/// Keeps the window in the system tray when the user closes it, if they have asked for that and there is a tray.
/// Otherwise closing quits, and a window whose tray goes away comes back.
class Tray : public QObject {
    Q_OBJECT

public:
    Tray(AlertLog& log, QWidget& window);

    /// The switch, for a menu.
    [[nodiscard]] QAction* action() const { return action_; }
    /// Shows the window and brings it to the front.
    void restore();

signals:
    void alertsRequested();
    void done(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void toggle(bool wanted);
    void refresh();

    AlertLog& log_;
    QWidget& window_;
    QAction* action_;
    QMenu* menu_;
    QSystemTrayIcon* icon_ = nullptr;
    QTimer check_; ///< Runs while the window is in the tray.
};

} // namespace signalbox
