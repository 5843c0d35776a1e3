#include "ui/hosts/host_words.h"

#include "core/base/plain_text.h"

namespace signalbox {

QString HostWords::title(const Profile& profile) {
    return profile.isLocal() ? tr("This computer") : printable(profile.name);
}

HostWords::Status HostWords::link(const LinkState& link) {
    switch (link.phase) {
    case LinkState::Phase::Connecting: return {tr("Connecting"), &Theme::accent};
    case LinkState::Phase::Connected: return {tr("Connected"), &Theme::ok};
    case LinkState::Phase::Stalled: return {tr("Not answering"), &Theme::warning};
    case LinkState::Phase::Retrying: return {tr("Offline"), &Theme::warning};
    case LinkState::Phase::Failed: return {tr("Failed"), &Theme::error};
    case LinkState::Phase::Idle: break;
    }
    return {tr("Not connected")};
}

QColor Theme::*HostWords::toneOf(Availability level) {
    return level == Availability::Free         ? &Theme::ok
           : level == Availability::NearlyFull ? &Theme::warning
                                               : &Theme::muted;
}

HostWords::Status HostWords::availability(const GpuReport& gpus) {
    return {gpus.availabilityWord(), toneOf(gpus.availability())};
}

} // namespace signalbox
