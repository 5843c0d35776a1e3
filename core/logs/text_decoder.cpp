#include "core/logs/text_decoder.h"

namespace signalbox {

std::optional<QStringConverter::Encoding> TextDecoder::wideEncoding(std::string_view start) {
    const auto marked = QStringConverter::encodingForData(QByteArrayView(start.data(), kStartBytes));
    if (marked)
        return *marked == QStringConverter::Utf8 ? std::nullopt : marked;
    const auto zero = [start](size_t index) { return start[index] == '\0'; };
    if (!zero(0) && zero(1) && !zero(2) && zero(3))
        return QStringConverter::Utf16LE;
    if (zero(0) && !zero(1) && zero(2) && !zero(3))
        return QStringConverter::Utf16BE;
    return std::nullopt;
}

std::string_view TextDecoder::withoutMarks(std::string_view text) {
    constexpr std::string_view kMark = "\xef\xbb\xbf";
    while (text.starts_with(kMark))
        text.remove_prefix(kMark.size());
    return text;
}

std::string_view TextDecoder::decode(std::string_view bytes) {
    if (!decided_) {
        start_ += bytes;
        if (start_.size() < kStartBytes)
            return {};
        decided_ = true;
        bytes = start_;
        if (const auto encoding = wideEncoding(bytes))
            wide_.emplace(*encoding);
        bytes = withoutMarks(bytes);
    } else if (!start_.empty()) {
        std::string().swap(start_);
    }
    if (!wide_)
        return bytes;
    const QString wide = wide_->decode(QByteArrayView(bytes.data(), qsizetype(bytes.size())));
    text_ = utf8_.encode(wide);
    return {text_.constData(), size_t(text_.size())};
}

} // namespace signalbox
