#pragma once

#include "core/power/host_recorder.h"
#include "core/power/survey.h"

namespace signalbox {

struct RecordingPlan {
    QString folder;                       ///< On the host. Absolute, or from ~.
    std::optional<QStringList> gpus = {}; ///< The run's, by index or UUID. Nothing for all.
    QString nodeSensor = {};              ///< Empty to let Signalbox choose.
    double interval = 1;
    double seconds = 0;               ///< 0 until it is stopped.
    bool endsWithThisProcess = false; ///< Only on this computer.

    static constexpr double kShortestInterval = 0.05;
    static constexpr double kLongestInterval = 60;
};

/// Power being written into a folder: by the node script, which outlives this, and from a BMC by this computer.
class Recording {
    Q_DECLARE_TR_FUNCTIONS(Recording)

public:
    /// Returns once the first samples are taken. If nothing can be measured it fails, and has created nothing.
    [[nodiscard]] static Result<std::shared_ptr<Recording>> start(std::shared_ptr<Host> host, const PowerSurvey& survey,
                                                                  const RecordingPlan& plan, const CancelToken& cancel);
    Recording(std::shared_ptr<Host> host, RecordingInfo info);
    ~Recording();

    [[nodiscard]] const RecordingInfo& info() const { return info_; }
    [[nodiscard]] const std::vector<Sensor>& sensors() const { return sensors_; }
    [[nodiscard]] bool usesScript() const { return script_ > 0; }
    /// The script has ended without being stopped from here. It blocks.
    [[nodiscard]] bool wasStoppedElsewhere(const CancelToken& cancel) const;

    /// Takes the last samples. It blocks.
    [[nodiscard]] Result<void> stop(const CancelToken& cancel);

    static constexpr int kFormatVersion = 1;

private:
    class BmcFile;

    [[nodiscard]] Result<void> startScript(const std::vector<Sensor>& sensors, const RecordingPlan& plan,
                                           const CancelToken& cancel);
    [[nodiscard]] Result<void> startBmc(const std::shared_ptr<BmcSampler>& bmc, const RecordingPlan& plan,
                                        const CancelToken& cancel);
    [[nodiscard]] QString pathFor(const char* writer) const;
    [[nodiscard]] QString note() const;

    std::shared_ptr<Host> host_;
    RecordingInfo info_;
    std::vector<Sensor> sensors_;
    int64_t script_ = 0; ///< Its process id on the host.
    std::unique_ptr<BmcFile> file_;
    std::shared_ptr<BmcSampler> bmc_;
};

} // namespace signalbox
