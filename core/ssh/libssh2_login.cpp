#include "core/ssh/libssh2_login.h"

#include "core/ssh/failures.h"
#include "core/ssh/known_hosts.h"
#include "core/ssh/prompts.h"

#include <cstring>

namespace signalbox {
namespace {

constexpr int kTries = 3;

/// Before 1.11 libssh2 signs with SHA-1, which servers no longer accept.
bool signsWithRsa() {
    return libssh2_version(0x010b00) != nullptr;
}

QString textOf(const void* bytes, size_t length) {
    return QString::fromUtf8(static_cast<const char*>(bytes), qsizetype(length));
}

} // namespace

Libssh2Login::Libssh2Login(Libssh2Link& link, const SshConfig& config, Credentials& credentials, bool mayHandOver,
                           CancelToken cancel)
    : link_(link), config_(config), credentials_(credentials), mayHandOver_(mayHandOver), cancel_(std::move(cancel)),
      user_(config.user().toStdString()) {}

bool Libssh2Login::isOver() const {
    return libssh2_userauth_authenticated(link_.session()) != 0 || link_.isClosed() || unanswered_;
}

int Libssh2Login::complete(const std::function<int()>& call) {
    // A server may wait this long for a tap on the user's phone.
    return link_.complete(call, std::chrono::seconds(credentials_.sentSecret() ? 120 : 30), cancel_);
}

bool Libssh2Login::progressed() {
    if (isOver())
        return true;
    const QString before = methods_;
    complete([this] {
        const char* list = libssh2_userauth_list(link_.session(), user_.data(), unsigned(user_.size()));
        if (list)
            methods_ = QString::fromUtf8(list);
        return list || isOver() ? 0 : libssh2_session_last_errno(link_.session());
    });
    return methods_ != before;
}

std::optional<QString> Libssh2Login::ask(const Question& question) {
    ++questions_;
    return credentials_.answer(question, 0, [this] { return cancel_.cancelled(); });
}

Attempt<void> Libssh2Login::run() {
    link_.context = this;
    const QString preferred = config_.value("preferredauthentications");
    const QStringList order = (preferred.isEmpty() ? "publickey,keyboard-interactive,password" : preferred).split(u',');
    QStringList untried = order;
    progressed();
    while (!isOver()) {
        const auto offered = [this](const QString& method) { return methods_.split(u',').contains(method); };
        const auto next = std::ranges::find_if(untried, offered);
        const QString method = next == untried.end() ? QString() : untried.takeAt(next - untried.begin());
        const bool kerberos = offered("gssapi-with-mic") && config_.isOn("gssapiauthentication");
        if (mayHandOver_ && method != u"publickey" && !credentials_.sentSecret() &&
            (kerberos || (offered("publickey") && !unusableKey_.isEmpty())))
            return Failures::needsOpenSsh(LinkStep::Login);
        if (method.isEmpty())
            break;
        if (method == u"publickey" && config_.isOn("pubkeyauthentication"))
            tryKeys();
        else if (method == u"keyboard-interactive" && config_.isOn("kbdinteractiveauthentication"))
            tryPrompts(true);
        else if (method == u"password" && config_.isOn("passwordauthentication"))
            tryPrompts(false);
    }
    if (libssh2_userauth_authenticated(link_.session()) != 0)
        return {};
    if (unanswered_ || skippedKey_)
        return Failures::unanswered(credentials_.canAsk());
    const bool dismissed = libssh2_session_last_errno(link_.session()) == LIBSSH2_ERROR_SOCKET_DISCONNECT;
    if (link_.isClosed() && !dismissed)
        return Failures::closed();
    if (!unusableKey_.isEmpty() && !credentials_.sentSecret())
        return Failures::needsOpenSsh(LinkStep::Login, unusableKey_);
    return Failures::loginRefused(config_.account(), methods_);
}

bool Libssh2Login::canUse(const KeyFile& key) {
    const QString type = KnownHosts::typeOf(key.publicKey);
    const bool impossible = type.contains(u'@'); // Certificates and security keys.
    const bool doubtful = key.hasCertificate || (key.isRsa && !signsWithRsa());
    if ((impossible || doubtful) && unusableKey_.isEmpty())
        unusableKey_ = key.path;
    // Each key that is offered in vain counts against the few tries that a server allows.
    return !impossible && !(doubtful && mayHandOver_);
}

bool Libssh2Login::tryKeys() {
    std::vector<KeyFile> files;
    for (const QString& path : config_.files("identityfile")) {
        if (auto key = KeyFile::read(path))
            files.push_back(std::move(*key));
    }
    return tryAgent(files) ||
           std::ranges::any_of(files, [this](const KeyFile& key) { return canUse(key) && tryFile(key); });
}

bool Libssh2Login::tryAgent(std::vector<KeyFile>& files) {
    QString socket = config_.files("identityagent").value(0, QStringLiteral("SSH_AUTH_SOCK"));
    if (socket == u"SSH_AUTH_SOCK" || socket.startsWith(u'$'))
        socket = qEnvironmentVariable(socket.remove(u'$').toUtf8().constData());
    if (socket.isEmpty() || config_.value("identityagent") == u"none")
        return false;
    const std::unique_ptr<LIBSSH2_AGENT, void (*)(LIBSSH2_AGENT*)> agent(libssh2_agent_init(link_.session()),
                                                                         libssh2_agent_free);
    libssh2_agent_set_identity_path(agent.get(), socket.toUtf8().constData());
    if (libssh2_agent_connect(agent.get()) != 0 || libssh2_agent_list_identities(agent.get()) != 0)
        return false;
    // As with OpenSSH, the keys that ssh_config names come first.
    std::vector<libssh2_agent_publickey*> named;
    std::vector<libssh2_agent_publickey*> others;
    const auto keyOf = [](const libssh2_agent_publickey* held) {
        const QByteArray blob(reinterpret_cast<const char*>(held->blob), qsizetype(held->blob_len));
        return KeyFile{.path = QString::fromUtf8(held->comment),
                       .publicKey = blob,
                       .isRsa = KnownHosts::typeOf(blob) == u"ssh-rsa"};
    };
    for (libssh2_agent_publickey* held = nullptr; libssh2_agent_get_identity(agent.get(), &held, held) == 0;) {
        const auto isHeld = [&](const KeyFile& file) {
            return file.publicKey == keyOf(held).publicKey && !file.hasCertificate;
        };
        (std::erase_if(files, isHeld) > 0 ? named : others).push_back(held);
    }
    if (!config_.isOn("identitiesonly"))
        named.insert(named.end(), others.begin(), others.end());
    return std::ranges::any_of(named, [&](libssh2_agent_publickey* held) {
        if (!canUse(keyOf(held)))
            return false;
        const int outcome = complete([&] { return libssh2_agent_userauth(agent.get(), user_.c_str(), held); });
        return isOver() || (outcome == LIBSSH2_ERROR_PUBLICKEY_UNVERIFIED && progressed());
    });
}

bool Libssh2Login::serverWants(const QByteArray& publicKey) {
    // libssh2 asks for a signature only once the server has said that it would take the key.
    bool wanted = false;
    void* flag = &wanted;
    const auto decline = [](LIBSSH2_SESSION*, unsigned char**, size_t*, const unsigned char*, size_t, void** abstract) {
        *static_cast<bool*>(*abstract) = true;
        return -1;
    };
    complete([&] {
        return libssh2_userauth_publickey(link_.session(), user_.c_str(),
                                          reinterpret_cast<const unsigned char*>(publicKey.constData()),
                                          size_t(publicKey.size()), decline, &flag);
    });
    return wanted;
}

bool Libssh2Login::tryFile(const KeyFile& key) {
    if (!key.isPrivate || (key.isEncrypted && !key.publicKey.isEmpty() && !serverWants(key.publicKey)))
        return isOver();
    const QByteArray path = key.path.toUtf8();
    int outcome = LIBSSH2_ERROR_FILE;
    for (int tries = key.isEncrypted ? kTries : 1; tries > 0 && outcome == LIBSSH2_ERROR_FILE; --tries) {
        const auto passphrase = key.isEncrypted ? ask({Question::Kind::Passphrase, key.path, {}}) : QString();
        if (!passphrase) {
            skippedKey_ = true;
            unanswered_ = credentials_.canAsk();
            return isOver();
        }
        const QByteArray secret = passphrase->toUtf8();
        outcome = complete([&] {
            return libssh2_userauth_publickey_fromfile_ex(link_.session(), user_.data(), unsigned(user_.size()),
                                                          nullptr, path.constData(), secret.constData());
        });
    }
    if (outcome == LIBSSH2_ERROR_FILE && !key.isEncrypted && unusableKey_.isEmpty())
        unusableKey_ = key.path;
    return isOver() || (outcome == LIBSSH2_ERROR_PUBLICKEY_UNVERIFIED && progressed());
}

bool Libssh2Login::tryPrompts(bool interactive) {
    for (int tries = 0; tries < kTries; ++tries) {
        const int asked = questions_;
        if (interactive) {
            complete([this] {
                const int outcome = libssh2_userauth_keyboard_interactive_ex(link_.session(), user_.data(),
                                                                             unsigned(user_.size()), answerPrompts);
                // Stopping here keeps the empty answer from being sent, which would count as a wrong one.
                return unanswered_ ? LIBSSH2_ERROR_AUTHENTICATION_FAILED : outcome;
            });
        } else if (const auto password = ask({Question::Kind::Password, config_.account(), {}})) {
            const QByteArray secret = password->toUtf8();
            complete([&] {
                return libssh2_userauth_password_ex(link_.session(), user_.data(), unsigned(user_.size()),
                                                    secret.constData(), unsigned(secret.size()), nullptr);
            });
        } else {
            unanswered_ = true;
        }
        if (progressed())
            return true;
        if (questions_ == asked)
            break;
    }
    return false;
}

void Libssh2Login::answerPrompts(const char* name, int nameLength, const char* instruction, int instructionLength,
                                 int count, const LIBSSH2_USERAUTH_KBDINT_PROMPT* prompts,
                                 LIBSSH2_USERAUTH_KBDINT_RESPONSE* responses, void** abstract) {
    auto& login = *static_cast<Libssh2Login*>(Libssh2Link::from(abstract).context);
    QString heading = textOf(name, size_t(nameLength)) + u'\n' + textOf(instruction, size_t(instructionLength));
    for (int i = 0; i < count && !login.unanswered_; ++i) {
        Question question = serverQuestion(login.config_.account(), textOf(prompts[i].text, prompts[i].length));
        question.text = (std::exchange(heading, {}) + u'\n' + question.text).trimmed();
        const std::optional<QString> answer = login.ask(question);
        login.unanswered_ = !answer;
        responses[i].text = strdup(answer.value_or(QString()).toUtf8().constData()); // libssh2 frees it.
        responses[i].length = unsigned(std::strlen(responses[i].text));
    }
}

} // namespace signalbox
