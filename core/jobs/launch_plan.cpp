#include "core/jobs/launch_plan.h"

#include "core/base/plain_text.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace signalbox {
namespace {

/// Quoted only where a shell would need it.
QString shellWord(const QString& word) {
    static const QRegularExpression plain(QStringLiteral(R"(\A[\w@%+=:,./~-]*\z)"));
    return printable(word.contains(plain) ? word : QString::fromStdString(shellQuoted(word.toStdString())));
}

QStringList assignments(const QJsonObject& values) {
    QStringList all;
    for (auto value = values.begin(); value != values.end(); ++value)
        all.append(value.key() + u'=' + shellWord(value->toString()));
    return all;
}

} // namespace

LaunchPlan LaunchPlan::of(const QJsonObject& answer, const std::vector<QJsonObject>& specs, const JobHost& host,
                          const QString& upload) {
    LaunchPlan plan{
        {}, {}, Capacity::fromJson(answer["survey"].toObject(), host.hasSlurm()), int(specs.size()), answer};
    for (const auto& problem : answer["problems"].toArray())
        plan.refusals.push_back(Refusal::fromJson(problem.toObject()));
    if (!host.hasSlurm() && answer["survey"]["in_cluster"].toBool() && !host.profile().isLocal())
        plan.warning =
            tr("This host has Slurm, but its profile has no scheduler, so the job would run on the login node itself.");
    const QJsonObject first = answer["plans"][0].toObject();
    if (first.isEmpty())
        return plan;
    const QJsonObject& spec = specs.front();
    const auto add = [&](const QString& label, const QString& text) {
        if (!text.isEmpty())
            plan.lines.push_back({label, text});
    };

    QStringList sweep;
    for (const QJsonObject& one : specs)
        sweep.append(assignments(one["sweep"].toObject()).join(u' '));
    if (constexpr int kMostShown = 12; sweep.size() > kMostShown)
        sweep = sweep.first(kMostShown - 1) << tr("and %Ln more", nullptr, int(sweep.size()) - kMostShown + 1);
    if (specs.size() > 1)
        add(tr("%Ln job(s)", nullptr, plan.jobs), sweep.join(u'\n'));

    add(tr("Upload"), upload);
    const QString folder = first["folder"].toString();
    const QString home = answer["survey"]["home"].toString();
    add(tr("Folder"), printable(folder.startsWith(home + u'/') ? u'~' + folder.mid(home.size()) : folder));
    add(tr("Command"), printable(first["command"].toString().replace(folder + u'/', "…/")));
    add(tr("Container"), printable(first["inside"].toString()));

    const int gpus = first["gpus"].toInt();
    const int nodes = spec["nodes"].toInt();
    QString hardware = gpus == 0 ? tr("CPU only") : tr("%Ln GPU(s)", nullptr, gpus);
    if (nodes > 1)
        hardware = tr("%Ln node(s), each: %1", nullptr, nodes).arg(hardware);
    plan.hardware = hardware;
    plan.gpus = gpus;
    if (const int now = gpus == 0 ? plan.jobs : plan.capacity.freeGpus / gpus;
        !host.hasSlurm() && now < plan.jobs && plan.refusals.empty())
        plan.delay = tr("%Ln job(s) will wait for GPUs.", nullptr, plan.jobs - now);
    add(tr("Hardware"), plan.delay.isEmpty() ? hardware : hardware + u'\n' + plan.delay);

    QStringList options;
    for (const auto& option : first["sbatch"].toArray())
        options.append(shellWord(option.toString()).replace(folder, "…"));
    add(QStringLiteral("sbatch"), options.join(u' '));

    // The user's own come first, and then those that Signalbox adds.
    QJsonObject own;
    QJsonObject added;
    const QJsonObject variables = first["variables"].toObject();
    for (auto value = variables.begin(); value != variables.end(); ++value)
        (spec["environment"].toObject().contains(value.key()) ? own : added)[value.key()] = value.value();
    add(tr("Variables"), assignments(own).join(u' '));
    add(tr("Secrets"), printable(host.profile().secretNames.join(u", ")));
    plan.lines.push_back({tr("Also set"), assignments(added).replaceInStrings(folder, "…").join(u'\n'), true});
    return plan;
}

} // namespace signalbox
