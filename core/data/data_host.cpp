#include "core/data/data_host.h"

#include "core/base/clock.h"
#include "core/base/plain_text.h"
#include "core/host/node_script.h"
#include "core/jobs/patience.h"
#include "core/storage/rclone.h"

#include <QDateTime>
#include <QLocale>

namespace signalbox {
namespace {

Command dataScript() {
    static const Command command = [] {
        Command script = nodeScript(nodeModules("data"), {});
        // One call may list millions of files, or upload one of any size.
        script.timeLimit = std::chrono::hours(24);
        script.checksInput = true;
        return script;
    }();
    return command;
}

} // namespace

QString CacheUse::Copy::state() const {
    if (!isComplete)
        return tr("Incomplete. The next copy goes on from here.");
    if (!jobs.isEmpty())
        return tr("In use by %1").arg(printable(jobs.join(u", ")));
    return tr("Last used %1")
        .arg(QLocale().toString(QDateTime::fromSecsSinceEpoch(qint64(lastUsed)), QLocale::ShortFormat));
}

QString CacheUse::summary() const {
    return cap > 0 ? tr("%1 of %2 used · %3 free on the disk").arg(sizeText(used), sizeText(cap), sizeText(free))
                   : tr("%1 used · no cap · %2 free on the disk").arg(sizeText(used), sizeText(free));
}

QJsonObject DataHost::bucket() const {
    if (!bucket_)
        return {};
    return {{"remote", QString::fromStdString(bucket_->remote)}, {"variables", bucket_->environmentJson()}};
}

Result<QJsonObject> DataHost::call(const char* verb, const QJsonObject& request, const CancelToken& cancel,
                                   std::string_view bytes, std::string* after) const {
    Result<QJsonObject> answer =
        patiently(host_.host(), cancel, [&] { return host_.call(dataScript(), verb, request, cancel, bytes, after); });
    if (answer && answer->contains(u"stale"))
        return failure(Error::Kind::Corrupt, profile().name,
                       Refusal::fromJson(answer->value(u"stale").toObject()).message);
    if (answer && answer->contains(u"rclone_said") && bucket_)
        return failure(rcloneError(*bucket_, answer->value(u"rclone_said").toString().toStdString()));
    return answer;
}

Result<CacheUse> DataHost::cache(const QJsonObject& change, const CancelToken& cancel) const {
    return call("cache", change, cancel).map([](const QJsonObject& answer) {
        CacheUse use{{}, answer["used"].toInteger(), answer["cap"].toInteger(), answer["free"].toInteger(), answer};
        for (const auto& value : answer["copies"].toArray()) {
            const QJsonObject copy = value.toObject();
            use.copies.push_back({copy["id"].toString(), copy["files"].toInt(), copy["bytes"].toInteger(),
                                  copy["last_used"].toDouble(), copy["complete"].toBool(),
                                  copy["jobs"].toVariant().toStringList()});
        }
        return use;
    });
}

QString stepText(const Progress& progress) {
    return progress.total > 0 ? progress.step + " · " + sizeText(progress.done) + " / " + sizeText(progress.total)
                              : progress.step + u'…';
}

Result<void> forEachBatch(const QJsonArray& batches, const QString& step, const ReportProgress& report,
                          const CancelToken& cancel,
                          const std::function<Result<QJsonObject>(const QJsonValue& pieces)>& work) {
    Progress progress{0, 0, step};
    for (const auto& batch : batches)
        progress.total += batch[u"bytes"].toInteger();
    report(progress);
    constexpr int64_t kMegabyte = 1 << 20;
    std::mutex mutex;
    Result<void> outcome;
    qsizetype next = 0;
    int64_t budget = 16 * kMegabyte;
    int64_t left = progress.total;
    const auto lane = [&] {
        std::unique_lock lock(mutex);
        while (outcome && next < batches.size()) {
            QJsonArray pieces;
            int64_t bytes = 0;
            // A small rest is not worth a call of its own.
            const int64_t most = left < budget * 3 / 2 ? budget * 3 / 2 : budget;
            for (; next < batches.size() && std::max<int64_t>(bytes, pieces.size() * kMegabyte) < most; ++next) {
                pieces.append(batches[next]["pieces"]);
                bytes += batches[next]["bytes"].toInteger();
            }
            left -= bytes;
            const double began = secondsSince1970();
            lock.unlock();
            const Result<QJsonObject> done = cancel.cancelled() ? failure(Error::cancelled()) : work(pieces);
            lock.lock();
            if (!done) {
                outcome = outcome ? failure(done.error()) : outcome;
                return;
            }
            // Each call starts a process, and calls of about four seconds keep the progress moving.
            budget = int64_t(std::clamp(4 * double(budget) / std::max(secondsSince1970() - began, 2.0),
                                        double(kMegabyte), double(64 * kMegabyte)));
            progress.done += bytes;
            report(progress);
        }
    };
    // Unlike a pool's, these keep the caller's priority, and pass it on to the processes that they start.
    for (std::thread& thread : std::array{std::thread(lane), std::thread(lane), std::thread(lane)})
        thread.join();
    return outcome;
}

} // namespace signalbox
