// Measures the real window and prints JSON. run.sh calls it on a virtual screen.
#include "window_benchmark.h"

#include <QApplication>
#include <QJsonDocument>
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
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments().mid(1);
    QJsonObject figures;
    if (arguments == QStringList{"redraw"})
        figures = measureRedraw();
    else if (arguments == QStringList{"latency"})
        figures = measureLatency();
    else if (arguments.size() == 2 && arguments[0] == u"stall")
        figures = measureStalls(arguments[1]);
    if (figures.isEmpty()) {
        std::fputs("usage: window_benchmark redraw | latency | stall DIR\n", stderr);
        return 2;
    }
    std::puts(QJsonDocument(figures).toJson(QJsonDocument::Compact).constData());
    return 0;
}
