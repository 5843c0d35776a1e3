#include "ui/charts/frame_axes.h"

namespace signalbox {
namespace {

/// An end that a log axis cannot show is left to the data, and one that follows the data yields to one that is set.
Interval withEnds(const Interval& usual, AxisRange ends, bool log) {
    for (std::optional<double>* end : {&ends.low, &ends.high}) {
        if (log && *end && **end <= 0)
            end->reset();
    }
    Interval range{ends.low.value_or(usual.low), ends.high.value_or(usual.high)};
    if (!ends.isSet() || range.low < range.high)
        return range;
    const double end = ends.low ? *ends.low : *ends.high;
    const Interval around = widened({end, end}, log);
    return ends.low ? Interval{end, around.high} : Interval{around.low, end};
}

} // namespace

void placeXAxis(Frame& frame) {
    const FrameRequest& request = frame.request;
    const ChartContent& content = frame.content();
    Interval range = request.zoom.x.value_or(content.xRange.empty() ? frame.xExtent : content.xRange);
    const bool counts = content.xUnit == AxisUnit::Step || content.xUnit == AxisUnit::Number;
    if (range.low == range.high && !content.logX)
        range = {range.low == 0 ? 0 : range.low - 1, range.high + 1};
    else if (!range.empty() && !request.zoom.x && !content.logX && counts)
        range = nearlyRound(range);
    if (!request.zoom.x)
        range = withEnds(range, content.xByHand, content.logX);
    frame.x = Scale(widened(range, content.logX), content.logX, qRound(request.size.width() * request.pixelRatio));
    const auto ticks = [&](int room) { return ticksFor(frame.x, content.xUnit, request.size.width() / room); };
    frame.xTicks = ticks(64);
    qsizetype letters = 0;
    for (const Tick& tick : frame.xTicks)
        letters += tick.label.size();
    if (const qsizetype mean = letters / std::max<qsizetype>(std::ssize(frame.xTicks), 1); mean > 6)
        frame.xTicks = ticks(int(mean) * 7 + 20);
    if (frame.xExtent.empty())
        frame.xTicks.clear();
}

void placeYAxes(Frame& frame, Interval left, const Interval& right) {
    const FrameRequest& request = frame.request;
    const ChartContent& content = frame.content();
    const bool log = content.logY;
    const int count = std::clamp(request.size.height() / 34, 3, 10);
    const int height = std::min(qRound(request.size.height() * request.pixelRatio),
                                Stroke::kMaxHeight - 2 * qRound(Frame::kMargin * request.pixelRatio));
    const auto place = [&](Scale& scale, const Interval& values, const std::optional<Interval>& zoom,
                           const AxisRange& ends) {
        const Interval usual = roundRange(values.empty() ? values : withEnds(values, ends, log), log, count);
        scale = Scale(widened(zoom.value_or(withEnds(usual, ends, log)), log), log, height);
        // Rounding adds up to two spacings, and the ticks must not become coarser than the range was rounded to.
        return values.empty() && !zoom ? std::vector<Tick>()
                                       : ticksFor(scale, AxisUnit::Number, zoom || log ? count : count + 1);
    };
    if (content.fromZero && !left.empty())
        left.include(0);
    frame.yTicks = place(frame.y, left, request.zoom.y, content.yByHand);
    if (content.hasRightAxis())
        frame.rightTicks = place(frame.right, right, {}, content.rightByHand);
}

} // namespace signalbox
