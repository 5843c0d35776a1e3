#include "core/host/address.h"

#include <QRegularExpression>

namespace signalbox {

Result<Address> Address::parse(const QString& text) {
    const qsizetype at = text.lastIndexOf(u'@');
    Address address{text.left(std::max<qsizetype>(at, 0)), text.mid(at + 1)};
    if (address.user.contains(u':')) // What follows the colon is not repeated in the message.
        return failure(Error::Kind::Unsupported, address.host,
                       tr("An address cannot hold a password. Signalbox asks for it when it connects."));
    const auto refuse = [&](const QString& why) { return failure(Error::Kind::Unsupported, text, why); };

    static const QRegularExpression withPort(QStringLiteral(R"(\A(?|\[(.*)\]|([^:]*))(?::([^:]*))?\z)"));
    if (const auto parts = withPort.match(address.host); parts.hasMatch()) {
        constexpr int kLastPort = 65535;
        address.port = parts.captured(2).toInt();
        if (parts.capturedStart(2) >= 0 && (address.port < 1 || address.port > kLastPort))
            return refuse(tr("The port must be a number from 1 to 65535."));
        address.host = parts.captured(1);
    }
    static const QRegularExpression host(QStringLiteral(
        R"(\A([\p{L}\p{N}_][\p{L}\p{M}\p{N}_.+-]{0,252}|[\da-fA-F]*:[\da-fA-F]*:[\da-fA-F:.]*(%\w+)?)\z)"));
    static const QRegularExpression user(QStringLiteral(R"(\A[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.+@\\-]{0,255}\z)"));
    if (!host.match(address.host).hasMatch())
        return refuse(tr("This is not an address. Write host, user@host or user@host:port, with only letters, digits, "
                         "dots and inner hyphens in the host’s name."));
    if (at >= 0 && !user.match(address.user).hasMatch())
        return refuse(tr("A user name has only letters, digits, dots and inner hyphens."));
    return address;
}

QString Address::toString() const {
    return (user.isEmpty() ? QString() : user + u'@') + (host.contains(u':') ? u'[' + host + u']' : host) +
           (port == 0 ? QString() : u':' + QString::number(port));
}

} // namespace signalbox
