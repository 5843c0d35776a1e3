#include "app/subcommands.h"

#include "app/commands.h"

#include <QFileInfo>

#include <algorithm>
#include <array>

namespace signalbox {
namespace {

constexpr std::array kSubcommands{
    Subcommand{"demo", QT_TRANSLATE_NOOP("Window", "Trains a few small models and shows their curves live."),
               demoCommand},
    Subcommand{"summary", QT_TRANSLATE_NOOP("Window", "Lists runs and tags."), summaryCommand},
    Subcommand{"export", QT_TRANSLATE_NOOP("Window", "Prints every point as CSV or JSON Lines."), exportCommand},
    Subcommand{"plot", QT_TRANSLATE_NOOP("Window", "Saves a figure as PDF, SVG or PNG."), plotCommand},
    Subcommand{"screenshot", QT_TRANSLATE_NOOP("Window", "Saves a picture of the window."), screenshotCommand},
    Subcommand{"host", QT_TRANSLATE_NOOP("Window", "Adds, lists, tests and removes the profiles of SSH hosts."),
               hostCommand},
    Subcommand{"power",
               QT_TRANSLATE_NOOP("Window", "Records the power of this computer or a host, and lists its sensors."),
               powerCommand},
    Subcommand{"energy", QT_TRANSLATE_NOOP("Window", "Gives the energy of each run and sensor."), energyCommand},
    Subcommand{"check", QT_TRANSLATE_NOOP("Window", "Validates a training.yaml."), checkCommand},
    Subcommand{"init", QT_TRANSLATE_NOOP("Window", "Writes a training.yaml to start from."), initCommand},
    Subcommand{"import", QT_TRANSLATE_NOOP("Window", "Converts a Batch AI job.json to a training.yaml."),
               importCommand},
    Subcommand{"job", QT_TRANSLATE_NOOP("Window", "Launches, follows and ends jobs."), jobCommand},
    Subcommand{"dataset", QT_TRANSLATE_NOOP("Window", "Registers datasets, and copies them to hosts."), datasetCommand},
    Subcommand{"storage", QT_TRANSLATE_NOOP("Window", "Keeps the profiles of S3 storage, and lists their buckets."),
               storageCommand},
    Subcommand{"board", QT_TRANSLATE_NOOP("Window", "Starts, opens and stops TensorBoard instances on hosts."),
               boardCommand},
    Subcommand{"schema", QT_TRANSLATE_NOOP("Window", "Prints the JSON Schema of training.yaml."), schemaCommand},
    Subcommand{"cache", QT_TRANSLATE_NOOP("Window", "Shows, limits or clears what is kept of remote logs."),
               cacheCommand}};

bool areForTheWindow(const QStringList& arguments) {
    for (qsizetype i = 0; i < arguments.size(); ++i) {
        const QString& word = arguments[i];
        const QString option = word.section(u'=', 0, 0);
        if (option == u"--view" || option == u"--logdir" || option == u"--logdir_spec")
            i += option == word ? 1 : 0;
        else if (word != u"--new-window" && !word.contains(u':') && !QFileInfo::exists(word))
            return false;
    }
    return true;
}

} // namespace

std::span<const Subcommand> subcommands() {
    return kSubcommands;
}

const Subcommand* subcommandIn(const QStringList& arguments) {
    const auto found = std::ranges::find_if(
        kSubcommands, [&](const Subcommand& one) { return arguments.value(0) == QLatin1String(one.name); });
    return found == kSubcommands.end() || areForTheWindow(arguments) ? nullptr : &*found;
}

} // namespace signalbox
