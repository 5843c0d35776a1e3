#include "core/host/price.h"

#include <QRegularExpression>

namespace signalbox {

Result<Price> Price::parse(const QString& text) {
    static const QRegularExpression form(
        QStringLiteral(R"(\A([\p{L}\p{Sc}]{0,8}) ?([0-9]{1,9}(?:[.,][0-9]{1,9})?) ?([\p{L}\p{Sc}]{0,8})\z)"));
    static const QRegularExpression thousands(QStringLiteral(R"(\A[1-9][0-9]{0,2},[0-9]{3}\z)"));
    const QRegularExpressionMatch parts = form.match(text.simplified());
    if (!parts.hasMatch() || (parts.capturedLength(1) > 0 && parts.capturedLength(3) > 0))
        return failure(Error::Kind::Unsupported, text,
                       tr("An hourly price is a number, with a currency if you like, such as 2.50 USD."));
    if (thousands.match(parts.captured(2)).hasMatch())
        return failure(Error::Kind::Unsupported, text,
                       tr("The comma in this price could mark decimals or thousands. Use a point, or leave it out."));
    return Price{parts.captured(2).replace(u',', u'.').toDouble(), parts.captured(1) + parts.captured(3)};
}

} // namespace signalbox
