#pragma once

#include "core/base/result.h"

#include <QCoreApplication>

namespace signalbox {

/// [user@]host[:port], where the host may be an alias from ssh_config. No part of a parsed one can pass for an option,
/// or mean anything to the shell that runs a ProxyCommand.
struct Address {
    Q_DECLARE_TR_FUNCTIONS(Address)

public:
    QString user; ///< Empty to leave it to ssh_config.
    QString host; ///< Without the brackets of an IPv6 address.
    int port = 0; ///< 0 to leave it to ssh_config.

    [[nodiscard]] static Result<Address> parse(const QString& text);
    [[nodiscard]] QString toString() const;

    bool operator==(const Address&) const = default;
};

} // namespace signalbox
