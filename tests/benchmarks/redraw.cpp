#include "window_benchmark.h"

#include "ui/charts/chart_view.h"

#include <QChartView>
#include <QCoreApplication>
#include <QElapsedTimer>
#include <QLineSeries>

#include <numeric>
#include <random>

namespace signalbox::benchmark {
namespace {

constexpr int kSeries = 50;
constexpr int kPoints = 1'000'000;
constexpr int kPeerPoints = 2000;
constexpr QSize kSize(900, 400);

/// A falling, noisy loss, as make_logs writes it.
SeriesPtr makeSeries(unsigned seed) {
    std::mt19937 random(seed);
    std::uniform_real_distribution<double> uniform;
    const double rate = 10 + 40 * uniform(random);
    SegmentBuilder builder;
    for (int step = 0; step < kPoints; ++step) {
        const double noise = uniform(random) + uniform(random) + uniform(random) - 1.5;
        builder.append({step, 1.7e9 + step, float((0.2 + 2.3 / (1 + rate * step / kPoints)) * (1 + 0.2 * noise))});
    }
    return std::make_shared<Series>(Series{"loss", {builder.snapshot()}});
}

/// Each is three quarters of the one before, as one notch of the wheel gives.
std::vector<Interval> zoomSteps() {
    constexpr double kAround = 0.618 * kPoints;
    std::vector<Interval> ranges;
    for (int notch = 1; notch <= 28; ++notch) {
        const double part = std::pow(0.75, notch);
        ranges.push_back({kAround - kAround * part, kAround + (kPoints - kAround) * part});
    }
    return ranges;
}

double mean(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
}

std::vector<double> timeSignalbox(const ChartContent& content) {
    WorkerPool pool;
    ChartView chart(pool);
    chart.resize(kSize);
    chart.setContent(content);
    chart.show();
    waitUntil([&] { return chart.isUpToDate(); });
    std::vector<double> times;
    for (int pass = 0; pass < 6; ++pass) {
        std::vector<Interval> ranges = zoomSteps();
        if (pass % 2 == 1)
            std::ranges::reverse(ranges);
        for (const Interval& range : std::span(ranges).subspan(pass == 0 ? 0 : 1)) {
            QCoreApplication::processEvents();
            QElapsedTimer timer;
            timer.start();
            chart.setZoom({range, {}});
            waitUntil([&] { return chart.isUpToDate(); });
            QCoreApplication::sendPostedEvents(); // Paints.
            times.push_back(double(timer.nsecsElapsed()) / 1e6);
        }
    }
    return times;
}

/// QLineSeries gets an even sample of the same range for free, and draws no raw line under the smoothed one.
std::vector<double> timeQLineSeries(const ChartContent& content) {
    QChartView view;
    view.setRenderHint(QPainter::Antialiasing);
    view.chart()->legend()->hide();
    std::vector<QLineSeries*> lines;
    for (const ChartLine& line : content.lines) {
        lines.push_back(new QLineSeries);
        lines.back()->setPen(QPen(line.colour, 2));
        view.chart()->addSeries(lines.back());
    }
    view.chart()->createDefaultAxes();
    view.chart()->axes(Qt::Horizontal)[0]->setRange(0, kPeerPoints);
    view.resize(kSize);
    view.show();
    std::vector<double> times;
    for (const Interval& range : zoomSteps()) {
        if (range.high - range.low < kPeerPoints)
            break;
        std::vector<QList<QPointF>> samples(lines.size());
        Interval values;
        for (size_t line = 0; line < lines.size(); ++line) {
            for (int i = 0; i < kPeerPoints; ++i) {
                const auto index = size_t(range.low + (range.high - range.low) * i / kPeerPoints);
                samples[line].append({double(i), content.lines[line].series->segments[0]->point(index).value});
                values.include(samples[line].back().y());
            }
        }
        view.chart()->axes(Qt::Vertical)[0]->setRange(values.low, values.high);
        QCoreApplication::processEvents();
        QElapsedTimer timer;
        timer.start();
        for (size_t line = 0; line < lines.size(); ++line)
            lines[line]->replace(samples[line]);
        view.viewport()->repaint();
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
        QCoreApplication::processEvents();
    }
    return times;
}

} // namespace

QJsonObject measureRedraw() {
    Theme::light().apply();
    ChartContent content;
    content.smoothing = 0.6;
    for (int i = 0; i < kSeries; ++i)
        content.lines.push_back({QString::number(i), {}, Theme::light().runColour(i), makeSeries(unsigned(i)), 0});
    const std::vector<double> ours = timeSignalbox(content);
    return {{"signalbox_ms", mean(ours)},
            {"signalbox_worst_ms", std::ranges::max(ours)},
            {"qlineseries_ms", mean(timeQLineSeries(content))}};
}

} // namespace signalbox::benchmark
