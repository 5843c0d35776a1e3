#pragma once

#include "core/events/event.h"

namespace signalbox {

/// Decodes the shapes that nearly all events have straight from the wire, copying nothing and stepping over
/// media. False means that the payload is unusual or malformed, and ProtoDecoder must decide.
[[nodiscard]] bool decodeFromWire(std::string_view payload, Event& event);

} // namespace signalbox
