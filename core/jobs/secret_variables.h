#pragma once

#include "core/base/cancel_token.h"
#include "core/host/profile.h"
#include "core/secrets/keychain.h"
#include "core/secrets/prompter.h"

#include <QJsonObject>

namespace signalbox {

/// The values of a profile's secret variables, such as HF_TOKEN. Calls block.
class SecretVariables {
    Q_DECLARE_TR_FUNCTIONS(SecretVariables)

public:
    /// Either may be null.
    SecretVariables(std::shared_ptr<Prompter> prompter, std::shared_ptr<Keychain> keychain)
        : prompter_(std::move(prompter)), keychain_(std::move(keychain)) {}

    /// By name. Each comes from the keychain, or else from this process's environment, or else from the user.
    [[nodiscard]] Result<QJsonObject> of(const Profile& profile, const CancelToken& cancel) const;
    [[nodiscard]] Result<void> store(const Profile& profile, const QString& name, const QString& value) const;
    void forget(const Profile& profile, const QStringList& names) const;

private:
    std::shared_ptr<Prompter> prompter_;
    std::shared_ptr<Keychain> keychain_;
};

} // namespace signalbox
