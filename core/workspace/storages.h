#pragma once

#include "core/base/worker_pool.h"
#include "core/storage/buckets.h"

#include <QObject>

namespace signalbox {

class Hosts;

/// The storage profiles and their buckets, for the window. All work is done in the background.
class Storages : public QObject {
    Q_OBJECT

public:
    explicit Storages(Hosts& hosts);
    ~Storages() override;

    [[nodiscard]] const StorageProfiles& profiles() const { return profiles_; }
    /// What keeps the file from being loaded.
    [[nodiscard]] const std::optional<Error>& loadProblem() const { return loadProblem_; }
    /// Takes what another process has saved.
    void reload();
    [[nodiscard]] bool isBusy() const { return pending_ > 0; }

    /// `replaced` is the name that it had, if any. An empty `secret` leaves the stored one. `then` is called on this
    /// thread, unless `context` has gone.
    void save(const StorageProfile& profile, const QString& replaced, const QString& secret, QObject* context,
              std::function<void(const Result<void>&)> then);
    void remove(const QString& profile);
    void forgetSecret(const StorageProfile& profile);

    struct Listed {
        std::optional<Result<QStringList>> names; ///< Nothing until the service has answered.
        int asked = 0;                            ///< The number of the request that is under way, or 0.
    };
    [[nodiscard]] Listed listed(const QString& profile) const;
    /// Asks the service for its buckets, and the user for the secret if need be.
    void list(const QString& profile);
    void listPrefixes(const QString& url, QObject* context, std::function<void(const Result<QStringList>&)> then);
    void createBucket(const QString& profile, const QString& bucket, QObject* context,
                      std::function<void(const Result<void>&)> then);
    void chooseBucket(const QString& profile, const QString& bucket, std::optional<bool> readOnly);
    void forgetBucket(const QString& profile, const QString& bucket);

    /// Waits for what is being saved.
    void finish();

signals:
    void changed();
    /// A short confirmation.
    void done(const QString& message);
    void failed(const signalbox::Error& error);

private:
    template <typename Work, typename Then>
    void run(WorkerPool* pool, Work work, Then then);
    /// Without `then`, a failure goes to failed().
    void change(WorkerPool* pool, std::function<Result<StorageProfiles>()> work,
                std::function<void(const Result<void>&)> then = {});

    std::shared_ptr<StorageAccess> storage_;
    StorageProfiles profiles_;
    std::optional<Error> loadProblem_;
    std::map<QString, Listed> listed_;
    int requests_ = 0;
    int pending_ = 0;
    CancelToken closing_;
    std::unique_ptr<WorkerPool> disk_ = std::make_unique<WorkerPool>(1);
    WorkerPool network_{3};
};

} // namespace signalbox
