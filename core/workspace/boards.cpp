#include "core/workspace/boards.h"

#include "core/base/clock.h"
#include "core/base/in_background.h"
#include "core/boards/tunnel.h"
#include "core/storage/storage_access.h"
#include "core/workspace/hosts.h"

namespace signalbox {

Boards::Boards(Hosts& hosts) : hosts_(hosts) {
    ticks_.setInterval(500);
    connect(&ticks_, &QTimer::timeout, this, &Boards::poll);
    connect(&hosts, &Hosts::profilesChanged, this, &Boards::publish);
    connect(&hosts, &Hosts::statusChanged, this, &Boards::publish);
}

Boards::~Boards() {
    finish();
}

void Boards::finish() {
    closing_.cancel();
    ticks_.stop();
    tunnels_.clear();
}

const Board* Boards::find(const QString& key) const {
    const auto found = std::ranges::find(all_, key, &Board::key);
    return found == all_.end() ? nullptr : &*found;
}

std::vector<Error> Boards::problems() const {
    std::vector<Error> found;
    for (const auto& [host, listing] : listings_) {
        // A host without Python is only there for its logs, and a lost link shows on its card.
        if (listing.problem && !listing.problem->isLinkFailure() && listing.problem->kind != Error::Kind::Unsupported)
            found.push_back(*listing.problem);
    }
    return found;
}

bool Boards::isSettled() const {
    return std::ranges::all_of(listings_,
                               [](const auto& one) { return one.second.hasAnswered || !one.second.isAsked; });
}

BoardHost Boards::hostOf(const QString& id) {
    return BoardHost({hosts_.monitor(id).host(), hosts_.profile(id)});
}

void Boards::watch(bool watch) {
    isWatched_ = watch;
    if (watch)
        poll();
}

void Boards::poll() {
    bool isNeeded = isWatched_ || !tunnels_.empty();
    for (const Profile& profile : hosts_.listed()) {
        if (closing_.cancelled() || (!profile.isLocal() && !hosts_.status(profile.id).link.isUp()))
            continue;
        const Listing& listing = listings_[profile.id];
        const bool isStarting = std::ranges::count(listing.boards, Board::State::Starting, &Board::state) > 0;
        const double interval = !isStarting ? 5 : profile.isCluster() ? 2 : 0.5;
        isNeeded = isNeeded || isStarting;
        if ((isWatched_ || isStarting) && !listing.isAsked && std::abs(secondsSince1970() - listing.askedAt) > interval)
            ask(profile.id);
    }
    tendTunnels();
    if (!isNeeded)
        ticks_.stop();
    else if (!ticks_.isActive() && !closing_.cancelled())
        ticks_.start();
}

void Boards::ask(const QString& host) {
    listings_[host].isAsked = true;
    inBackground(
        hosts_.monitor(host).pool(), this, [way = hostOf(host), cancel = closing_] { return way.list(cancel); },
        [this, host, changes = listings_[host].changes](const Result<BoardList>& boards) {
            Listing& listing = listings_[host];
            listing.isAsked = false;
            if (changes != listing.changes)
                return;
            listing.hasAnswered = true;
            listing.askedAt = secondsSince1970();
            listing.problem = boards ? std::nullopt : std::optional(boards.error());
            listing.boards = boards.value_or(listing.boards);
            publish();
            emit changed();
        });
}

void Boards::publish() {
    BoardList boards;
    for (const Profile& profile : hosts_.listed()) {
        const auto listing = listings_.find(profile.id);
        if (listing == listings_.end())
            continue;
        const bool isUp = !listing->second.problem && (profile.isLocal() || hosts_.status(profile.id).link.isUp());
        for (const Board& board : listing->second.boards)
            boards.push_back(isUp ? board : board.outOfReach());
    }
    boards = withoutDoubles(std::move(boards));
    if (std::exchange(all_, boards) != boards) {
        tendTunnels();
        emit changed();
    }
}

void Boards::adopt(const Board& board) {
    Listing& listing = listings_[board.host];
    ++listing.changes;
    listing.problem.reset();
    if (const auto known = std::ranges::find(listing.boards, board.key(), &Board::key); known != listing.boards.end())
        *known = board;
    else
        listing.boards.push_back(board);
    publish();
    poll();
}

void Boards::start(const QString& host, const BoardSpec& spec, QObject* context,
                   std::function<void(const Result<Board>&)> then) {
    hosts_.monitor(host).connectHost();
    inBackground(
        hosts_.monitor(host).pool(), this,
        [way = hostOf(host), spec, storage = hosts_.storage(), cancel = closing_] {
            storage->allowAsking();
            return way.start(spec, false, *storage, cancel);
        },
        [this, alive = QPointer(context), then = std::move(then)](const Result<Board>& board) {
            if (board)
                adopt(*board);
            if (alive)
                then(board);
            else if (!board)
                emit failed(board.error());
        });
}

void Boards::survey(const QString& host, const QString& partition, QObject* context,
                    std::function<void(const Result<Resources>&)> then) {
    const auto work = [way = JobHost(hosts_.monitor(host).host(), hosts_.profile(host)), partition, cancel = closing_] {
        return way.call("survey", {{"partition", partition}}, cancel).map([&](const QJsonObject& answer) {
            return Resources{Capacity::fromJson(answer, way.hasSlurm()),
                             answer["partitions"].toVariant().toStringList()};
        });
    };
    inBackground(hosts_.monitor(host).pool(), context, work, std::move(then));
}

void Boards::change(const Board& board, std::function<Result<Board>(const BoardHost&)> work) {
    busy_.insert(board.key());
    hosts_.monitor(board.host).connectHost();
    inBackground(
        hosts_.monitor(board.host).pool(), this,
        [way = hostOf(board.host), work = std::move(work)] { return work(way); },
        [this, host = board.host, key = board.key()](const Result<Board>& after) {
            busy_.remove(key);
            Listing& listing = listings_[host];
            listing.askedAt = 0;
            if (!after) {
                emit failed(after.error());
            } else if (after->host.isEmpty()) {
                ++listing.changes;
                std::erase_if(listing.boards, [&](const Board& one) { return one.key() == key; });
                publish();
            } else {
                adopt(*after);
            }
            emit changed();
        });
    emit changed();
}

void Boards::restart(const Board& board) {
    change(board, [spec = board.spec, storage = hosts_.storage(), cancel = closing_](const BoardHost& host) {
        storage->allowAsking();
        return host.start(spec, true, *storage, cancel);
    });
}

void Boards::stop(const Board& board) {
    change(board,
           [name = board.spec.name, cancel = closing_](const BoardHost& host) { return host.stop(name, cancel); });
}

void Boards::remove(const Board& board) {
    change(board, [name = board.spec.name, cancel = closing_](const BoardHost& host) {
        return host.remove(name, cancel).map([] { return Board(); });
    });
}

QString Boards::url(const QString& key) const {
    const auto held = tunnels_.find(key);
    return held == tunnels_.end() ? QString() : held->second->url();
}

void Boards::setShown(const QString& key) {
    if (std::exchange(shown_, key) == key)
        return;
    triedRun_.clear();
    tendTunnels();
}

void Boards::tendTunnels() {
    for (auto& [key, held] : tunnels_) {
        const Board* board = find(key);
        const bool isOver = held->end() || !board || board->hasEnded() || board->run != held->run();
        if (isOver && board) {
            listings_[board->host].askedAt = 0;
            triedRun_.clear();
        }
        if (isOver) // Closing it may wait for the host.
            std::thread([tunnel = std::move(held)] {}).detach();
    }
    const size_t closed = std::erase_if(tunnels_, [](const auto& entry) { return !entry.second; });
    const Board* shown = find(shown_);
    if (shown && shown->isOwn && shown->state == Board::State::Connected && !tunnels_.contains(shown_) &&
        !digging_.contains(shown_) && !closing_.cancelled() && std::exchange(triedRun_, shown->run) != shown->run)
        dig(*shown, {});
    if (closed > 0)
        emit changed();
}

void Boards::open(const Board& board, const std::function<void(const Tunnel&)>& then) {
    if (const auto held = tunnels_.find(board.key()); held != tunnels_.end()) {
        then(*held->second);
        return;
    }
    busy_.insert(board.key());
    dig(board, then);
    emit changed();
}

void Boards::dig(const Board& board, const std::function<void(const Tunnel&)>& then) {
    digging_.insert(board.key());
    inBackground(
        hosts_.monitor(board.host).pool(), this,
        [way = hostOf(board.host), board, cancel = closing_] { return Tunnel::open(way, board, 0, cancel); },
        [this, key = board.key(), then](const Result<std::shared_ptr<Tunnel>>& tunnel) {
            digging_.remove(key);
            if (then)
                busy_.remove(key);
            if (tunnel) {
                const std::shared_ptr<Tunnel>& held = tunnels_.try_emplace(key, *tunnel).first->second;
                if (then)
                    then(*held);
            } else if (then) {
                emit failed(tunnel.error());
            }
            poll();
            emit changed();
        });
}

} // namespace signalbox
