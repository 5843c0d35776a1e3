#include "core/workspace/storages.h"

#include "core/base/in_background.h"
#include "core/workspace/hosts.h"

namespace signalbox {

template <typename Work, typename Then>
void Storages::run(WorkerPool* pool, Work work, Then then) {
    if (closing_.cancelled())
        return;
    ++pending_;
    inBackground(*pool, this, std::move(work), [this, then = std::move(then)](const auto& result) {
        --pending_;
        then(result);
    });
}

Storages::Storages(Hosts& hosts) : storage_(hosts.storage()) {
    reload();
}

Storages::~Storages() {
    finish();
}

void Storages::finish() {
    closing_.cancel();
    disk_.reset();
}

void Storages::reload() {
    const auto adopt = [this](const Result<StorageProfiles>& loaded) {
        profiles_ = loaded.value_or(StorageProfiles());
        loadProblem_ = loaded ? std::nullopt : std::optional(loaded.error());
        emit changed();
    };
    run(
        disk_.get(), [storage = storage_] { return storage->profiles(); }, adopt);
}

void Storages::change(WorkerPool* pool, std::function<Result<StorageProfiles>()> work,
                      std::function<void(const Result<void>&)> then) {
    run(pool, std::move(work), [this, then = std::move(then)](const Result<StorageProfiles>& saved) {
        if (saved) {
            profiles_ = *saved;
            loadProblem_.reset();
        } else {
            reload();
        }
        emit changed();
        if (then)
            then(saved.map([](const StorageProfiles&) {}));
        else if (!saved)
            emit failed(saved.error());
    });
}

void Storages::save(const StorageProfile& profile, const QString& replaced, const QString& secret, QObject* context,
                    std::function<void(const Result<void>&)> then) {
    const auto isKept = std::make_shared<bool>(true);
    const auto put = [profile, replaced](StorageProfiles& profiles) {
        // Its buckets may have changed while it was being edited.
        StorageProfile edited = profile;
        edited.buckets = profiles.named(replaced).value_or(profile).buckets;
        return profiles.put(edited, replaced);
    };
    const auto work = [=, storage = storage_] {
        Result<StorageProfiles> saved = storage->change(put);
        if (saved && !secret.isEmpty())
            *isKept = storage->keepSecret(profile, secret).has_value();
        return saved;
    };
    change(disk_.get(), work, [=, this, alive = QPointer(context), then = std::move(then)](const Result<void>& saved) {
        if (saved) {
            listed_.erase(replaced);
            listed_.erase(profile.name);
        }
        if (!*isKept)
            emit done(tr("No keychain has taken the secret, so it is asked for again at the next start."));
        if (alive)
            then(saved);
    });
}

void Storages::remove(const QString& profile) {
    listed_.erase(profile);
    change(disk_.get(), [profile, storage = storage_] {
        return storage->change([&](StorageProfiles& profiles) { return profiles.remove(profile); });
    });
}

void Storages::forgetSecret(const StorageProfile& profile) {
    const auto report = [this, name = profile.name](const Result<void>& forgotten) {
        if (forgotten)
            emit done(tr("The secret of %1 is forgotten.").arg(name));
        else
            emit failed(forgotten.error());
    };
    run(
        disk_.get(), [profile, storage = storage_] { return storage->forgetSecret(profile); }, report);
}

Storages::Listed Storages::listed(const QString& profile) const {
    const auto found = listed_.find(profile);
    return found == listed_.end() ? Listed() : found->second;
}

void Storages::list(const QString& profile) {
    if (listed_[profile].asked != 0)
        return;
    const int request = listed_[profile].asked = ++requests_;
    storage_->allowAsking();
    const auto adopt = [this, profile, request](const Result<QStringList>& names) {
        if (listed(profile).asked == request)
            listed_[profile] = {names, 0};
        emit changed();
    };
    run(
        &network_, [buckets = Buckets(storage_, profile), cancel = closing_] { return buckets.names(cancel); }, adopt);
    emit changed();
}

void Storages::listPrefixes(const QString& url, QObject* context,
                            std::function<void(const Result<QStringList>&)> then) {
    const auto hand = [alive = QPointer(context), then = std::move(then)](const Result<QStringList>& names) {
        if (alive)
            then(names);
    };
    storage_->allowAsking();
    run(
        &network_, [url, storage = storage_, cancel = closing_] { return prefixesBelow(*storage, url, cancel); }, hand);
}

void Storages::createBucket(const QString& profile, const QString& bucket, QObject* context,
                            std::function<void(const Result<void>&)> then) {
    const auto work = [bucket, buckets = Buckets(storage_, profile), cancel = closing_] {
        return buckets.create(bucket, cancel);
    };
    storage_->allowAsking();
    change(&network_, work, [=, this, alive = QPointer(context), then = std::move(then)](const Result<void>& made) {
        if (made) {
            emit done(tr("The bucket %1 was created.").arg(bucket));
            listed_[profile].asked = 0;
            list(profile);
        }
        if (alive)
            then(made);
        else if (!made)
            emit failed(made.error());
    });
}

void Storages::chooseBucket(const QString& profile, const QString& bucket, std::optional<bool> readOnly) {
    change(disk_.get(), [=, buckets = Buckets(storage_, profile)] { return buckets.choose(bucket, readOnly); });
}

void Storages::forgetBucket(const QString& profile, const QString& bucket) {
    change(disk_.get(), [bucket, buckets = Buckets(storage_, profile)] { return buckets.forget(bucket); });
}

} // namespace signalbox
