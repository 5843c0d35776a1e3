#pragma once

#include "app/command_line.h"
#include "core/workspace/hosts.h"

namespace signalbox {

enum class AskIn { Window, Terminal };

/// The user's profiles and cache, with SSH for other hosts. This is the one place that names a kind of host.
[[nodiscard]] Hosts::Setup hostSetup(AskIn place);

/// A path, and the host that it is on.
struct HostPath {
    std::shared_ptr<Host> host;
    std::string path;
};
/// One LOCATION as it was typed, unless it is in a bucket.
[[nodiscard]] Result<Location> locationOnHost(const Hosts& hosts, const QString& typed);
/// The same. Its host starts connecting.
[[nodiscard]] Result<HostPath> reach(Hosts& hosts, const QString& typed);

/// What was typed, without repeats. A path that exists on this computer wins over a host of that name.
[[nodiscard]] std::vector<Location> locationsOf(const std::vector<TypedLocation>& typed, const Hosts& hosts,
                                                const std::function<void(const Error&)>& refused);

} // namespace signalbox
