#pragma once

#include "core/remote/lane.h"

#include <QJsonArray>

#include <map>

namespace signalbox {

/// Talks to resources/node/serve_files.py, which describes the protocol.
class PythonLane final : public Lane {
public:
    using Lane::Lane;

    /// A shell command that runs the script from memory. It prints `mark` and "python TIME\n" once it is ready,
    /// and fails if it cannot start.
    [[nodiscard]] static std::string starter(const std::string& mark);

    [[nodiscard]] Entries resolve(const std::string& path) override;
    [[nodiscard]] Entries scan(const ScanRequest& request) override;
    [[nodiscard]] Entries stamps(std::span<const std::string> paths) override;
    void read(Delivery& delivery) override;
    [[nodiscard]] Result<CommandOutput> run(const Command& command) override;
    void ping() override;

private:
    struct Frame {
        char kind = 0;
        std::string_view payload;
    };

    void send(const QJsonArray& request);
    [[nodiscard]] Frame receive();
    [[nodiscard]] std::string ask(const QJsonArray& request, std::string_view input = {});

    std::map<QByteArray, std::string> listings_; ///< The last answer to each request to scan.
    size_t listingBytes_ = 0;
};

} // namespace signalbox
