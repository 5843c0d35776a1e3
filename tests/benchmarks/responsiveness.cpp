#include "measured_window.h"

#include "core/events/event_writer.h"
#include "ui/runlist/run_view.h"
#include "ui/shell/desktop.h"

#include <QApplication>
#include <QDateTime>
#include <QElapsedTimer>
#include <QScrollBar>

#include <sys/resource.h>

#include <random>

namespace signalbox::benchmark {
namespace {

void scroll(QScrollBar& bar) {
    for (int i = 0; i < 120; ++i) {
        bar.setValue(i % 10 == 9 ? int(qint64(bar.maximum()) * i / 120) : bar.value() + 96);
        OpenWindow::pause(16);
    }
    bar.setValue(0);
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

QJsonObject measureRegrouping(const QString& folder) {
    OpenWindow window;
    window.load(folder);
    qint64 longestWait = 0;
    const Stall stall = longestStall([&] {
        for (const Centre centre : {Centre::Mean, Centre::Median}) {
            // Of thirty runs: ten groups, three, one, and none.
            for (const char* pattern : {R"((\d)$)", R"((\d)\d$)", "run", ""}) {
                QElapsedTimer timer;
                timer.start();
                window.settings.edit([&](WorkspaceState& state) { state.charts.grouping = {{}, pattern, centre}; });
                window.settle();
                longestWait = std::max(longestWait, timer.elapsed());
                OpenWindow::pause(50);
            }
        }
    });
    return {{"stall_ms", stall.waited}, {"work_ms", stall.worked}, {"drawn_ms", longestWait}};
}

QJsonObject measureLargeRuns(const QString& folder) {
    OpenWindow window;
    const auto untilDrawn = [&](const std::function<void()>& change) {
        QElapsedTimer timer;
        timer.start();
        change();
        window.settle();
        QCoreApplication::sendPostedEvents(); // Paints.
        return double(timer.nsecsElapsed()) / 1e6;
    };
    double loaded = 0;
    double smoothed = 0;
    std::vector<double> zooms;
    const Stall stall = longestStall([&] {
        loaded = untilDrawn([&] { window.load(folder); });
        ChartView& chart = window.desktop.window().metrics().cards().at(0)->chart();
        const auto press = [&](int key) { chart.handleKey(QKeyEvent(QEvent::KeyPress, key, Qt::NoModifier)); };
        for (const int key : {Qt::Key_Plus, Qt::Key_Minus}) {
            for (int notch = 0; notch < 20; ++notch) {
                zooms.push_back(untilDrawn([&] { press(key); }));
                press(Qt::Key_Right);
                OpenWindow::pause(16);
            }
        }
        smoothed =
            untilDrawn([&] { window.settings.edit([](WorkspaceState& state) { state.charts.smoothing = 0.99; }); });
    });
    double points = 0;
    for (const RunPtr& run : window.logs().runs)
        points += double(run->points);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::ranges::sort(zooms);
    return {{"points", points},
            {"peak_bytes", 1024 * double(usage.ru_maxrss)},
            {"loaded_ms", loaded},
            {"zoom_ms", zooms[zooms.size() / 2]},
            {"zoom_worst_ms", zooms.back()},
            {"smoothing_ms", smoothed},
            {"stall_ms", stall.waited}};
}

QJsonObject measureStalls(const QString& folder) {
    OpenWindow window;
    const MainWindow& widgets = window.desktop.window();
    const Stall loading = longestStall([&] { window.load(folder); });
    const Stall scrolling = longestStall([&] {
        scroll(*widgets.findChild<CardGrid*>()->verticalScrollBar());
        scroll(*widgets.findChild<RunView*>()->verticalScrollBar());
        window.settle();
    });
    const Stall typing = longestStall([&] {
        type(*widgets.findChild<QLineEdit*>("tagSearch"), "norm/layer_1");
        type(*widgets.findChild<QLineEdit*>("runSearch"), "run_0001");
        window.settle();
    });
    return {{"loading_ms", loading.waited}, {"scrolling_ms", scrolling.waited}, {"typing_ms", typing.waited}};
}

} // namespace signalbox::benchmark
