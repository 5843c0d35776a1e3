#include "ui/charts/frame.h"

#include "ui/charts/canvas.h"
#include "ui/charts/marks.h"

#include <QHash>

namespace signalbox {
namespace {

/// The work on one line, which one thread does at a time.
struct LineWork {
    Interval xExtent;
    Interval values;
    std::vector<Outline> raw; ///< One for each branch.
    std::vector<Outline> smoothed;
    std::vector<Stroke> faint;
    std::vector<Stroke> strong;
};

class Renderer {
public:
    Renderer(const FrameRequest& request, WorkerPool& pool, const CancelToken& cancel)
        : request_(request), content_(*request.content), pool_(pool), cancel_(cancel), work_(content_.lines.size()) {
        frame_->request = request;
    }

    FramePtr render(const Frame* earlier) {
        makeCurves(earlier);
        if (!cancel_.cancelled())
            placeX();
        forEachLine([this](size_t line) { reduce(line); });
        if (!cancel_.cancelled())
            placeY();
        forEachLine([this](size_t line) { trace(line); });
        if (cancel_.cancelled())
            return nullptr;
        paint();
        return frame_;
    }

private:
    template <typename Job>
    void forEachLine(Job job) {
        pool_.forEach(work_.size(), [&](size_t line) {
            if (!cancel_.cancelled())
                job(line);
        });
    }

    [[nodiscard]] int devicePixels(int logical) const { return qRound(logical * request_.pixelRatio); }

    void makeCurves(const Frame* earlier) {
        if (earlier && earlier->request.content == request_.content) {
            frame_->curves = earlier->curves;
            frame_->xExtent = earlier->xExtent;
            return;
        }
        QHash<QString, const Curve*> known;
        for (size_t i = 0; earlier && i < earlier->curves.size(); ++i)
            known.insert(earlier->content().lines[i].key, earlier->curves[i].get());
        frame_->curves.resize(work_.size());
        forEachLine([&](size_t index) {
            const ChartLine& line = content_.lines[index];
            XColumnPtr column = line.column ? line.column
                                : content_.xUnit == AxisUnit::Step
                                    ? stepColumn()
                                    : timeColumn(content_.xUnit == AxisUnit::Duration ? line.startTime : 0);
            frame_->curves[index] =
                std::make_shared<Curve>(line.series, std::move(column), content_.smoothing, content_.showReplaced,
                                        std::as_const(known).value(line.key));
            work_[index].xExtent = frame_->curves[index]->xExtent(content_.logX);
        });
        for (const LineWork& work : work_)
            frame_->xExtent.include(work.xExtent);
    }

    void placeX() {
        Interval range = request_.zoom.x.value_or(content_.xRange.empty() ? frame_->xExtent : content_.xRange);
        if (range.low == range.high && !content_.logX)
            range = {range.low == 0 ? 0 : range.low - 1, range.high + 1};
        else if (!range.empty() && !request_.zoom.x && !content_.logX && content_.xUnit == AxisUnit::Step)
            range = nearlyRound(range);
        frame_->x = Scale(widened(range, content_.logX), content_.logX, devicePixels(request_.size.width()));
        const auto ticks = [&](int room) { return ticksFor(frame_->x, content_.xUnit, request_.size.width() / room); };
        frame_->xTicks = ticks(64);
        qsizetype letters = 0;
        for (const Tick& tick : frame_->xTicks)
            letters += tick.label.size();
        if (const qsizetype mean = letters / std::max<qsizetype>(std::ssize(frame_->xTicks), 1); mean > 6)
            frame_->xTicks = ticks(int(mean) * 7 + 20);
    }

    void reduce(size_t line) {
        const Curve& curve = *frame_->curves[line];
        LineWork& work = work_[line];
        // A faint raw line needs no finer grain than the width of the smoothed line over it.
        const double rawGrain = content_.smoothing > 0 ? 2 : 1;
        for (const Branch& branch : curve.branches()) {
            work.values.include(
                work.raw.emplace_back(decimate(curve, branch, Values::Raw, frame_->x, content_.logY, rawGrain)).values);
            if (content_.smoothing > 0)
                work.values.include(
                    work.smoothed.emplace_back(decimate(curve, branch, Values::Smoothed, frame_->x, content_.logY))
                        .values);
        }
        if (content_.ignoreOutliers && !request_.zoom.y) {
            if (const Interval usual = curve.usualValues(frame_->x.range(), content_.logY); !usual.empty())
                work.values = usual;
        }
    }

    void placeY() {
        Interval values;
        for (const LineWork& work : work_)
            values.include(work.values);
        if (content_.fromZero && !values.empty())
            values.include(0);
        const int count = std::clamp(request_.size.height() / 34, 3, 10);
        const Interval range =
            request_.zoom.y ? widened(*request_.zoom.y, content_.logY) : roundRange(values, content_.logY, count);
        const int height =
            std::min(devicePixels(request_.size.height()), Stroke::kMaxHeight - 2 * devicePixels(Frame::kMargin));
        frame_->y = Scale(range, content_.logY, height);
        // Rounding adds up to two spacings, and the ticks must not become coarser than the range was rounded to.
        frame_->yTicks = ticksFor(frame_->y, AxisUnit::Number, request_.zoom.y || content_.logY ? count : count + 1);
        if (frame_->xExtent.empty())
            frame_->xTicks.clear();
        if (values.empty() && !request_.zoom.y)
            frame_->yTicks.clear();
    }

    [[nodiscard]] bool isHighlighted(size_t line) const { return content_.lines[line].key == content_.highlighted; }

    void trace(size_t line) {
        const bool dimmed = !content_.highlighted.isEmpty() && !isHighlighted(line);
        const double ratio = request_.pixelRatio;
        LineWork& work = work_[line];
        const auto add = [&](std::vector<Stroke>& to, const Outline& outline, double opacity, double width, int dash) {
            const Pen pen{faded(content_.lines[line].colour, opacity * (dimmed ? 0.22 : 1)), width * ratio,
                          (width + 1) * ratio, devicePixels(dash)};
            std::ranges::move(strokesOf(outline, frame_->x, frame_->y, devicePixels(Frame::kMargin), pen),
                              std::back_inserter(to));
        };
        for (size_t i = 0; i < work.raw.size(); ++i) {
            const bool replaced = frame_->curves[line]->branches()[i].replaced;
            if (!work.smoothed.empty()) {
                // Many points to a pixel fill a band. Bands are fainter, so that several do not swallow the smoothed
                // lines, and their spikes stronger.
                const bool band = work.raw[i].points > 4 * work.raw[i].spans.size();
                const double bandOpacity = std::max(0.07, 0.22 / std::sqrt(double(work_.size())));
                const double opacity = band ? bandOpacity : 0.3;
                add(work.faint, work.raw[i], replaced ? 0.12 : opacity, 1, 0);
                if (const Outline spikes = spikesOf(work.raw[i], frame_->y, frame_->y.length() / 12);
                    !spikes.spans.empty())
                    add(work.faint, spikes, replaced ? 0.2 : 0.55, 1, 0);
            }
            add(work.strong, work.smoothed.empty() ? work.raw[i] : work.smoothed[i], replaced ? 0.6 : 1, 2,
                replaced ? 4 : 0);
        }
    }

    void paint() {
        std::vector<const Stroke*> strokes;
        for (const bool front : {false, true}) {
            for (const auto layer : {&LineWork::faint, &LineWork::strong}) {
                for (size_t line = 0; line < work_.size(); ++line) {
                    for (size_t i = 0; isHighlighted(line) == front && i < (work_[line].*layer).size(); ++i)
                        strokes.push_back(&(work_[line].*layer)[i]);
                }
            }
        }
        const int margins = 2 * devicePixels(Frame::kMargin);
        frame_->image =
            paintStrokes(strokes, {int(frame_->x.length()) + margins, int(frame_->y.length()) + margins}, pool_);

        MarkPainter marks(*frame_);
        for (size_t line = 0; line < work_.size(); ++line) {
            collectMarks(line);
            for (size_t i = 0; content_.ignoreOutliers && i < work_[line].raw.size(); ++i)
                marks.paintClipped(work_[line].raw[i], line);
        }
        marks.paintMarks();
    }

    void collectMarks(size_t line) {
        const Curve& curve = *frame_->curves[line];
        const LineWork& work = work_[line];
        for (const Outline& outline : work.smoothed.empty() ? work.raw : work.smoothed) {
            for (const Mark& mark : content_.showsWatts ? std::vector<Mark>() : outline.marks)
                frame_->marks.push_back({mark, line});
        }
        for (const Outline& outline : work.raw)
            frame_->notOnLogAxis += outline.notOnLogAxis;
        for (const PointIndex& restart : curve.restarts()) {
            if (const double x = curve.xAt(restart); frame_->x.range().contains(x))
                frame_->marks.push_back(
                    {{Mark::Kind::Restart, frame_->x.position(x), curve.smoothedAt(restart)}, line});
        }
        const auto timeless = [this](const SegmentPtr& segment) {
            return segment->wallTimes().empty() ||
                   (content_.xUnit == AxisUnit::Clock && !isClockTime(segment->wallTimes().low));
        };
        if (content_.xUnit != AxisUnit::Step && std::ranges::any_of(curve.series().segments, timeless))
            ++frame_->linesWithoutTime;
    }

    const FrameRequest& request_;
    const ChartContent& content_;
    WorkerPool& pool_;
    const CancelToken& cancel_;
    std::vector<LineWork> work_;
    std::shared_ptr<Frame> frame_ = std::make_shared<Frame>();
};

} // namespace

FramePtr renderFrame(const FrameRequest& request, const Frame* earlier, WorkerPool& pool, const CancelToken& cancel) {
    return Renderer(request, pool, cancel).render(earlier);
}

} // namespace signalbox
