#include "core/workspace/transfers.h"

#include "core/base/in_background.h"
#include "core/base/plain_text.h"
#include "core/jobs/job_results.h"

namespace signalbox {
namespace {

std::vector<Transfer::Item> itemsOf(const std::vector<std::string>& paths) {
    std::vector<Transfer::Item> items;
    items.reserve(paths.size());
    for (const std::string& path : paths)
        items.push_back({path, nameOf(path)});
    return items;
}

QString namesOf(const std::vector<Transfer::Item>& items) {
    return printable(QString::fromStdString(items.front().name)) + (items.size() > 1 ? ", …" : "");
}

} // namespace

Transfers::Transfers(Hosts& hosts)
    : hosts_(hosts), reports_([this](const Progress& progress) {
          progress_ = progress;
          emit changed();
      }) {}

Transfers::~Transfers() {
    current_.cancel();
}

void Transfers::download(const QString& host, const std::vector<std::string>& paths, const QString& folder) {
    fetch(namesOf(itemsOf(paths)), host, folder,
          [paths, source = hosts_.monitor(host).host()](const CancelToken& cancel) {
              return Transfer::of(source, itemsOf(paths), cancel);
          });
}

void Transfers::downloadResults(const Job& job, const QString& folder) {
    fetch(printable(job.id), job.host, folder + u'/' + QString(job.id).replace(u'/', u'_').replace("..", "_"),
          [job, source = hosts_.monitor(job.host).host()](const CancelToken& cancel) {
              return resultsOf(job, source, cancel);
          });
}

void Transfers::fetch(const QString& name, const QString& host, const QString& folder,
                      std::function<Result<Transfer>(const CancelToken&)> list) {
    add({tr("Downloading %1").arg(name), host,
         [folder, list = std::move(list)](Transfer::Existing existing, const ReportProgress& report,
                                          const CancelToken& cancel) {
             return list(cancel).and_then([&](const Transfer& transfer) {
                 return transfer.download(folder, existing, report, cancel).map([&] {
                     return (existing == Transfer::Existing::Keep
                                 ? tr("Downloaded the files that %1 lacked")
                                 : tr("Downloaded %Ln file(s) to %1", nullptr, transfer.count()))
                         .arg(printable(folder));
                 });
             });
         }});
}

void Transfers::upload(const QStringList& paths, const QString& host, const std::string& folder) {
    std::vector<std::string> sources;
    for (const QString& path : paths)
        sources.push_back(Location::local(path).path.toStdString());
    add({tr("Uploading %1").arg(namesOf(itemsOf(sources))), host,
         [sources, folder, here = hosts_.monitor(kLocalId).host(), target = hosts_.monitor(host).host()](
             Transfer::Existing existing, const ReportProgress& report, const CancelToken& cancel) {
             return Transfer::of(here, itemsOf(sources), cancel).and_then([&](const Transfer& transfer) {
                 return transfer.upload(*target, folder, existing, report, cancel).map([&] {
                     return existing == Transfer::Existing::Keep
                                ? tr("Uploaded the files that the folder lacked")
                                : tr("Uploaded %Ln file(s)", nullptr, transfer.count());
                 });
             });
         }});
}

QString Transfers::title() const {
    if (queue_.size() < 2)
        return queue_.empty() ? QString() : queue_.front().title;
    return queue_.front().title + " · " + tr("%Ln waiting", nullptr, int(queue_.size()) - 1);
}

void Transfers::add(Task task) {
    queue_.push_back(std::move(task));
    if (queue_.size() == 1)
        startFirst();
    emit changed();
}

void Transfers::startFirst() {
    std::exchange(current_, {}).cancel();
    progress_ = {};
    problem_.reset();
    if (!queue_.empty()) {
        hosts_.monitor(queue_.front().host).connectHost();
        const auto work = [task = queue_.front(), report = reports_.sender(), cancel = current_] {
            return task.work(task.existing, report, cancel);
        };
        inBackground(pool_, this, work, [this, cancel = current_](const Result<QString>& result) {
            if (cancel.cancelled())
                return;
            if (result) {
                giveUp();
                emit done(*result);
            } else {
                problem_ = result.error();
                emit changed();
            }
        });
    }
    emit changed();
}

void Transfers::retry(Transfer::Existing existing) {
    if (problem_ && Transfer::isAboutExisting(*problem_))
        queue_.front().existing = existing;
    startFirst();
}

void Transfers::giveUp() {
    if (!queue_.empty())
        queue_.pop_front();
    startFirst();
}

} // namespace signalbox
