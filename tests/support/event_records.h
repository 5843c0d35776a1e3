#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

// Event files written field by field, so that tests can make what no protobuf library would. Join the parts with +.
namespace signalbox::testing {

/// A wall time in 2023.
inline constexpr double kStartTime = 1'700'000'000;

template <typename T>
[[nodiscard]] std::string rawBytes(T value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

[[nodiscard]] std::string varint(uint64_t value);
[[nodiscard]] std::string integerField(int field, int64_t value);
[[nodiscard]] std::string floatField(int field, float value);
[[nodiscard]] std::string doubleField(int field, double value);
[[nodiscard]] std::string bytesField(int field, std::string_view bytes);

// Each of these is one value of a summary.
[[nodiscard]] std::string simpleValue(std::string_view tag, float value);
/// `tensor` is a Tensor's fields. Without a plugin the value has no metadata.
[[nodiscard]] std::string tensorValue(std::string_view tag, std::string_view tensor, std::string_view plugin = {},
                                      std::string_view pluginContent = {});
/// A scalar as TensorFlow 2 writes a double.
[[nodiscard]] std::string doubleValue(std::string_view tag, double value, std::string_view plugin = "scalars");
[[nodiscard]] std::string textValue(std::string_view tag, std::string_view text);
[[nodiscard]] std::string imageValue(std::string_view tag, size_t bytes);

// Each of these is whole records.
[[nodiscard]] std::string summaryRecord(int64_t step, double wallTime, std::string_view values);
[[nodiscard]] std::string sessionStartRecord(double wallTime);
/// Steps `first` to `last`, one second apart from `startTime` on. Without `valueAt`, each value is its step.
[[nodiscard]] std::string scalarRecords(std::string_view tag, int64_t first, int64_t last,
                                        double startTime = kStartTime,
                                        const std::function<double(int64_t)>& valueAt = {});
/// The values at steps 0, 1, 2 …, as exact doubles.
[[nodiscard]] std::string valueRecords(std::string_view tag, const std::vector<double>& values);

} // namespace signalbox::testing
