#include "app/plot_options.h"

#include "core/workspace/run_groups.h"

namespace signalbox {
namespace {

std::optional<double> finiteNumberIn(const QString& text) {
    bool valid = false;
    const double value = text.toDouble(&valid);
    return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<AxisRange> axisRangeIn(const QString& text, bool log) {
    const QStringList ends = text.split(u':');
    if (ends.size() != 2)
        return std::nullopt;
    const AxisRange range{finiteNumberIn(ends[0]), finiteNumberIn(ends[1])};
    const bool readable = (range.low || ends[0].isEmpty()) && (range.high || ends[1].isEmpty());
    const bool positive = range.low.value_or(1) > 0 && range.high.value_or(1) > 0;
    const bool ordered = range.low.value_or(-kInfinity) < range.high.value_or(kInfinity);
    return readable && ordered && (positive || !log) ? std::optional(range) : std::nullopt;
}

} // namespace

void PlotOptions::declare(CommandLine& line) {
    line.setDescription(tr("Saves a figure with a panel for each tag, axis titles and a legend."));
    line.addOption({"tag"}, "RE", tr("The tags in which this regular expression is found."));
    line.addOption({"o", "output"}, "FILE", tr("Where to save it. The name ends in .pdf, .svg or .png."));
    line.addOption({"run"}, "RE", tr("Only runs in whose name this regular expression is found."));
    line.addOption({"filter"}, "TEXT", tr("Only runs that pass this filter, such as “lr < 1e-3”."));
    line.addOption({"overlay"}, {}, tr("Draw all the tags in one panel."));
    line.addOption({"right"}, "RE", tr("Overlay these tags too, on a second y axis."));
    line.addOption({"x"}, "step|relative|wall_time|energy|TAG", tr("The x axis. The default is step."));
    line.addOption({"scope"}, "node|gpu|cpu|memory", tr("What the energy axis counts."));
    line.addOption({"log-x"}, {}, tr("Make the x axis logarithmic."));
    line.addOption({"log-y"}, {}, tr("Make the y axes logarithmic."));
    line.addOption({"x-range"}, "MIN:MAX", tr("The ends of the x axis. Either may be left out."));
    line.addOption({"y-range"}, "MIN:MAX", tr("The ends of the y axis."));
    line.addOption({"right-range"}, "MIN:MAX", tr("The ends of the second y axis."));
    line.addOption({"ignore-outliers"}, {}, tr("Fit the y axis to the middle 90% of the values."));
    line.addOption({"smoothing"}, "WEIGHT", tr("The weight of the moving average. The default is 0."));
    line.addOption({"group-by"}, "NAME,...", tr("Draw runs that agree in these hyperparameters as one line."));
    line.addOption({"group-pattern"}, "RE", tr("Group runs by what this regular expression captures in their names."));
    line.addOption({"group-seeds"}, {}, tr("Group runs whose names differ only in the seed."));
    line.addOption({"centre", "center"}, "mean|median", tr("The line of a group. The default is mean."));
    line.addOption({"band"}, "deviation|range|none", tr("The band of a group. The default is deviation."));
    line.addOption({"baseline"}, "RUN", tr("Draw differences from the run with this name."));
    line.addOption({"size"}, "WxH[mm|in]",
                   tr("In pixels, millimetres or inches. The default for one panel is 160x100mm."));
    line.addOption({"dpi"}, "N", tr("The resolution of a PNG. The default for millimetres and inches is 300."));
    line.addOption({"title"}, "TEXT", tr("A title above the figure."));
    line.addOption({"x-title"}, "TEXT", tr("In place of the x axis’s own title."));
    line.addOption({"y-title"}, "TEXT", tr("In place of the y axis’s own title."));
    line.addOption({"right-title"}, "TEXT", tr("In place of the second y axis’s own title."));
    line.addOption({"caption"}, "TEXT", tr("In place of the line that names the statistic and the smoothing."));
    line.addOption({"theme"}, "light|dark", tr("The colours. The default is light."));
    line.addLocations();
}

std::optional<int> PlotOptions::read(CommandLine& line, const QStringList& arguments) {
    const QStringList centres{"mean", "median"}; // In the order of the enumerations.
    const QStringList bands{"deviation", "range", "none"};
    std::optional<int> status = line.parse(arguments);
    status = status ? status : line.requireChoice("centre", centres);
    status = status ? status : line.requireChoice("band", bands);
    status = status ? status : line.requireChoice("scope", {"node", "gpu", "cpu", "memory"});
    status = status ? status : line.requireChoice("theme", {"light", "dark"});
    if (status)
        return status;
    if (line.typedLocations().empty())
        return line.refuse(CommandLine::tr("Give at least one LOCATION."));
    for (const auto part : {&PlotOptions::readPatterns, &PlotOptions::readFile, &PlotOptions::readAxes}) {
        if (const QString problem = (this->*part)(line); !problem.isEmpty())
            return line.refuse(problem);
    }
    charts.grouping.centre = Centre(std::max<qsizetype>(centres.indexOf(line.value("centre")), 0));
    charts.grouping.spread = Spread(std::max<qsizetype>(bands.indexOf(line.value("band")), 0));
    scope = scopeWithKey(line.value("scope"));
    return std::nullopt;
}

QString PlotOptions::readPatterns(const CommandLine& line) {
    if (!line.isSet("tag"))
        return tr("Choose the tags with --tag RE.");
    for (const char* name : {"tag", "run", "right", "group-pattern"}) {
        if (const QRegularExpression pattern(line.value(name)); !pattern.isValid())
            return QCoreApplication::translate("Export", "“%2” is not a regular expression: %3 (character %1).")
                .arg(pattern.patternErrorOffset() + 1)
                .arg(pattern.pattern(), pattern.errorString());
    }
    if (int(line.isSet("group-by")) + int(line.isSet("group-pattern")) + int(line.isSet("group-seeds")) > 1)
        return tr("Give only one of --group-by, --group-pattern and --group-seeds.");
    tags.setPattern(line.value("tag"));
    runs.setPattern(line.value("run"));
    if (line.isSet("right"))
        right.emplace(line.value("right"));
    overlays = line.isSet("overlay") || right;
    charts.grouping.hparams = line.values("group-by").join(u',').split(u',', Qt::SkipEmptyParts);
    charts.grouping.pattern = line.isSet("group-seeds") ? RunGroups::withoutSeed() : line.value("group-pattern");
    return {};
}

QString PlotOptions::readFile(const CommandLine& line) {
    output = line.value("output");
    const std::optional<Figure::Format> named = Figure::formatOf(output);
    if (!named)
        return tr("Name the figure with -o FILE.pdf, FILE.svg or FILE.png.");
    format = *named;
    if (line.isSet("dpi")) {
        dotsPerInch = finiteNumberIn(line.value("dpi"));
        if (!dotsPerInch || *dotsPerInch < 48 || *dotsPerInch > 1200)
            return tr("--dpi takes a number from 48 to 1200.");
    }
    if (line.isSet("size")) {
        const auto match = QRegularExpression(R"(^([\d.]+)[x×]([\d.]+)(px|mm|in)?$)").match(line.value("size"));
        const qsizetype unit = QStringList{"px", "mm", "in"}.indexOf(match.captured(3));
        size = FigureSize{{match.captured(1).toDouble(), match.captured(2).toDouble()},
                          FigureSize::Unit(std::max<qsizetype>(unit, 0))};
        if (size->size.isEmpty())
            return tr("--size takes a size such as 1200x800, 85x60mm or 3.3x2.4in.");
    }
    return {};
}

QString PlotOptions::readAxes(const CommandLine& line) {
    const qsizetype axis = QStringList{"step", "relative", "wall_time", "energy"}.indexOf(line.value("x"));
    charts.xAxis = axis >= 0 ? XAxis(axis) : line.isSet("x") ? XAxis::Tag : XAxis::Step;
    charts.xTag = line.value("x");
    charts.logX = line.isSet("log-x");
    charts.logY = line.isSet("log-y");
    charts.ignoreOutliers = line.isSet("ignore-outliers");
    if (charts.logX && charts.xAxis == XAxis::WallTime)
        return tr("Wall time cannot be logarithmic.");
    charts.smoothing = line.isSet("smoothing") ? finiteNumberIn(line.value("smoothing")).value_or(-1) : 0;
    if (charts.smoothing < 0 || charts.smoothing > ChartSettings::kMaxSmoothing)
        return tr("--smoothing takes a weight from 0 to %1.").arg(ChartSettings::kMaxSmoothing);
    ranges.xFor = charts.xName();
    for (const auto& [name, range, log] :
         {std::tuple("x-range", &ranges.x, charts.logX), std::tuple("y-range", &ranges.y, charts.logY),
          std::tuple("right-range", &ranges.right, charts.logY)}) {
        const auto typed = line.isSet(name) ? axisRangeIn(line.value(name), log) : AxisRange();
        if (!typed)
            return tr("--%1 takes MIN:MAX, with MIN below MAX, and both above 0 on a log axis.").arg(name);
        *range = *typed;
    }
    return {};
}

} // namespace signalbox
