#include "window_benchmark.h"

#include "core/events/event_writer.h"
#include "ui/shell/desktop.h"

#include <QApplication>
#include <QDateTime>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QListView>
#include <QScrollBar>
#include <QTemporaryDir>

#include <random>

namespace signalbox::benchmark {
namespace {

/// The real window, with no stored state.
struct OpenWindow {
    Settings settings{{}, Settings::Storage::None};
    Desktop desktop{settings, {}};

    OpenWindow() {
        desktop.window().show();
        pause(300);
    }

    void load(const QString& folder) {
        desktop.workspace().locations().open(Location::local(folder));
        settle();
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

QJsonObject measureLatency() {
    const QTemporaryDir folder;
    const auto now = [] { return double(QDateTime::currentMSecsSinceEpoch()) / 1000; };
    EventWriter log = EventWriter::create(folder.path(), now()).value();
    size_t written = 0;
    const auto append = [&](int count) {
        for (int i = 0; i < count; ++i, ++written)
            log.add("loss", int64_t(written), now(), 1.0F / float(written + 1));
        if (!log.flush())
            qFatal("The log cannot be written.");
    };
    append(100'000);
    OpenWindow window;
    window.load(folder.path());
    const ChartView& chart = window.desktop.window().metrics().cards().at(0)->chart();

    std::mt19937 random(1);
    std::vector<double> times;
    for (int i = 0; i < 41; ++i) {
        OpenWindow::pause(int(random() % 400));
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

QJsonObject measureStalls(const QString& folder) {
    OpenWindow window;
    const MainWindow& widgets = window.desktop.window();
    const double loading = longestStall([&] { window.load(folder); });
    const double scrolling = longestStall([&] {
        scroll(*widgets.findChild<CardGrid*>()->verticalScrollBar());
        scroll(*widgets.findChild<QListView*>()->verticalScrollBar());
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
