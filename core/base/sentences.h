#pragma once

#include <QStringList>

namespace signalbox {

/// Whole sentences as one paragraph, without the empty ones. Japanese has no space after its full stop.
[[nodiscard]] QString paragraphOf(const QStringList& sentences);

} // namespace signalbox
