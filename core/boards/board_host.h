#pragma once

#include "core/boards/board.h"
#include "core/host/channel.h"
#include "core/jobs/job_host.h"

namespace signalbox {

class StorageAccess;

/// The TensorBoard instances of one host, through resources/node/board_control.py. Calls block.
class BoardHost {
    Q_DECLARE_TR_FUNCTIONS(BoardHost)

public:
    explicit BoardHost(JobHost jobs) : jobs_(std::move(jobs)) {}

    [[nodiscard]] Host& host() const { return jobs_.host(); }
    [[nodiscard]] const Profile& profile() const { return jobs_.profile(); }

    /// The user's own, and the running ones that others share.
    [[nodiscard]] Result<BoardList> list(const CancelToken& cancel) const;
    /// Returns while it is Starting. It replaces one of that name that has ended, or with `restart` any.
    [[nodiscard]] Result<Board> start(const BoardSpec& spec, bool restart, StorageAccess& storage,
                                      const CancelToken& cancel) const;
    /// Returns once it has ended.
    [[nodiscard]] Result<Board> stop(const QString& name, const CancelToken& cancel) const;
    /// Stops it, and deletes its record. The logs stay.
    [[nodiscard]] Result<void> remove(const QString& name, const CancelToken& cancel) const;

    /// A running resources/node/board_relay.py beside the instance, and the token that it asks for.
    struct Relay {
        Channel channel;
        QString token;
    };
    /// NotFound means that this run of the instance is over.
    [[nodiscard]] Result<Relay> reach(const Board& board, const CancelToken& cancel) const;

private:
    [[nodiscard]] Result<QJsonObject> call(const char* verb, QJsonObject request, const CancelToken& cancel) const;
    [[nodiscard]] Result<Board> change(const char* verb, const QJsonObject& request, const CancelToken& cancel) const;
    [[nodiscard]] Result<void> startRelay(const Channel& channel, const Board& board, const QStringList& command,
                                          const std::string& mark, const CancelToken& cancel) const;

    JobHost jobs_;
};

} // namespace signalbox
