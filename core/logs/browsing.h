#pragma once

#include "core/host/host.h"

namespace signalbox {

/// One folder of a host, for choosing where to look.
struct FolderView {
    enum class Logs {
        NoneSeen, ///< Within the few levels that were looked at.
        Below,
        Here,
    };
    struct Subfolder {
        QString name;
        Logs logs = Logs::NoneSeen;

        bool operator==(const Subfolder&) const = default;
    };

    QString path; ///< Canonical.
    bool holdsLogs = false;
    std::vector<Subfolder> subfolders; ///< In natural order, with the hidden ones last.
    QString home = {};                 ///< The canonical home folder, if the caller has filled it in.

    /// A canonical path with ~ for the home folder, as the user would type it.
    [[nodiscard]] QString fromHome(const QString& canonical) const;

    /// The folder that `path` is, or that holds it. It has no marks yet, because finding those can take long.
    [[nodiscard]] static Result<FolderView> of(Host& host, const QString& path, const CancelToken& cancel);
    /// The same with its subfolders marked.
    [[nodiscard]] Result<FolderView> marked(Host& host, const CancelToken& cancel) const;
};

} // namespace signalbox
