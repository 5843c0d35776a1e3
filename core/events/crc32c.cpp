#include "core/events/crc32c.h"

#include <QtEndian>

#include <array>

#if defined(__x86_64__)
#include <nmmintrin.h>
#define SIGNALBOX_CRC_TARGET __attribute__((target("sse4.2")))
#elif defined(__aarch64__) && defined(__linux__)
#include <arm_acle.h>
#include <sys/auxv.h>
#define SIGNALBOX_CRC_TARGET __attribute__((target("+crc")))
#endif

namespace signalbox {
namespace {

using Table = std::array<uint32_t, 256>;

constexpr Table kByteTable = [] {
    Table table{};
    for (uint32_t byte = 0; byte < table.size(); ++byte) {
        uint32_t crc = byte;
        for (int bit = 0; bit < 8; ++bit)
            crc = crc >> 1 ^ ((crc & 1U) != 0 ? 0x82f63b78U : 0);
        table[byte] = crc;
    }
    return table;
}();

constexpr uint32_t addByte(uint32_t crc, uint8_t byte) {
    return kByteTable[(crc ^ byte) & 0xffU] ^ crc >> 8;
}

#ifdef SIGNALBOX_CRC_TARGET

#if defined(__x86_64__)
bool hasInstructions() noexcept {
    __builtin_cpu_init();
    return __builtin_cpu_supports("sse4.2") != 0;
}
SIGNALBOX_CRC_TARGET inline uint64_t add8(uint64_t crc, const char* at) {
    return _mm_crc32_u64(crc, qFromLittleEndian<uint64_t>(at));
}
SIGNALBOX_CRC_TARGET inline uint32_t add4(uint32_t crc, const char* at) {
    return _mm_crc32_u32(crc, qFromLittleEndian<uint32_t>(at));
}
SIGNALBOX_CRC_TARGET inline uint32_t add1(uint32_t crc, const char* at) {
    return _mm_crc32_u8(crc, uint8_t(*at));
}
#else
bool hasInstructions() noexcept {
    return (getauxval(AT_HWCAP) & HWCAP_CRC32) != 0;
}
SIGNALBOX_CRC_TARGET inline uint64_t add8(uint64_t crc, const char* at) {
    return __crc32cd(uint32_t(crc), qFromLittleEndian<uint64_t>(at));
}
SIGNALBOX_CRC_TARGET inline uint32_t add4(uint32_t crc, const char* at) {
    return __crc32cw(crc, qFromLittleEndian<uint32_t>(at));
}
SIGNALBOX_CRC_TARGET inline uint32_t add1(uint32_t crc, const char* at) {
    return __crc32cb(crc, uint8_t(*at));
}
#endif

// The instruction takes three cycles and a new one can start each cycle, so long input is
// summed as three interleaved lanes. A CRC is linear, which lets tables join the lanes.
constexpr size_t kLane = 512;

constexpr std::array<Table, 4> kLaneTables = [] {
    std::array<uint32_t, 32> bits{};
    for (size_t bit = 0; bit < bits.size(); ++bit) {
        bits[bit] = 1U << bit;
        for (size_t i = 0; i < kLane; ++i)
            bits[bit] = addByte(bits[bit], 0);
    }
    std::array<Table, 4> tables{};
    for (size_t place = 0; place < 4; ++place) {
        for (size_t bit = 0; bit < 8; ++bit) {
            for (size_t lower = 0; lower < size_t(1) << bit; ++lower)
                tables[place][size_t(1) << bit | lower] = tables[place][lower] ^ bits[8 * place + bit];
        }
    }
    return tables;
}();

/// The CRC after kLane more zero bytes.
inline uint64_t skipLane(uint64_t crc) {
    return kLaneTables[0][crc & 0xffU] ^ kLaneTables[1][crc >> 8 & 0xffU] ^ kLaneTables[2][crc >> 16 & 0xffU] ^
           kLaneTables[3][crc >> 24 & 0xffU];
}

SIGNALBOX_CRC_TARGET uint32_t hardwareCrc32c(std::string_view bytes) {
    const char* at = bytes.data();
    size_t left = bytes.size();
    uint64_t wide = ~0U;
    for (; left >= 3 * kLane; left -= 3 * kLane, at += 3 * kLane) {
        uint64_t second = 0;
        uint64_t third = 0;
        for (size_t i = 0; i < kLane; i += 8) {
            wide = add8(wide, at + i);
            second = add8(second, at + kLane + i);
            third = add8(third, at + 2 * kLane + i);
        }
        wide = skipLane(skipLane(wide) ^ second) ^ third;
    }
    for (; left >= 8; left -= 8, at += 8)
        wide = add8(wide, at);
    auto crc = uint32_t(wide);
    if (left >= 4) {
        crc = add4(crc, at);
        left -= 4;
        at += 4;
    }
    for (; left > 0; --left, ++at)
        crc = add1(crc, at);
    return ~crc;
}

const bool kHasInstructions = hasInstructions();

#endif

} // namespace

uint32_t portableCrc32c(std::string_view bytes) {
    uint32_t crc = ~0U;
    for (const char byte : bytes)
        crc = addByte(crc, uint8_t(byte));
    return ~crc;
}

uint32_t crc32c(std::string_view bytes) {
#ifdef SIGNALBOX_CRC_TARGET
    if (kHasInstructions)
        return hardwareCrc32c(bytes);
#endif
    return portableCrc32c(bytes);
}

} // namespace signalbox
