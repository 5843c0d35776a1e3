#pragma once

#include <QStringList>

namespace signalbox {

struct Nearest {
    QString word;         ///< Empty if there were none.
    bool isClose = false; ///< So close that it must be what was meant.
};

/// The word that takes the fewest slips of the fingers to become `typed`. Case counts for nothing.
[[nodiscard]] Nearest nearestWord(const QString& typed, const QStringList& words);

} // namespace signalbox
