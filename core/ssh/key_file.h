#pragma once

#include <QString>

#include <optional>

namespace signalbox {

/// What can be learnt of a private key without its passphrase.
struct KeyFile {
    QString path;
    QByteArray publicKey;   ///< In SSH's wire form. Empty for a PEM file with no .pub beside it.
    bool isPrivate = false; ///< An IdentityFile may also be a public key, which picks one from the agent.
    bool isEncrypted = false;
    bool isRsa = false;
    bool hasCertificate = false;

    /// Nothing if there is no such file.
    [[nodiscard]] static std::optional<KeyFile> read(const QString& path);
};

} // namespace signalbox
