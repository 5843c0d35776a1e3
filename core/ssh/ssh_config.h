#pragma once

#include "core/base/cancel_token.h"
#include "core/host/link_state.h"
#include "core/host/profile.h"

#include <QHash>

#include <chrono>

namespace signalbox {

template <typename T>
using Attempt = tl::expected<T, LinkFailure>;

/// How ssh would reach one host. `ssh -G` works it out, so every feature of ssh_config means what it does there.
class SshConfig {
public:
    /// On a computer without ssh it gives OpenSSH's defaults.
    [[nodiscard]] static Attempt<SshConfig> of(const Profile& profile, const CancelToken& cancel);

    [[nodiscard]] bool hasOpenSsh() const { return hasOpenSsh_; }
    /// The first keyword whose setting only OpenSSH can honour, or an empty string.
    [[nodiscard]] QString beyondLibssh2() const;

    /// ssh with `options`, then those of the profile, the host and `command`.
    [[nodiscard]] std::vector<std::string> commandLine(const std::vector<std::string>& options, bool withJumps,
                                                       const std::string& command = {}) const;

    /// `keyword` is in lower case. Empty if it is not set, or set to "none".
    [[nodiscard]] QString value(const char* keyword) const;
    [[nodiscard]] bool isOn(const char* keyword) const;
    /// The paths that a keyword lists, with ~ expanded.
    [[nodiscard]] QStringList files(const char* keyword) const;

    [[nodiscard]] QString host() const { return value("hostname"); }
    [[nodiscard]] QString user() const { return value("user"); }
    [[nodiscard]] int port() const { return value("port").toInt(); }
    [[nodiscard]] bool hasProxy() const { return !value("proxyjump").isEmpty() || !value("proxycommand").isEmpty(); }
    /// The name that OpenSSH's prompts use for the host.
    [[nodiscard]] QString keyAlias() const;
    /// user@host, with the port if it is not the usual one. Passwords are kept under it.
    [[nodiscard]] QString account() const;
    /// For reaching the server, before any login.
    [[nodiscard]] std::chrono::seconds connectTimeout() const;

private:
    QHash<QString, QStringList> values_;
    std::vector<std::string> options_;
    std::string jumps_;
    std::string destination_;
    bool hasOpenSsh_ = true;
};

} // namespace signalbox
