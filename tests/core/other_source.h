#pragma once

#include "core/host/local_host.h"

#include <atomic>
#include <optional>

namespace signalbox::testing {

/// Local files, delivered the ways a remote source may deliver them, and counted. It gives no hints.
class OtherSource final : public FileSource {
public:
    size_t pieceBytes = 4096;
    /// Where the range allows it, whole records longer than this are left out.
    size_t omitsRecordsOver = std::string::npos;
    std::optional<Error> listingFailure;

    std::atomic<int64_t> bytesRead = 0;
    std::atomic<int> filesRead = 0;
    std::atomic<int> readCalls = 0;

    [[nodiscard]] QString id() const override { return QStringLiteral("other"); }
    [[nodiscard]] int lanes() const override { return 1; }
    [[nodiscard]] Result<Listing> list(const ListRequest& request, const CancelToken& cancel) override;
    [[nodiscard]] Result<std::vector<std::optional<FileStamp>>> stamps(std::span<const std::string> paths,
                                                                       const CancelToken& cancel) override {
        return local_.stamps(paths, cancel);
    }
    void read(std::span<const ReadRequest> requests, const CancelToken& cancel) override;
    [[nodiscard]] std::unique_ptr<Watch> watch(const std::vector<std::string>&, Watch::Notify) override {
        return nullptr;
    }

private:
    Result<void> readFile(const ReadRequest& request, const CancelToken& cancel);

    LocalHost local_;
};

} // namespace signalbox::testing
