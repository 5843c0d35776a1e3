#include "tests/core/test_hosts.h"

#include <array>
#include <random>

namespace signalbox::testing {

std::optional<Answer> ScriptedPrompter::ask(const Question& question, const Withdrawn& /*withdrawn*/) {
    const std::lock_guard lock(mutex_);
    questions_.push_back(question);
    return answers_.isEmpty() ? std::nullopt : std::optional(Answer{answers_.takeFirst(), remember_});
}

std::vector<Question> ScriptedPrompter::questions() const {
    const std::lock_guard lock(mutex_);
    return questions_;
}

QString ScriptedPrompter::asked() const {
    constexpr std::array kNames{"host key", "password", "passphrase", "code", "confirm", "notice"};
    QStringList names;
    for (const Question& question : questions())
        names.append(QString(kNames.at(size_t(question.kind))) + (question.refusedBefore ? " again" : ""));
    return names.join(u'|');
}

Result<std::optional<QString>> MemoryKeychain::read(const QString& key) {
    if (locked)
        return failure(Error::Kind::Denied, {}, "It is locked.");
    return secrets.contains(key) ? std::optional(secrets.value(key)) : std::nullopt;
}

Result<void> MemoryKeychain::write(const QString& key, const QString& secret) {
    if (locked || readOnly)
        return failure(Error::Kind::Denied, {}, "It is locked.");
    secrets[key] = secret;
    return {};
}

Result<void> MemoryKeychain::remove(const QString& key) {
    if (locked || readOnly)
        return failure(Error::Kind::Denied, {}, "It is locked.");
    secrets.remove(key);
    return {};
}

std::shared_ptr<Host> tryHost(const Profile& profile, std::shared_ptr<Prompter> prompter,
                              std::shared_ptr<Keychain> keychain) {
    auto host = makeSshHost(profile, Credentials(std::move(prompter), std::move(keychain)));
    host->connect();
    (void)host->ready({});
    return host;
}

QString kindOf(const Error& error) {
    constexpr std::array kNames{"NotFound",  "Denied",       "Corrupt",   "Unsupported", "Io",
                                "Cancelled", "Disconnected", "Untrusted", "AuthFailed"};
    return kNames.at(size_t(error.kind));
}

QString problemOf(Host& host) {
    const Result<void> ready = host.ready({});
    return ready ? QString() : kindOf(ready.error()) + ": " + ready.error().detail;
}

bool Collected::piece(size_t range, int64_t offset, std::string_view bytes) {
    const int64_t start = starts.try_emplace(range, offset).first->second;
    hasGaps = hasGaps || offset != start + std::ssize(ranges[range]);
    ranges[range] += bytes;
    return !goesOn || goesOn();
}

std::string readWhole(Host& host, const std::string& path) {
    Collected sink;
    host.read(std::vector<ReadRequest>{{path, {{0, 4 << 20}}, &sink}}, {});
    return sink.outcome == u"ok" ? sink.ranges[0] : sink.outcome.toStdString();
}

std::string noise(size_t count) {
    std::minstd_rand random(unsigned(count) + 1);
    std::string bytes(count, '\0');
    for (char& byte : bytes)
        byte = char(random() >> 8);
    return bytes;
}

} // namespace signalbox::testing
