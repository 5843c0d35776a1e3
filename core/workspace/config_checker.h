#pragma once

#include "core/config/upload_summary.h"
#include "core/workspace/config_file.h"

namespace signalbox {

/// Checks the open training.yaml whenever it changes, and keeps a picture of its project.
class ConfigChecker : public QObject {
    Q_OBJECT

public:
    struct Scanned {
        Project project;
        UploadSummary upload;
    };

    ConfigChecker(ConfigFile& file, Hosts& hosts, WorkerPool& pool);

    /// The newest result, which may be of an earlier text. Never null.
    [[nodiscard]] const std::shared_ptr<const Checked>& checked() const { return checked_; }
    /// Null until the folder has been read.
    [[nodiscard]] const std::shared_ptr<const Scanned>& scanned() const { return scanned_; }
    [[nodiscard]] const std::optional<Error>& scanProblem() const { return scanProblem_; }
    [[nodiscard]] bool isCurrent() const { return checked_->document.text == file_.text(); }
    [[nodiscard]] bool isSettled() const;

    /// The ids that the editor suggests. Others get a note.
    [[nodiscard]] const QStringList& datasetIds() const { return datasetIds_; }
    void setDatasetIds(const QStringList& ids);

    /// Reads the project again, and checks again, as after a change of language.
    void refresh();

signals:
    void checkedChanged();
    void scannedChanged();

private:
    void follow();
    void check();
    void scan();
    [[nodiscard]] Project::Request wanted() const;

    ConfigFile& file_;
    Hosts& hosts_;
    std::shared_ptr<const Checked> checked_ = std::make_shared<Checked>();
    std::shared_ptr<const Scanned> scanned_;
    std::optional<Error> scanProblem_;
    std::optional<std::pair<QString, bool>> asked_; ///< The text being checked, and whether its encoding is a guess.
    QStringList datasetIds_;
    Location place_;
    std::optional<Project::Request> scanAsked_;
    QTimer nextScan_;
    LatestJob<std::shared_ptr<const Checked>> checking_;
    std::optional<LatestJob<Result<std::shared_ptr<const Scanned>>>> scanning_;
};

} // namespace signalbox
