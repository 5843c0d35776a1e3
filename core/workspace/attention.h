#pragma once

#include "core/attention/run_state.h"
#include "core/base/result.h"

#include <QHash>
#include <QObject>

#include <functional>
#include <memory>

namespace signalbox {

class AlertLog;
class Workspace;

/// By Run::key. A copy costs nothing, and a worker may keep one.
using RunStatuses = QHash<QString, RunStatus>;

/// The state of every open run, and the alerts that follow from it. Runs are judged on a thread of its own.
class Attention : public QObject {
    Q_OBJECT

public:
    explicit Attention(Workspace& workspace);
    ~Attention() override;

    /// Unknown for a run that is not open, or has not been judged yet.
    [[nodiscard]] RunStatus statusOf(const QString& key) const { return statuses_.value(key); }
    [[nodiscard]] const RunStatuses& statuses() const { return statuses_; }
    /// The statuses are those of the runs as they are now.
    [[nodiscard]] bool isSettled() const;
    [[nodiscard]] AlertLog& log() { return *log_; }

    /// Takes the time from `clock`, in seconds since 1970. Calling it again makes it look at the time.
    void setClock(std::function<double()> clock);

    /// Notes how things stand, for the next start, and waits for what is being saved.
    void finish();

signals:
    /// The status of a run has changed.
    void changed();
    void done(const QString& message);
    void failed(const signalbox::Error& error);

private:
    class Rounds;

    RunStatuses statuses_;
    std::function<double()> clock_;
    std::unique_ptr<AlertLog> log_;
    std::unique_ptr<Rounds> rounds_;
};

} // namespace signalbox
