#pragma once

#include <QtEndian>

#include <string>
#include <string_view>

// Numbers and strings as SSH and SFTP write them: big-endian, and a string after its length.
namespace signalbox {

template <typename T>
[[nodiscard]] std::string wireNumber(T value) {
    std::string bytes(sizeof value, '\0');
    qToBigEndian(value, bytes.data());
    return bytes;
}

[[nodiscard]] inline std::string wireText(std::string_view text) {
    return wireNumber(uint32_t(text.size())).append(text);
}

/// Reads field after field. Past the end they are empty or 0, and it is no longer ok().
class WireFields {
public:
    explicit WireFields(std::string_view bytes) : rest_(bytes) {}

    [[nodiscard]] bool ok() const { return ok_; }

    template <typename T>
    T number() {
        const std::string_view bytes = take(sizeof(T));
        return ok_ ? qFromBigEndian<T>(bytes.data()) : 0;
    }
    std::string_view text() { return take(number<uint32_t>()); }

private:
    std::string_view take(size_t count) {
        ok_ = ok_ && count <= rest_.size();
        const std::string_view bytes = rest_.substr(0, ok_ ? count : 0);
        rest_.remove_prefix(bytes.size());
        return bytes;
    }

    std::string_view rest_;
    bool ok_ = true;
};

} // namespace signalbox
