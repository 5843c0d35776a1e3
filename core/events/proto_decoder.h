#pragma once

#include "core/events/event.h"

#include <QVariantMap>

#include <memory>

namespace signalbox {

namespace proto {
class Event;
}

/// Decodes any event with the generated protobuf classes.
class ProtoDecoder {
public:
    ProtoDecoder();
    ~ProtoDecoder();
    ProtoDecoder(const ProtoDecoder&) = delete;
    ProtoDecoder& operator=(const ProtoDecoder&) = delete;

    /// False if the payload is no event. The event's text is valid until the next call.
    [[nodiscard]] bool decode(std::string_view payload, Event& event);

private:
    std::unique_ptr<proto::Event> message_;
};

/// The hyperparameters (numbers, text and booleans) in the content of a value of the plugin "hparams".
[[nodiscard]] QVariantMap decodeHparams(std::string_view pluginContent);

} // namespace signalbox
