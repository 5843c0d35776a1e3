#pragma once

#include "core/host/file_source.h"
#include "core/host/profile.h"

#include <QStringList>

namespace signalbox {

/// A folder or log file that the user opened.
struct Location {
    QString host = kLocalId; ///< The id of its FileSource.
    QString path;            ///< Absolute, or on another host also from ~.
    QString name;            ///< Given with --logdir_spec, and otherwise empty.
    QString hostName = {};   ///< For showing. Empty on this computer.

    /// A path on this computer, as typed. It touches no disk.
    [[nodiscard]] static Location local(const QString& path, const QString& name = {});
    /// A relative path on another host starts at its home folder.
    [[nodiscard]] static Location on(const Profile& profile, const QString& path);
    /// `path` is BUCKET[/PREFIX]. Without a storage profile, the usual one for that bucket serves it.
    [[nodiscard]] static Location inStorage(const QString& path, const QString& profile = {});
    /// A path, [user@]host:path, or an ssh://, sftp://, s3:// or file:// URL. As for scp, a colon before the first
    /// slash makes a host. It touches no disk.
    [[nodiscard]] static Result<Location> parse(const QString& text, const Profiles& profiles);
    /// TensorBoard's NAME:DIR,DIR,… as pairs of a name, which may be empty, and the rest.
    [[nodiscard]] static std::vector<std::pair<QString, QString>> splitLogdirSpec(const QString& spec);

    [[nodiscard]] bool isLocal() const { return host == kLocalId; }
    /// In a bucket. Then `host` names no Host, and `path` is /BUCKET[/PREFIX].
    [[nodiscard]] bool isStorage() const { return isStorageId(host); }
    [[nodiscard]] static bool isStorageId(const QString& id) { return id.startsWith(u"s3://"); }
    [[nodiscard]] bool samePlace(const Location& other) const { return host == other.host && path == other.path; }
    /// The path, after "host:" on another host, or the s3:// URL.
    [[nodiscard]] QString fullPath() const;
    /// The same, with ~ for the home folder.
    [[nodiscard]] QString shortPath() const;

    bool operator==(const Location&) const = default;
};

/// Finds the source that serves a location.
using SourceLookup = std::function<std::shared_ptr<FileSource>(const Location&)>;

/// A different label for each location: its name, or as many of the last parts of its path as tell it apart, after
/// its host's name if the hosts differ.
[[nodiscard]] QStringList distinctLabels(const std::vector<Location>& locations);

} // namespace signalbox
