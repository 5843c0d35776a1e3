#include "core/base/plain_text.h"

#include <QCoreApplication>
#include <QLocale>

#include <array>
#include <charconv>
#include <cmath>

namespace signalbox {
namespace {

template <typename... Arguments>
void appendChars(std::string& out, Arguments... arguments) {
    std::array<char, 64> buffer; // NOLINT(*-member-init): to_chars fills what is used
    out.append(buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), arguments...).ptr);
}

// The shortest digits that read back exactly, with an exponent only where Python would print one.
void appendFinite(std::string& out, double value) {
    const double size = std::abs(value);
    const bool fixed = size == 0 || (size >= 1e-4 && size < 1e16);
    appendChars(out, value, fixed ? std::chars_format::fixed : std::chars_format::scientific);
    if (fixed && value == std::trunc(value))
        out += ".0";
}

} // namespace

void appendInteger(std::string& out, int64_t value) {
    appendChars(out, value);
}

void appendCsvNumber(std::string& out, double value) {
    if (std::isfinite(value))
        appendFinite(out, value);
    else if (std::isnan(value))
        out += "nan";
    else
        out += value > 0 ? "inf" : "-inf";
}

void appendJsonNumber(std::string& out, double value) {
    if (std::isfinite(value))
        appendFinite(out, value);
    else if (std::isnan(value))
        out += R"("NaN")";
    else
        out += value > 0 ? R"("Infinity")" : R"("-Infinity")";
}

std::string csvCell(const QString& text) {
    QByteArray cell = text.toUtf8();
    if (!cell.isEmpty() && std::string_view("=+-@\t\r").find(cell.front()) != std::string_view::npos)
        cell.prepend('\'');
    if (std::string_view(cell.constData(), size_t(cell.size())).find_first_of(",\"\r\n") != std::string_view::npos)
        cell = '"' + cell.replace('"', "\"\"") + '"';
    return cell.toStdString();
}

std::string jsonString(const QString& text) {
    std::string out = "\"";
    for (const char byte : text.toStdString()) {
        if (static_cast<unsigned char>(byte) < 0x20) {
            out += byte < 0x10 ? "\\u000" : "\\u00";
            appendChars(out, int(byte), 16);
            continue;
        }
        if (byte == '"' || byte == '\\')
            out += '\\';
        out += byte;
    }
    return out + '"';
}

QString sizeText(int64_t bytes) {
    // QLocale has one word for any number of bytes, and the English units in every language.
    constexpr std::array kUnits{QT_TRANSLATE_NOOP("Size", "%1 KiB"), QT_TRANSLATE_NOOP("Size", "%1 MiB"),
                                QT_TRANSLATE_NOOP("Size", "%1 GiB"), QT_TRANSLATE_NOOP("Size", "%1 TiB"),
                                QT_TRANSLATE_NOOP("Size", "%1 PiB")};
    double amount = double(bytes) / 1024;
    size_t unit = 0;
    for (; amount >= 1023.95 && unit + 1 < kUnits.size(); ++unit)
        amount /= 1024;
    return bytes < 1024 ? QCoreApplication::translate("Size", "%Ln byte(s)", nullptr, int(bytes))
                        : QCoreApplication::translate("Size", kUnits[unit]).arg(QLocale().toString(amount, 'f', 1));
}

QString printable(QString text) {
    constexpr char16_t kControlPictures = 0x2400;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar character = text.at(i);
        if (character.unicode() < 0x20)
            text[i] = QChar(kControlPictures + character.unicode());
        else if (character.unicode() >= 0x7f && character.unicode() < 0xa0)
            text[i] = QChar::ReplacementCharacter;
    }
    return text;
}

} // namespace signalbox
