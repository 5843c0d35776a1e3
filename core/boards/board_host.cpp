#include "core/boards/board_host.h"

#include "core/host/node_script.h"
#include "core/jobs/patience.h"
#include "core/remote/stream.h"
#include "core/storage/storage_access.h"

#include <QJsonArray>
#include <QUuid>

#include <fcntl.h>

namespace signalbox {
namespace {

Command controlScript() {
    static const Command command = [] {
        QStringList modules = nodeModules("job");
        modules.resize(modules.indexOf(u"job_slurm") + 1);
        for (const char* own : {"folder", "server", "relay", "place", "buckets", "supervisor", "status", "control"})
            modules.append(QStringLiteral("board_") + own);
        Command script = nodeScript(modules, {});
        script.timeLimit = std::chrono::minutes(5);
        return script;
    }();
    return command;
}

QString randomId() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

/// What the host needs to read each bucket, secrets included. A log dir in a bucket comes first.
Result<QJsonArray> bucketsOf(const BoardSpec& spec, StorageAccess& storage, const CancelToken& cancel) {
    std::vector<BoardSpec::Bucket> wanted = spec.buckets;
    if (StorageUrl::isOne(spec.logdir) && std::ranges::count(wanted, spec.logdir, &BoardSpec::Bucket::url) == 0)
        wanted.insert(wanted.begin(), {spec.logdir, true});
    QJsonArray buckets;
    for (const BoardSpec::Bucket& bucket : wanted) {
        const Result<BucketAccess> access = storage.reach(bucket.url, cancel);
        if (!access)
            return failure(access.error());
        buckets.append(QJsonObject{{"url", bucket.url},
                                   {"name", access->url.path().replace(u'/', u'-')},
                                   {"remote", QString::fromStdString(access->remote)},
                                   {"environment", access->environmentJson()},
                                   {"read_only", bucket.readOnly || access->readOnly}});
    }
    return buckets;
}

} // namespace

Result<QJsonObject> BoardHost::call(const char* verb, QJsonObject request, const CancelToken& cancel) const {
    request["shared"] = profile().shared;
    request["runtime"] = profile().runtime;
    Result<QJsonObject> answer = jobs_.call(controlScript(), verb, request, cancel);
    if (!answer && answer.error().kind == Error::Kind::Unsupported)
        return failure(Error::Kind::Unsupported, profile().name,
                       tr("TensorBoard instances need a shell and python3, version 3.6 or later, on the host."));
    if (!answer || !answer->contains(u"refused"))
        return answer;
    const QJsonObject refusal = answer->value(u"refused").toObject();
    const bool isGone = refusal["code"] == "board_not_running" || refusal["code"] == "board_no_such_job";
    return failure(isGone ? Error::Kind::NotFound : Error::Kind::Denied, profile().name, Board::wordsFor(refusal));
}

Result<Board> BoardHost::change(const char* verb, const QJsonObject& request, const CancelToken& cancel) const {
    return patiently(host(), cancel, [&] { return call(verb, request, cancel); }).map([this](const QJsonObject& json) {
        return Board::fromJson(profile().id, json);
    });
}

Result<BoardList> BoardHost::list(const CancelToken& cancel) const {
    return call("list", {}, cancel).map([this](const QJsonObject& answer) {
        BoardList boards;
        for (const auto& board : answer["boards"].toArray())
            boards.push_back(Board::fromJson(profile().id, board.toObject()));
        return boards;
    });
}

Result<Board> BoardHost::start(const BoardSpec& spec, bool restart, StorageAccess& storage,
                               const CancelToken& cancel) const {
    if (const auto problem = spec.check(profile()))
        return failure(Error::Kind::Unsupported, spec.name, problem->message);
    return bucketsOf(spec, storage, cancel).and_then([&](const QJsonArray& buckets) -> Result<Board> {
        if (Result<Board> stopped = restart ? stop(spec.name, cancel) : Board(); !stopped)
            return stopped;
        return change("start", {{"spec", spec.toJson()}, {"buckets", buckets}, {"run", randomId()}}, cancel);
    });
}

Result<Board> BoardHost::stop(const QString& name, const CancelToken& cancel) const {
    return change("stop", {{"name", name}}, cancel);
}

Result<void> BoardHost::remove(const QString& name, const CancelToken& cancel) const {
    return change("remove", {{"name", name}}, cancel).map([](const Board&) {});
}

Result<BoardHost::Relay> BoardHost::reach(const Board& board, const CancelToken& cancel) const {
    const QString mark = randomId();
    return call("reach", {{"name", board.spec.name}, {"own", board.isOwn}, {"run", board.run}, {"mark", mark}}, cancel)
        .and_then([&](const QJsonObject& way) {
            return host().openShell(cancel).and_then([&](Channel channel) {
                return startRelay(channel, board, way["command"].toVariant().toStringList(), mark.toStdString(), cancel)
                    .map([&] {
                        return Relay{std::move(channel), way["token"].toString()};
                    });
            });
        });
}

Result<void> BoardHost::startRelay(const Channel& channel, const Board& board, const QStringList& command,
                                   const std::string& mark, const CancelToken& cancel) const {
    std::vector<std::string> words;
    std::ranges::transform(command, std::back_inserter(words), &QString::toStdString);
    Stream stream({Descriptor(fcntl(channel.socket.get(), F_DUPFD_CLOEXEC, 0))}, std::make_shared<Pulse>());
    stream.limit(cancel, Stream::Clock::now() + std::chrono::minutes(2));
    // What srun has to say is held back until the end, where it cannot fall among the frames.
    stream.write("exec 3>&1; said=$(" + shellWords(words) + " 2>&1 >&3); printf '\\n%s\\n' \"$said\"; exit\n");
    constexpr size_t kMostNoise = 1 << 20;
    const QString said = QString::fromStdString(stream.takeUntil(mark, kMostNoise)).trimmed();
    const bool hasRun = !stream.isBroken();
    if (stream.takeUntil("\n", kMostNoise) == "up" && hasRun)
        return {};
    if (cancel.cancelled())
        return failure(Error::cancelled());
    if (hasRun)
        return failure(Error::Kind::NotFound, profile().name,
                       Board::wordsFor({{"code", "board_not_running"}, {"id", board.title()}}));
    if (said.isEmpty())
        return failure(Error::Kind::Denied, profile().name,
                       tr("The host closed the tunnel’s channel. It may allow only one session at a time."));
    return failure(Error::Kind::Io, profile().name,
                   tr("The tunnel could not be made: %1").arg(said.section(u'\n', -2)));
}

} // namespace signalbox
