#pragma once

#include "core/workspace/workspace.h"

#include <QDialog>

class QBoxLayout;
class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QVBoxLayout;

namespace signalbox {

class SensorPicker;

/// "Record power": finds a host's sensors, asks which count, and starts the recording. It blocks no other window.
class RecordDialog : public QDialog {
    Q_OBJECT

public:
    /// Without a `folder` it suggests a new one.
    RecordDialog(Workspace& workspace, const QString& host, const QString& folder, QWidget* window);

private:
    QLineEdit* addField(QBoxLayout& to, const char* name, const QString& label, const QString& text);
    [[nodiscard]] QPushButton* durationButton();
    /// The host's profile with what has been typed here.
    [[nodiscard]] Profile edited() const;
    void look();
    void present(Result<PowerSurvey> survey);
    void start();
    void say(const QString& text, bool isError);

    Workspace& workspace_;
    QString host_;
    QLineEdit* folder_ = nullptr;
    QLineEdit* bmc_ = nullptr;
    QLineEdit* bmcUser_ = nullptr;
    QCheckBox* sudo_;
    QVBoxLayout* form_ = nullptr;
    SensorPicker* picker_ = nullptr;
    QLabel* status_;
    QPushButton* start_;
    double seconds_ = 0;
    QString pickedSensor_; ///< These two outlast a further look for sensors.
    QStringList untickedGpus_;
    Profile surveyed_;
    PowerSurvey survey_;
    LatestJob<Result<PowerSurvey>> looking_;
};

} // namespace signalbox
