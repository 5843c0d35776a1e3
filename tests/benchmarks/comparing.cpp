#include "measured_window.h"

#include "core/events/event_writer.h"
#include "ui/runs/run_table_view.h"
#include "ui/runs/runs_page.h"

#include <QDir>
#include <QTemporaryDir>

#include <random>

namespace signalbox::benchmark {
namespace {

/// Each run has 3 tags and 40 hyperparameters, of which 6 differ.
void writeSweep(const QString& folder, int runs) {
    std::mt19937 random(1);
    const auto share = [&] { return double(random() % 10'000) / 10'000; };
    for (int run = 0; run < runs; ++run) {
        const QString path = folder + QStringLiteral("/run_%1").arg(run, 5, 10, QChar(u'0'));
        QDir().mkpath(path);
        EventWriter log = EventWriter::create(path, 1.7e9).value();
        const double floor = share();
        for (int step = 0; step < 20; ++step) {
            for (const char* tag : {"train/loss", "val/loss", "val/accuracy"})
                log.add(tag, step, 1.7e9 + step, float(floor + share() / (step + 1)));
        }
        QString yaml =
            QStringLiteral("seed: %1\ndropout: %2\nwidth: %3\noptimizer: {lr: %4, decay: %5, kind: %6}\nfixed:\n")
                .arg(run)
                .arg(share())
                .arg(64 << run % 5)
                .arg(std::pow(10, -2 - 3 * share()))
                .arg(share())
                .arg(run % 2 ? "adam" : "sgd");
        for (int i = 0; i < 34; ++i)
            yaml += QStringLiteral("  setting_%1: %1\n").arg(i);
        QFile file(path + "/hparams.yaml");
        if (!log.flush() || !file.open(QIODevice::WriteOnly) || file.write(yaml.toUtf8()) < 0)
            qFatal("The logs cannot be written.");
    }
}

} // namespace

QJsonObject measureComparing(int runs) {
    const QTemporaryDir folder;
    writeSweep(folder.path(), runs);
    OpenWindow window;
    window.load(folder.path());
    const MainWindow& widgets = window.desktop.window();
    const auto trigger = [&](const char* action) {
        widgets.findChild<QAction*>(action)->trigger();
        window.settle();
    };
    trigger("showRuns");
    RunTableView& table = *widgets.findChild<RunTableView*>();
    QLineEdit& filter = *widgets.findChild<RunsPage*>()->findChild<QLineEdit*>("runSearch");
    const Stall filtering = longestStall([&] {
        type(filter, "lr < 1e-3 and state = stopped best 10 by min(val/loss)");
        window.settle();
    });
    const Stall sorting = longestStall([&] {
        for (int column = 0; column < 2 * 8; ++column) {
            table.sortBy(table.runs().field(column / 2));
            window.settle();
        }
    });
    const Stall plotting = longestStall([&] {
        trigger("showScatter");
        trigger("showParallel");
        table.selectAll();
        window.settle();
    });
    return {{"filtering_ms", filtering.waited}, {"filtering_work_ms", filtering.worked},
            {"sorting_ms", sorting.waited},     {"sorting_work_ms", sorting.worked},
            {"plotting_ms", plotting.waited},   {"plotting_work_ms", plotting.worked}};
}

} // namespace signalbox::benchmark
