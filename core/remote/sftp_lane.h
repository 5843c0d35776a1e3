#pragma once

#include "core/remote/lane.h"
#include "core/remote/sftp_client.h"

#include <QCoreApplication>

namespace signalbox {

/// For accounts that can run nothing. A listing takes a few round trips for each level and each hundred folders.
class SftpLane final : public Lane {
    Q_DECLARE_TR_FUNCTIONS(SftpLane)

public:
    using Lane::Lane;

    /// Returns what the host printed first.
    std::string greet() { return client_.greet(); }

    [[nodiscard]] Entries resolve(const std::string& path) override;
    [[nodiscard]] Entries scan(const ScanRequest& request) override;
    [[nodiscard]] Entries stamps(std::span<const std::string> paths) override;
    void read(Delivery& delivery) override;
    [[nodiscard]] Result<CommandOutput> run(const Command& command) override;
    void ping() override;

private:
    using Answers = std::vector<SftpClient::Answer>;

    /// In one round trip.
    Answers askAll(SftpClient::Request request, std::span<const std::string> subjects);
    void close(const Answers& opened);
    void listFolders(std::span<const std::string> folders, Entries& entries, std::vector<std::string>& links);
    void followLinks(const std::vector<std::string>& links, Entries& entries);
    void readFiles(std::span<const ReadRequest> files, const Answers& opened, Delivery& delivery);

    SftpClient client_{stream()};
};

} // namespace signalbox
