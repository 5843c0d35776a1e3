#include "app/commands.h"
#include "app/foreground.h"
#include "app/power_target.h"
#include "core/base/sentences.h"
#include "core/power/recording.h"

#include <QFileInfo>
#include <QStandardPaths>

#include <future>

namespace signalbox {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

class PowerRecord {
    Q_DECLARE_TR_FUNCTIONS(PowerRecord)

public:
    /// The status to exit with, unless there is something to record.
    std::optional<int> parse(CommandLine& line, const QStringList& arguments) {
        line.setDescription(
            tr("Records power into DIR as event files: for a time, around a command, or until interrupted."));
        line.addOption({"o", "output"}, "DIR", tr("The run’s folder, on the host that is measured."));
        PowerTarget::addHostOption(line);
        PowerTarget::addSourceOptions(line);
        line.addOption({"gpus"}, "LIST", tr("The run’s GPUs, such as 0,1, or all or none. The default is all."));
        line.addOption({"interval"}, "S", tr("Seconds between samples. The default is 1."));
        line.addOption({"duration"}, "S", tr("Stop after this many seconds."));
        line.addOption({"detach"}, {},
                       tr("Print the recording’s id and leave it running. A BMC cannot be read that way."));
        const qsizetype dashes = arguments.indexOf(u"--");
        command_ = dashes < 0 ? QStringList() : arguments.mid(dashes + 1);
        if (const auto status = line.parse(arguments.mid(0, dashes)))
            return status;
        detaches_ = line.isSet("detach");
        plan_.interval = line.isSet("interval") ? line.value("interval").toDouble() : 1;
        plan_.seconds = line.value("duration").toDouble();
        if (line.value("output").isEmpty())
            return line.refuse(tr("Name the folder with -o DIR."));
        if (!(plan_.interval >= RecordingPlan::kShortestInterval && plan_.interval <= RecordingPlan::kLongestInterval))
            return line.refuse(tr("--interval takes seconds from %1 to %2.")
                                   .arg(RecordingPlan::kShortestInterval)
                                   .arg(RecordingPlan::kLongestInterval));
        if (line.isSet("duration") && !(plan_.seconds > 0 && plan_.seconds < 1e9))
            return line.refuse(tr("--duration takes a positive number of seconds."));
        if (dashes >= 0 && (command_.isEmpty() || line.isSet("duration") || detaches_))
            return line.refuse(tr("-- takes a command, and goes with neither --duration nor --detach."));
        if (const QString gpus = line.value("gpus").remove(u' '); line.isSet("gpus") && gpus != u"all")
            plan_.gpus = gpus == u"none" ? QStringList() : gpus.split(u',', Qt::SkipEmptyParts);
        return std::nullopt;
    }

    int run(const CommandLine& line, Hosts& hosts) {
        // As a shell would, and before anything is started.
        if (!command_.isEmpty() &&
            QStandardPaths::findExecutable(command_[0].contains(u'/') ? QFileInfo(command_[0]).absoluteFilePath()
                                                                      : command_[0])
                .isEmpty()) {
            complainOfError(tr("%1: There is no such program.").arg(command_[0]));
            return CommandOutput::kNoSuchProgram;
        }
        const Result<PowerTarget> target = targetOf(line, hosts);
        const auto survey =
            target.and_then([](const PowerTarget& found) { return found.survey(PowerSurvey::Depth::ForRecording); });
        if (!survey)
            return failWith(survey.error());
        Foreground foreground;
        const auto recording = detaches_ && survey->bmc
                                   ? failure(Error::Kind::Unsupported, {},
                                             tr("A BMC is read by this command, so --detach cannot record it."))
                                   : Recording::start(target->host, *survey, plan_, {});
        for (const PowerSurvey::Problem& problem : survey->problems) {
            if (!recording || !problem.isMerelyAbsent)
                complainOfWarning(problem.text);
        }
        if (!recording)
            return failWith(recording.error());
        QStringList names;
        for (const Sensor& sensor : (*recording)->sensors())
            names.append(sensor.name + " (" + sensor.source + u')');
        complain(tr("Recording into %1: %2").arg(target->host->pathPrefix() + plan_.folder, names.join(u", ")));
        return detaches_ ? print((*recording)->info().id + u'\n') : attend(**recording, foreground);
    }

private:
    Result<PowerTarget> targetOf(const CommandLine& line, Hosts& hosts) {
        const Result<Location> named = line.isSet("host") ? Location() : locationOnHost(hosts, line.value("output"));
        return named.and_then([&](const Location& location) {
            return PowerTarget::named(line.isSet("host") ? line.value("host") : location.hostName, hosts)
                .map([&](PowerTarget target) {
                    PowerTarget::applySourceOptions(line, target.profile);
                    const QString typed = line.value("output");
                    const QString prefix = line.value("host") + u':';
                    plan_.folder =
                        line.isSet("host")
                            ? Location::on(target.profile, typed.startsWith(prefix) ? typed.mid(prefix.size()) : typed)
                                  .path
                            : location.path;
                    plan_.nodeSensor = target.profile.powerSensor;
                    plan_.endsWithThisProcess = target.profile.isLocal() && !detaches_;
                    return target;
                });
        });
    }

    int attend(Recording& recording, Foreground& foreground) const {
        std::optional<int> status;
        if (const Result<void> started = command_.isEmpty() ? Result<void>() : foreground.run(command_); !started) {
            complainOfError(started.error().message());
            status = Failed;
        }
        const auto began = Clock::now();
        const CancelToken over;
        // On a thread, so that a link that hangs cannot hold up an interrupt.
        std::future<bool> stoppedElsewhere;
        for (auto nextLook = began + 5s; !status; status = status ? status : foreground.poll()) {
            if (plan_.seconds > 0 && Clock::now() - began >= std::chrono::duration<double>(plan_.seconds))
                status = Done;
            if (stoppedElsewhere.valid() && stoppedElsewhere.wait_for(0s) == std::future_status::ready &&
                stoppedElsewhere.get())
                status = Done;
            if (command_.isEmpty() && !stoppedElsewhere.valid() && Clock::now() >= nextLook) {
                nextLook = Clock::now() + 5s;
                stoppedElsewhere = std::async(std::launch::async, [&] { return recording.wasStoppedElsewhere(over); });
            }
        }
        over.cancel();
        const Result<void> stopped = recording.stop({});
        if (!stopped)
            complainOfWarning(paragraphOf(
                {stopped.error().message(),
                 tr("The recording %1 may still be running. See signalbox power stop.").arg(recording.info().id)}));
        return stopped || !command_.isEmpty() ? *status : Failed;
    }

    RecordingPlan plan_;
    QStringList command_;
    bool detaches_ = false;
};

} // namespace

int powerRecordCommand(CommandLine& line, const QStringList& arguments) {
    PowerRecord record;
    if (const auto status = record.parse(line, arguments))
        return *status;
    Hosts hosts(hostSetup(AskIn::Terminal));
    exitAtOnce(record.run(line, hosts));
}

} // namespace signalbox
