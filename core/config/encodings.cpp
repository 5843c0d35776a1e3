#include "core/config/encodings.h"

#include <limits>

#include <iconv.h>

namespace signalbox {
namespace {

/// The bytes as far as they could be converted, and whether that is all.
std::pair<QByteArray, bool> convert(const char* from, const char* to, QByteArray bytes) {
    iconv_t converter = iconv_open(to, from);
    if (reinterpret_cast<intptr_t>(converter) == -1)
        return {};
    QByteArray result(bytes.size() * 4, Qt::Uninitialized);
    char* in = bytes.data();
    char* out = result.data();
    auto inLeft = size_t(bytes.size());
    auto outLeft = size_t(result.size());
    const bool whole = iconv(converter, &in, &inLeft, &out, &outLeft) == 0;
    iconv_close(converter);
    return {result.chopped(qsizetype(outLeft)), whole};
}

/// Grows with how much the text looks like words, rather than like one encoding read as another.
qsizetype plausibility(const QString& text) {
    qsizetype score = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar c = text[i];
        const QChar before = i > 0 ? text[i - 1] : QChar();
        const QChar after = i + 1 < text.size() ? text[i + 1] : QChar();
        const auto isAsciiLetter = [](QChar other) { return other.unicode() < 128 && other.isLetter(); };
        const bool inLatinWord = isAsciiLetter(before) || isAsciiLetter(after);
        if (c.unicode() >= 0x3000 && c.unicode() <= 0x30FF) // Kana, and the punctuation of Japanese.
            score += 6;
        else if (c.script() == QChar::Script_Han)
            score += !inLatinWord ? 2 : int(before.isUpper());
        else if (c.script() == QChar::Script_Cyrillic)
            score += inLatinWord || (i > 1 && isAsciiLetter(text[i - 2]) && before.isLetter()) ? -1
                     : before.script() == QChar::Script_Cyrillic && c.isLower()                ? 2
                                                                                               : 0;
        else if (c.unicode() >= 0x2200 && c.unicode() <= 0x25FF) // What KOI8-R has besides letters.
            score -= 1;
        else if (c.unicode() > 127)
            score += c.script() == QChar::Script_Latin && inLatinWord ? 1 : 0;
    }
    return score;
}

} // namespace

Decoded decodeAs(const QByteArray& encoding, const QByteArray& bytes) {
    const auto [wide, whole] =
        convert(encoding.constData(), Q_BYTE_ORDER == Q_LITTLE_ENDIAN ? "UTF-16LE" : "UTF-16BE", bytes);
    return {QString(reinterpret_cast<const QChar*>(wide.constData()), wide.size() / 2), whole};
}

std::optional<QByteArray> encodeAs(const QByteArray& encoding, const QString& text) {
    const auto [bytes, whole] = convert("UTF-8", encoding.constData(), text.toUtf8());
    return whole ? std::optional(bytes) : std::nullopt;
}

QByteArray unicodeEncodingOf(const QByteArray& bytes) {
    const auto zero = [&](qsizetype i) { return i < bytes.size() && bytes[i] == '\0'; };
    if (zero(0) && zero(1))
        return "UTF-32BE";
    const bool little = bytes.startsWith("\xff\xfe") || zero(1);
    if (little && zero(2) && zero(3))
        return "UTF-32LE";
    return little ? "UTF-16LE" : bytes.startsWith("\xfe\xff") || zero(0) ? "UTF-16BE" : "UTF-8";
}

QByteArray guessEncoding(const QByteArray& bytes) {
    const QString lenient = QString::fromUtf8(bytes);
    const qsizetype bad = lenient.count(QChar::ReplacementCharacter);
    // Three bytes are UTF-8 by chance more rarely than two.
    qsizetype good = 0;
    for (const QChar c : lenient)
        good += c == QChar::ReplacementCharacter ? 0 : int(c.unicode() > 0x7F) + int(c.unicode() > 0x7FF);
    if (good > 2 * bad || bytes.startsWith("\xef\xbb\xbf") || bytes.contains('\0'))
        return {};
    QByteArray best;
    qsizetype bestScore = std::numeric_limits<qsizetype>::min();
    for (const char* encoding : {"CP1252", "CP1251", "KOI8-R", "CP932", "EUC-JP"}) {
        const Decoded decoded = decodeAs(encoding, bytes);
        if (const qsizetype score = plausibility(decoded.text);
            decoded.whole && score > bestScore && encodeAs(encoding, decoded.text) == bytes) {
            best = encoding;
            bestScore = score;
        }
    }
    return best;
}

QString encodingName(const QByteArray& encoding) {
    return encoding == "CP932" ? QStringLiteral("Shift-JIS") : QString::fromLatin1(encoding).replace("CP", "Windows-");
}

} // namespace signalbox
