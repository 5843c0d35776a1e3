#include "ui/theme/numbers.h"

#include <QLocale>
#include <QStringList>

#include <array>
#include <charconv>
#include <cmath>

namespace signalbox {
namespace {

/// Turns C's 1.500e-06 into the locale's 1.5e-6.
QString tidy(const QString& text) {
    const qsizetype exponent = text.indexOf(u'e');
    QString digits = text.left(exponent);
    while (digits.contains(u'.') && (digits.endsWith(u'0') || digits.endsWith(u'.')))
        digits.chop(1);
    if (digits == u"-0")
        digits.remove(0, 1);
    digits.replace(u'.', QLocale().decimalPoint()).replace(u'-', u'−');
    return exponent < 0 ? digits : digits + u'e' + QString::number(text.mid(exponent + 1).toInt());
}

QString whole(double value) {
    return QLocale().toString(qint64(value)).replace(u'-', u'−');
}

QString nonFinite(double value) {
    return QString::fromUtf8(std::isnan(value) ? "NaN" : value > 0 ? "∞" : "−∞");
}

int decade(double value) {
    return int(std::floor(std::log10(std::abs(value)) + 1e-9));
}

template <typename T>
QString shortest(T value) {
    std::array<char, 64> buffer{};
    const bool fixed = value == 0 || (std::abs(value) >= T(1e-4) && std::abs(value) < T(1e15));
    const auto format = fixed ? std::chars_format::fixed : std::chars_format::scientific;
    const char* end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, format).ptr;
    return tidy(QString::fromLatin1(buffer.data(), end - buffer.data()));
}

} // namespace

QString Numbers::rounded(double value, int digits) {
    if (!std::isfinite(value))
        return nonFinite(value);
    if (value != 0 && (decade(value) < -3 || decade(value) > 6))
        return tidy(QString::number(value, 'e', digits - 1));
    if (value == std::trunc(value))
        return whole(value);
    // Trailing zeros stay, so that a live value does not change its width.
    return QLocale().toString(value, 'f', std::max(digits - 1 - decade(value), 0)).replace(u'-', u'−');
}

QString Numbers::exact(double value) {
    if (!std::isfinite(value))
        return nonFinite(value);
    return double(float(value)) == value ? shortest(float(value)) : shortest(value);
}

QString Numbers::tick(double value, double largest, double spacing) {
    if (value == 0)
        return QStringLiteral("0");
    // Spacings such as 0.25 need one digit more than their decade. Trailing zeros are dropped anyway.
    const int lastDigit = decade(spacing) - 1;
    const int size = decade(largest);
    if (size < -2 || size >= 15)
        return tidy(QString::number(value, 'e', std::clamp(decade(value) - lastDigit, 0, 16)));
    const int thousands = std::clamp(decade(value) / 3, 0, 4);
    if (thousands > 0 && 3 * (size / 3) - lastDigit <= 3) {
        constexpr std::array kSuffixes{u'k', u'M', u'B', u'T'};
        return tidy(QString::number(value / std::pow(1000, thousands), 'f', 3)) + kSuffixes[size_t(thousands - 1)];
    }
    if (lastDigit >= -1 && value == std::trunc(value))
        return whole(value);
    return tidy(QString::number(value, 'f', std::clamp(-lastDigit, 0, 18)));
}

QString Numbers::count(double value) {
    if (value < 10'000)
        return QLocale().toString(qint64(value));
    const double unit = std::pow(10, decade(value) - 2);
    const double short3 = std::round(value / unit) * unit;
    return tick(short3, short3, 10 * unit);
}

QString Numbers::duration(double seconds, double precision) {
    if (!(std::abs(seconds) < 1e12))
        return tr("%1 s").arg(rounded(seconds));
    if (seconds < 0)
        return u'−' + duration(-seconds, precision);
    if (precision == 0)
        precision = seconds < 10 ? 0.01 : seconds < 3600 ? 1 : seconds < 86400 ? 60 : 3600;
    double rest = std::round(seconds / precision) * precision;
    QStringList parts;
    const std::array units{std::pair(86400.0, tr("%1 d")), std::pair(3600.0, tr("%1 h")),
                           std::pair(60.0, tr("%1 min"))};
    for (const auto& [length, pattern] : units) {
        if (const double whole = std::floor(rest / length + 1e-9); whole > 0) {
            parts.append(pattern.arg(qint64(whole)));
            rest -= whole * length;
        }
    }
    if (rest >= precision / 2 || parts.isEmpty())
        parts.append(tr("%1 s").arg(tidy(QString::number(rest, 'f', std::clamp(-decade(precision), 0, 9)))));
    return parts.join(u' ');
}

QString Numbers::roughDuration(double seconds) {
    const double unit = seconds < 60 ? 1 : seconds < 3600 ? 60 : seconds < 86400 ? 3600 : 86400;
    return duration(std::floor(std::max(seconds, 0.0) / unit) * unit, unit);
}

} // namespace signalbox
