#pragma once

#include "core/power/survey.h"

#include <QWidget>

class QAbstractButton;

namespace signalbox {

/// The sensors that a survey found, to choose the node's and tick the run's GPUs, and why others cannot be read.
class SensorPicker : public QWidget {
    Q_OBJECT

public:
    SensorPicker(const PowerSurvey& survey, const QString& picked, const QStringList& unticked,
                 QWidget* parent = nullptr);

    /// Empty for the one that Signalbox would choose.
    [[nodiscard]] QString nodeSensor() const;
    /// The indices of those that can be ticked and are, or are not.
    [[nodiscard]] QStringList gpus(bool ticked = true) const;

private:
    std::vector<std::pair<QAbstractButton*, QString>> nodeChoices_;
    std::vector<std::pair<QAbstractButton*, QString>> gpuChoices_;
};

} // namespace signalbox
