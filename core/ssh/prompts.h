#pragma once

#include "core/secrets/prompter.h"
#include "core/ssh/ssh_config.h"

// Reading what servers and OpenSSH say to people.
namespace signalbox {

/// A keyboard-interactive prompt. Only one that plainly asks for the account's password may be answered from memory.
[[nodiscard]] Question serverQuestion(const QString& account, const QString& prompt);

/// What ssh gives its askpass program. `hint` is the value of SSH_ASKPASS_PROMPT.
[[nodiscard]] Question openSshQuestion(const QString& prompt, const QString& hint, const SshConfig& config);

/// Why ssh ended, from what it printed.
[[nodiscard]] tl::unexpected<LinkFailure> openSshFailure(const QString& said, const SshConfig& config);

/// Whether ssh has warned of a changed host key. With StrictHostKeyChecking off it would then go on.
[[nodiscard]] bool warnsOfChangedKey(const QString& said);

} // namespace signalbox
