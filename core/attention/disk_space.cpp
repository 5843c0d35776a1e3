#include "core/attention/disk_space.h"

#include <QRegularExpression>

namespace signalbox {

std::vector<DiskSpace> DiskSpace::of(Host& host, const std::vector<std::string>& folders, const CancelToken& cancel) {
    Command command{{"df", "-Pk", "--"}, std::chrono::seconds(10)};
    command.arguments.insert(command.arguments.end(), folders.begin(), folders.end());
    // It fails if one folder is missing, and still lists the others.
    const Result<CommandOutput> output = host.run(command, cancel);
    return output ? parse(QString::fromStdString(output->out)) : std::vector<DiskSpace>();
}

std::vector<DiskSpace> DiskSpace::parse(const QString& table) {
    // Both the device and the mount point may have spaces.
    static const QRegularExpression row(QStringLiteral(R"( \d{1,15} +(\d{1,15}) +(-?\d{1,15}) +\d+% +(/.*)$)"));
    std::vector<DiskSpace> disks;
    for (const QString& line : table.split(u'\n')) {
        const QRegularExpressionMatch cells = row.match(line);
        const auto bytes = [&](int cell) { return std::max<int64_t>(cells.captured(cell).toLongLong(), 0) * 1024; };
        if (cells.hasMatch() && std::ranges::count(disks, cells.captured(3), &DiskSpace::mount) == 0)
            disks.push_back({cells.captured(3), bytes(1), bytes(2)});
    }
    return disks;
}

bool DiskSpace::isNearlyFull(double margin) const {
    constexpr double kPlenty = 50.0 * (1 << 30);
    return double(available) < margin * std::min(0.05 * double(used + available), kPlenty);
}

} // namespace signalbox
