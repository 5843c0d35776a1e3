#pragma once

#include "core/base/cancel_token.h"
#include "core/secrets/keychain.h"
#include "core/secrets/prompter.h"
#include "core/storage/storage_profiles.h"

#include <map>
#include <mutex>
#include <set>

namespace signalbox {

/// How rclone reaches a place in a bucket, on this computer or on a host.
struct BucketAccess {
    StorageUrl url;         ///< With the profile that serves it, which is empty for the AWS variables.
    StorageProfile profile; ///< Made from those variables in that case.
    std::string remote;     ///< "signalbox:BUCKET/PREFIX", for rclone's arguments. Paths below it follow a slash.
    /// RCLONE_* for rclone, and AWS_* and S3_ENDPOINT for other programs. Values may be empty. It holds the secret, so
    /// it goes to a host only through a command's input, and stays there only in an environment or a file of mode 0600.
    std::map<std::string, std::string> environment;
    bool readOnly = false;

    /// `environment`, for a request to a host.
    [[nodiscard]] QJsonObject environmentJson() const;
    /// Whatever writes to the bucket or deletes from it calls this first.
    [[nodiscard]] Result<void> checkWritable() const;
};

/// The storage profiles, and their secrets. Calls block, and any worker may make them. Hosts::storage() has the one
/// that the window's services or a subcommand share.
class StorageAccess {
    Q_DECLARE_TR_FUNCTIONS(StorageAccess)

public:
    /// Without a path, profiles are kept only in memory. Either of the others may be null.
    StorageAccess(QString path, std::shared_ptr<Prompter> prompter, std::shared_ptr<Keychain> keychain);
    [[nodiscard]] static QString defaultPath();

    /// `url` is s3://[PROFILE@]BUCKET[/PREFIX]. It is served by the first of: `profile`, the URL's profile, the one
    /// that has chosen the bucket, AWS_ACCESS_KEY_ID with the variables beside it, and the only profile.
    /// It may ask for the secret. It does not contact the service, except to try a secret that was just typed.
    [[nodiscard]] Result<BucketAccess> reach(const QString& url, const CancelToken& cancel,
                                             const QString& profile = {});
    /// The same for the service as a whole, with no bucket in `remote`.
    [[nodiscard]] Result<BucketAccess> reachService(const QString& profile, const CancelToken& cancel);

    [[nodiscard]] Result<StorageProfiles> profiles() const;
    using Change = std::function<Result<void>(StorageProfiles&)>;
    /// Applies `change` to what the file holds now, under a lock, and returns what was saved. Secrets that no profile
    /// uses any more leave the keychain.
    [[nodiscard]] Result<StorageProfiles> change(const Change& change);

    /// Uses the secret until the process ends. The error says that the keychain has not taken it.
    [[nodiscard]] Result<void> keepSecret(const StorageProfile& profile, const QString& secret);
    [[nodiscard]] Result<void> forgetSecret(const StorageProfile& profile);
    /// Lets the next call look in the keychain again, and ask for a secret that the user has declined to give.
    void allowAsking();

private:
    [[nodiscard]] Result<BucketAccess> serve(const StorageUrl& url, const CancelToken& cancel);
    [[nodiscard]] Result<void> addSecret(BucketAccess& access, const CancelToken& cancel);
    [[nodiscard]] Result<void> askForSecret(BucketAccess& access, bool canRemember, const CancelToken& cancel);

    QString path_;
    std::shared_ptr<Prompter> prompter_;
    std::shared_ptr<Keychain> keychain_;
    std::mutex asking_;        ///< One question at a time, whose answer serves those that wait.
    mutable std::mutex mutex_; ///< For the rest.
    StorageProfiles unsaved_;
    std::map<QString, QString> secrets_; ///< By their keys in the keychain.
    std::set<QString> stored_;           ///< Those of them that the keychain holds.
    std::set<QString> declined_;
};

} // namespace signalbox
