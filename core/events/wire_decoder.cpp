#include "core/events/wire_decoder.h"

#include "core/events/tensor_number.h"

#include <QtEndian>

namespace signalbox {
namespace {

constexpr uint8_t varint(int field) {
    return uint8_t(field << 3);
}
constexpr uint8_t fixed64(int field) {
    return uint8_t(field << 3 | 1);
}
constexpr uint8_t delimited(int field) {
    return uint8_t(field << 3 | 2);
}
constexpr uint8_t fixed32(int field) {
    return uint8_t(field << 3 | 5);
}

/// A cursor over one message. Every read says whether the bytes were there.
class Wire {
public:
    explicit Wire(std::string_view bytes) : at_(bytes.data()), end_(at_ + bytes.size()) {}

    [[nodiscard]] bool more() const { return at_ < end_; }
    [[nodiscard]] const char* position() const { return at_; }
    /// All the fields read here have one-byte keys.
    uint8_t key() { return uint8_t(*at_++); }

    template <typename T>
    [[gnu::always_inline]] bool fixed(T& out) {
        if (size_t(end_ - at_) < sizeof out)
            return false;
        out = qFromLittleEndian<T>(at_);
        at_ += sizeof out;
        return true;
    }

    [[gnu::always_inline]] bool integer(uint64_t& out, unsigned bits = 63) {
        out = 0;
        for (unsigned shift = 0; shift < bits && at_ < end_; shift += 7) {
            const auto byte = uint8_t(*at_++);
            out |= uint64_t(byte & 0x7fU) << shift;
            if (byte < 0x80)
                return true;
        }
        return false;
    }

    [[gnu::always_inline]] bool bytes(std::string_view& out) {
        uint64_t length = 0;
        if (!integer(length, 28) || length > size_t(end_ - at_))
            return false;
        out = {at_, length};
        at_ += length;
        return true;
    }

private:
    const char* at_;
    const char* end_;
};

bool decodeTensor(std::string_view bytes, EventValue& value) {
    uint64_t dtype = 0;
    std::string_view content;
    std::string_view floats;
    std::string_view shape;
    for (Wire wire(bytes); wire.more();) {
        bool ok = false;
        switch (wire.key()) {
        case varint(1): ok = wire.integer(dtype, 28); break;
        case delimited(2): ok = wire.bytes(shape) && shape.empty(); break;
        case delimited(4): ok = wire.bytes(content); break;
        case delimited(5): ok = floats.empty() && wire.bytes(floats) && floats.size() == sizeof(float); break;
        default: break;
        }
        if (!ok)
            return false;
    }
    if (content.empty() && Dtype(dtype) == Dtype::Float)
        content = floats;
    const auto number = tensorNumber(Dtype(dtype), content);
    if (!number)
        return false;
    value.number = *number;
    value.floatBytes = Dtype(dtype) == Dtype::Float ? content.data() : nullptr;
    value.kind = EventValue::Kind::Tensor;
    return true;
}

bool decodePlugin(std::string_view bytes, EventValue& value) {
    for (Wire wire(bytes); wire.more();) {
        const uint8_t key = wire.key();
        if (!(key == delimited(1) && wire.bytes(value.plugin)) &&
            !(key == delimited(2) && wire.bytes(value.pluginContent)))
            return false;
    }
    return true;
}

bool decodeMetadata(std::string_view bytes, EventValue& value) {
    for (Wire wire(bytes); wire.more();) {
        std::string_view field;
        uint64_t dataClass = 0;
        bool ok = false;
        switch (wire.key()) {
        case delimited(1): ok = wire.bytes(field) && decodePlugin(field, value); break;
        case delimited(2):
        case delimited(3): ok = wire.bytes(field); break;
        case varint(4): ok = wire.integer(dataClass); break;
        default: break;
        }
        if (!ok)
            return false;
    }
    return true;
}

bool decodeValue(std::string_view bytes, EventValue& value) {
    int contents = 0;
    std::string_view nodeName;
    for (Wire wire(bytes); wire.more();) {
        std::string_view field;
        float simple = 0;
        bool ok = false;
        const uint8_t key = wire.key();
        if (key == delimited(1)) {
            ok = wire.bytes(value.tag);
        } else if (key == fixed32(2)) {
            value.floatBytes = wire.position();
            ok = wire.fixed(simple);
            value.number = simple;
            value.kind = EventValue::Kind::Simple;
            ++contents;
        } else if (key == delimited(8)) {
            ok = wire.bytes(field) && decodeTensor(field, value);
            ++contents;
        } else if (key == delimited(9)) {
            ok = wire.bytes(field) && decodeMetadata(field, value);
        } else if (key == delimited(4) || key == delimited(5) || key == delimited(6)) {
            ok = wire.bytes(field);
            ++contents;
        } else if (key == delimited(7)) {
            ok = wire.bytes(nodeName);
        }
        if (!ok)
            return false;
    }
    if (value.tag.empty())
        value.tag = nodeName;
    return contents <= 1;
}

bool decodeSummary(std::string_view bytes, Event& event) {
    for (Wire wire(bytes); wire.more();) {
        std::string_view field;
        if (wire.key() != delimited(1) || !wire.bytes(field) || !decodeValue(field, event.values.emplace_back()))
            return false;
    }
    return true;
}

} // namespace

bool decodeFromWire(std::string_view payload, Event& event) {
    event.wallTime = 0;
    event.step = 0;
    event.startsSession = false;
    event.values.clear();
    for (Wire wire(payload); wire.more();) {
        std::string_view field;
        uint64_t step = 0;
        bool ok = false;
        const uint8_t key = wire.key();
        if (key == fixed64(1)) {
            ok = wire.fixed(event.wallTime);
        } else if (key == varint(2)) {
            ok = wire.integer(step);
            event.step = int64_t(step);
        } else if (key == delimited(5)) {
            ok = wire.bytes(field) && decodeSummary(field, event);
        } else if (key == delimited(4) || key == delimited(8) || key == delimited(9)) {
            ok = wire.bytes(field); // Graphs and run metadata, which can be hundreds of megabytes.
        }
        if (!ok)
            return false;
    }
    return true;
}

} // namespace signalbox
