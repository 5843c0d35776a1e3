#pragma once

#include "core/jobs/job_host.h"

namespace signalbox {

/// What a launch would do, as its host has worked it out, and what stands in the way.
struct LaunchPlan {
    Q_DECLARE_TR_FUNCTIONS(LaunchPlan)

public:
    struct Line {
        QString label;
        QString text;          ///< It may have several lines.
        bool isDetail = false; ///< The window shows it on request.
    };

    std::vector<Line> lines;
    std::vector<Refusal> refusals;
    Capacity capacity;
    int jobs = 0;
    QJsonObject json;      ///< The host's answer.
    QString hardware = {}; ///< What each job gets, in a few words.
    int gpus = 0;          ///< For each node.
    QString warning = {};  ///< Why the user may not want this, though it would work.

    /// `upload` describes what is sent.
    [[nodiscard]] static LaunchPlan of(const QJsonObject& answer, const std::vector<QJsonObject>& specs,
                                       const JobHost& host, const QString& upload);
};

} // namespace signalbox
