#pragma once

#include "core/base/result.h"

#include <memory>
#include <optional>

namespace signalbox {

/// The only place where a secret is stored. Calls block, and any worker may make them.
class Keychain {
public:
    virtual ~Keychain() = default;

    /// Nothing if no such secret is stored, and an error if the keychain cannot be used.
    [[nodiscard]] virtual Result<std::optional<QString>> read(const QString& key) = 0;
    virtual Result<void> write(const QString& key, const QString& secret) = 0;
    virtual Result<void> remove(const QString& key) = 0;
};

/// Whether there is a session bus to find. Without one, D-Bus would try to start its own.
[[nodiscard]] bool hasDesktopSession();

/// Null in a build without QtKeychain, and where there is no desktop session to hold a keychain.
[[nodiscard]] std::shared_ptr<Keychain> systemKeychain();

} // namespace signalbox
