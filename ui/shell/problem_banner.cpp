#include "ui/shell/problem_banner.h"

#include "core/base/plain_text.h"
#include "core/base/sentences.h"
#include "core/workspace/alert_log.h"
#include "core/workspace/attention.h"
#include "core/workspace/comparison.h"
#include "core/workspace/views.h"

namespace signalbox {

ProblemBanner::ProblemBanner(Workspace& workspace, QWidget* parent) : Banner(parent), workspace_(workspace) {
    const auto followLogs = [this] {
        const OpenLocations& locations = workspace_.locations();
        std::vector<Error> problems = locations.problems();
        if (locations.size() == 1 && locations.logs(0).failure && locations.logs(0).runs.empty())
            problems.clear(); // The page itself says so.
        if (std::exchange(fromLogs_, std::move(problems)) != fromLogs_)
            refresh();
    };
    connect(&workspace.locations(), &OpenLocations::changed, this, followLogs);
    connect(&workspace, &Workspace::failed, this, &ProblemBanner::report);
    // "It was not saved" must not outlast the save that works.
    const ConfigFile& config = workspace.config();
    connect(&config, &ConfigFile::failed, this, [this](const Error& error) {
        std::erase(ofConfig_, error);
        ofConfig_.push_back(error);
    });
    for (const auto success : {&ConfigFile::saved, &ConfigFile::opened}) {
        connect(&config, success, this, [this] {
            for (const Error& error : std::exchange(ofConfig_, {}))
                std::erase(reported_, error);
            refresh();
        });
    }
    const auto withdraw = [this](const Error& error) {
        std::erase(reported_, error);
        refresh();
    };
    connect(&config, &ConfigFile::resolved, this, withdraw);
    connect(&workspace.settings(), &Settings::resolved, this, withdraw);
    connect(&workspace.comparison(), &Comparison::resolved, this, withdraw);
    connect(&workspace.views(), &Views::resolved, this, withdraw);
    connect(&workspace.attention().log(), &AlertLog::resolved, this, withdraw);
    connect(this, &Banner::dismissed, this, [this] {
        for (const Error& error : fromLogs_)
            dismissed_.insert(error.message());
        reported_.clear();
        refresh();
    });
    followLogs();
    if (const auto& problem = workspace.hosts().loadProblem())
        report(*problem);
    if (const auto& problem = workspace.views().loadProblem())
        report(*problem);
    if (const auto& problem = workspace.config().draftProblem())
        report(*problem);
    if (const auto& problem = workspace.settings().loadProblem())
        report(*problem);
}

void ProblemBanner::report(const Error& error) {
    std::erase(reported_, error);
    reported_.insert(reported_.begin(), error);
    if (constexpr size_t kMostKept = 100; reported_.size() > kMostKept)
        reported_.pop_back();
    refresh();
}

bool ProblemBanner::showAgain() {
    dismissed_.clear();
    refresh();
    return !messages().isEmpty();
}

void ProblemBanner::refresh() {
    QStringList lines;
    for (const Error& error : reported_)
        lines.append(printable(error.message()));
    for (const Error& error : fromLogs_) {
        if (const QString message = error.message(); !dismissed_.contains(message))
            lines.append(printable(message));
    }
    setMessages(lines, reported_.empty() ? &Theme::warning : &Theme::error);
}

} // namespace signalbox
