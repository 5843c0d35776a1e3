#include "core/secrets/credentials.h"

#include <chrono>
#include <tuple>

namespace signalbox {
namespace {

using Kind = Question::Kind;

/// What a secret is stored under. Empty for an answer that is never kept.
QString keyOf(const Question& question) {
    if (question.subject.isEmpty() || (question.kind != Kind::Password && question.kind != Kind::Passphrase))
        return {};
    return (question.kind == Kind::Password ? "ssh password " : "ssh passphrase ") + question.subject;
}

} // namespace

void Credentials::beginLogin(const QString& hostName) {
    hostName_ = hostName;
    login_ = {};
}

std::optional<QString> Credentials::recall(const QString& key, Question& question) {
    if (const auto given = login_.given.find(key); given != login_.given.end())
        return given->second.text;
    if (const auto accepted = accepted_.find(key); accepted != accepted_.end())
        return accepted->second;
    if (!keychain_)
        return std::nullopt;
    const auto stored = keychain_->read(key);
    question.canRemember = stored.has_value();
    if (!stored || !*stored || refused_.contains(key))
        return std::nullopt;
    login_.repeatable = login_.repeatable && question.kind != Kind::Password;
    return *stored;
}

void Credentials::forget(const QString& key) {
    login_.given.erase(key);
    accepted_.erase(key);
    refused_.insert(key);
    if (keychain_)
        std::ignore = keychain_->remove(key);
}

std::optional<QString> Credentials::answer(Question question, int64_t asker, const Prompter::Withdrawn& withdrawn) {
    const QString key = keyOf(question);
    question.host = hostName_;
    question.refusedBefore =
        question.wantsText() && !login_.asked.emplace(asker, key.isEmpty() ? question.text : key).second;
    if (question.refusedBefore && !key.isEmpty())
        forget(key);

    std::optional<Answer> answer;
    if (const auto known = key.isEmpty() ? std::nullopt : recall(key, question)) {
        answer = Answer{*known};
    } else if (prompter_) {
        // sshd gives up on a login after two minutes, and a later answer would only seem wrong.
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(115);
        login_.repeatable = false;
        login_.usedCode = login_.usedCode || (key.isEmpty() && question.wantsText());
        answer = prompter_->ask(question, [&] { return withdrawn() || std::chrono::steady_clock::now() > deadline; });
        const bool willBeStored = answer && answer->remember && question.canRemember;
        needsUser_ = needsUser_ || (answer && question.kind != Kind::HostKey && !willBeStored);
    }
    if (!answer)
        return std::nullopt;
    if (!key.isEmpty())
        login_.given.try_emplace(key, *answer);
    if (question.kind == Kind::Password)
        login_.lastPassword = key;
    login_.sentSecret = login_.sentSecret || question.kind == Kind::Password || question.kind == Kind::Code;
    return answer->text;
}

void Credentials::endLogin(Outcome outcome) {
    if (outcome == Outcome::Refused && !login_.lastPassword.isEmpty())
        forget(login_.lastPassword);
    for (const auto& [key, answer] : std::exchange(login_.given, {})) {
        if (outcome != Outcome::Accepted)
            break;
        accepted_[key] = answer.text;
        if (answer.remember && keychain_)
            std::ignore = keychain_->write(key, answer.text);
    }
}

} // namespace signalbox
