#include "ui/shell/tray.h"

#include "core/workspace/alert_log.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QPainter>

namespace signalbox {

Tray::Tray(AlertLog& log, QWidget& window)
    : QObject(&window), log_(log), window_(window),
      action_(makeAction(this, "stayInTray", tr("Stay in the &tray when closed"), {},
                         [this] { toggle(action_->isChecked()); })),
      menu_(new QMenu(&window)) {
    action_->setCheckable(true);
    menu_->addAction(tr("Show the window"), this, &Tray::restore);
    menu_->addAction(tr("Show the alerts"), this, [this] {
        restore();
        emit alertsRequested();
    });
    menu_->addSeparator();
    // Quitting may need an answer, and closing a hidden window would not end the program.
    menu_->addAction(tr("Quit"), this, [this] {
        restore();
        window_.close();
    });
    connect(&check_, &QTimer::timeout, this, [this] {
        if (window_.isVisible())
            check_.stop();
        else if (!QSystemTrayIcon::isSystemTrayAvailable())
            restore();
    });
    connect(&log, &AlertLog::changed, this, &Tray::refresh);
    window.installEventFilter(this);
    refresh();
}

void Tray::restore() {
    window_.setWindowState(window_.windowState() & ~Qt::WindowMinimized);
    window_.show();
    window_.raise();
    window_.activateWindow();
}

bool Tray::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show)
        QApplication::setQuitOnLastWindowClosed(true);
    if (event->type() == QEvent::Close)
        refresh(); // The tray may have started after Signalbox.
    // File ▸ Quit and logging out still end the program.
    if (event->type() != QEvent::Close || !event->spontaneous() || !icon_ || qApp->isSavingSession() ||
        !QSystemTrayIcon::isSystemTrayAvailable())
        return false;
    event->ignore();
    // Or closing the manual, or another window that is left, would end the watch.
    QApplication::setQuitOnLastWindowClosed(false);
    window_.hide();
    check_.start(2000);
    return true;
}

void Tray::toggle(bool wanted) {
    AlertSettings settings = log_.settings();
    settings.staysInTray = wanted && QSystemTrayIcon::isSystemTrayAvailable();
    if (settings.staysInTray != wanted)
        emit done(tr("This desktop has no system tray. Minimise the window to go on getting alerts."));
    log_.configure(settings);
    refresh();
}

void Tray::refresh() {
    action_->setChecked(log_.settings().staysInTray);
    if (!log_.settings().staysInTray) {
        delete std::exchange(icon_, nullptr);
        return;
    }
    if (!icon_) {
        if (!QSystemTrayIcon::isSystemTrayAvailable())
            return;
        icon_ = new QSystemTrayIcon(this);
        icon_->setContextMenu(menu_);
        connect(icon_, &QSystemTrayIcon::activated, this, [this](QSystemTrayIcon::ActivationReason reason) {
            if (reason != QSystemTrayIcon::Context)
                restore();
        });
    }
    const int unseen = log_.unseen();
    const QString tip = unseen > 0 ? tr("Signalbox: %Ln new alert(s)", nullptr, unseen) : QStringLiteral("Signalbox");
    if (tip == icon_->toolTip())
        return;
    QPixmap picture = QIcon(QStringLiteral(":/icons/signalbox.svg")).pixmap(QSize(64, 64), 1);
    if (unseen > 0) {
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Qt::white, 4));
        painter.setBrush(Theme::light().error);
        painter.drawEllipse(34, 2, 28, 28);
    }
    icon_->setIcon(picture);
    icon_->setToolTip(tip);
    icon_->show();
}

} // namespace signalbox
