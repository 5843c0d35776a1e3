#include "core/jobs/secret_variables.h"

namespace signalbox {
namespace {

QString keyOf(const Profile& profile, const QString& name) {
    return "job variable " + profile.id + u' ' + name;
}

} // namespace

Result<QJsonObject> SecretVariables::of(const Profile& profile, const CancelToken& cancel) const {
    QJsonObject values;
    for (const QString& name : profile.secretNames) {
        const auto stored = keychain_ ? keychain_->read(keyOf(profile, name)) : failure(Error());
        std::optional<QString> value = stored.value_or(std::nullopt);
        if (!value && qEnvironmentVariableIsSet(qPrintable(name)))
            value = qEnvironmentVariable(qPrintable(name));
        if (!value && prompter_) {
            const Question question{Question::Kind::Variable, name, {}, profile.name, false, stored.has_value()};
            const std::optional<Answer> answer = prompter_->ask(question, [&] { return cancel.cancelled(); });
            if (!answer)
                return failure(Error::cancelled());
            value = answer->text;
            if (const Result<void> kept = answer->remember ? store(profile, name, *value) : Result<void>(); !kept)
                return failure(kept.error());
        }
        if (!value)
            return failure(Error::Kind::NotFound, profile.name,
                           tr("The secret variable %1 has no value. Store one with “signalbox host secret”, or set it "
                              "in the environment.")
                               .arg(name));
        values[name] = *value;
    }
    return values;
}

Result<void> SecretVariables::store(const Profile& profile, const QString& name, const QString& value) const {
    if (!keychain_)
        return failure(
            Error::Kind::Unsupported, name,
            tr("There is no keychain to keep it in. Set it in the environment, or enter it at each launch."));
    return keychain_->write(keyOf(profile, name), value);
}

void SecretVariables::forget(const Profile& profile, const QStringList& names) const {
    for (const QString& name : keychain_ ? names : QStringList())
        std::ignore = keychain_->remove(keyOf(profile, name));
}

} // namespace signalbox
