#include "app/commands.h"
#include "app/gui_application.h"
#include "app/loading.h"
#include "app/plot_options.h"
#include "app/run_choice.h"
#include "core/base/clock.h"
#include "core/base/plain_text.h"
#include "core/compare/run_filter.h"
#include "core/workspace/tag_groups.h"
#include "ui/metrics/chart_source.h"

namespace signalbox {
namespace {

class PlotCommand {
    Q_DECLARE_TR_FUNCTIONS(PlotCommand)

public:
    /// The status to exit with, unless there is a figure to save.
    std::optional<int> prepare(const QStringList& arguments) {
        CommandLine line("signalbox plot LOCATION... --tag RE -o FILE.pdf|svg|png [OPTION]...");
        PlotOptions::declare(line);
        if (const auto status = options_.read(line, arguments))
            return status;
        for (const char* name : {"title", "x-title", "y-title", "right-title", "caption", "theme"}) {
            if (line.isSet(name))
                texts_[name] = printable(line.value(name));
        }
        const LoadedLogs logs = loadLogs(line);
        failed_ = logs.failed;
        if (logs.failed && logs.runs.empty())
            return Failed;
        source_.charts = options_.charts;
        std::vector<bool> kept(logs.runs.size(), true);
        if (line.isSet("filter")) {
            const RunFilter filter(line.value("filter"));
            const RunFilter::Outcome outcome = filter.apply(runRowsOf(logs), true, secondsSince1970());
            if (outcome.problem)
                return line.refuse(tr("Character %L1 of the filter: %2")
                                       .arg(filter.text().left(outcome.problem->begin).toUcs4().size() + 1)
                                       .arg(outcome.problem->message));
            kept.assign(outcome.kept.begin(), outcome.kept.end());
        }
        const Result<void> chosen = checkIsNoLog(options_.output, logs.runs)
                                        .and_then([&] { return chooseRuns(logs.runs, kept, line); })
                                        .and_then([&] { return chooseTags(); });
        if (!chosen)
            complainOfError(chosen.error().message());
        return chosen ? std::nullopt : std::optional<int>(Failed);
    }

    [[noreturn]] void save() const {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        const GuiApplication application;
        Language language;
        language.use({});
        WorkerPool pool;
        Figure figure = source_.figureOf(panels_, texts_["theme"] == u"dark" ? Theme::dark() : Theme::light());
        figure.title = texts_["title"];
        figure.xTitle = texts_.value("x-title", figure.xTitle);
        figure.caption = texts_.value("caption", figure.caption);
        QStringList notes;
        bool anyPoint = false;
        for (Figure::Panel& panel : figure.panels) {
            panel.yTitle = texts_.value("y-title", panel.yTitle);
            panel.rightTitle = texts_.value("right-title", panel.rightTitle);
            const FramePtr frame = renderFrame({std::make_shared<ChartContent>(panel.content),
                                                {},
                                                Figure::kUsualSize,
                                                1,
                                                figure.theme,
                                                figure.font,
                                                true},
                                               nullptr, pool, {});
            anyPoint = anyPoint || !frame->xExtent.empty();
            if (const QString note = frame->note(); !note.isEmpty() && !notes.contains(note))
                notes.append(note);
        }
        std::ranges::for_each(notes, complainOfWarning);
        if (!anyPoint) {
            complainOfError(tr("No point has a place on this x axis."));
            exitAtOnce(Failed);
        }
        const QSizeF grid = figure.columnsAndRows();
        const QSizeF usual =
            figure.panels.size() == 1 ? QSizeF(160, 100) : QSizeF(100 * grid.width(), 66 * grid.height() + 14);
        FigureSize size = options_.size.value_or(FigureSize{usual, FigureSize::Unit::Millimetres});
        size.dotsPerInch = options_.dotsPerInch;
        if (const Result<void> sized = size.applyTo(figure, options_.format); !sized) {
            complainOfError(sized.error().message());
            exitAtOnce(WrongUsage);
        }
        const bool saved = writeOutput(options_.output,
                                       [&](QIODevice& out) { return writeFigure(figure, options_.format, out, pool); });
        exitAtOnce(saved && !failed_ ? Done : Failed);
    }

private:
    static tl::unexpected<Error> nothing(const QString& why) { return failure(Error::Kind::NotFound, {}, why); }

    Result<void> chooseRuns(const std::vector<NamedRun>& all, const std::vector<bool>& kept, const CommandLine& line) {
        std::vector<RunPtr> runs;
        std::ranges::transform(all, std::back_inserter(runs), &NamedRun::run);
        const PowerIndex index(runs);
        const auto isCharted = [&](const SeriesPtr& series) { return isWanted(series->tag); };
        RunGroups groups(options_.charts.grouping);
        const auto names = options_.charts.grouping.pattern == RunGroups::withoutSeed() ? namesAcrossLocations(all)
                                                                                        : QHash<QString, QString>();
        std::vector<RunPowerPtr> powers;
        int colours = 0;
        for (size_t i = 0; i < all.size(); ++i) {
            const auto& [name, run] = all[i];
            const bool isBaseline = line.isSet("baseline") && name == line.value("baseline");
            const bool chosen =
                kept[i] && options_.runs.match(name).hasMatch() && std::ranges::any_of(run->series, isCharted);
            if (!chosen && !isBaseline)
                continue;
            const QString label = name == u"." ? QString::fromStdString(run->folder()).section(u'/', -1) : name;
            const int group =
                chosen ? groups.add(name == u"." ? label : names.value(run->key, label), run->hparams) : -1;
            const int colour = group < 0 || isBaseline ? colours++ % RunStyle::kColours : 0;
            source_.runs.push_back({run, printable(label), {colour, {}, {}}, index.of(run->key), group});
            if (source_.runs.back().power)
                powers.push_back(source_.runs.back().power);
            if (isBaseline)
                source_.charts.baseline = run->key;
        }
        source_.setGroups(groups.groups());
        source_.scope = options_.scope.value_or(usualScope(powers));
        source_.charts.subtractBaseline = line.isSet("baseline");
        if (line.isSet("baseline") && source_.charts.baseline.isEmpty())
            return nothing(tr("No run is named “%1”. signalbox summary lists the names.").arg(line.value("baseline")));
        if (options_.charts.grouping.isOn() && source_.groups.empty() && !source_.runs.empty())
            return nothing(tr("No run falls into a group. signalbox summary --json lists names and hyperparameters."));
        return {};
    }

    [[nodiscard]] bool isOnRight(const QString& tag) const {
        return options_.right && options_.right->match(tag).hasMatch();
    }
    [[nodiscard]] bool isWanted(const QString& tag) const {
        return options_.tags.match(tag).hasMatch() || isOnRight(tag);
    }

    Result<void> chooseTags() {
        std::vector<RunPtr> runs;
        std::ranges::transform(source_.runs, std::back_inserter(runs), &ChartSource::Member::run);
        CardLayout card = options_.ranges;
        for (const TagGroup& group : groupTags(runs, {}, {})) {
            for (const QString& tag : group.tags) {
                if (isWanted(tag))
                    (isOnRight(tag) ? card.onRight : panels_).append(tag);
            }
        }
        if (panels_.isEmpty())
            return nothing(tr("None of the chosen runs has a tag that matches --tag."));
        if (options_.right && card.onRight.isEmpty())
            return nothing(tr("None of the chosen runs has a tag that matches --right."));
        const qsizetype most = options_.overlays ? CardLayout::kMaxOverlaid + 1 : qsizetype(Figure::kMaxPanels);
        if (const qsizetype found = panels_.size() + card.onRight.size(); found > most)
            return nothing(
                tr("%Ln tag(s) match, and this figure takes at most %1. Narrow --tag.", nullptr, int(found)).arg(most));
        if (options_.overlays) {
            card.overlaid = panels_.mid(1) + card.onRight;
            panels_.resize(1);
        }
        for (const QString& tag : std::as_const(panels_))
            source_.charts.cards[tag] = card;
        return {};
    }

    PlotOptions options_;
    QHash<QString, QString> texts_; ///< By the option's name.
    ChartSource source_;
    QStringList panels_;
    bool failed_ = false;
};

} // namespace

int plotCommand(const QStringList& arguments) {
    PlotCommand plot;
    if (const auto status = plot.prepare(arguments))
        return *status;
    plot.save();
}

} // namespace signalbox
