#pragma once

#include "core/secrets/credentials.h"
#include "core/ssh/key_file.h"
#include "core/ssh/libssh2_link.h"

namespace signalbox {

/// Proves who the user is, with the methods and in the order that OpenSSH would use.
class Libssh2Login {
public:
    /// With `mayHandOver`, it stops before asking for a password if OpenSSH might get in without one.
    Libssh2Login(Libssh2Link& link, const SshConfig& config, Credentials& credentials, bool mayHandOver,
                 CancelToken cancel);

    [[nodiscard]] Attempt<void> run();

private:
    [[nodiscard]] bool isOver() const;
    int complete(const std::function<int()>& call);
    /// Asks the server for the methods that can continue. True if they have changed, as after a first factor.
    bool progressed();
    [[nodiscard]] std::optional<QString> ask(const Question& question);

    // Each returns whether the login got any further.
    bool tryKeys();
    bool tryAgent(std::vector<KeyFile>& files);
    bool tryFile(const KeyFile& key);
    bool tryPrompts(bool interactive);
    [[nodiscard]] bool canUse(const KeyFile& key);
    [[nodiscard]] bool serverWants(const QByteArray& publicKey);

    static void answerPrompts(const char* name, int nameLength, const char* instruction, int instructionLength,
                              int count, const LIBSSH2_USERAUTH_KBDINT_PROMPT* prompts,
                              LIBSSH2_USERAUTH_KBDINT_RESPONSE* responses, void** abstract);

    Libssh2Link& link_;
    const SshConfig& config_;
    Credentials& credentials_;
    bool mayHandOver_;
    CancelToken cancel_;
    std::string user_;
    QString methods_;
    QString unusableKey_; ///< The first one that only OpenSSH can use.
    int questions_ = 0;
    bool unanswered_ = false;
    bool skippedKey_ = false; ///< Its passphrase was not given.
};

} // namespace signalbox
