#include "core/boards/board.h"

#include "core/base/sentences.h"
#include "core/jobs/refusal.h"

#include <QSet>

namespace signalbox {
namespace {

QStringList stateCodes() {
    return {"starting", "connected", "stopped", "failed", "unknown"};
}

} // namespace

Board Board::fromJson(const QString& host, const QJsonObject& json) {
    const auto text = [&](const char* key) { return json[QLatin1String(key)].toString(); };
    const qsizetype state = stateCodes().indexOf(text("state"));
    return {.host = host,
            .spec = BoardSpec::fromJson(json["spec"].toObject()),
            .run = text("run"),
            .state = state < 0 ? State::Unknown : State(state),
            .reason = text("reason"),
            .detail = text("detail"),
            .output = text("output"),
            .owner = text("owner"),
            .isOwn = json["own"].toBool(),
            .isElsewhere = json["elsewhere"].toBool(),
            .isCopied = json["copied"].toBool(),
            .version = text("tensorboard"),
            .source = text("image").isEmpty() ? text("python") : text("image"),
            .node = text("node"),
            .slurmId = text("slurm_id"),
            .started = json["started"].toDouble(),
            .ended = json["ended"].toDouble(),
            .lastUsed = json["last_used"].toDouble()};
}

QJsonObject Board::toJson(const QString& hostName) const {
    QJsonObject json = spec.toJson();
    json.remove(u"utc_offset");
    json.remove(u"shared");
    const auto time = [](double seconds) { return seconds > 0 ? QJsonValue(seconds) : QJsonValue(); };
    const QJsonObject more{{"host", hostName},
                           {"state", stateCodes().at(int(state))},
                           {"reason", explanation()},
                           {"reason_code", reason},
                           {"access", spec.shared ? "shared" : "individual"},
                           {"stop_at", spec.stopAt},
                           {"owner", owner},
                           {"own", isOwn},
                           {"tensorboard", version},
                           {"source", source},
                           {"node", node},
                           {"slurm_id", slurmId},
                           {"started", time(started)},
                           {"ended", time(ended)},
                           {"last_used", time(lastUsed)},
                           {"output", output}};
    for (auto value = more.begin(); value != more.end(); ++value)
        json[value.key()] = value.value();
    return json;
}

QString Board::stateWord() const {
    return QStringList{tr("Starting"), tr("Connected"), tr("Stopped"), tr("Failed"), tr("Unknown")}.at(int(state));
}

QString Board::explanation() const {
    const QHash<QString, QString> ordinary{
        {{}, {}},
        {"slurm_waiting",
         detail.isEmpty() ? tr("It waits for resources.") : tr("It waits for resources (%1).").arg(detail)},
        {"asked", tr("It was stopped on request.")},
        {"signal", tr("The host or Slurm told it to end.")},
        {"idle", tr("It stopped itself after %1 without use.").arg(spec.idle)},
        {"duration", tr("It stopped itself after running for %1.").arg(spec.duration)},
        {"time_of_day", tr("It stopped itself at %1.").arg(spec.stopAt)},
        {"out_of_reach", tr("Its host does not answer, so it may still be running.")}};
    if (ordinary.contains(reason))
        return ordinary[reason];
    return wordsFor({{"code", reason}, {"id", spec.name}, {"said", detail}, {"path", detail}, {"exit_code", "?"}});
}

QString Board::wordsFor(const QJsonObject& refusal) {
    const QString name = refusal["id"].toString();
    const QString said = refusal["said"].toString();
    const QString path = refusal["path"].toString();
    const QString runtimes = refusal["runtimes"].toVariant().toStringList().join(u", ");
    const QString container =
        runtimes.isEmpty()
            ? tr("For a container, install Podman, Docker or Apptainer and choose it in the host’s profile.")
            : tr("For a container, choose a runtime in the host’s profile (it has %1).").arg(runtimes);
    const QHash<QString, QString> words{
        {"board_no_tensorboard",
         tr("The host has no TensorBoard. Install it there with “python3 -m pip install tensorboard”, or activate an "
            "environment that has it in the profile’s set-up lines.") +
             u' ' + container},
        {"board_needs_runtime",
         paragraphOf({tr("The image %1 needs a container runtime.").arg(refusal["image"].toString()), container})},
        {"board_no_logdir", tr("The log dir %1 is not a folder that can be read.").arg(path)},
        {"board_no_rclone",
         tr("Buckets need rclone on the host. Install it, or load it in the profile’s set-up lines.")},
        {"board_bucket_failed", tr("A bucket cannot be read: %1").arg(said)},
        {"board_cannot_share", tr("The instance cannot be shared, because %1 cannot be written to.").arg(path)},
        {"board_not_private",
         tr("Others can enter %1, so it cannot hold a token. Give the profile another work folder.").arg(path)},
        {"board_name_taken", tr("An instance named %1 is already running. Stop it, or choose another name.").arg(name)},
        {"board_no_such_job", tr("There is no instance named %1.").arg(name)},
        {"board_damaged", tr("The record of the instance %1 is damaged: %2").arg(name, said)},
        {"board_newer_version",
         tr("A newer Signalbox started the instance %1, so this one leaves it alone.").arg(name)},
        {"board_not_running", tr("The instance %1 is not running.").arg(name)},
        {"board_elsewhere", tr("The instance %1 runs on %2. Open it through a profile for that host.").arg(name, said)},
        {"board_not_stopping", tr("The instance %1 was told to stop, and has not done so yet.").arg(name)},
        {"board_exited", tr("TensorBoard ended with exit code %1.").arg(said)},
        {"board_no_slurm", tr("Slurm cannot be asked about it: %1").arg(said)},
        {"board_too_slow", tr("TensorBoard did not come up within half an hour.")},
        {"board_lost", tr("It ended without a word. The host may have restarted, or it was killed.")},
        {"board_io", tr("It failed on the host: %1").arg(said)}};
    const QString code = refusal["code"].toString();
    return words.contains(code) ? words[code] : Refusal::fromJson(refusal).message;
}

Board Board::outOfReach() const {
    Board known = *this;
    if (!hasEnded()) {
        known.state = State::Unknown;
        known.reason = QStringLiteral("out_of_reach");
    }
    return known;
}

BoardList withoutDoubles(BoardList boards) {
    QSet<QString> seen;
    QSet<QString> atHome;
    for (const Board& board : boards) {
        if (!board.isElsewhere)
            atHome.insert(board.owner + u'/' + board.run);
    }
    std::erase_if(boards, [&](const Board& board) {
        const QString run = board.owner + u'/' + board.run;
        if (!board.run.isEmpty() && (seen.contains(run) || (board.isElsewhere && atHome.contains(run))))
            return true;
        seen.insert(run);
        return false;
    });
    return boards;
}

} // namespace signalbox
