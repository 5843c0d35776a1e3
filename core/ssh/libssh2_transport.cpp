#include "core/ssh/failures.h"
#include "core/ssh/known_hosts.h"
#include "core/ssh/libssh2_login.h"
#include "core/ssh/libssh2_session.h"
#include "core/ssh/transports.h"

namespace signalbox {
namespace {

QString keyTypeOf(const QString& algorithm) {
    return algorithm.startsWith(u"rsa-sha2-") ? QStringLiteral("ssh-rsa") : algorithm;
}

/// Leaves out the names that libssh2 does not know. It would do so itself, but 1.10 with an overlapping memcpy.
bool prefer(LIBSSH2_SESSION* session, int kind, const QString& list) {
    const char** names = nullptr;
    const int count = libssh2_session_supported_algs(session, kind, &names);
    QStringList supported;
    for (int i = 0; i < count; ++i)
        supported.append(QLatin1String(names[i]));
    if (count > 0)
        libssh2_free(session, names);
    QStringList chosen = list.split(u',');
    chosen.removeIf([&](const QString& name) { return !supported.contains(name); });
    if (chosen.isEmpty())
        return false;
    // These are no algorithms but extensions, which some releases offer only if they are named.
    chosen += supported.filter(u"ext-info-") + supported.filter(u"kex-strict-");
    return libssh2_session_method_pref(session, kind, chosen.join(u',').toUtf8().constData()) == 0;
}

/// Allows what ssh_config allows, and no more. False if libssh2 has none of some kind.
bool chooseAlgorithms(LIBSSH2_SESSION* session, const SshConfig& config, const KnownHosts& known) {
    QString hostKeys = config.value("hostkeyalgorithms");
    if (hostKeys.isEmpty())
        hostKeys = "ssh-ed25519,ecdsa-sha2-nistp256,ecdsa-sha2-nistp384,ecdsa-sha2-nistp521,rsa-sha2-512,rsa-sha2-256";
    QStringList ordered = hostKeys.split(u',');
    ordered.removeIf([](const QString& algorithm) { return algorithm.contains(u'@'); });
    // Or a host that is known by one type of key would show another, and seem to have changed.
    std::ranges::stable_partition(
        ordered, [types = known.types()](const QString& algorithm) { return types.contains(keyTypeOf(algorithm)); });
    const std::initializer_list<std::pair<int, QString>> choices{
        {LIBSSH2_METHOD_HOSTKEY, ordered.join(u',')},       {LIBSSH2_METHOD_KEX, config.value("kexalgorithms")},
        {LIBSSH2_METHOD_CRYPT_CS, config.value("ciphers")}, {LIBSSH2_METHOD_CRYPT_SC, config.value("ciphers")},
        {LIBSSH2_METHOD_MAC_CS, config.value("macs")},      {LIBSSH2_METHOD_MAC_SC, config.value("macs")}};
    return std::ranges::all_of(choices, [session](const auto& choice) {
        return choice.second.isEmpty() || prefer(session, choice.first, choice.second);
    });
}

Attempt<void> checkHostKey(const QByteArray& key, const KnownHosts& known, const SshConfig& config,
                           Credentials& credentials, bool mayHandOver, const CancelToken& cancel) {
    using enum KnownHosts::Verdict;
    const KnownHosts::Verdict verdict = known.judge(key);
    if (verdict == Known)
        return {};
    if (verdict == Revoked)
        return Failures::revokedKey();
    if (known.hasAuthority())
        return Failures::needsOpenSsh(LinkStep::HostKey, QStringLiteral("@cert-authority"));
    // The host may well have the recorded key too, of a type that libssh2 could not ask for.
    if (verdict == Changed && !known.types().contains(KnownHosts::typeOf(key)) &&
        (mayHandOver || known.types().contains(u"ssh-rsa")))
        return Failures::needsOpenSsh(LinkStep::HostKey);
    if (verdict == Changed)
        return known.refusalOf(key);

    const QString fingerprint = KnownHosts::fingerprint(key);
    const QString strictness = config.value("stricthostkeychecking");
    if (strictness == u"true" || strictness == u"yes")
        return Failures::unknownKey(fingerprint, Failures::Distrust::Forbidden);
    const Question question{Question::Kind::HostKey, config.account().section(u'@', -1), fingerprint};
    const bool asks = strictness.isEmpty() || strictness == u"ask";
    // A key that is accepted unasked and not recorded would let any key in next time.
    if (!asks && known.record(key))
        return {};
    if (!asks && !credentials.canAsk())
        return Failures::unknownKey(fingerprint, Failures::Distrust::Unrecordable);
    if (!credentials.answer(question, 0, [&] { return cancel.cancelled(); }))
        return Failures::unknownKey(fingerprint, credentials.canAsk() ? Failures::Distrust::Declined
                                                                      : Failures::Distrust::NobodyToAsk);
    std::ignore = known.record(key); // If that fails the user is asked again next time, as with ssh.
    return {};
}

} // namespace

SessionAttempt connectWithLibssh2(const SshConfig& config, Credentials& credentials, bool mayHandOver,
                                  const CancelToken& cancel) {
    if (const QString keyword = config.beyondLibssh2(); !keyword.isEmpty())
        return Failures::needsOpenSsh(LinkStep::Connection, keyword);
    // It would work, but not as the user has asked.
    if (mayHandOver && (config.isOn("controlpath") || config.isOn("setenv") || config.isOn("compression")))
        return Failures::needsOpenSsh(LinkStep::Connection);
    auto dialled = Libssh2Link::dial(config, cancel);
    if (!dialled)
        return tl::unexpected(dialled.error());
    Libssh2Link& link = **dialled;
    const KnownHosts known(config);
    if (!chooseAlgorithms(link.session(), config, known))
        return Failures::needsOpenSsh(LinkStep::Connection);
    const int outcome = link.complete([&] { return libssh2_session_handshake(link.session(), link.socket()); },
                                      config.connectTimeout(), cancel);
    if (outcome == LIBSSH2_ERROR_TIMEOUT)
        return Failures::unreachable(config.host(), config.port(), ETIMEDOUT);
    if (outcome != 0 && (outcome == LIBSSH2_ERROR_KEX_FAILURE || !link.isClosed()))
        return Failures::needsOpenSsh(LinkStep::Connection);
    size_t length = 0;
    const char* key = outcome == 0 ? libssh2_session_hostkey(link.session(), &length, nullptr) : nullptr;
    if (!key)
        return Failures::closed();

    return checkHostKey({key, qsizetype(length)}, known, config, credentials, mayHandOver, cancel)
        .and_then([&] { return Libssh2Login(link, config, credentials, mayHandOver, cancel).run(); })
        .and_then([&]() -> SessionAttempt {
            Result<SocketPair> bell = SocketPair::make();
            if (!bell)
                return Failures::closed(bell.error().message());
            return std::make_unique<Libssh2Session>(std::move(*dialled), std::move(*bell));
        });
}

} // namespace signalbox
