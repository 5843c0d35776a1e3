#include "core/config/amounts.h"

#include <QRegularExpression>

#include <array>
#include <cmath>

namespace signalbox {

int64_t bytesIn(const QString& size) {
    static const QRegularExpression parts(QStringLiteral(R"(([\d.]+) ?(\D))"));
    const QRegularExpressionMatch match = parts.match(size.toUpper());
    return int64_t(
        std::ldexp(match.captured(1).toDouble(), 10 * int(QStringView(u" KMGT").indexOf(match.captured(2)))));
}

int64_t secondsIn(const QString& duration) {
    static const QRegularExpression parts(QStringLiteral(R"(([\d.]+) ?([dhms]))"));
    static const QRegularExpression clock(QStringLiteral(R"((\d+):(\d+):(\d+))"));
    const QString spelt = QString(duration).replace(u'-', u'd').replace(clock, QStringLiteral("\\1h\\2m\\3s"));
    double seconds = 0;
    for (const QRegularExpressionMatch& match : parts.globalMatch(spelt))
        seconds += match.captured(1).toDouble() *
                   std::array{86400, 3600, 60, 1}.at(size_t(QStringView(u"dhms").indexOf(match.captured(2))));
    return int64_t(std::ceil(seconds));
}

} // namespace signalbox
