#pragma once

#include <QCoreApplication>
#include <QString>

#include <functional>
#include <optional>

namespace signalbox {

/// Something that only the user can answer while logging in or launching.
struct Question {
    Q_DECLARE_TR_FUNCTIONS(Question)

public:
    enum class Kind {
        HostKey,    ///< `subject` is the server, and `text` its key's type and fingerprint.
        Password,   ///< `subject` is the account, user@host, or empty if it is not known which host asks.
        Passphrase, ///< `subject` is the key file.
        Code,       ///< Anything else that a server or a security key asks. It is never kept.
        Variable,   ///< `subject` is the name of a secret variable for a job.
        StorageKey, ///< `subject` is a key id, and `host` its storage profile.
        Confirm,    ///< Yes or no.
        Notice,     ///< It needs no answer, and is withdrawn when it is over.
    };

    Kind kind = Kind::Password;
    QString subject;
    QString text;               ///< From the other side, so it is shown as plain text.
    QString host = {};          ///< The name of the host that is being connected to.
    bool refusedBefore = false; ///< The last answer to it was wrong.
    bool canRemember = false;

    [[nodiscard]] bool wantsText() const {
        return kind == Kind::Password || kind == Kind::Passphrase || kind == Kind::Code || kind == Kind::Variable ||
               kind == Kind::StorageKey;
    }
    /// What to tell the user, on a terminal or in a window. `text` follows it.
    [[nodiscard]] QString explanation() const;
};

struct Answer {
    QString text;
    bool remember = false;
};

/// Puts questions to the user.
class Prompter {
public:
    using Withdrawn = std::function<bool()>;

    virtual ~Prompter() = default;
    /// Blocks a worker until the user answers. Nothing if they decline, or once `withdrawn` returns true.
    [[nodiscard]] virtual std::optional<Answer> ask(const Question& question, const Withdrawn& withdrawn) = 0;
};

} // namespace signalbox
