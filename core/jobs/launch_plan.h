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

    /// How one of the file's datasets reaches the job.
    struct Data {
        QString alias;
        QString id;
        QString way = {};   ///< As in `launch.staging`. Empty if the id is not registered.
        QString facts = {}; ///< Its size and place, and the host's free space.
        QString outlook = {};
        QString recommended = {};
        QString reason = {};
        QStringList possible = {};
        bool isReady = false; ///< Nothing has to be sent.

        bool operator==(const Data&) const = default;
    };

    std::vector<Line> lines;
    std::vector<Refusal> refusals;
    Capacity capacity;
    int jobs = 0;
    QJsonObject json;      ///< The host's answer.
    QString hardware = {}; ///< What each job gets, in a few words.
    int gpus = 0;          ///< For each node.
    QString warning = {};  ///< Why the user may not want this, though it would work.
    QString delay = {};    ///< That some of the jobs will have to wait.
    std::vector<Data> data = {};

    /// `upload` describes what is sent.
    [[nodiscard]] static LaunchPlan of(const QJsonObject& answer, const std::vector<QJsonObject>& specs,
                                       const JobHost& host, const QString& upload);
};

} // namespace signalbox
