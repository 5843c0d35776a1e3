#pragma once

#include "core/data/dataset_places.h"
#include "core/jobs/launch_plan.h"

namespace signalbox {

/// What it would take to give a job on one host one dataset, and the way that suits them.
class Prospect {
    Q_DECLARE_TR_FUNCTIONS(Prospect)

public:
    enum class For {
        Plan,
        Launch, ///< It skips listing a dataset whose way does not depend on that, so it has no facts to show.
    };

    /// An empty `way` leaves it to the registry, and then to the recommendation. It blocks, and changes nothing.
    [[nodiscard]] static Result<Prospect> of(const DatasetPlaces& places, const Dataset& dataset, const QString& way,
                                             const JobHost& target, bool hasImage, For purpose,
                                             const CancelToken& cancel);

    [[nodiscard]] const QString& way() const { return way_; }
    [[nodiscard]] bool sends() const { return way_ == Way::kCopy && !look_["cached"].toBool(); }
    [[nodiscard]] std::optional<Refusal> refusal() const;
    [[nodiscard]] LaunchPlan::Data row(const QString& alias) const;
    /// The recommended way and the reason, in a sentence or two. Empty for an id that is not registered.
    [[nodiscard]] static QString recommendation(const LaunchPlan::Data& row);
    /// Its entry under "staged" in job.json. That of a copy is where it will be.
    [[nodiscard]] QJsonObject staged() const;
    /// The same, after making the copy if its way has one.
    [[nodiscard]] Result<QJsonObject> stage(const QString& lease, const ReportProgress& report,
                                            const CancelToken& cancel) const;

private:
    Prospect(Dataset dataset, DatasetCopy copy) : dataset_(std::move(dataset)), copy_(std::move(copy)) {}

    void recommend(bool isReached);
    /// Why the host cannot mount a bucket. Empty if it can.
    [[nodiscard]] QString tierObstacle() const;
    [[nodiscard]] QString outlook() const;
    [[nodiscard]] QString hostName() const;

    Dataset dataset_;
    DatasetCopy copy_;
    QJsonObject scan_;
    QJsonObject look_;
    QString way_;
    QString recommended_;
    QString reason_;
};

} // namespace signalbox
