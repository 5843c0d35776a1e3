#pragma once

#include "core/attention/departure.h"
#include "core/attention/lookout.h"

#include <set>

namespace signalbox {

/// All that is worked out from one scene after the other, on one thread at a time.
class Sentry {
public:
    struct Report {
        std::optional<QHash<QString, RunStatus>> statuses; ///< If any has changed.
        Alerts alerts;
        Alerts news;
        std::map<QString, std::vector<OutputQuery>> queries;
        std::map<QString, std::set<std::string>> busyFolders; ///< By host: some that running runs write to.
        std::optional<Departure> departure;                   ///< Now and then, if things stand differently.
        double nextDue = kInfinity;
    };

    Sentry(const Departure& left, double startedAt)
        : judge_(left.running()), lookout_(startedAt), homecoming_(left, startedAt), stored_(left) {}

    [[nodiscard]] Report take(Scene scene, const std::vector<AlertRule>& rules);
    /// As of the last scene.
    [[nodiscard]] Departure departure() const { return homecoming_.departure(scene_, judge_, rules_); }

private:
    RunJudge judge_;
    Lookout lookout_;
    Homecoming homecoming_;
    Scene scene_;
    std::vector<AlertRule> rules_;
    Departure stored_;
    double comparedAt_ = 0;
};

} // namespace signalbox
