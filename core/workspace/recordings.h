#pragma once

#include "core/power/recording.h"
#include "core/workspace/hosts.h"

namespace signalbox {

/// Starts and stops power recordings for the window, and finds those that are under way on the connected hosts.
class Recordings : public QObject {
    Q_OBJECT

public:
    explicit Recordings(Hosts& hosts);
    ~Recordings() override;

    struct Running {
        QString host;
        RecordingInfo info;
        std::shared_ptr<Recording> own = {}; ///< Null if another process has started it.
    };
    [[nodiscard]] const std::vector<Running>& running() const { return running_; }
    /// Hosts are asked for theirs only while someone looks.
    void watch(bool watch);

    /// The work of finding a host's sensors, for a worker thread. `profile` may have edits that are not saved.
    [[nodiscard]] std::function<Result<PowerSurvey>(const CancelToken&)> surveyOf(const Profile& profile);
    /// `done` is called on this thread, unless `context` has gone.
    void start(const QString& host, const PowerSurvey& survey, const RecordingPlan& plan, QObject* context,
               std::function<void(const Result<void>&)> done);
    void stop(const QString& id);

signals:
    void changed();
    void failed(const signalbox::Error& error);

private:
    struct Logins;

    void look(const QString& host);
    void adopt(const QString& host, const std::vector<RecordingInfo>& found, double asked);
    void tick();

    Hosts& hosts_;
    std::shared_ptr<Logins> logins_;
    std::vector<Running> running_;
    QSet<QString> stopped_;           ///< Their ids, which a list that was already on its way may still have.
    QHash<QString, double> nextLook_; ///< By host. Infinite while one is under way.
    bool watching_ = false;
    QTimer ticking_;
    CancelToken closing_;
    WorkerPool pool_{4};
};

} // namespace signalbox
