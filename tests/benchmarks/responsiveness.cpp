#include "window_benchmark.h"

#include "core/events/event_writer.h"
#include "core/ssh/ssh_host.h"
#include "ui/runlist/run_view.h"
#include "ui/shell/desktop.h"

#include <QApplication>
#include <QDateTime>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QScrollBar>

#include <random>

namespace signalbox::benchmark {
namespace {

/// The saved profiles and the cache, as the program has them, but with no keychain.
Hosts::Setup savedHosts() {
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
double longestStall(const std::function<void()>& work) {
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

void scroll(QScrollBar& bar) {
    for (int i = 0; i < 120; ++i) {
        bar.setValue(i % 10 == 9 ? int(qint64(bar.maximum()) * i / 120) : bar.value() + 96);
        OpenWindow::pause(16);
    }
    bar.setValue(0);
}

void type(QLineEdit& field, const QString& text) {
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

} // namespace

QJsonObject measureLatency(const QString& folder, const QString& location, int longestPause) {
    const auto now = [] { return double(QDateTime::currentMSecsSinceEpoch()) / 1000; };
    EventWriter log = EventWriter::create(folder, now()).value();
    size_t written = 0;
    const auto append = [&](int count) {
        for (int i = 0; i < count; ++i, ++written)
            log.add("loss", int64_t(written), now(), 1.0F / float(written + 1));
        if (!log.flush())
            qFatal("The log cannot be written.");
    };
    append(100'000);
    OpenWindow window;
    window.load(location);
    const ChartView& chart = window.desktop.window().metrics().cards().at(0)->chart();

    std::mt19937 random(1);
    std::vector<double> times;
    for (int i = 0; i < 41; ++i) {
        OpenWindow::pause(int(random() % unsigned(longestPause)));
        QElapsedTimer timer;
        timer.start();
        append(1);
        waitUntil([&] { return chart.frame()->curves[0]->series().size() == written; });
        QCoreApplication::sendPostedEvents(); // Paints.
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return {{"median_ms", times[times.size() / 2]}, {"worst_ms", times.back()}};
}

QJsonObject measureRunList(const QString& location, int runs) {
    OpenWindow window;
    const RunView& list = *window.desktop.window().findChild<RunView*>();
    QElapsedTimer timer;
    timer.start();
    window.open(location);
    waitUntil([&] { return std::ssize(window.logs().runs) == runs && list.model()->rowCount() >= runs; });
    QCoreApplication::sendPostedEvents(); // Paints.
    return {{"listed_ms", double(timer.nsecsElapsed()) / 1e6}};
}

QJsonObject measureStalls(const QString& folder) {
    OpenWindow window;
    const MainWindow& widgets = window.desktop.window();
    const double loading = longestStall([&] { window.load(folder); });
    const double scrolling = longestStall([&] {
        scroll(*widgets.findChild<CardGrid*>()->verticalScrollBar());
        scroll(*widgets.findChild<RunView*>()->verticalScrollBar());
        window.settle();
    });
    const double typing = longestStall([&] {
        type(*widgets.findChild<QLineEdit*>("tagSearch"), "norm/layer_1");
        type(*widgets.findChild<QLineEdit*>("runSearch"), "run_0001");
        window.settle();
    });
    return {{"loading_ms", loading}, {"scrolling_ms", scrolling}, {"typing_ms", typing}};
}

} // namespace signalbox::benchmark
