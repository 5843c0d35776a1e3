#pragma once

#include "core/base/mailbox.h"
#include "core/jobs/job.h"
#include "core/jobs/transfer.h"
#include "core/workspace/hosts.h"

#include <deque>

namespace signalbox {

/// The downloads and uploads that the user has asked for, done one after the other.
class Transfers : public QObject {
    Q_OBJECT

public:
    explicit Transfers(Hosts& hosts);
    ~Transfers() override;

    /// `paths` are files and folders on the host, and `folder` is on this computer.
    void download(const QString& host, const std::vector<std::string>& paths, const QString& folder);
    void downloadResults(const Job& job, const QString& folder);
    void upload(const QStringList& paths, const QString& host, const std::string& folder);

    [[nodiscard]] bool isIdle() const { return queue_.empty(); }
    /// What the first is doing. It stays first after a failure, until it is retried or given up.
    [[nodiscard]] QString title() const;
    [[nodiscard]] Progress progress() const { return progress_; }
    [[nodiscard]] const std::optional<Error>& problem() const { return problem_; }
    /// Goes on from where it stopped. If that was at a file that exists, `existing` now settles all such files.
    void retry(Transfer::Existing existing);
    void giveUp();

signals:
    void changed();
    void done(const QString& message);

private:
    struct Task {
        QString title;
        QString host;
        /// Returns what to tell the user.
        std::function<Result<QString>(Transfer::Existing, const ReportProgress&, const CancelToken&)> work;
        Transfer::Existing existing = Transfer::Existing::Refuse;
    };

    void fetch(const QString& name, const QString& host, const QString& folder,
               std::function<Result<Transfer>(const CancelToken&)> list);
    void add(Task task);
    void startFirst();

    Hosts& hosts_;
    std::deque<Task> queue_;
    Progress progress_;
    std::optional<Error> problem_;
    CancelToken current_;
    Mailbox<Progress> reports_;
    WorkerPool pool_{1};
};

} // namespace signalbox
