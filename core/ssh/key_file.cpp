#include "core/ssh/key_file.h"

#include "core/base/small_file.h"
#include "core/remote/wire_fields.h"

#include <QFile>

namespace signalbox {
namespace {

QByteArray startOf(const QString& path) {
    constexpr qint64 kLongestKey = 1 << 16;
    return readSmallFile(path, kLongestKey).value_or(QByteArray());
}

QByteArray keyOnLine(const QByteArray& line) {
    return QByteArray::fromBase64(line.simplified().split(' ').value(1));
}

} // namespace

std::optional<KeyFile> KeyFile::read(const QString& path) {
    const QByteArray text = startOf(path);
    KeyFile key{path, keyOnLine(startOf(path + ".pub"))};
    if (text.isEmpty() && key.publicKey.isEmpty())
        return std::nullopt;
    key.isPrivate = text.contains("PRIVATE KEY-----");
    key.hasCertificate = QFile::exists(path + "-cert.pub");
    if (const QByteArray begin = "-----BEGIN OPENSSH PRIVATE KEY-----"; text.contains(begin)) {
        // After its magic: the cipher, how its key is derived, the options for that, a count, and the public key.
        const std::string body = QByteArray::fromBase64(text.mid(text.indexOf(begin) + begin.size())).toStdString();
        WireFields fields(std::string_view(body).substr(std::min(sizeof "openssh-key-v1", body.size())));
        key.isEncrypted = fields.text() != "none";
        fields.text();
        fields.text();
        fields.number<uint32_t>();
        key.publicKey = QByteArrayView(fields.text()).toByteArray();
    } else if (key.isPrivate) {
        key.isEncrypted = text.contains("ENCRYPTED");
    } else if (!text.isEmpty()) {
        key.publicKey = keyOnLine(text);
    }
    // A PEM file that does not say otherwise nearly always holds an RSA key.
    key.isRsa = key.publicKey.isEmpty() ? !text.contains("BEGIN EC") : key.publicKey.mid(4).startsWith("ssh-rsa");
    return key;
}

} // namespace signalbox
