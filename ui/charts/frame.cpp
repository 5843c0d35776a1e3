#include "ui/charts/frame.h"

#include <QCoreApplication>

namespace signalbox {

QColor Frame::colourOf(size_t line) const {
    const ChartLine& own = content().lines[line];
    return ChartTag::shadeOf(own.tag,
                             own.group < 0 || plain[line] ? own.colour : content().groups[size_t(own.group)].colour);
}

QColor Frame::colourOf(const Bundle& bundle) const {
    const ChartLine& first = content().lines[bundle.lines.front()];
    return ChartTag::shadeOf(first.tag,
                             bundle.group < 0 ? first.colour : content().groups[size_t(bundle.group)].colour);
}

QColor Frame::bandColourOf(const Bundle& bundle) const {
    if (bundle.lines.size() < 2 || content().spread == Spread::None)
        return {};
    const double opacity = std::clamp(0.36 / std::sqrt(double(bundles.size())), 0.1, 0.22);
    return faded(colourOf(bundle), content().highlighted.isEmpty() ? opacity : opacity / 2);
}

QString Frame::note() const {
    const auto count = [](size_t number) { return int(std::min<size_t>(number, std::numeric_limits<int>::max())); };
    if (!content().note.isEmpty())
        return content().note;
    if (request.zoom.x && !xExtent.empty() && yTicks.empty() && rightTicks.empty() && notOnLogAxis == 0 &&
        marks.empty())
        return QCoreApplication::translate("signalbox::Plot", "No points in this range");
    if (linesWithoutTime > 0)
        return QCoreApplication::translate("signalbox::Plot", "%Ln run(s) logged no wall time", nullptr,
                                           count(linesWithoutTime));
    if (notOnLogAxis > 0)
        return QCoreApplication::translate("signalbox::Plot", "%Ln point(s) cannot be drawn on a log axis", nullptr,
                                           count(notOnLogAxis));
    if (xExtent.empty() && content().xUnit == AxisUnit::Number && !content().lines.empty())
        return QCoreApplication::translate("signalbox::Plot", "%1 was not logged around these steps")
            .arg(content().xTag);
    return {};
}

} // namespace signalbox
