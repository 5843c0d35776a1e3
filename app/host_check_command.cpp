#include "app/commands.h"
#include "app/connections.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace signalbox {
namespace {

class HostReport {
    Q_DECLARE_TR_FUNCTIONS(HostReport)

public:
    HostReport(Host& host, const Profile& profile)
        : name_(profile.name), check_(HostCheck::run(host, profile, {})), link_(host.linkState()) {
        if (const auto report = link_.isUp() ? GpuReport::of(host, {}) : failure(Error::cancelled()))
            gpus_ = *report;
    }

    /// The step that failed, with why.
    [[nodiscard]] std::optional<QString> complaint() const {
        const HostCheck::Step* failed = check_.failure();
        return failed ? std::optional(name_ + ": " + HostCheck::title(failed->step) + ": " + failed->detail)
                      : std::nullopt;
    }

    [[nodiscard]] QString text() const {
        const std::array words{tr("ok"), tr("failed"), tr("not reached")};
        std::vector<QStringList> rows;
        rows.reserve(check_.steps.size());
        for (const auto& [step, outcome, detail] : check_.steps)
            rows.push_back({HostCheck::title(step), words.at(size_t(outcome)),
                            outcome == HostCheck::Outcome::Passed ? detail : QString()});
        QString text = inColumns(rows);
        if (const QString access = HostCheck::describe(link_.access); !access.isEmpty())
            text += u'\n' + access + u'\n';
        if (!gpus_)
            return text;
        rows.clear();
        for (const Gpu& gpu : gpus_->gpus)
            rows.push_back(
                {QString::number(gpu.index), gpu.model, gpu.memoryText(), gpu.utilisationText(), gpu.holders()});
        const QString heading = gpus_->gpus.empty() ? gpus_->problem : gpus_->summary();
        return text + u'\n' + inColumns({{gpus_->availabilityWord(), heading}}) + inColumns(rows);
    }

    [[nodiscard]] QString json() const {
        constexpr std::array kSteps{"name", "connection", "host_key", "login", "folder"};
        constexpr std::array kOutcomes{"passed", "failed", "not_reached"};
        constexpr std::array kAccess{"direct", "python", "shell", "sftp"};
        constexpr std::array kAvailability{"free", "nearly_full", "full", "no_gpus"};
        QJsonArray steps;
        for (const auto& [step, outcome, detail] : check_.steps)
            steps.append(QJsonObject{
                {"step", kSteps.at(size_t(step))}, {"outcome", kOutcomes.at(size_t(outcome))}, {"detail", detail}});
        QJsonArray gpus;
        for (const Gpu& gpu : gpus_.value_or(GpuReport()).gpus)
            gpus.append(jsonOf(gpu));
        const bool known = gpus_ && gpus_->problem.isEmpty();
        return QJsonDocument(
                   QJsonObject{{"name", name_},
                               {"ok", check_.failure() == nullptr},
                               {"steps", steps},
                               {"transport", link_.transport.isEmpty() ? QJsonValue() : link_.transport.toLower()},
                               {"access", link_.isUp() ? kAccess.at(size_t(link_.access)) : QJsonValue()},
                               {"availability", known ? kAvailability.at(size_t(gpus_->availability())) : "unknown"},
                               {"gpus", gpus}})
            .toJson();
    }

private:
    static QJsonValue orNull(std::optional<double> figure) { return figure ? QJsonValue(*figure) : QJsonValue(); }

    static QJsonObject jsonOf(const Gpu& gpu) {
        QJsonArray processes;
        for (const GpuProcess& process : gpu.processes)
            processes.append(QJsonObject{{"pid", qint64(process.id)},
                                         {"user", process.user},
                                         {"name", process.name},
                                         {"memory_bytes", orNull(process.memory)}});
        return {{"index", gpu.index},
                {"uuid", gpu.uuid},
                {"model", gpu.model},
                {"memory_total_bytes", orNull(gpu.memoryTotal)},
                {"memory_used_bytes", orNull(gpu.memoryUsed)},
                {"utilisation_percent", orNull(gpu.utilisation)},
                {"free", gpu.isFree()},
                {"processes", processes}};
    }

    QString name_;
    HostCheck check_;
    LinkState link_;
    std::optional<GpuReport> gpus_;
};

} // namespace

int hostCheckCommand(CommandLine& line, const QStringList& arguments) {
    line.describeFurther(
        QCoreApplication::translate("HostReport", "NAME may also be an address, or an alias from ssh_config."));
    line.addJsonOption();
    line.addArguments({"NAME"});
    if (const auto status = line.parse(arguments))
        return *status;
    Hosts hosts(hostSetup(AskIn::Terminal));
    if (hosts.loadProblem())
        complainOfWarning(hosts.loadProblem()->message());
    const Result<Profile> profile = hosts.profiles().lookUp(line.argument(0));
    if (!profile)
        return failWith(profile.error());
    const HostReport report(*hosts.monitor(profile->id).host(), *profile);
    const int status = print(line.isSet("json") ? report.json() : report.text());
    const std::optional<QString> complaint = report.complaint();
    if (complaint)
        complainOfError(*complaint);
    exitAtOnce(complaint ? Failed : status);
}

} // namespace signalbox
