#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

// Encodings go by iconv's names. Qt 6.4 has the older ones only where it was built with ICU.
namespace signalbox {

struct Decoded {
    QString text; ///< As far as the bytes were valid. A byte-order mark is kept.
    bool whole = false;
};

[[nodiscard]] Decoded decodeAs(const QByteArray& encoding, const QByteArray& bytes);
/// Nothing if the encoding lacks one of the characters.
[[nodiscard]] std::optional<QByteArray> encodeAs(const QByteArray& encoding, const QString& text);

/// UTF-16 or UTF-32 where the first bytes say so, with or without a mark, and otherwise UTF-8.
[[nodiscard]] QByteArray unicodeEncodingOf(const QByteArray& bytes);
/// The likeliest encoding of Japanese, Russian or Western text that is not UTF-8. Empty if it is damaged UTF-8, or if
/// none would write the same bytes again.
[[nodiscard]] QByteArray guessEncoding(const QByteArray& bytes);
/// The name that people know.
[[nodiscard]] QString encodingName(const QByteArray& encoding);

} // namespace signalbox
