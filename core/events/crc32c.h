#pragma once

#include <cstdint>
#include <string_view>

namespace signalbox {

/// CRC-32C, by the processor's own instructions where it has them.
[[nodiscard]] uint32_t crc32c(std::string_view bytes);
/// The same by table look-ups, for other processors.
[[nodiscard]] uint32_t portableCrc32c(std::string_view bytes);

/// The checksum that records carry.
[[nodiscard]] inline uint32_t maskedCrc32c(std::string_view bytes) {
    const uint32_t crc = crc32c(bytes);
    return (crc >> 15 | crc << 17) + 0xa282ead8U;
}

} // namespace signalbox
