#pragma once

#include "core/secrets/keychain.h"
#include "core/secrets/prompter.h"

#include <map>
#include <set>

namespace signalbox {

/// Answers the questions of one host's logins: from memory or the keychain where it can, and otherwise by asking.
/// A secret that is asked for twice in one login was refused. It is forgotten everywhere, and never sent again unasked.
class Credentials {
public:
    /// Either may be null.
    Credentials(std::shared_ptr<Prompter> prompter, std::shared_ptr<Keychain> keychain)
        : prompter_(std::move(prompter)), keychain_(std::move(keychain)) {}

    void beginLogin(const QString& hostName);
    /// `asker` tells apart the processes of one login, each of which may need the same passphrase once.
    /// Nothing if it went unanswered, which ends the login.
    [[nodiscard]] std::optional<QString> answer(Question question, int64_t asker, const Prompter::Withdrawn& withdrawn);
    enum class Outcome { Accepted, Refused, Broken };
    void endLogin(Outcome outcome);

    [[nodiscard]] bool canAsk() const { return prompter_ != nullptr; }
    /// Whether the last login has had to be given a password or a code.
    [[nodiscard]] bool sentSecret() const { return login_.sentSecret; }
    /// Whether the last login needed a one-time code, so that it is worth waiting long for its link to return.
    [[nodiscard]] bool usedCode() const { return login_.usedCode; }
    /// Whether trying the last login again would neither bother the user nor risk a wrong password.
    [[nodiscard]] bool canRepeat() const { return login_.repeatable; }

    /// Whether any login has been given a secret that the keychain does not hold.
    [[nodiscard]] bool needsUser() const { return needsUser_; }

private:
    struct Login {
        std::set<std::pair<int64_t, QString>> asked;
        std::map<QString, Answer> given; ///< By key.
        QString lastPassword;            ///< Its key.
        bool sentSecret = false;
        bool usedCode = false;
        bool repeatable = true;
    };

    [[nodiscard]] std::optional<QString> recall(const QString& key, Question& question);
    void forget(const QString& key);

    std::shared_ptr<Prompter> prompter_;
    std::shared_ptr<Keychain> keychain_;
    QString hostName_;
    std::map<QString, QString> accepted_; ///< Until the process ends, so that a lost link can come back by itself.
    std::set<QString> refused_;           ///< In case the keychain would not let go of one.
    Login login_;
    bool needsUser_ = false;
};

} // namespace signalbox
