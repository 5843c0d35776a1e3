#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace signalbox {

/// One value of an event's summary. Its text points into the payload or into the decoder.
struct EventValue {
    enum class Kind : uint8_t {
        Other,  ///< An image, a histogram, text, a larger tensor.
        Simple, ///< A simple_value, which is always a scalar.
        Tensor, ///< A tensor of one number, which is a scalar if its tag belongs to the plugin "scalars".
    };

    std::string_view tag;
    std::string_view plugin;
    std::string_view pluginContent;
    double number = 0;
    const char* floatBytes = nullptr; ///< Where in the payload `number` stands as a float, if the decoder knows.
    Kind kind = Kind::Other;
};

/// What Signalbox reads from one record.
struct Event {
    double wallTime = 0;
    int64_t step = 0;
    bool startsSession = false;
    std::vector<EventValue> values;
};

} // namespace signalbox
