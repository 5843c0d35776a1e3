#pragma once

#include "core/ssh/ssh_config.h"

namespace signalbox {

/// What the known_hosts files say about one host. libssh2's own reader knows neither patterns nor markers.
class KnownHosts {
public:
    explicit KnownHosts(const SshConfig& config);

    enum class Verdict { Known, Unknown, Changed, Revoked };
    /// `key` is in SSH's wire form. Any other key than the recorded ones is a change, whatever its type.
    [[nodiscard]] Verdict judge(const QByteArray& key) const;
    /// The types of the recorded keys, which the server must be asked for first.
    [[nodiscard]] QStringList types() const;
    /// The host's certificate can vouch for it, which only OpenSSH can check.
    [[nodiscard]] bool hasAuthority() const { return hasAuthority_; }
    /// The refusal of a key that has changed.
    [[nodiscard]] tl::unexpected<LinkFailure> refusalOf(const QByteArray& key) const;
    /// Appends the key to the user's file. False if it cannot be written.
    [[nodiscard]] bool record(const QByteArray& key) const;

    /// "ED25519 SHA256:…".
    [[nodiscard]] static QString fingerprint(const QByteArray& key);
    [[nodiscard]] static QString typeOf(const QByteArray& key);

private:
    struct Line {
        QByteArray key;
        QString file;
        int number;
    };

    void read(const QString& file, const QByteArray& plainName);

    QByteArray name_;
    QString userFile_;
    bool hashes_;
    std::vector<Line> recorded_;
    QList<QByteArray> onUsualPort_; ///< They count for the host, but never against it.
    QList<QByteArray> revoked_;
    bool hasAuthority_ = false;
};

} // namespace signalbox
