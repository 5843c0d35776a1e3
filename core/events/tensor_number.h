#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace signalbox {

/// TensorFlow's numbers for the element types that can be scalars.
enum class Dtype : int32_t {
    Float = 1,
    Double = 2,
    Int32 = 3,
    Uint8 = 4,
    Int16 = 5,
    Int8 = 6,
    Int64 = 9,
    Bool = 10,
    Bfloat16 = 14,
    Uint16 = 17,
    Half = 19,
    Uint32 = 22,
    Uint64 = 23,
};

/// The number in a tensor's raw bytes, if they are exactly one element of a numeric type.
[[nodiscard]] std::optional<double> tensorNumber(Dtype dtype, std::string_view content);

} // namespace signalbox
