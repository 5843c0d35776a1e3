#pragma once

#include "core/host/file_source.h"

#include <QStringList>

namespace signalbox {

/// A folder or log file that the user opened.
struct Location {
    QString host = QStringLiteral("local"); ///< The id of its FileSource.
    QString path;                           ///< Absolute.
    QString name;                           ///< Given with --logdir_spec, and otherwise empty.

    /// A path on this computer, as typed. It touches no disk.
    [[nodiscard]] static Location local(const QString& path, const QString& name = {});
    /// TensorBoard's NAME:DIR,DIR,…
    [[nodiscard]] static std::vector<Location> fromLogdirSpec(const QString& spec);

    [[nodiscard]] bool samePlace(const Location& other) const { return host == other.host && path == other.path; }
    /// The path, with ~ for the home folder.
    [[nodiscard]] QString shortPath() const;

    bool operator==(const Location&) const = default;
};

/// Finds the source that serves a location. The application decides which kinds of source exist.
using SourceLookup = std::function<std::shared_ptr<FileSource>(const Location&)>;

/// A different label for each location: its name, or as many of the last parts of its path as tell it apart.
[[nodiscard]] QStringList distinctLabels(const std::vector<Location>& locations);

} // namespace signalbox
