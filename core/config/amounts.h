#pragma once

#include <QString>

// The values of text that matches the pattern of a Size or a Duration key. Empty text is 0.
namespace signalbox {

[[nodiscard]] int64_t bytesIn(const QString& size);
[[nodiscard]] int64_t secondsIn(const QString& duration);

} // namespace signalbox
