#pragma once

#include "core/events/event.h"

#include <QtEndian>

#include <bit>

namespace signalbox {

/// Remembers how one tag's events look. From step to step, nearly all of them differ only in the wall time,
/// the step and four bytes of value, so the next can be recognised by a comparison and need not be decoded.
class ScalarShape {
public:
    struct Match {
        double wallTime;
        int64_t step;
        float value;
    };

    /// Takes the shape of a payload that decodeFromWire() made `event` of, if that is one float.
    void learn(std::string_view payload, const Event& event);

    /// What decoding the payload would give, if it has this shape.
    [[nodiscard]] std::optional<Match> match(std::string_view payload) const {
        const size_t digits = payload.size() - summary_.size() - kStepAt;
        if (summary_.empty() || digits - 1 >= kMostDigits || stepDigits(payload) != digits)
            return std::nullopt;
        const char* summary = payload.data() + kStepAt + digits;
        const size_t after = valueAt_ + sizeof(float);
        if (!same(summary, summary_.data(), valueAt_) ||
            !same(summary + after, summary_.data() + after, summary_.size() - after))
            return std::nullopt;
        return Match{qFromLittleEndian<double>(payload.data() + 1), varint(payload.data() + kStepAt, digits),
                     qFromLittleEndian<float>(summary + valueAt_)};
    }

private:
    static constexpr size_t kStepAt = 10; ///< After the time's key, the time and the step's key.
    static constexpr size_t kMostDigits = sizeof(uint64_t);

    /// The length of the step, if the payload starts with the time and a step that fits a word. Otherwise 0.
    static size_t stepDigits(std::string_view payload) {
        if (payload.size() < kStepAt + kMostDigits || payload[0] != '\x09' || payload[kStepAt - 1] != '\x10')
            return 0;
        const uint64_t ends = ~qFromLittleEndian<uint64_t>(payload.data() + kStepAt) & 0x8080808080808080U;
        return ends == 0 ? 0 : size_t(std::countr_zero(ends)) / 8 + 1;
    }

    /// Closes the gaps between digits of seven bits: in pairs, then in fours, then all.
    static int64_t varint(const char* at, size_t digits) {
        uint64_t bits = qFromLittleEndian<uint64_t>(at) & ~uint64_t(0) >> (64 - 8 * digits);
        bits = (bits & 0x007f007f007f007fU) | (bits & 0x7f007f007f007f00U) >> 1;
        bits = (bits & 0x00003fff00003fffU) | (bits & 0x3fff00003fff0000U) >> 2;
        return int64_t((bits & 0x000000000fffffffU) | (bits & 0x0fffffff00000000U) >> 4);
    }

    /// Calling memcmp would take longer than comparing these few bytes.
    static bool same(const char* one, const char* other, size_t size) {
        if (size < 8)
            return size == 0 || std::string_view(one, size) == std::string_view(other, size);
        const auto differences = [&](size_t at) {
            return qFromUnaligned<uint64_t>(one + at) ^ qFromUnaligned<uint64_t>(other + at);
        };
        uint64_t different = differences(size - 8);
        for (size_t at = 0; at + 8 < size; at += 8)
            different |= differences(at);
        return different == 0;
    }

    std::string summary_; ///< All that follows the step.
    size_t valueAt_ = 0;
};

} // namespace signalbox
