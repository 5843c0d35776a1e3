// Measures the real window and prints JSON. run.sh calls it on a virtual screen.
#include "window_benchmark.h"

#include "core/ssh/askpass.h"

#include <QApplication>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTimer>

#include <cstdio>

void signalbox::benchmark::waitUntil(const std::function<bool()>& done) {
    QTimer wake;
    wake.start(5);
    while (!done())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

int main(int argc, char** argv) {
    using namespace signalbox::benchmark;
    if (const auto status = signalbox::actAsAskpass(argc, argv))
        return *status;
    QCoreApplication::setApplicationName(QStringLiteral("signalbox"));
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments().mid(1);
    QJsonObject figures;
    if (arguments == QStringList{"redraw"})
        figures = measureRedraw();
    else if (const QTemporaryDir folder; arguments == QStringList{"latency"})
        figures = measureLatency(folder.path(), folder.path(), 400);
    else if (arguments.size() == 3 && arguments[0] == u"latency")
        figures = measureLatency(arguments[2], arguments[1] + u':' + arguments[2], 1000);
    else if (arguments.size() == 3 && arguments[0] == u"list")
        figures = measureRunList(arguments[1], arguments[2].toInt());
    else if (arguments.size() == 2 && arguments[0] == u"stall")
        figures = measureStalls(arguments[1]);
    else if (arguments.size() == 2 && arguments[0] == u"large")
        figures = measureLargeRuns(arguments[1]);
    else if (arguments.size() == 2 && arguments[0] == u"regroup")
        figures = measureRegrouping(arguments[1]);
    else if (arguments.size() == 2 && arguments[0] == u"compare")
        figures = measureComparing(arguments[1].toInt());
    if (figures.isEmpty()) {
        std::fputs("usage: window_benchmark redraw | latency [HOST DIR] | list LOCATION RUNS | stall DIR | regroup DIR "
                   "| large DIR | compare RUNS\n",
                   stderr);
        return 2;
    }
    std::puts(QJsonDocument(figures).toJson(QJsonDocument::Compact).constData());
    return 0;
}
