#pragma once

#include <QJsonArray>

#include <optional>
#include <string>

namespace signalbox {

/// Pieces of a dataset's files, end to end, as data_control.py reads and takes them.
struct PieceBytes {
    std::string bytes;
    QJsonArray checksums;
};

/// Reads packed batches of pieces from a folder on this computer, several times faster than the script does. Nothing
/// if a file cannot be read or has changed: the script then says which, and why.
[[nodiscard]] std::optional<PieceBytes> readLocalPieces(const QString& folder, const QJsonArray& batches);

} // namespace signalbox
