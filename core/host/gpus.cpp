#include "core/host/gpus.h"

#include "core/host/gpu_tools.h"

#include <QLocale>
#include <QRegularExpression>

#include <map>

namespace signalbox {
namespace {

/// Prints sections, each after a line "@@NAME". A process's owner is that of its folder in /proc. A claim is the
/// abstract socket that resources/node/job_queue.py binds.
constexpr const char* kQuery = R"sh(
PATH=$PATH:/usr/local/nvidia/bin:/usr/lib/wsl/lib:/opt/rocm/bin
section() { printf '\n@@%s\n' "$1"; }
ids=
if command -v nvidia-smi >/dev/null; then
    section nvidia
    nvidia-smi --query-gpu=index,uuid,name,memory.total,memory.used,utilization.gpu --format=csv 2>&1
    section nvidia-processes
    apps=$(nvidia-smi --query-compute-apps=gpu_uuid,pid,used_gpu_memory,process_name --format=csv)
    printf '%s\n' "$apps"
    ids=$(printf '%s\n' "$apps" | tr , '\n' | sed -n 's/^ *\([0-9][0-9]*\)$/\1/p')
fi
if command -v rocm-smi >/dev/null; then
    section rocm
    rocm-smi --showproductname --showuniqueid --showmeminfo vram --showuse --json 2>&1
    section rocm-processes
    apps=$(rocm-smi --showpidgpus)
    printf '%s\n' "$apps"
    ids="$ids $(printf '%s\n' "$apps" | sed -n 's/^PID \([0-9]*\) .*/\1/p')"
fi
section claims
sed -n 's/.* @signalbox-.*gpu //p' /proc/net/unix
section owners
for id in $ids; do
    read -r name <"/proc/$id/comm" && printf '%s %s %s\n' "$id" "$(stat -c %U "/proc/$id")" "$name"
done
exit 0
)sh";

QHash<QString, QString> sectionsOf(const std::string& output) {
    QHash<QString, QString> sections;
    for (const QString& part : QString::fromStdString(output).split("\n@@").mid(1))
        sections[part.section(u'\n', 0, 0)] += part.section(u'\n', 1);
    return sections;
}

void nameOwners(std::vector<Gpu>& gpus, const QString& owners) {
    QHash<int64_t, QString> lines;
    for (const QString& line : owners.split(u'\n'))
        lines[line.section(u' ', 0, 0).toLongLong()] = line;
    for (Gpu& gpu : gpus) {
        for (GpuProcess& process : gpu.processes) {
            const QString line = lines.value(process.id);
            // That is how stat spells a user who has no name.
            process.user = line.section(u' ', 1, 1) == u"UNKNOWN" ? QString() : line.section(u' ', 1, 1);
            if (process.name.isEmpty())
                process.name = line.section(u' ', 2);
        }
    }
}

/// As resources/node/job_gpus.py names it.
QString claimNameOf(const Gpu& gpu) {
    if (gpu.uuid.startsWith(u"0x"))
        return "GPU-" + gpu.uuid.mid(2).rightJustified(16, u'0');
    return gpu.uuid.isEmpty() || gpu.uuid.startsWith(u'[') ? QString::number(gpu.index) : gpu.uuid;
}

} // namespace

bool Gpu::isFree() const {
    // A desktop holds a small part of the memory, and an idle card none.
    constexpr double kHeldPart = 0.25;
    return !isClaimed && processes.empty() && !(memoryUsed && memoryTotal && *memoryUsed > kHeldPart * *memoryTotal);
}

QString Gpu::memoryText() const {
    const auto figure = [](std::optional<double> bytes) {
        return bytes ? QLocale().toString(*bytes / (1 << 30), 'f', 1) : QStringLiteral("–");
    };
    return tr("%1 / %2 GiB").arg(figure(memoryUsed), figure(memoryTotal));
}

QString Gpu::utilisationText() const {
    return utilisation ? tr("%L1%").arg(qRound(*utilisation)) : QStringLiteral("–");
}

QString Gpu::holders() const {
    if (processes.empty())
        return isFree() ? tr("Free") : isClaimed ? tr("Claimed by a job") : tr("Held by a hidden process");
    std::map<std::pair<QString, QString>, int> counts;
    for (const GpuProcess& process : processes)
        ++counts[{process.user.isEmpty() ? tr("unknown user") : process.user, process.name.section(u'/', -1)}];
    QStringList parts;
    for (const auto& [holder, count] : counts) {
        const QString what = (holder.second + (count > 1 ? " ×" + QString::number(count) : QString())).trimmed();
        parts.append(what.isEmpty() ? holder.first : holder.first + " (" + what + u')');
    }
    return parts.join(u", ");
}

Result<GpuReport> GpuReport::of(Host& host, const CancelToken& cancel) {
    const Result<CommandOutput> output = host.run({{"sh", "-c", kQuery}, std::chrono::seconds(10)}, cancel);
    if (!output && output.error().kind == Error::Kind::Io)
        return GpuReport{{}, tr("The GPU driver does not answer."), true};
    if (!output)
        return failure(output.error());
    const QHash<QString, QString> sections = sectionsOf(output->out);
    GpuReport report;
    for (const auto& [tool, read] : {std::pair("nvidia", &readNvidiaSmi), std::pair("rocm", &readRocmSmi)}) {
        const QString name = QLatin1String(tool);
        const std::vector<Gpu> found = read(sections[name], sections[name + "-processes"]);
        report.gpus.insert(report.gpus.end(), found.begin(), found.end());
        if (found.empty() && sections.contains(name) && report.problem.isEmpty()) {
            const QString said = sections[name].trimmed().section(u'\n', 0, 0).left(300);
            report.problem = name + "-smi: " + (said.isEmpty() ? tr("The GPU driver does not answer.") : said);
        }
    }
    if (!report.gpus.empty())
        report.problem.clear();
    nameOwners(report.gpus, sections["owners"]);
    const QStringList claims = sections["claims"].split(u'\n');
    for (Gpu& gpu : report.gpus)
        gpu.isClaimed = claims.contains(claimNameOf(gpu));
    return report;
}

int GpuReport::freeCount() const {
    return int(std::ranges::count_if(gpus, &Gpu::isFree));
}

bool GpuReport::allAlike() const {
    return std::ranges::all_of(gpus, [this](const Gpu& gpu) { return gpu.model == gpus[0].model; });
}

Availability availabilityOf(int free, int all) {
    return free == 0 ? Availability::Full : free * 4 > all ? Availability::Free : Availability::NearlyFull;
}

Availability GpuReport::availability() const {
    return gpus.empty() ? Availability::NoGpus : availabilityOf(freeCount(), int(gpus.size()));
}

QString GpuReport::wordFor(Availability availability) {
    switch (availability) {
    case Availability::Free: return tr("Free");
    case Availability::NearlyFull: return tr("Nearly full");
    case Availability::Full: return tr("Full");
    case Availability::NoGpus: break;
    }
    return tr("No GPUs");
}

QString GpuReport::availabilityWord() const {
    return gpus.empty() && !problem.isEmpty() ? tr("GPUs unknown") : wordFor(availability());
}

QString GpuReport::shortModel(QString model) {
    static const QRegularExpression maker(QStringLiteral("^(NVIDIA|AMD|Tesla) (GeForce )?"));
    return model.remove(maker);
}

QString GpuReport::summary() const {
    if (gpus.empty())
        return availabilityWord();

    const QString model = allAlike() ? shortModel(gpus[0].model) : QStringLiteral("GPU");
    return QString::number(gpus.size()) + " × " + model + " · " + tr("%Ln free", nullptr, freeCount());
}

} // namespace signalbox
