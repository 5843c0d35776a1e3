#include "ui/charts/stroke.h"

#include "ui/charts/vector_clones.h"

namespace signalbox {
namespace {

constexpr int kQuarters = Stroke::kQuarters;
constexpr int16_t kNoTop = 32500;
constexpr int16_t kNoBottom = -500;

/// Widens the stretches in `top` and `bottom` to take in those of a neighbour, `reach` higher and lower.
SIGNALBOX_VECTOR_CLONES void widen(int16_t* __restrict top, int16_t* __restrict bottom,
                                   const int16_t* __restrict otherTop, const int16_t* __restrict otherBottom,
                                   int16_t reach, int count) {
    for (int i = 0; i < count; ++i) {
        top[i] = std::min(top[i], int16_t(otherTop[i] - reach));
        bottom[i] = std::max(bottom[i], int16_t(otherBottom[i] + reach));
    }
}

/// The heights that a thin line takes in each quarter of a column. x counts quarters, and y Stroke's units.
class Envelope {
public:
    Envelope(int width, int height, double radius)
        : size_(width * kQuarters), guard_(int(std::ceil(radius + 2)) * kQuarters * 2),
          lowest_(-(radius + 1) * Stroke::kUnitsPerPixel), highest_(height * Stroke::kUnitsPerPixel - lowest_),
          top_(size_t(size_ + 2 * guard_), kNoTop), bottom_(top_.size(), kNoBottom) {}

    void addBox(double left, double right, double top, double bottom) {
        if (right < 0 || left >= size_)
            return;
        const int first = int(std::max(left, 0.0));
        const int last = int(std::min(right, size_ - 1.0));
        const int16_t high = clamped(top);
        const int16_t low = clamped(bottom);
        for (int i = first; i <= last; ++i)
            include(i, high, low);
        touch(first, last);
    }

    void addLine(double x0, double y0, double x1, double y1) {
        if (x1 < 0 || x0 >= size_)
            return;
        const int first = int(std::max(x0, 0.0));
        const int last = int(std::min(x1, size_ - 1.0));
        const double slope = x1 > x0 ? (y1 - y0) / (x1 - x0) : 0;
        int16_t enters = clamped(x0 < 0 ? y0 - x0 * slope : y0);
        for (int i = first; i <= last; ++i) {
            const int16_t leaves = clamped(i + 1 < x1 ? y0 + (i + 1 - x0) * slope : y1);
            include(i, std::min(enters, leaves), std::max(enters, leaves));
            enters = leaves;
        }
        touch(first, last);
    }

    /// Sweeps a disc along what was added, and empties the envelope.
    void flush(double radius, const Pen& pen, std::vector<Stroke>& strokes) {
        if (first_ > last_)
            return;
        const int reach = std::max(1, int(std::lround(radius * kQuarters)));
        const int begin = std::max(first_ - reach, 0) / kQuarters * kQuarters;
        const int count = std::min((last_ + reach) / kQuarters * kQuarters + kQuarters, size_) - begin;
        wideTop_.assign(size_t(count), kNoTop);
        wideBottom_.assign(size_t(count), kNoBottom);
        for (int offset = -reach; offset < reach; ++offset) {
            const double aside = (offset + 0.5) / reach;
            const auto height = int16_t(std::lround(radius * std::sqrt(1 - aside * aside) * Stroke::kUnitsPerPixel));
            const size_t from = size_t(guard_) + size_t(begin + offset);
            widen(wideTop_.data(), wideBottom_.data(), &top_[from], &bottom_[from], height, count);
        }
        Stroke& stroke = strokes.emplace_back(Stroke{begin / kQuarters, {}, pen.colour, pen.dash});
        stroke.columns.resize(size_t(count / kQuarters));
        for (size_t i = 0; i < stroke.columns.size(); ++i) {
            std::copy_n(&wideTop_[i * kQuarters], kQuarters, stroke.columns[i].top.begin());
            std::copy_n(&wideBottom_[i * kQuarters], kQuarters, stroke.columns[i].bottom.begin());
        }
        flushed_ += count;
        std::fill(top_.begin() + guard_ + first_, top_.begin() + guard_ + last_ + 1, kNoTop);
        std::fill(bottom_.begin() + guard_ + first_, bottom_.begin() + guard_ + last_ + 1, kNoBottom);
        first_ = std::numeric_limits<int>::max();
        last_ = -1;
    }

    /// The line has crossed the chart so often that further strokes would only fill a solid band.
    [[nodiscard]] bool crowded() const { return flushed_ > 64 * size_; }

private:
    [[nodiscard]] int16_t clamped(double y) const { return int16_t(std::min(highest_, std::max(lowest_, y + 0.5))); }

    void include(int quarter, int16_t top, int16_t bottom) {
        const size_t at = size_t(guard_) + size_t(quarter);
        top_[at] = std::min(top_[at], top);
        bottom_[at] = std::max(bottom_[at], bottom);
    }

    void touch(int first, int last) {
        first_ = std::min(first_, first);
        last_ = std::max(last_, last);
    }

    int size_;
    int guard_;
    double lowest_;
    double highest_;
    std::vector<int16_t> top_;
    std::vector<int16_t> bottom_;
    std::vector<int16_t> wideTop_;
    std::vector<int16_t> wideBottom_;
    int first_ = std::numeric_limits<int>::max();
    int last_ = -1;
    int flushed_ = 0;
};

} // namespace

std::vector<Stroke> strokesOf(const Outline& outline, const Scale& x, const Scale& y, int margin, const Pen& pen) {
    Envelope envelope(int(x.length()) + 2 * margin, int(y.length()) + 2 * margin,
                      std::max(pen.width / 2, pen.dotRadius));
    const auto across = [margin](double position) { return (position + margin) * kQuarters; };
    const auto down = [&, base = y.length() + margin](double value) {
        constexpr double kFar = 1e15; // Keeps slopes finite when the user has zoomed in very far.
        return std::clamp(base - y.position(value), -kFar, kFar) * Stroke::kUnitsPerPixel;
    };

    std::vector<Stroke> strokes;
    std::vector<const Span*> dots;
    double lastX = 0;
    double lastY = 0;
    for (size_t i = 0; i < outline.spans.size(); ++i) {
        const Span& span = outline.spans[i];
        const bool joined = span.joined && i > 0;
        if (!joined && (i + 1 == outline.spans.size() || !outline.spans[i + 1].joined) &&
            down(span.values.low) - down(span.values.high) < pen.dotRadius * Stroke::kUnitsPerPixel)
            dots.push_back(&span);
        const double left = across(span.left);
        const double right = across(span.right);
        const double first = down(span.first);
        if (i > 0 && left < lastX && !envelope.crowded())
            envelope.flush(pen.width / 2, pen, strokes);
        const double last = down(span.last);
        const bool turns =
            span.values.low < std::min(span.first, span.last) || span.values.high > std::max(span.first, span.last);
        const bool leadsIn = joined && left >= lastX;
        if (turns && leadsIn && left - lastX < 1) { // Dense and noisy: the line that leads in is part of the box.
            envelope.addBox(lastX, right, std::min(down(span.values.high), lastY),
                            std::max(down(span.values.low), lastY));
        } else {
            if (leadsIn)
                envelope.addLine(lastX, lastY, left, first);
            if (turns)
                envelope.addBox(left, right, down(span.values.high), down(span.values.low));
            else if (right > left || last != first || !joined)
                envelope.addLine(left, first, right, last);
        }
        lastX = right;
        lastY = last;
    }
    envelope.flush(pen.width / 2, pen, strokes);

    for (const Span* dot : dots) {
        envelope.addBox(across(dot->left), across(dot->right), down(dot->values.high), down(dot->values.low));
        if (dot == dots.back() || !envelope.crowded())
            envelope.flush(pen.dotRadius, {pen.colour}, strokes);
    }
    return strokes;
}

std::vector<Stroke> bandOf(const std::vector<GroupPoint>& points, const Scale& x, const Scale& y, int margin,
                           const QColor& colour) {
    constexpr double kRadius = 0.25;
    Envelope envelope(int(x.length()) + 2 * margin, int(y.length()) + 2 * margin, kRadius);
    const auto across = [&](const GroupPoint& point) { return (x.position(point.x) + margin) * kQuarters; };
    const auto down = [&](double value) {
        constexpr double kFar = 1e15;
        const double height = y.canShow(value) ? std::clamp(y.position(value), -kFar, kFar) : 0;
        return (y.length() + margin - height) * Stroke::kUnitsPerPixel;
    };
    for (size_t i = 0; i < points.size(); ++i) {
        const GroupPoint& to = points[i];
        const GroupPoint& from = i > 0 && to.joined ? points[i - 1] : to;
        for (const auto end : {&Interval::low, &Interval::high})
            envelope.addLine(across(from), down(from.band.*end), across(to), down(to.band.*end));
    }
    std::vector<Stroke> strokes;
    envelope.flush(kRadius, {colour}, strokes);
    return strokes;
}

} // namespace signalbox
