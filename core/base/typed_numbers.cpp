#include "core/base/typed_numbers.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace signalbox {
namespace {

/// A Japanese input method types full-width digits.
QString withPlainDigits(const QString& text) {
    return text.normalized(QString::NormalizationForm_KC).trimmed().replace(u'−', u'-');
}

} // namespace

std::optional<double> numberTyped(const QString& text) {
    const QString typed = withPlainDigits(text);
    bool valid = false;
    double value = typed.toDouble(&valid);
    if (!valid && !typed.startsWith(u'0') && !typed.startsWith(u"-0"))
        value = QLocale().toDouble(typed, &valid);
    if (!valid)
        value = QString(typed).replace(u',', u'.').toDouble(&valid);
    return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<double> countTyped(const QString& text) {
    const QString typed = withPlainDigits(text);
    bool valid = false;
    const qlonglong count = QLocale().toLongLong(typed, &valid);
    return valid && !typed.startsWith(u'0') && !typed.startsWith(u"-0") ? double(count) : numberTyped(typed);
}

QString withDecimalPoint(QString amount) {
    static const QRegularExpression comma(QStringLiteral(R"((?<=\d),(?=\d{1,2}(?!\d))|(?<=(?<!\d)0),(?=\d))"));
    return amount.replace(comma, QStringLiteral("."));
}

} // namespace signalbox
