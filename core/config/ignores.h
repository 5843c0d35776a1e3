#pragma once

#include <QSet>
#include <QStringList>

namespace signalbox {

/// The paths and globs that stay out of an upload. A path starts at the project's folder. In a glob only ** crosses
/// a slash, and one with no slash matches a name at any depth.
class Ignores {
public:
    explicit Ignores(const QStringList& entries);

    /// Whether an entry matches this path from the project's folder, or a folder above it.
    [[nodiscard]] bool leaveOut(const QString& path) const;
    /// The entry that leaves out this path and no other.
    [[nodiscard]] static QString entryFor(const QString& path);

private:
    QSet<QString> paths_;
    std::vector<QByteArrayList> globs_; ///< Split at slashes.
};

} // namespace signalbox
