#include "ui/charts/canvas.h"
#include "ui/charts/frame_axes.h"
#include "ui/charts/frame_curves.h"
#include "ui/charts/marks.h"

namespace signalbox {
namespace {

/// What one line or bundle adds at one depth of the chart.
struct Layer {
    std::vector<Stroke> strokes;
    std::vector<Trace> traces;
};

/// The work on one line or bundle, which one thread does at a time.
struct LineWork {
    Interval values;
    std::vector<Outline> raw; ///< One for each branch.
    std::vector<Outline> smoothed;
    Layer faint;
    Layer strong;
};

class Renderer {
public:
    Renderer(const FrameRequest& request, WorkerPool& pool, const CancelToken& cancel)
        : request_(request), content_(*request.content), pool_(pool), cancel_(cancel), lines_(content_.lines.size()) {
        frame_->request = request;
    }

    FramePtr render(const Frame* earlier) {
        makeCurves(*frame_, earlier, pool_, cancel_);
        if (cancel_.cancelled())
            return nullptr;
        placeXAxis(*frame_);
        makeBundles(*frame_, pool_, cancel_);
        work_.resize(lines_ + frame_->bundles.size());
        forEachPart([this](size_t part) { part < lines_ ? reduceLine(part) : reduceBundle(part); });
        std::array<Interval, 2> values;
        for (size_t part = 0; part < work_.size(); ++part)
            values[content_.isOnRight(lineOf(part)) ? 1 : 0].include(work_[part].values);
        placeYAxes(*frame_, values[0], values[1]);
        forEachPart([this](size_t part) { part < lines_ ? traceLine(part) : traceBundle(part); });
        if (cancel_.cancelled())
            return nullptr;
        paint();
        return frame_;
    }

private:
    /// The lines come first, then the bundles.
    template <typename Job>
    void forEachPart(Job job) {
        pool_.forEach(work_.size(), [&](size_t part) {
            if (!cancel_.cancelled())
                job(part);
        });
    }

    [[nodiscard]] const Bundle& bundleOf(size_t part) const { return frame_->bundles[part - lines_]; }
    [[nodiscard]] size_t lineOf(size_t part) const { return part < lines_ ? part : bundleOf(part).lines.front(); }
    [[nodiscard]] bool isRun(size_t part, const QString& key) const {
        return !key.isEmpty() && (part < lines_ || bundleOf(part).group < 0) && content_.lines[lineOf(part)].key == key;
    }
    [[nodiscard]] bool isSelected(size_t part) const {
        const auto selected = [this](size_t line) { return content_.lines[line].selected; };
        return part < lines_ ? selected(part) : std::ranges::all_of(bundleOf(part).lines, selected);
    }
    [[nodiscard]] int devicePixels(int logical) const { return qRound(logical * request_.pixelRatio); }

    void reduceLine(size_t line) {
        const Curve& curve = *frame_->curves[line];
        LineWork& work = work_[line];
        // A faint raw line needs no finer grain than the width of the smoothed line over it.
        const double rawGrain = content_.smoothing > 0 ? 2 : 1;
        for (const Branch& branch : curve.branches()) {
            work.values.include(
                work.raw.emplace_back(decimate(curve, branch, Values::Raw, frame_->x, content_.logY, rawGrain)).values);
            if (content_.smoothing > 0 && frame_->plain[line])
                work.values.include(
                    work.smoothed.emplace_back(decimate(curve, branch, Values::Smoothed, frame_->x, content_.logY))
                        .values);
        }
        // Of a line in a bundle only the marks are shown. Pointing at its run does not move the axis either.
        if (!frame_->plain[line] || (content_.lines[line].group >= 0 && !content_.isBaseline(line))) {
            work.values = {};
        } else if (content_.ignoreOutliers) {
            if (const Interval usual = curve.usualValues(frame_->x.range(), content_.logY); !usual.empty())
                work.values = usual;
        }
    }

    void reduceBundle(size_t part) {
        LineWork& work = work_[part];
        work.raw.push_back(outlineOf(bundleOf(part).points, frame_->x, content_.logY));
        std::vector<double> values;
        for (const GroupPoint& point : bundleOf(part).points) {
            for (const double value : {point.band.low, point.centre, point.band.high}) {
                if (!content_.logY || value > 0)
                    values.push_back(value);
            }
        }
        std::ranges::sort(values);
        if (const size_t margin = content_.ignoreOutliers ? values.size() / 20 : 0; !values.empty())
            work.values = {values[margin], values[values.size() - 1 - margin]};
    }

    void add(size_t part, Layer& to, const Outline& outline, double opacity, double width, int dash) const {
        const bool dimmed = !content_.highlighted.isEmpty() && !isRun(part, content_.highlighted);
        const QColor colour = part < lines_ ? frame_->colourOf(part) : frame_->colourOf(bundleOf(part));
        const Pen pen{faded(colour, opacity * (dimmed ? 0.22 : 1)), width * request_.pixelRatio,
                      (width + 1) * request_.pixelRatio, devicePixels(dash)};
        if (request_.asShapes)
            to.traces.push_back({outline, pen, lineOf(part)});
        else
            std::ranges::move(
                strokesOf(outline, frame_->x, frame_->yOf(lineOf(part)), devicePixels(Frame::kMargin), pen),
                std::back_inserter(to.strokes));
    }

    void addStrong(size_t part, const Outline& outline, bool replaced) {
        add(part, work_[part].strong, outline, replaced ? 0.6 : 1, isSelected(part) ? 3.2 : 2,
            replaced ? 4 : ChartTag::dashOf(content_.lines[lineOf(part)].tag));
    }

    void traceLine(size_t line) {
        LineWork& work = work_[line];
        for (size_t i = 0; frame_->plain[line] && i < work.raw.size(); ++i) {
            const bool replaced = frame_->curves[line]->branches()[i].replaced;
            if (!work.smoothed.empty()) {
                // Many points to a pixel fill a band. Bands are fainter, so that several do not swallow the smoothed
                // lines, and their spikes stronger.
                const bool band = work.raw[i].points > 4 * work.raw[i].spans.size();
                const double opacity = band ? std::max(0.07, 0.22 / std::sqrt(double(lines_))) : 0.3;
                add(line, work.faint, work.raw[i], replaced ? 0.12 : opacity, 1, 0);
                const Scale& y = frame_->yOf(line);
                if (const Outline spikes = spikesOf(work.raw[i], y, y.length() / 12); !spikes.spans.empty())
                    add(line, work.faint, spikes, replaced ? 0.2 : 0.55, 1, 0);
            }
            addStrong(line, work.smoothed.empty() ? work.raw[i] : work.smoothed[i], replaced);
        }
    }

    void traceBundle(size_t part) {
        if (const QColor colour = frame_->bandColourOf(bundleOf(part)); colour.isValid() && !request_.asShapes)
            work_[part].faint.strokes = bandOf(bundleOf(part).points, frame_->x, frame_->yOf(lineOf(part)),
                                               devicePixels(Frame::kMargin), colour);
        addStrong(part, work_[part].raw.front(), false);
    }

    void paint() {
        const auto isInFront = [this](size_t part) {
            return content_.highlighted.isEmpty() ? isSelected(part) : isRun(part, content_.highlighted);
        };
        std::vector<const Stroke*> strokes;
        for (const bool inFront : {false, true}) {
            for (const auto depth : {&LineWork::faint, &LineWork::strong}) {
                for (size_t part = 0; part < work_.size(); ++part) {
                    if (isInFront(part) != inFront)
                        continue;
                    Layer& layer = work_[part].*depth;
                    for (const Stroke& stroke : layer.strokes)
                        strokes.push_back(&stroke);
                    std::ranges::move(layer.traces, std::back_inserter(frame_->traces));
                }
            }
        }
        for (size_t part = 0; part < work_.size(); ++part) {
            if (part < lines_)
                collectMarks(part);
            for (size_t i = 0; isDrawn(part) && i < work_[part].raw.size(); ++i)
                frame_->notOnLogAxis += work_[part].raw[i].notOnLogAxis;
        }
        if (request_.asShapes)
            return;

        const int margins = 2 * devicePixels(Frame::kMargin);
        frame_->image =
            paintStrokes(strokes, {int(frame_->x.length()) + margins, int(frame_->y.length()) + margins}, pool_);
        MarkPainter marks(*frame_, frame_->image);
        for (size_t part = 0; content_.ignoreOutliers && part < work_.size(); ++part) {
            for (size_t i = 0; isDrawn(part) && i < work_[part].raw.size(); ++i)
                marks.paintClipped(work_[part].raw[i], lineOf(part));
        }
        marks.paintMarks();
    }

    [[nodiscard]] bool isDrawn(size_t part) const { return part >= lines_ || frame_->plain[part]; }

    void collectMarks(size_t line) {
        const Curve& curve = *frame_->curves[line];
        const LineWork& work = work_[line];
        const bool plain = frame_->plain[line];
        for (const Outline& outline : work.smoothed.empty() ? work.raw : work.smoothed) {
            for (Mark mark : content_.showsWatts ? std::vector<Mark>() : outline.marks) {
                mark.value = plain ? mark.value : kNaN;
                if (plain || mark.kind < Mark::Kind::Restart)
                    frame_->marks.push_back({mark, line});
            }
        }
        for (const PointIndex& restart : curve.restarts()) {
            if (const double x = curve.xAt(restart); plain && frame_->x.range().contains(x))
                frame_->marks.push_back(
                    {{Mark::Kind::Restart, frame_->x.position(x), curve.smoothedAt(restart)}, line});
        }
        const auto timeless = [this](const SegmentPtr& segment) {
            return segment->wallTimes().empty() ||
                   (content_.xUnit == AxisUnit::Clock && !isClockTime(segment->wallTimes().low));
        };
        const bool needsTime = content_.xUnit != AxisUnit::Step && content_.xUnit != AxisUnit::Number;
        if (needsTime && std::ranges::any_of(curve.series().segments, timeless))
            ++frame_->linesWithoutTime;
    }

    const FrameRequest& request_;
    const ChartContent& content_;
    WorkerPool& pool_;
    const CancelToken& cancel_;
    size_t lines_;
    std::vector<LineWork> work_;
    std::shared_ptr<Frame> frame_ = std::make_shared<Frame>();
};

} // namespace

FramePtr renderFrame(const FrameRequest& request, const Frame* earlier, WorkerPool& pool, const CancelToken& cancel) {
    return Renderer(request, pool, cancel).render(earlier);
}

} // namespace signalbox
