#pragma once

#include "core/remote/entries.h"
#include "core/remote/stream.h"

namespace signalbox {

/// Hands what a host sends to the sinks of a batch, file after file, and holds the host to what was asked.
class Delivery {
public:
    Delivery(std::span<const ReadRequest> requests, Stream& stream) : pending_(requests), stream_(stream) {}

    /// The files that are not done. The first is the one being delivered.
    [[nodiscard]] std::span<const ReadRequest> pending() const { return pending_; }
    [[nodiscard]] bool isOver() const { return pending_.empty() || stream_.isBroken(); }
    /// It broke the stream on purpose, so as not to carry much that nobody wants. The rest needs another lane.
    [[nodiscard]] bool cutShort() const { return cutShort_; }

    void piece(size_t range, int64_t offset, std::string_view bytes);
    /// `error` is an errno, or 0.
    void finishFile(int error);

private:
    std::span<const ReadRequest> pending_;
    Stream& stream_;
    std::pair<size_t, int64_t> reached_{0, 0};
    bool unwanted_ = false;
    bool cutShort_ = false;
};

/// One channel to a host, which serves one request at a time. If its stream breaks, an answer means nothing.
class Lane {
public:
    explicit Lane(Stream stream) : stream_(std::move(stream)) {}
    virtual ~Lane() = default;

    [[nodiscard]] Stream& stream() { return stream_; }

    /// One entry. A file's has its folder's canonical path, and its own name.
    [[nodiscard]] virtual Entries resolve(const std::string& path) = 0;
    [[nodiscard]] virtual Entries scan(const ScanRequest& request) = 0;
    [[nodiscard]] virtual Entries stamps(std::span<const std::string> paths) = 0;
    virtual void read(Delivery& delivery) = 0;
    [[nodiscard]] virtual Result<CommandOutput> run(const Command& command) = 0;
    /// The cheapest round trip.
    virtual void ping() = 0;

private:
    Stream stream_;
};

} // namespace signalbox
