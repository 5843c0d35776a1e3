#include "app/commands.h"
#include "app/connections.h"

#include <QRegularExpression>

#include <cmath>

namespace signalbox {
namespace {

class CacheCommand {
    Q_DECLARE_TR_FUNCTIONS(CacheCommand)

public:
    static int run(const QStringList& arguments) {
        CommandLine line("signalbox cache [--clear] [--limit SIZE]");
        line.setDescription(tr("Shows how much of what was read from hosts is kept on this computer."));
        line.addOption({"clear"}, {}, tr("Remove all of it."));
        line.addOption({"limit"}, "SIZE", tr("Keep at most this much, such as 500M or 20G. 0 keeps nothing."));
        if (const auto status = line.parse(arguments))
            return *status;
        const std::optional<int64_t> limit = bytesIn(line.value("limit"));
        if (line.isSet("limit") && !limit)
            return line.refuse(tr("--limit takes a size such as 500M or 20G."));
        const HostsFile::Change setLimit = [&](HostSettings& settings) {
            settings.cacheLimit = limit.value_or(0);
            return Result<void>();
        };
        const auto described =
            (limit ? HostsFile().change(setLimit) : HostsFile().read()).and_then([&](const HostSettings& settings) {
                LogCache cache(LogCache::defaultFolder(), settings.cacheLimit);
                return (line.isSet("clear") ? cache.clear() : Result<void>()).map([&] {
                    return QStringLiteral("%1: %2\n")
                        .arg(LogCache::defaultFolder(), LogCache::describeUse(cache.trim(), cache.limit()));
                });
            });
        return conclude(described);
    }

private:
    static std::optional<int64_t> bytesIn(const QString& text) {
        const auto match =
            QRegularExpression(QStringLiteral(R"(\A(\d{1,15}(?:\.\d+)?) ?([KMGT]?)(?:I?B)?\z)")).match(text.toUpper());
        const double bytes =
            std::ldexp(match.captured(1).toDouble(), 10 * int(QStringView(u" KMGT").indexOf(match.captured(2))));
        return match.hasMatch() && bytes < 1e18 ? std::optional(int64_t(bytes)) : std::nullopt;
    }
};

} // namespace

int cacheCommand(const QStringList& arguments) {
    return CacheCommand::run(arguments);
}

} // namespace signalbox
