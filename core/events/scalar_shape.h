#pragma once

#include "core/events/event.h"

#include <QtEndian>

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
        if (summary_.empty() || payload.size() <= summary_.size())
            return std::nullopt;
        const size_t start = payload.size() - summary_.size();
        const char* summary = payload.data() + start;
        const size_t after = valueAt_ + sizeof(float);
        Match found{};
        if (!same(summary, summary_.data(), valueAt_) ||
            !same(summary + after, summary_.data() + after, summary_.size() - after) ||
            readTimeAndStep(payload, found) != start)
            return std::nullopt;
        found.value = qFromLittleEndian<float>(summary + valueAt_);
        return found;
    }

private:
    /// Reads the two fields that usually start an event. Returns their length, or 0 if they are not there.
    static size_t readTimeAndStep(std::string_view payload, Match& match) {
        constexpr size_t kTimeBytes = 9;
        constexpr size_t kMostStepBytes = 9;
        if (payload.size() <= kTimeBytes || payload[0] != '\x09' || payload[kTimeBytes] != '\x10')
            return 0;
        match.wallTime = qFromLittleEndian<double>(payload.data() + 1);
        const std::string_view digits = payload.substr(kTimeBytes + 1, kMostStepBytes);
        int64_t step = 0;
        for (size_t i = 0; i < digits.size(); ++i) {
            step |= int64_t(digits[i] & 0x7f) << (7 * i);
            if (uint8_t(digits[i]) < 0x80) {
                match.step = step;
                return kTimeBytes + 2 + i;
            }
        }
        return 0;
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
