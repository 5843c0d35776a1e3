#pragma once

#include "window_benchmark.h"

#include "core/ssh/ssh_host.h"
#include "ui/shell/desktop.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QLineEdit>

namespace signalbox::benchmark {

/// The saved profiles and the cache, as the program has them, but with no keychain.
inline Hosts::Setup savedHosts() {
    return {HostsFile::defaultPath(), LogCache::defaultFolder(),
            [](const Profile& profile, std::shared_ptr<Prompter> prompter) {
                return makeSshHost(profile, {std::move(prompter), nullptr});
            }};
}

/// The real window, with no stored workspace.
struct OpenWindow {
    Settings settings{{}, Settings::Storage::None};
    Desktop desktop{settings, savedHosts()};

    OpenWindow() {
        desktop.window().show();
        pause(300);
    }

    void open(const QString& location) {
        Workspace& workspace = desktop.workspace();
        workspace.locations().open(Location::parse(location, workspace.hosts().profiles()).value());
    }
    void load(const QString& location) {
        open(location);
        waitUntil([this] { return !logs().runs.empty(); });
        settle();
    }
    const LogSnapshot& logs() {
        const LogSnapshot& snapshot = desktop.workspace().locations().logs(0);
        if (snapshot.failure)
            qFatal("%s", qUtf8Printable(snapshot.failure->message()));
        return snapshot;
    }
    void settle() {
        waitUntil([this] { return desktop.window().isUpToDate(); });
    }
    static void pause(int milliseconds) {
        QEventLoop loop;
        QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
        loop.exec();
    }
};

/// The longest wait of a timer that is due every millisecond, while `work` runs.
inline double longestStall(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    qint64 last = 0;
    qint64 longest = 0;
    QTimer pulse;
    pulse.setTimerType(Qt::PreciseTimer);
    QObject::connect(&pulse, &QTimer::timeout, [&] {
        const qint64 now = clock.nsecsElapsed();
        longest = std::max(longest, now - std::exchange(last, now));
    });
    pulse.start(1);
    work();
    OpenWindow::pause(20);
    return double(longest) / 1e6;
}

inline void type(QLineEdit& field, const QString& text) {
    const auto press = [&](int key, const QString& character) {
        QKeyEvent event(QEvent::KeyPress, key, Qt::NoModifier, character);
        QApplication::sendEvent(&field, &event);
        OpenWindow::pause(100);
    };
    for (const QChar character : text)
        press(character.toUpper().unicode(), character);
    while (!field.text().isEmpty())
        press(Qt::Key_Backspace, {});
}

} // namespace signalbox::benchmark
