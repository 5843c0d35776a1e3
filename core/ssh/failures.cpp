#include "core/ssh/failures.h"

#include "core/base/sentences.h"

#include <cerrno>

namespace signalbox {
namespace {

using Kind = Error::Kind;

Failures::Failure failed(LinkStep step, Kind kind, const QString& detail) {
    return Failures::Failure({step, {kind, {}, detail}});
}

/// The end of what a program printed, on one line.
QString lastWords(const QString& said) {
    constexpr qsizetype kLongest = 300;
    const QString line = said.simplified();
    return line.size() > kLongest ? u'…' + line.right(kLongest) : line;
}

} // namespace

Failures::Failure Failures::badSetting(const QString& said) {
    return failed(LinkStep::Name, Kind::AuthFailed,
                  tr("Its settings cannot be used: “%1”. Correct the profile or ssh_config.").arg(lastWords(said)));
}

Failures::Failure Failures::unknownName(const QString& name) {
    return failed(LinkStep::Name, Kind::Disconnected,
                  tr("The name %1 cannot be found. Check its spelling, and your network or VPN.").arg(name));
}

Failures::Failure Failures::unreachable(const QString& host, int port, int cause) {
    QString text = tr("%2 cannot be reached on port %1. Check your network or VPN, and whether it needs a jump host.");
    if (cause == ECONNREFUSED)
        text = tr("%2 refuses connections on port %1. Check the port, and that its SSH server is running.");
    else if (cause == ETIMEDOUT)
        text = tr("%2 does not answer on port %1. Check that it is switched on, and your network or VPN.");
    return failed(LinkStep::Connection, Kind::Disconnected, text.arg(port).arg(host));
}

Failures::Failure Failures::closed(const QString& said) {
    const QString advice = tr("The connection ended before the login. Check your network, and that the port is SSH’s.");
    return failed(LinkStep::Connection, Kind::Disconnected,
                  lastWords(said).isEmpty() ? advice : advice + " (" + lastWords(said) + u')');
}

Failures::Failure Failures::lost() {
    return failed(LinkStep::Connection, Kind::Disconnected, tr("The connection was lost."));
}

Failures::Failure Failures::notConnected() {
    return failed(LinkStep::Connection, Kind::Disconnected, tr("It is not connected."));
}

Failures::Failure Failures::noOpenSsh() {
    return failed(LinkStep::Connection, Kind::AuthFailed,
                  tr("It needs OpenSSH’s client, and there is no ssh on this computer. Install openssh-client."));
}

Failures::Failure Failures::needsOpenSsh(LinkStep step, const QString& what) {
    return failed(step, Kind::Unsupported,
                  what.isEmpty()
                      ? tr("libssh2 has no algorithm in common with this host. Choose the transport auto or openssh.")
                      : tr("libssh2 cannot use %1. Choose the transport auto or openssh.").arg(what));
}

bool Failures::wantsOpenSsh(const LinkFailure& failure) {
    return failure.error.kind == Kind::Unsupported;
}

Failures::Failure Failures::atJumpHost(const QString& jumpHost, const LinkFailure& cause) {
    return failed(LinkStep::Connection, cause.error.kind,
                  paragraphOf({tr("The jump host %1 failed.").arg(jumpHost), cause.error.detail}));
}

Failures::Failure Failures::beyondJumpHost(const QString& jumpHost, const QString& host, int port,
                                           const QString& said) {
    return failed(LinkStep::Connection, Kind::Disconnected,
                  tr("The jump host %1 cannot reach %2 on port %3 (%4). Check the address as the jump host sees it.")
                      .arg(jumpHost, host, QString::number(port), lastWords(said)));
}

Failures::Failure Failures::unknownKey(const QString& fingerprint, Distrust why) {
    QString text = tr("Its host key (%1) was not trusted. Connect again to approve it.");
    if (why == Distrust::NobodyToAsk)
        text = tr("Its host key (%1) is unknown, and there is nobody to approve it. Connect once from a terminal or "
                  "from the window.");
    else if (why == Distrust::Forbidden)
        text = tr("Its host key (%1) is unknown, and StrictHostKeyChecking in ssh_config forbids new ones. Add the key "
                  "to known_hosts.");
    else if (why == Distrust::Unrecordable)
        text =
            tr("Its host key (%1) is unknown and cannot be recorded. Make known_hosts writable, or add the key to it.");
    return failed(LinkStep::HostKey, Kind::Untrusted, text.arg(fingerprint));
}

Failures::Failure Failures::changedKey(const QString& fingerprint, const QString& place, const QString& remedy) {
    return failed(LinkStep::HostKey, Kind::Untrusted,
                  tr("Its host key has changed: %1 is not the key at %2. Either the host was reinstalled, or someone "
                     "is intercepting the connection. If its administrator confirms the new key, remove the old one "
                     "with: %3")
                      .arg(fingerprint, place, remedy));
}

Failures::Failure Failures::revokedKey() {
    return failed(LinkStep::HostKey, Kind::Untrusted,
                  tr("Its host key has been revoked, so someone else may hold it. Tell the host’s administrator."));
}

Failures::Failure Failures::missingKeyFile(const QString& path) {
    return failed(LinkStep::Name, Kind::AuthFailed,
                  tr("The key file %1 does not exist. Correct it in the host’s profile.").arg(path));
}

Failures::Failure Failures::loginRefused(const QString& account, const QString& methods) {
    return failed(LinkStep::Login, Kind::Denied,
                  tr("The login as %1 was refused. Check the user name and the key, password or code. The host "
                     "accepts: %2.")
                      .arg(account, lastWords(methods).replace(u',', ", ")));
}

bool Failures::isRefusal(const LinkFailure& failure) {
    return failure.error.kind == Kind::Denied;
}

Failures::Failure Failures::unanswered(bool couldAsk) {
    return failed(LinkStep::Login, Kind::AuthFailed,
                  couldAsk ? tr("The login was not completed. Connect again to answer its questions.")
                           : tr("The login needs a password, passphrase or code, and there is no terminal to ask on. "
                                "Add the key to ssh-agent, or run this in a terminal."));
}

Failures::Failure Failures::noAccess(const QString& said) {
    const QString advice = tr("The login worked, but the account has neither a shell nor SFTP. Try ssh in a terminal.");
    return failed(LinkStep::Login, Kind::AuthFailed,
                  lastWords(said).isEmpty() ? advice : advice + " (" + lastWords(said) + u')');
}

} // namespace signalbox
