#pragma once

#include "core/base/mailbox.h"
#include "core/jobs/overrides.h"
#include "core/workspace/config_checker.h"
#include "core/workspace/jobs.h"

namespace signalbox {

/// The launch that is being prepared from the open training.yaml: the user's overrides, the host, and the plan.
class Launcher : public QObject {
    Q_OBJECT

public:
    Launcher(Settings& settings, Hosts& hosts, ConfigFile& file, ConfigChecker& checker, Jobs& jobs, WorkerPool& pool);
    ~Launcher() override;

    /// Those that can be overridden, the most used first.
    [[nodiscard]] static std::vector<const Key*> keys();
    /// The file's text with the overrides.
    [[nodiscard]] const QString& text() const { return text_; }
    void setText(const QString& text);
    [[nodiscard]] bool hasOverrides() const { return !overrides_.isEmpty(); }
    void dropOverrides();
    void runWithoutImage();
    /// Overrides how the dataset of an alias reaches the job.
    void stage(const QString& alias, const QString& way);
    /// Makes the plan anew, after something that it rests on has changed.
    void replan();
    /// Of that text, or of an earlier one. Never null.
    [[nodiscard]] const std::shared_ptr<const Checked>& checked() const { return checked_; }

    /// Its id: the user's choice, or else the file's, or else that of last time. Empty if the file's has no profile.
    [[nodiscard]] QString host() const;
    void chooseHost(const QString& id);
    /// Nothing until the host has answered.
    [[nodiscard]] std::optional<Result<Capacity>> capacity(const QString& host) const;
    /// The newest, which may be of earlier choices.
    [[nodiscard]] const std::optional<Result<LaunchPlan>>& plan() const { return plan_; }

    /// Hosts are asked only while someone looks.
    void watch(bool watching);
    [[nodiscard]] bool isSettled() const;
    /// The plan on show is of the present choices, and nothing stands in its way.
    [[nodiscard]] bool isReady() const;
    void launch();
    /// Nothing unless a launch is under way.
    [[nodiscard]] const std::optional<Progress>& progress() const { return progress_; }
    void cancel() { launching_.cancel(); }
    /// Why the last launch of these choices failed.
    [[nodiscard]] const std::vector<Error>& errors() const { return errors_; }

signals:
    void changed();

private:
    using Choices = std::tuple<QString, QString, Profile>; ///< The file, the text and the host.

    [[nodiscard]] Choices choices() const;
    [[nodiscard]] Launch::Source source() const;
    void followFile();
    void check();
    void schedulePlan();
    void makePlan();
    void askHosts(bool again);

    Settings& settings_;
    Hosts& hosts_;
    ConfigFile& file_;
    ConfigChecker& checker_;
    Jobs& jobs_;
    bool watching_ = false;
    Overrides overrides_;
    QString text_;
    std::optional<QString> base_; ///< The file's text that it was made from.
    QString chosenHost_;
    std::shared_ptr<const Checked> checked_ = std::make_shared<Checked>();
    std::map<QString, Result<Capacity>> capacities_;
    QSet<QString> asking_;
    std::optional<Result<LaunchPlan>> plan_;
    std::optional<Choices> planned_;
    std::optional<Choices> tried_; ///< Launching these again keeps the token, so that it cannot double a job.
    QString token_;
    std::optional<Progress> progress_;
    std::vector<Error> errors_;
    QTimer nextPlan_;
    QTimer nextLook_;
    CancelToken launching_;
    Mailbox<Progress> reports_;
    WorkerPool pool_{1};
    LatestJob<std::shared_ptr<const Checked>> checking_;
    std::optional<LatestJob<Result<LaunchPlan>>> planning_;
};

} // namespace signalbox
