#pragma once

#include "core/power/run_power.h"
#include "core/workspace/run_selection.h"

namespace signalbox {

/// The power data of the open runs, kept up to date in the background.
class Energy : public QObject {
    Q_OBJECT

public:
    Energy(RunSelection& runs, Settings& settings, WorkerPool& pool);

    /// Null for a run without power data.
    [[nodiscard]] RunPowerPtr of(const QString& key) const { return index_->of(key); }
    /// The one scope that the energy axis and the cost use: the user's choice, or the usual one for the shown runs.
    [[nodiscard]] Scope scope() const { return scope_; }
    /// A sentence that names runs which lack that scope. Empty for none.
    [[nodiscard]] QString describeLeftOut(const QStringList& labels) const { return describeLeftOut(labels, scope_); }
    [[nodiscard]] static QString describeLeftOut(const QStringList& labels, Scope scope);
    [[nodiscard]] bool isUpToDate() const { return !indexing_.busy(); }

signals:
    void changed();

private:
    using IndexPtr = std::shared_ptr<const PowerIndex>;

    void followRuns();
    /// True if it differs from before.
    bool chooseScope();

    RunSelection& runs_;
    Settings& settings_;
    std::vector<RunPtr> indexed_;
    IndexPtr index_ = std::make_shared<PowerIndex>();
    Scope scope_ = Scope::Node;
    LatestJob<IndexPtr> indexing_;
};

} // namespace signalbox
