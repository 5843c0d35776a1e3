#include "core/jobs/launch.h"

#include "core/base/atomic_file.h"
#include "core/base/clock.h"
#include "core/base/plain_text.h"
#include "core/config/check.h"
#include "core/jobs/job_specs.h"
#include "core/jobs/patience.h"
#include "core/jobs/project_archive.h"

#include <QJsonArray>
#include <QTemporaryFile>

namespace signalbox {
namespace {

/// Up to this size a project goes along with the call that checks it, which saves a round trip.
constexpr int64_t kFirstPartBytes = 1 << 20;

std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), size_t(bytes.size())};
}

} // namespace

Result<Launch> Launch::of(Source source, JobHost target, const QString& token, const CancelToken& cancel,
                          const Project* scanned) {
    YamlDocument document = YamlDocument::parse(source.text);
    const Training asked = Training::read(document);
    Result<Project> project =
        scanned ? *scanned
                : Project::scan(*source.host, {parentOf(source.file.path.toStdString()), asked.ignores, asked.module()},
                                cancel);
    if (!project)
        return failure(project.error());
    const auto refuse = [&](const QString& why) { return failure(Error::Kind::Corrupt, source.file.fullPath(), why); };
    const Checked checked = Checked::of(std::move(document), &*project);
    if (!checked.isValid())
        return refuse(std::ranges::find(checked.problems.all(), Problem::Severity::Error, &Problem::severity)->message);
    if (!project->isComplete)
        return refuse(Project::tooManyEntries());
    if (!project->problems.empty())
        return failure(source.host->located(project->problems.front()));
    if (asked.callsHandler() && !project->fileOf(asked.module(), !asked.handler.contains(u':')))
        return refuse(tr("Its folder does not hold the handler’s module, %1.").arg(asked.module()));

    Launch launch(std::move(target), token);
    launch.specs_ = jobSpecs(checked.training, source.text, launch.target_.profile(), token);
    launch.bytes_ = project->bytes();
    for (QJsonObject& spec : launch.specs_) {
        spec["source"] = source.file.fullPath();
        spec["files"] = qint64(project->files.size());
        spec["bytes"] = qint64(launch.bytes_);
    }
    launch.project_ = std::move(*project);
    launch.source_ = std::move(source);
    return launch;
}

Result<Launch> Launch::again(const Job& job, JobHost target, const QString& token, const CancelToken& cancel) {
    return target.spec(job, cancel).map([&](QJsonObject spec) {
        Launch launch(std::move(target), token);
        spec["id"] = jobIdFor(job.name, token);
        applyProfile(spec, launch.target_.profile());
        launch.bytes_ = spec["bytes"].toInteger();
        launch.specs_ = {spec};
        launch.copyOf_ = job.id;
        return launch;
    });
}

void Launch::amend(const QJsonObject& values, const QJsonObject& secrets) {
    for (QJsonObject& spec : specs_)
        spec = merged(spec, values);
    secrets_ = secrets;
}

QJsonObject Launch::request(const QJsonObject& common) const {
    QJsonArray jobs;
    for (const QJsonObject& spec : specs_)
        jobs.append(merged(spec, common));
    return {{"jobs", jobs},
            {"upload_bytes", qint64(bytes_)},
            {"secret_names", QJsonArray::fromStringList(target_.profile().secretNames)}};
}

Result<LaunchPlan> Launch::plan(const CancelToken& cancel) const {
    QStringList upload{tr("%Ln file(s)", nullptr, specs_.front()["files"].toInt()), sizeText(bytes_)};
    if (project_.ignored > 0)
        upload.append(tr("%Ln path(s) ignored", nullptr, project_.ignored));
    return target_.call("plan", request({}), cancel).map([&](const QJsonObject& answer) {
        return LaunchPlan::of(answer, specs_, target_, upload.join(u" · "));
    });
}

QJsonObject Launch::gitState(const CancelToken& cancel) const {
    constexpr const char* kScript = R"(cd "$1" && git rev-parse --verify -q HEAD &&
git --no-optional-locks -c core.fsmonitor= status --porcelain . | head -n 1)";
    const auto output = patiently(*source_.host, cancel, [&] {
        return source_.host->run({{"sh", "-c", kScript, "sh", project_.request.folder}}, cancel);
    });
    const QStringList lines = QString::fromStdString(output ? output->out : "").split(u'\n', Qt::SkipEmptyParts);
    return {{"git_commit", lines.value(0)}, {"git_dirty", lines.size() > 1}};
}

bool Launch::isOnTarget() const {
    // JSON cannot name a file whose name is not UTF-8.
    const auto isText = [](const std::string& path) { return QString::fromStdString(path).toStdString() == path; };
    return source_.file.host == target_.profile().id && std::ranges::all_of(project_.folders, isText) &&
           std::ranges::all_of(project_.files, isText, &Project::File::path);
}

Result<QByteArray> Launch::upload(QJsonObject& request, const ReportProgress& report, const CancelToken& cancel) const {
    report({0, bytes_});
    QTemporaryFile archive;
    if (!archive.open())
        return failure(cannotWrite(archive.fileTemplate(), archive));
    if (const Result<void> packed = packProject(*source_.host, project_, archive, cancel); !packed)
        return failure(packed.error());
    // Another try packs other bytes, which must not mix with these.
    const QString token = newLaunchToken();
    const int64_t size = archive.size();
    int64_t offset = 0;
    archive.seek(0);
    for (int64_t step = kFirstPartBytes; size - offset > step;) {
        report({offset, size});
        const QByteArray part = archive.read(step);
        const double before = secondsSince1970();
        const auto sent = patiently(target_.host(), cancel, [&] {
            return target_.call("upload", {{"token", token}, {"offset", qint64(offset)}}, cancel, viewOf(part));
        });
        if (!sent || part.size() != step) {
            std::ignore = target_.call("discard", {{"token", token}}, {});
            return failure(sent ? Error::fromErrno(EIO, archive.fileName()) : sent.error());
        }
        offset += step;
        // Parts of about a second keep both the link busy and the progress moving.
        step *= secondsSince1970() - before < 1 && step < 32 * kFirstPartBytes ? 2 : 1;
    }
    report({offset, size});
    request["token"] = token;
    request["offset"] = qint64(offset);
    request["size"] = qint64(size);
    return archive.readAll();
}

Launch::Outcome Launch::start(const QJsonObject& request, const QByteArray& lastPart, const JobIndex& index) const {
    JobList sent;
    for (const QJsonObject& spec : specs_) {
        Job& job = sent.emplace_back(Job::fromJson(target_.profile().id, spec));
        job.reason = Job::kUnconfirmed;
        job.created = secondsSince1970();
    }
    // The host's folder is the truth, so an index that cannot be saved stops nothing.
    std::ignore = index.change([&](KnownJobs& known) { known.put(sent); });

    // From here on the host may have the jobs, so it is too late to cancel.
    const auto answer =
        patiently(target_.host(), {}, [&] { return target_.call("submit", request, {}, viewOf(lastPart)); });
    if (!answer && answer.error().isLinkFailure())
        return {{},
                {answer.error(),
                 {Error::Kind::Disconnected, target_.profile().name,
                  tr("It is not known whether %1 was launched. The list of jobs will tell once the host is back.")
                      .arg(sent.front().id)}}};
    Outcome outcome;
    if (!answer)
        outcome.errors.push_back(answer.error());
    for (const auto& problem : answer.value_or(QJsonObject()).value(u"problems").toArray())
        outcome.errors.push_back(target_.errorOf(Refusal::fromJson(problem.toObject())));
    for (const auto& job : answer.value_or(QJsonObject()).value(u"jobs").toArray())
        outcome.jobs.push_back(Job::fromJson(target_.profile().id, job.toObject()));
    std::ignore = index.change([&](KnownJobs& known) {
        known.put(outcome.jobs);
        known.forget([&](const Job& job) {
            return job.reason == QLatin1String(Job::kUnconfirmed) && std::ranges::count(sent, job.key(), &Job::key) > 0;
        });
    });
    return outcome;
}

Launch::Outcome Launch::submit(const SecretVariables& secrets, const JobIndex& index, const ReportProgress& report,
                               const CancelToken& cancel) const {
    if (const Result<void> link = target_.host().ready(cancel); !link)
        return {{}, {link.error()}};
    const bool uploads = copyOf_.isEmpty() && !isOnTarget();
    if (uploads && bytes_ > kFirstPartBytes) {
        const Result<LaunchPlan> checked = patiently(target_.host(), cancel, [&] { return plan(cancel); });
        Outcome refused;
        for (const Refusal& refusal : checked ? checked->refusals : std::vector<Refusal>())
            refused.errors.push_back(target_.errorOf(refusal));
        if (!checked || !refused.errors.empty())
            return checked ? refused : Outcome{{}, {checked.error()}};
    }
    const Result<QJsonObject> values = secrets.of(target_.profile(), cancel);
    if (!values)
        return {{}, {values.error()}};

    QJsonObject words = request(copyOf_.isEmpty() ? gitState(cancel) : QJsonObject());
    words["secrets"] = merged(*values, secrets_);
    if (!copyOf_.isEmpty()) {
        words["copy_of"] = copyOf_;
    } else if (!uploads) {
        QJsonArray names;
        for (const std::string& folder : project_.folders)
            names.append(QString::fromStdString(folder));
        for (const Project::File& file : project_.files)
            names.append(QString::fromStdString(file.path));
        words["project_at"] =
            QJsonObject{{"folder", QString::fromStdString(project_.request.folder)}, {"files", names}};
    }
    const Result<QByteArray> lastPart = uploads ? upload(words, report, cancel) : QByteArray();
    if (lastPart && cancel.cancelled() && words["offset"].toInteger() > 0)
        std::ignore = target_.call("discard", {{"token", words["token"]}}, {});
    if (!lastPart || cancel.cancelled())
        return {{}, {lastPart ? Error::cancelled() : lastPart.error()}};
    return start(words, *lastPart, index);
}

} // namespace signalbox
