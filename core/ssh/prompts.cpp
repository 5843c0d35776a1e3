#include "core/ssh/prompts.h"

#include "core/ssh/failures.h"

#include <QRegularExpression>

#include <cerrno>

namespace signalbox {
namespace {

QRegularExpressionMatch find(const QString& text, const char* pattern) {
    return QRegularExpression(QLatin1String(pattern), QRegularExpression::MultilineOption).match(text);
}

/// `account` is the one that was being logged in to.
Failures::Failure readFailure(const QString& said, const SshConfig& config, const QString& account) {
    if (said.contains(u"REVOKED HOST KEY"))
        return Failures::revokedKey();
    if (warnsOfChangedKey(said)) {
        const auto key = find(said, R"(fingerprint for the (\S+) key sent by the remote host is\s+([^\s.]+))");
        const auto place = find(said, R"(^Offending \S+ key in (.*):(\d+))");
        // Only Debian's ssh prints the command.
        const QString remedy = find(said, R"(^\s*(ssh-keygen -f .*\S))").captured(1);
        const QString named = find(said, R"(ost key for (\S+) has changed)").captured(1);
        return Failures::changedKey(
            key.captured(1) + u' ' + key.captured(2), place.captured(1) + u':' + place.captured(2),
            remedy.isEmpty() ? "ssh-keygen -R " + (named.isEmpty() ? config.keyAlias() : named) : remedy);
    }
    if (const auto match = find(said, R"(^No (\S+) host key is known for)"); match.hasMatch())
        return Failures::unknownKey(match.captured(1), Failures::Distrust::Forbidden);
    if (const auto match = find(said, R"(^(\S+): Permission denied \((.*)\))"); match.hasMatch())
        return Failures::loginRefused(match.captured(1), match.captured(2));
    if (said.contains(u"Too many authentication failures"))
        return Failures::loginRefused(account, QStringLiteral("publickey (IdentitiesOnly yes)"));
    if (const auto match = find(said, R"(Could not resolve hostname (\S+):)"); match.hasMatch())
        return Failures::unknownName(match.captured(1));
    if (const auto match = find(said, R"(connect to host (\S+) port (\d+): (.*))"); match.hasMatch()) {
        const QString cause = match.captured(3);
        return Failures::unreachable(match.captured(1), match.captured(2).toInt(),
                                     cause.contains(u"refused")     ? ECONNREFUSED
                                     : cause.contains(u"timed out") ? ETIMEDOUT
                                                                    : 0);
    }
    if (said.contains(u"timed out"))
        return Failures::unreachable(config.host(), config.port(), ETIMEDOUT);
    if (const auto match = find(said, R"(^Unable to negotiate with .*?: (no matching [^.]*))"); match.hasMatch())
        return Failures::badSetting(match.captured(1));
    if (const auto match = find(said, R"(open failed: (.*\S))"); match.hasMatch())
        return Failures::closed(match.captured(1));
    return Failures::closed(said.trimmed().section(u'\n', -2));
}

} // namespace

Question serverQuestion(const QString& account, const QString& prompt) {
    if (find(prompt, R"(\A\s*(?i)((unix |ldap )?password( for \S+)?|\S+'s password):?\s*\z)").hasMatch())
        return {Question::Kind::Password, account, {}};
    return {Question::Kind::Code, account, prompt.trimmed()};
}

Question openSshQuestion(const QString& prompt, const QString& hint, const SshConfig& config) {
    using Kind = Question::Kind;
    const auto account = [&](const QString& named) {
        return named == config.user() + u'@' + config.keyAlias() ? config.account() : named;
    };
    if (hint == u"none" || hint == u"confirm")
        return {hint == u"none" ? Kind::Notice : Kind::Confirm, {}, prompt};
    // ssh puts the account before whatever a server asks, so a server cannot pose as ssh.
    if (const auto match = find(prompt, R"((?s)\A\((\S+@\S+)\) (.*))"); match.hasMatch())
        return serverQuestion(account(match.captured(1)), match.captured(2));
    if (const auto match = find(prompt, R"(\A(\S+@\S+)'s password: \z)"); match.hasMatch())
        return {Kind::Password, account(match.captured(1)), {}};
    if (const auto match = find(prompt, R"(\AEnter passphrase for key '(.*)': \z)"); match.hasMatch())
        return {Kind::Passphrase, match.captured(1), {}};
    if (const auto match =
            find(prompt, R"((?s)\AThe authenticity of host '([^ ']+).*\n(\S+) key fingerprint is:? ([^\s.]+))");
        match.hasMatch())
        return {Kind::HostKey, match.captured(1), match.captured(2) + u' ' + match.captured(3)};
    return {prompt.contains(u"(yes/no") ? Kind::Confirm : Kind::Code, {}, prompt.trimmed()};
}

bool warnsOfChangedKey(const QString& said) {
    return said.contains(u"REMOTE HOST IDENTIFICATION HAS CHANGED");
}

tl::unexpected<LinkFailure> openSshFailure(const QString& said, const SshConfig& config) {
    const QString jump = config.value(config.value("proxyjump").isEmpty() ? "proxycommand" : "proxyjump");
    if (jump.isEmpty())
        return readFailure(said, config, config.account());
    if (const auto match = find(said, R"(open failed: (.*\S))"); match.hasMatch())
        return Failures::beyondJumpHost(jump, config.host(), config.port(), match.captured(1));
    // The ssh for the jump host gives its reason, and then ours finds that its proxy has gone.
    const bool proxyEnded = find(said, "kex_exchange_identification|Connection closed by UNKNOWN").hasMatch();
    const bool gaveReason = find(said, "Host key verification failed|Permission denied|Too many authentication|Unable "
                                       "to negotiate|connect to host|Could not resolve")
                                .hasMatch();
    if (proxyEnded && gaveReason)
        return Failures::atJumpHost(jump, readFailure(said, config, jump).value());
    return readFailure(said, config, config.account());
}

} // namespace signalbox
