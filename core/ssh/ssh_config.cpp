#include "core/ssh/ssh_config.h"

#include "core/host/child_process.h"
#include "core/host/ssh_aliases.h"
#include "core/ssh/failures.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <pwd.h>

namespace signalbox {
namespace {

/// The user's name and home folder. Like OpenSSH, this ignores $HOME.
std::pair<QString, QString> thisUser() {
    passwd entry{};
    passwd* found = nullptr;
    std::vector<char> buffer(16384);
    getpwuid_r(getuid(), &entry, buffer.data(), buffer.size(), &found);
    return {QString::fromUtf8(found ? entry.pw_name : ""), QString::fromUtf8(found ? entry.pw_dir : "")};
}

QHash<QString, QStringList> defaultsFor(const Address& address, const Profile& profile) {
    QStringList keys{profile.keyFile, "~/.ssh/id_ed25519", "~/.ssh/id_ecdsa", "~/.ssh/id_rsa"};
    keys.removeAll(QString());
    return {{"hostname", {address.host.toLower()}},
            {"port", {QString::number(address.port == 0 ? 22 : address.port)}},
            {"user", {address.user.isEmpty() ? thisUser().first : address.user}},
            {"proxyjump", {profile.jumpHost}},
            {"identityfile", keys},
            {"userknownhostsfile", {"~/.ssh/known_hosts"}},
            {"globalknownhostsfile", {"/etc/ssh/ssh_known_hosts"}},
            {"pubkeyauthentication", {"yes"}},
            {"passwordauthentication", {"yes"}},
            {"kbdinteractiveauthentication", {"yes"}}};
}

} // namespace

Attempt<SshConfig> SshConfig::of(const Profile& profile, const CancelToken& cancel) {
    const Result<Address> address = Address::parse(profile.address);
    const Result<void> jumpsValid = profile.jumpHost.isEmpty() ? Result<void>() : profile.validate();
    if (!address || !jumpsValid)
        return Failures::badSetting((address ? jumpsValid.error() : address.error()).message());
    SshConfig config;
    const auto add = [&](const char* option, const QString& value) {
        if (!value.isEmpty())
            config.options_.insert(config.options_.end(), {option, value.toStdString()});
    };
    add("-F", chosenSshConfig());
    add("-l", address->user);
    add("-p", address->port == 0 ? QString() : QString::number(address->port));
    add("-i", profile.keyFile);
    config.jumps_ = QString(profile.jumpHost).remove(u' ').toStdString();
    config.destination_ = address->host.toStdString();

    const Result<CommandOutput> output = runLocally({config.commandLine({"-G"}, true)}, cancel);
    if (!output)
        return Failures::badSetting(output.error().message());
    if (output->status == CommandOutput::kNoSuchProgram) {
        config.hasOpenSsh_ = false;
        config.values_ = defaultsFor(*address, profile);
        return config;
    }
    if (const QString said = QString::fromStdString(output->err).trimmed(); output->status != 0)
        return Failures::badSetting(
            said.isEmpty() ? QCoreApplication::translate("Failures", "ssh -G ended with status %1").arg(output->status)
                           : said);
    for (const QString& line : QString::fromStdString(output->out).split(u'\n'))
        config.values_[line.section(u' ', 0, 0).toLower()].append(line.section(u' ', 1));
    // ssh only warns of a key that is not there, and the login would then fail without a cause.
    if (const QString key = profile.keyFile; !key.isEmpty() && !key.startsWith(u'~') && !QFileInfo::exists(key))
        return Failures::missingKeyFile(key);
    return config;
}

std::vector<std::string> SshConfig::commandLine(const std::vector<std::string>& options, bool withJumps,
                                                const std::string& command) const {
    std::vector<std::string> line{"ssh", "-T"};
    line.insert(line.end(), options.begin(), options.end());
    line.insert(line.end(), options_.begin(), options_.end());
    if (withJumps && !jumps_.empty())
        line.insert(line.end(), {"-J", jumps_});
    line.insert(line.end(), {"--", destination_});
    if (!command.empty())
        line.push_back(command);
    return line;
}

QString SshConfig::value(const char* keyword) const {
    const QString text = values_.value(QLatin1String(keyword)).value(0);
    // For these two, "none" differs from the default.
    const bool keepsNone = std::string_view(keyword) == "identityagent" || std::string_view(keyword) == "sessiontype";
    return text == u"none" && !keepsNone ? QString() : text;
}

bool SshConfig::isOn(const char* keyword) const {
    const QString text = value(keyword);
    return !text.isEmpty() && text != u"no" && text != u"false";
}

QStringList SshConfig::files(const char* keyword) const {
    QStringList paths = values_.value(QLatin1String(keyword));
    // These are printed on one line, and without quotes.
    static const QRegularExpression between(QStringLiteral(" (?=[/~])"));
    if (std::string_view(keyword).ends_with("knownhostsfile"))
        paths = paths.value(0).split(between, Qt::SkipEmptyParts);
    paths.removeAll(u"none");
    for (QString& path : paths) {
        if (path.startsWith(u"~/"))
            path.replace(0, 1, thisUser().second);
    }
    return paths;
}

QString SshConfig::beyondLibssh2() const {
    for (const char* keyword : {"ProxyJump", "ProxyCommand", "CertificateFile", "PKCS11Provider", "KnownHostsCommand",
                                "RevokedHostKeys", "VerifyHostKeyDNS", "BindAddress", "BindInterface",
                                "HostbasedAuthentication", "NoHostAuthenticationForLocalhost"}) {
        if (isOn(QByteArray(keyword).toLower().constData()))
            return QLatin1String(keyword);
    }
    static const QRegularExpression token(QStringLiteral(R"(%|\$\{|^~)"));
    for (const char* keyword : {"IdentityFile", "IdentityAgent", "UserKnownHostsFile"}) {
        if (!files(QByteArray(keyword).toLower().constData()).filter(token).isEmpty())
            return QLatin1String(keyword);
    }
    return {};
}

QString SshConfig::keyAlias() const {
    return value("hostkeyalias").isEmpty() ? host() : value("hostkeyalias");
}

QString SshConfig::account() const {
    return Address{user(), host(), port() == 22 ? 0 : port()}.toString();
}

std::chrono::seconds SshConfig::connectTimeout() const {
    const int chosen = value("connecttimeout").toInt();
    return std::chrono::seconds(chosen > 0 ? chosen : 8);
}

} // namespace signalbox
