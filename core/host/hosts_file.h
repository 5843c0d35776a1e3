#pragma once

#include "core/base/stored_file.h"
#include "core/host/profile.h"

#include <functional>

namespace signalbox {

/// What hosts.json holds.
struct HostSettings {
    Profiles profiles;
    int64_t cacheLimit = int64_t(4) << 30; ///< In bytes. 0 turns the cache off.

    static constexpr int kVersion = 1;

    bool operator==(const HostSettings&) const = default;
};

/// hosts.json, which the window and any number of subcommands may change at the same time.
class HostsFile {
public:
    using Change = std::function<Result<void>(HostSettings&)>;

    explicit HostsFile(const QString& path = defaultPath());
    [[nodiscard]] static QString defaultPath();

    [[nodiscard]] Result<HostSettings> read() const;
    /// Applies `change` to what the file holds now, under a lock, and returns what was saved.
    /// A damaged file is set aside, which fails this call and lets the next succeed.
    [[nodiscard]] Result<HostSettings> change(const Change& change) const;

private:
    StoredFile file_;
};

} // namespace signalbox
