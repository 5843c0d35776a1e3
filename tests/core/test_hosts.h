#pragma once

#include "core/ssh/ssh_host.h"

#include <QStringList>

#include <map>
#include <mutex>

// What the tests of hosts share: a user, a keychain, and reading as text.
namespace signalbox::testing {

/// Gives the same answers to whatever is asked, in order, and declines once they have run out.
class ScriptedPrompter final : public Prompter {
public:
    explicit ScriptedPrompter(QStringList answers = {}, bool remember = false)
        : answers_(std::move(answers)), remember_(remember) {}

    [[nodiscard]] std::optional<Answer> ask(const Question& question, const Withdrawn& withdrawn) override;

    [[nodiscard]] std::vector<Question> questions() const;
    /// "password|password again".
    [[nodiscard]] QString asked() const;

private:
    mutable std::mutex mutex_;
    QStringList answers_;
    bool remember_;
    std::vector<Question> questions_;
};

/// A test looks at it only between logins.
class MemoryKeychain final : public Keychain {
public:
    [[nodiscard]] Result<std::optional<QString>> read(const QString& key) override;
    Result<void> write(const QString& key, const QString& secret) override;
    Result<void> remove(const QString& key) override;

    QMap<QString, QString> secrets;
    bool locked = false;
    bool readOnly = false;
};

/// A host whose first try to connect is over.
[[nodiscard]] std::shared_ptr<Host> tryHost(const Profile& profile, std::shared_ptr<Prompter> prompter = {},
                                            std::shared_ptr<Keychain> keychain = {});

[[nodiscard]] QString kindOf(const Error& error);
/// "ok", or the kind of the error.
template <typename T>
[[nodiscard]] QString outcomeOf(const Result<T>& result) {
    return result ? QStringLiteral("ok") : kindOf(result.error());
}
/// Why the host is not connected. Empty if it is.
[[nodiscard]] QString problemOf(Host& host);

/// Keeps one file's ranges.
class Collected final : public ByteSink {
public:
    bool piece(size_t range, int64_t offset, std::string_view bytes) override;
    void done(const Result<void>& result) override { outcome += outcomeOf(result); }

    std::map<size_t, std::string> ranges;
    std::map<size_t, int64_t> starts;
    QString outcome;
    bool hasGaps = false;
    /// Called after each piece. False gives up the file.
    std::function<bool()> goesOn;
};

/// The file's bytes, or the kind of the error.
[[nodiscard]] std::string readWhole(Host& host, const std::string& path);

/// Bytes of every value, which no compression shrinks.
[[nodiscard]] std::string noise(size_t count);

} // namespace signalbox::testing
