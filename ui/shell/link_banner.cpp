#include "ui/shell/link_banner.h"

#include "core/base/clock.h"
#include "core/base/plain_text.h"
#include "core/base/sentences.h"
#include "ui/theme/numbers.h"

namespace signalbox {
namespace {

/// A bucket has no connection that lasts. Each poll tries anew, which mends no refused key.
LinkState linkToBucket(const LogSnapshot& logs) {
    const bool isDown = logs.failure && logs.failure->kind == Error::Kind::Disconnected;
    return {.phase = isDown ? LinkState::Phase::Retrying : LinkState::Phase::Failed};
}

} // namespace

LinkBanner::LinkBanner(Workspace& workspace, QWidget* parent) : Banner(parent), workspace_(workspace) {
    ageing_.setSingleShot(true);
    connect(&ageing_, &QTimer::timeout, this, &LinkBanner::refresh);
    connect(&workspace.locations(), &OpenLocations::changed, this, &LinkBanner::refresh);
    connect(this, &Banner::actionTriggered, this, [this] {
        const QStringList ids = cutOff_;
        for (const QString& id : ids) {
            if (!Location::isStorageId(id))
                workspace_.hosts().monitor(id).connectHost();
        }
        for (const Location& location : workspace_.locations().all()) {
            if (location.isStorage() && ids.contains(location.host))
                workspace_.locations().add(location);
        }
    });
    connect(this, &Banner::dismissed, this, [this] {
        dismissed_ = cutOff_;
        refresh();
    });
    refresh();
}

void LinkBanner::refresh() {
    using Phase = LinkState::Phase;
    const OpenLocations& locations = workspace_.locations();
    cutOff_.clear();
    QStringList lines;
    QString action;
    for (size_t i = 0; i < locations.size(); ++i) {
        const Location& location = locations.location(i);
        const LogSnapshot& logs = locations.logs(i);
        if (!locations.isCutOff(i) || cutOff_.contains(location.host))
            continue;
        cutOff_.append(location.host);
        if (dismissed_.contains(location.host) || (locations.size() == 1 && logs.runs.empty() && logs.failure))
            continue; // In the second case the page itself says so.
        const LinkState link =
            location.isStorage() ? linkToBucket(logs) : workspace_.hosts().status(location.host).link;
        const std::optional<Error> cause = link.failure ? link.failure->error : logs.failure;
        const bool isRetrying = link.phase == Phase::Retrying || link.phase == Phase::Connecting;
        // Each try to mend a lost link may fail in other words, with advice on settings that have worked.
        const bool isSilent = link.phase == Phase::Stalled || !cause ||
                              (isRetrying && link.lastHeard > 0 && cause->kind == Error::Kind::Disconnected);
        QStringList sentences{isSilent ? tr("%1 is not answering.").arg(location.hostName) : cause->message()};
        if (link.phase == Phase::Idle)
            sentences = QStringList{tr("%1 is disconnected.").arg(location.hostName)};
        if (const double time = link.lastHeard > 0 ? link.lastHeard : logs.syncedTime; time > 0 && !logs.runs.empty())
            sentences.append(tr("Its charts are from %1 ago.").arg(Numbers::roughDuration(secondsSince1970() - time)));
        if (isRetrying)
            sentences.append(tr("Reconnecting…"));
        if (link.phase == Phase::Idle || link.phase == Phase::Failed)
            action = tr("Connect");
        else if (link.phase == Phase::Retrying && action.isEmpty())
            action = tr("Try now");
        lines.append(printable(paragraphOf(sentences)));
    }
    dismissed_.removeIf([this](const QString& id) { return !cutOff_.contains(id); });
    setAction(action);
    setMessages(lines, &Theme::warning);
    if (!lines.isEmpty())
        ageing_.start(1000);
}

} // namespace signalbox
