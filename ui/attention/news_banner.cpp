#include "ui/attention/news_banner.h"

#include "core/workspace/alert_log.h"

namespace signalbox {

NewsBanner::NewsBanner(AlertLog& log) : log_(log) {
    setAction(tr("Show the list"));
    connect(&log, &AlertLog::changed, this, &NewsBanner::refresh);
    connect(this, &Banner::dismissed, &log, &AlertLog::markNewsSeen);
    // Without a parent yet, a message would show it as a window of its own.
    QMetaObject::invokeMethod(this, &NewsBanner::refresh, Qt::QueuedConnection);
}

void NewsBanner::refresh() {
    using enum Alert::Kind;
    const Alerts& news = log_.news();
    if (std::ranges::all_of(news, &Alert::isSeen)) {
        setMessages({}, &Theme::accent);
        return;
    }
    const auto count = [&](Alert::Kind kind) { return int(std::ranges::count(news, kind, &Alert::kind)); };
    QStringList parts;
    for (const auto& [kind, words] : {std::pair(Failed, tr("%Ln failed", nullptr, count(Failed))),
                                      {Diverged, tr("%Ln diverged", nullptr, count(Diverged))},
                                      {Stalled, tr("%Ln stalled", nullptr, count(Stalled))},
                                      {Best, tr("%Ln new best(s)", nullptr, count(Best))},
                                      {Finished, tr("%Ln finished", nullptr, count(Finished))},
                                      {Stopped, tr("%Ln stopped", nullptr, count(Stopped))}}) {
        if (count(kind) > 0)
            parts.append(words);
    }
    setMessages({tr("Since you left: %1").arg(parts.join(u" · "))},
                count(Failed) + count(Diverged) + count(Stalled) > 0 ? &Theme::warning : &Theme::accent);
}

} // namespace signalbox
