#pragma once

#include "core/remote/lane.h"

namespace signalbox {

/// For hosts without Python: sends scripts to sh, which need only find, stat, dd and head, from GNU or BusyBox.
/// A random mark separates the parts of their output.
class ShellLane final : public Lane {
public:
    ShellLane(Stream stream, std::string mark) : Lane(std::move(stream)), mark_(std::move(mark)) {}

    /// Shell commands that print `mark` and "shell TIME\n" if the host has what this needs, and otherwise exit.
    [[nodiscard]] static std::string starter(const std::string& mark);

    [[nodiscard]] Entries resolve(const std::string& path) override;
    [[nodiscard]] Entries scan(const ScanRequest& request) override;
    [[nodiscard]] Entries stamps(std::span<const std::string> paths) override;
    void read(Delivery& delivery) override;
    [[nodiscard]] Result<CommandOutput> run(const Command& command) override;
    void ping() override;

private:
    void send(const std::string& script);
    [[nodiscard]] std::string ask(const std::string& script);

    std::string mark_;
};

} // namespace signalbox
