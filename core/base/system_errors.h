#pragma once

#include <QString>

namespace signalbox {

/// What strerror() says, in Signalbox's language. The C library would use the system's.
[[nodiscard]] QString systemErrorText(int number);
/// The same for the errorString() of a file, in which Qt passes on the C library's words.
[[nodiscard]] QString systemErrorText(const QString& errorString);

} // namespace signalbox
