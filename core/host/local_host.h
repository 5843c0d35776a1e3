#pragma once

#include "core/host/host.h"

namespace signalbox {

/// This computer. Files are opened read-only, read at offsets and closed at once: a mapped file that is
/// truncated raises SIGBUS, and thousands of runs must fit in 1,024 descriptors.
class LocalHost final : public Host {
public:
    [[nodiscard]] QString id() const override { return kLocalId; }
    [[nodiscard]] int lanes() const override;

    [[nodiscard]] Result<Place> resolve(const std::string& path, const CancelToken& cancel) override;
    [[nodiscard]] Result<Folders> scan(const ScanRequest& request, const CancelToken& cancel) override;
    [[nodiscard]] Result<std::vector<std::optional<FileStamp>>> stamps(std::span<const std::string> paths,
                                                                       const CancelToken& cancel) override;
    void read(std::span<const ReadRequest> requests, const CancelToken& cancel) override;
    [[nodiscard]] Result<CommandOutput> run(const Command& command, const CancelToken& cancel) override;
    [[nodiscard]] Result<Channel> openShell(const CancelToken& cancel) override;
    [[nodiscard]] Result<void> writeAt(const std::string& path, int64_t offset, std::string_view bytes,
                                       const CancelToken& cancel) override;
    [[nodiscard]] Result<void> replaceFile(const std::string& path, QByteArrayView bytes,
                                           const CancelToken& cancel) override;
    [[nodiscard]] std::unique_ptr<Watch> watch(const std::vector<std::string>& patterns, Watch::Notify notify) override;
};

} // namespace signalbox
