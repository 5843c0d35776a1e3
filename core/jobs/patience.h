#pragma once

#include "core/host/host.h"

#include <chrono>
#include <thread>

namespace signalbox {

/// Repeats a step that is harmless to repeat while the link to a host is cut, for up to half a minute.
template <typename Step>
auto patiently(Host& host, const CancelToken& cancel, const Step& step) {
    using namespace std::chrono_literals;
    auto result = step();
    const auto deadline = std::chrono::steady_clock::now() + 30s;
    while (!result && result.error().kind == Error::Kind::Disconnected && !cancel.cancelled() &&
           std::chrono::steady_clock::now() < deadline) {
        // The user has disconnected it, or it needs them.
        if (const LinkState::Phase phase = host.linkState().phase;
            phase == LinkState::Phase::Idle || phase == LinkState::Phase::Failed)
            break;
        std::this_thread::sleep_for(250ms);
        result = step();
    }
    return result;
}

} // namespace signalbox
