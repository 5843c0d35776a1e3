#include "core/events/scalar_shape.h"

namespace signalbox {

void ScalarShape::learn(std::string_view payload, const Event& event) {
    const size_t digits = stepDigits(payload);
    if (digits == 0 || event.values.size() != 1 || !event.values[0].floatBytes)
        return;
    // The summary must be the only further field, or another could override the time or the step.
    const std::string_view summary = payload.substr(kStepAt + digits);
    const auto byte = [summary](size_t index) { return index < summary.size() ? size_t(uint8_t(summary[index])) : 0; };
    const bool longer = byte(1) >= 0x80;
    const size_t length = longer ? (byte(1) & 0x7fU) | byte(2) << 7 : byte(1);
    if (byte(0) != 0x2a || (longer && byte(2) >= 0x80) || length + (longer ? 3 : 2) != summary.size())
        return;
    summary_ = summary;
    valueAt_ = size_t(event.values[0].floatBytes - summary.data());
}

} // namespace signalbox
