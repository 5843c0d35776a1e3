#pragma once

#include "core/host/host.h"
#include "core/secrets/credentials.h"

namespace signalbox {

/// A host reached by SSH. It connects when asked to, and one login then serves everything that is done on it.
[[nodiscard]] std::shared_ptr<Host> makeSshHost(const Profile& profile, Credentials credentials);

} // namespace signalbox
