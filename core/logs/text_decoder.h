#pragma once

#include <QStringDecoder>

#include <optional>
#include <string>

namespace signalbox {

/// Turns the bytes of a text file into UTF-8, without a byte-order mark. It recognises UTF-16 and UTF-32.
class TextDecoder {
public:
    /// The text is valid until the next call. The first bytes are held back until the encoding is clear.
    [[nodiscard]] std::string_view decode(std::string_view bytes);

    /// Zero bytes are part of the text, and not space that has yet to be written.
    [[nodiscard]] bool isWide() const { return wide_.has_value(); }
    /// Whether a file that starts with these bytes, at least kStartBytes of them, is UTF-16 or UTF-32.
    [[nodiscard]] static std::optional<QStringConverter::Encoding> wideEncoding(std::string_view start);

    /// UTF-8 text without the byte-order marks at its start. Joining files leaves them at the start of any line.
    [[nodiscard]] static std::string_view withoutMarks(std::string_view text);

    static constexpr size_t kStartBytes = 4;

private:
    std::string start_;
    bool decided_ = false;
    std::optional<QStringDecoder> wide_;
    QStringEncoder utf8_{QStringConverter::Utf8};
    QByteArray text_;
};

} // namespace signalbox
