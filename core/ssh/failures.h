#pragma once

#include "core/host/link_state.h"

#include <QCoreApplication>

namespace signalbox {

/// The ways in which connecting fails, worded once for both transports: the cause, and what to do.
/// Only those of the kind Disconnected are tried again by themselves.
class Failures {
    Q_DECLARE_TR_FUNCTIONS(Failures)

public:
    using Failure = tl::unexpected<LinkFailure>;

    [[nodiscard]] static Failure badSetting(const QString& said);
    [[nodiscard]] static Failure unknownName(const QString& name);

    /// `cause` is an errno.
    [[nodiscard]] static Failure unreachable(const QString& host, int port, int cause);
    /// `said` is what ssh or the server gave as the reason, if anything.
    [[nodiscard]] static Failure closed(const QString& said = {});
    [[nodiscard]] static Failure lost();
    [[nodiscard]] static Failure notConnected();
    [[nodiscard]] static Failure noOpenSsh();
    /// `what` is a keyword of ssh_config or a key file, or empty for the server's algorithms.
    [[nodiscard]] static Failure needsOpenSsh(LinkStep step, const QString& what = {});
    /// Whether the failure is one of those.
    [[nodiscard]] static bool wantsOpenSsh(const LinkFailure& failure);

    /// `cause` is what went wrong with the jump host itself.
    [[nodiscard]] static Failure atJumpHost(const QString& jumpHost, const LinkFailure& cause);
    [[nodiscard]] static Failure beyondJumpHost(const QString& jumpHost, const QString& host, int port,
                                                const QString& said);

    enum class Distrust { NobodyToAsk, Declined, Forbidden, Unrecordable };
    [[nodiscard]] static Failure unknownKey(const QString& fingerprint, Distrust why);
    /// `place` is the file and line of the key that was expected.
    [[nodiscard]] static Failure changedKey(const QString& fingerprint, const QString& place, const QString& remedy);
    [[nodiscard]] static Failure revokedKey();

    [[nodiscard]] static Failure missingKeyFile(const QString& path);
    [[nodiscard]] static Failure loginRefused(const QString& account, const QString& methods);
    /// Whether the failure is one of those, and so says that the password was wrong.
    [[nodiscard]] static bool isRefusal(const LinkFailure& failure);
    [[nodiscard]] static Failure unanswered(bool couldAsk);
    [[nodiscard]] static Failure noAccess(const QString& said);
};

} // namespace signalbox
