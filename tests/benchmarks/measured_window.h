#pragma once

#include "window_benchmark.h"

#include "core/ssh/ssh_host.h"
#include "ui/shell/desktop.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

#include <ctime>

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

/// The longest wait of a timer that is due every millisecond, in milliseconds.
struct Stall {
    double waited = 0;
    double worked = 0; ///< Counting only the time that the GUI thread had a core, which other programs hardly change.
};

inline double millisecondsOn(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
}

inline Stall longestStall(const std::function<void()>& work) {
    const auto read = [] { return Stall{millisecondsOn(CLOCK_MONOTONIC), millisecondsOn(CLOCK_THREAD_CPUTIME_ID)}; };
    Stall last = read();
    Stall longest;
    QTimer pulse;
    pulse.setTimerType(Qt::PreciseTimer);
    QObject::connect(&pulse, &QTimer::timeout, [&] {
        const Stall now = read();
        longest = {std::max(longest.waited, now.waited - last.waited),
                   std::max(longest.worked, now.worked - last.worked)};
        last = now;
    });
    pulse.start(1);
    work();
    OpenWindow::pause(20);
    return longest;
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
