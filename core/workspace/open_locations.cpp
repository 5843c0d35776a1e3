#include "core/workspace/open_locations.h"

namespace signalbox {
namespace {

using Phase = LogSnapshot::Phase;

bool loading(const LogSnapshot& logs) {
    return logs.phase == Phase::Searching || logs.phase == Phase::Loading;
}

} // namespace

OpenLocations::OpenLocations(Settings& settings, Hosts& hosts, SourceLookup sources)
    : settings_(settings), hosts_(hosts), sources_(std::move(sources)) {
    connect(&hosts, &Hosts::profilesChanged, this, &OpenLocations::nameHosts);
    connect(&hosts, &Hosts::profilesChanged, this, &OpenLocations::reopenMoved);
    connect(this, &OpenLocations::changed, this, &OpenLocations::reportHostsInUse);
    connect(&hosts, &Hosts::statusChanged, this, &OpenLocations::followLink);
    nameHosts();
    for (const Location& location : settings.state().locations)
        follow(location, Memory::Keep);
    reportHostsInUse();
}

OpenLocations::~OpenLocations() {
    for (const auto& entry : entries_)
        entry->follower->stop();
}

std::vector<Location> OpenLocations::all() const {
    std::vector<Location> locations;
    locations.reserve(entries_.size());
    for (const auto& entry : entries_)
        locations.push_back(entry->location);
    return locations;
}

void OpenLocations::follow(const Location& location, Memory memory) {
    Entry* entry = entries_.emplace_back(std::make_unique<Entry>()).get();
    entry->location = location;
    entry->memory = memory;
    entry->address = hosts_.profile(location.host).address;
    entry->link = location.isLocal() || location.isStorage() ? LinkState::Phase::Connected
                                                             : hosts_.status(location.host).link.phase;
    entry->mailbox =
        std::make_unique<Mailbox<LogSnapshot>>([this, entry](LogSnapshot logs) { receive(*entry, std::move(logs)); });
    entry->follower =
        std::make_unique<Follower>(sources_ ? sources_(location) : hosts_.source(location), location.path,
                                   entry->mailbox->sender(), location.isLocal() ? nullptr : hosts_.cache());
}

void OpenLocations::retire(std::unique_ptr<Entry> entry) {
    entry->follower->stop();
    entry->mailbox.reset();
    closer_.post([closed = std::shared_ptr<Entry>(std::move(entry))]() mutable { closed.reset(); });
}

void OpenLocations::reopenMoved() {
    bool moved = false;
    for (size_t i = 0; i < entries_.size(); ++i) {
        if (entries_[i]->address == hosts_.profile(entries_[i]->location.host).address)
            continue;
        follow(entries_[i]->location, entries_[i]->memory);
        retire(std::exchange(entries_[i], std::move(entries_.back())));
        entries_.pop_back();
        moved = true;
    }
    if (moved)
        emit changed();
}

void OpenLocations::reportHostsInUse() {
    QSet<QString> ids;
    for (const auto& entry : entries_) {
        if (!entry->location.isStorage())
            ids.insert(entry->location.host);
    }
    hosts_.setInUse(ids);
}

void OpenLocations::followLink(const QString& host) {
    const LinkState::Phase phase = hosts_.status(host).link.phase;
    bool differs = false;
    for (const auto& entry : entries_)
        differs = (entry->location.host == host && std::exchange(entry->link, phase) != phase) || differs;
    if (differs)
        emit changed();
}

bool OpenLocations::isCutOff(size_t index) const {
    return logs(index).isOffline() || entries_[index]->link == LinkState::Phase::Stalled;
}

void OpenLocations::nameHosts() {
    bool renamed = false;
    const auto rename = [&](Location& location) {
        const QString name = location.isLocal()     ? QString()
                             : location.isStorage() ? QStringLiteral("s3")
                                                    : hosts_.profile(location.host).name;
        renamed = std::exchange(location.hostName, name) != name || renamed;
    };
    WorkspaceState state = settings_.state();
    std::ranges::for_each(state.locations, rename);
    std::ranges::for_each(state.recent, rename);
    settings_.set(&WorkspaceState::locations, state.locations);
    settings_.set(&WorkspaceState::recent, state.recent);
    for (const auto& entry : entries_)
        rename(entry->location);
    if (renamed)
        emit changed();
}

void OpenLocations::receive(Entry& entry, LogSnapshot logs) {
    const bool wasRemembered = isRemembered(entry);
    entry.logs = std::move(logs);
    entry.hostIsReal = entry.hostIsReal || entry.location.isStorage();
    if (entry.logs.isOffline() && !entry.hostIsReal && !sources_) {
        // Not its status, which may hear of the failure later than this does.
        const std::optional<LinkFailure> failed = hosts_.monitor(entry.location.host).host()->linkState().failure;
        entry.hostIsReal = hosts_.profiles().withId(entry.location.host) || (failed && failed->step > LinkStep::Name);
    }
    if (entry.memory == Memory::IfFound && (!entry.logs.failure || !entry.logs.runs.empty()))
        entry.memory = Memory::Keep;
    if (isRemembered(entry) != wasRemembered)
        remember(entry);
    emit changed();
}

bool OpenLocations::isRemembered(const Entry& entry) {
    const bool missing = (entry.logs.isOffline() && !entry.hostIsReal) ||
                         (entry.logs.failure && entry.logs.failure->kind == Error::Kind::NotFound);
    return entry.memory == Memory::Keep || (entry.memory == Memory::IfFound && !missing);
}

void OpenLocations::remember(const Entry& changed) {
    settings_.edit([&](WorkspaceState& state) {
        constexpr size_t kRecent = 10;
        state.locations.clear();
        for (const auto& entry : entries_) {
            if (isRemembered(*entry))
                state.locations.push_back(entry->location);
        }
        std::erase_if(state.recent, [&](const Location& other) { return other.samePlace(changed.location); });
        if (isRemembered(changed))
            state.recent.insert(state.recent.begin(), changed.location);
        state.recent.resize(std::min(state.recent.size(), kRecent));
    });
}

void OpenLocations::open(const Location& location, Memory memory) {
    add(location, memory);
    emit opened();
}

void OpenLocations::add(const Location& location, Memory memory) {
    const auto entry =
        std::ranges::find_if(entries_, [&](const auto& open) { return open->location.samePlace(location); });
    if (entry == entries_.end()) {
        follow(location, memory);
        remember(*entries_.back());
    } else {
        (*entry)->follower->resume();
        if (!location.name.isEmpty())
            (*entry)->location.name = location.name;
        remember(**entry);
    }
    emit changed();
}

void OpenLocations::close(const Location& location) {
    const auto entry =
        std::ranges::find_if(entries_, [&](const auto& open) { return open->location.samePlace(location); });
    if (entry == entries_.end())
        return;
    std::unique_ptr<Entry> closed = std::move(*entry);
    entries_.erase(entry);
    settings_.edit([&](WorkspaceState& state) { std::erase(state.locations, closed->location); });
    emit changed();
    retire(std::move(closed));
}

void OpenLocations::forgetHost(const QString& id) {
    for (const Location& location : all()) {
        if (location.host == id)
            close(location);
    }
    settings_.edit([&](WorkspaceState& state) {
        std::erase_if(state.recent, [&](const Location& location) { return location.host == id; });
    });
}

void OpenLocations::cancelLoading() {
    for (const auto& entry : entries_) {
        if (!loading(entry->logs))
            continue;
        entry->follower->pause();
        entry->logs.phase = Phase::Cancelled; // At once, even if the disk never answers.
    }
    emit changed();
}

void OpenLocations::reload() {
    for (const auto& entry : entries_) {
        entry->follower->resume();
        if (entry->logs.phase == Phase::Cancelled)
            entry->logs.phase = Phase::Searching;
    }
    emit changed();
}

bool OpenLocations::isLoading() const {
    return std::ranges::any_of(entries_, loading, &Entry::logs);
}

bool OpenLocations::isCancelled() const {
    return std::ranges::any_of(entries_, [](const auto& entry) { return entry->logs.phase == Phase::Cancelled; });
}

std::optional<double> OpenLocations::progress() const {
    double read = 0;
    double total = 0;
    for (const auto& entry : entries_) {
        if (entry->logs.phase == Phase::Searching)
            return std::nullopt;
        if (entry->logs.phase == Phase::Loading) {
            read += double(entry->logs.bytesRead);
            total += double(entry->logs.bytesToRead);
        }
    }
    return total > 0 ? std::min(read / total, 1.0) : 1.0;
}

std::vector<Error> OpenLocations::problems() const {
    std::vector<Error> problems;
    for (const auto& entry : entries_) {
        if (entry->logs.failure && !entry->logs.isOffline())
            problems.push_back(*entry->logs.failure);
    }
    for (const auto& entry : entries_) {
        // All locations on hosts warn of the one cache.
        const auto isNew = [&, known = problems.size()](const Error& warning) {
            return warning.kind != Error::Kind::Io ||
                   std::ranges::count(std::span(problems).first(known), warning) == 0;
        };
        std::ranges::copy_if(entry->logs.warnings, std::back_inserter(problems), isNew);
    }
    return problems;
}

} // namespace signalbox
