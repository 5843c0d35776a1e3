#include "tests/support/event_records.h"

#include "core/events/record_reader.h"

namespace signalbox::testing {

std::string varint(uint64_t value) {
    std::string bytes;
    for (; value >= 0x80; value >>= 7)
        bytes += char(value | 0x80U);
    return bytes + char(value);
}

std::string integerField(int field, int64_t value) {
    return varint(uint64_t(field) << 3) + varint(uint64_t(value));
}

std::string floatField(int field, float value) {
    return varint(uint64_t(field) << 3 | 5U) + rawBytes(value);
}

std::string doubleField(int field, double value) {
    return varint(uint64_t(field) << 3 | 1U) + rawBytes(value);
}

std::string bytesField(int field, std::string_view bytes) {
    return (varint(uint64_t(field) << 3 | 2U) + varint(bytes.size())).append(bytes);
}

std::string simpleValue(std::string_view tag, float value) {
    return bytesField(1, bytesField(1, tag) + floatField(2, value));
}

std::string tensorValue(std::string_view tag, std::string_view tensor, std::string_view plugin,
                        std::string_view pluginContent) {
    const std::string pluginData = bytesField(1, plugin) + (pluginContent.empty() ? "" : bytesField(2, pluginContent));
    const std::string metadata = plugin.empty() ? "" : bytesField(9, bytesField(1, pluginData));
    return bytesField(1, bytesField(1, tag) + bytesField(8, tensor) + metadata);
}

std::string doubleValue(std::string_view tag, double value, std::string_view plugin) {
    return tensorValue(tag, integerField(1, 2) + bytesField(2, "") + bytesField(4, rawBytes(value)), plugin);
}

std::string textValue(std::string_view tag, std::string_view text) {
    return tensorValue(tag, integerField(1, 7) + bytesField(8, text), "text");
}

std::string imageValue(std::string_view tag, size_t bytes) {
    return bytesField(1, bytesField(1, tag) + bytesField(4, bytesField(4, std::string(bytes, 'p'))));
}

std::string summaryRecord(int64_t step, double wallTime, std::string_view values) {
    return framedRecord(doubleField(1, wallTime) + integerField(2, step) + bytesField(5, values));
}

std::string sessionStartRecord(double wallTime) {
    return framedRecord(doubleField(1, wallTime) + bytesField(7, integerField(1, 1)));
}

std::string scalarRecords(std::string_view tag, int64_t first, int64_t last, double startTime,
                          const std::function<double(int64_t)>& valueAt) {
    std::string records;
    for (int64_t step = first; step <= last; ++step) {
        const auto value = float(valueAt ? valueAt(step) : double(step));
        records += summaryRecord(step, startTime + double(step - first), simpleValue(tag, value));
    }
    return records;
}

std::string valueRecords(std::string_view tag, const std::vector<double>& values) {
    std::string records;
    for (size_t step = 0; step < values.size(); ++step)
        records += summaryRecord(int64_t(step), kStartTime + double(step), doubleValue(tag, values[step]));
    return records;
}

} // namespace signalbox::testing
