#pragma once

#include "core/boards/board_host.h"

#include <QSet>
#include <QTimer>

namespace signalbox {

class Hosts;
class Tunnel;

/// The TensorBoard instances on this computer and the connected hosts, and their tunnels, for the window.
class Boards : public QObject {
    Q_OBJECT

public:
    explicit Boards(Hosts& hosts);
    ~Boards() override;

    [[nodiscard]] const BoardList& all() const { return all_; }
    /// Null if there is none.
    [[nodiscard]] const Board* find(const QString& key) const;
    /// Why a connected host's instances are missing, for each such host.
    [[nodiscard]] std::vector<Error> problems() const;
    /// Whether every host that was asked has answered once.
    [[nodiscard]] bool isSettled() const;
    /// Hosts are asked only while someone looks, or an instance is starting.
    void watch(bool watch);

    /// These call `then` on this thread, unless `context` has gone. They connect the host.
    void start(const QString& host, const BoardSpec& spec, QObject* context,
               std::function<void(const Result<Board>&)> then);
    struct Resources {
        Capacity capacity;
        QStringList partitions;
    };
    void survey(const QString& host, const QString& partition, QObject* context,
                std::function<void(const Result<Resources>&)> then);

    void restart(const Board& board);
    void stop(const Board& board);
    void remove(const Board& board);
    /// Whether one of those, or its tunnel, is under way.
    [[nodiscard]] bool isBusy(const QString& key) const { return busy_.contains(key); }

    /// Its address on this computer. Empty without a tunnel.
    [[nodiscard]] QString url(const QString& key) const;
    /// The user's own instance that is in view gets a tunnel, so that it has a URL.
    void setShown(const QString& key);
    /// Makes a tunnel, if there is none.
    void open(const Board& board, const std::function<void(const Tunnel&)>& then);

    /// Closes the tunnels. The instances run on.
    void finish();

signals:
    void changed();
    /// A short confirmation.
    void done(const QString& message);
    void failed(const signalbox::Error& error);

private:
    struct Listing {
        BoardList boards;
        std::optional<Error> problem;
        bool isAsked = false;
        bool hasAnswered = false;
        uint64_t changes = 0; ///< An answer from before a change is out of date.
        double askedAt = 0;
    };

    [[nodiscard]] BoardHost hostOf(const QString& id);
    void poll();
    void ask(const QString& host);
    void adopt(const Board& board);
    void change(const Board& board, std::function<Result<Board>(const BoardHost&)> work);
    void publish();
    void tendTunnels();
    void dig(const Board& board, const std::function<void(const Tunnel&)>& then);

    Hosts& hosts_;
    std::map<QString, Listing> listings_; ///< By host.
    BoardList all_;
    std::map<QString, std::shared_ptr<Tunnel>> tunnels_; ///< By Board::key(), like the next three.
    QSet<QString> busy_;
    QSet<QString> digging_;
    QString shown_;
    QString triedRun_; ///< So that a tunnel that nobody asked for is tried once.
    bool isWatched_ = false;
    QTimer ticks_;
    CancelToken closing_;
};

} // namespace signalbox
