#include "ui/power/sensor_picker.h"

#include "core/base/plain_text.h"
#include "ui/theme/quantities.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QRadioButton>

#include <limits>

namespace signalbox {
namespace {

QString describe(const QStringList& words, std::optional<double> watts) {
    return printable(words.join(" · ")) + " · " +
           Quantities::watts(watts.value_or(std::numeric_limits<double>::quiet_NaN()));
}

} // namespace

SensorPicker::SensorPicker(const PowerSurvey& survey, const QString& picked, const QStringList& unticked,
                           QWidget* parent)
    : QWidget(parent) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    QString lastTitle;
    const auto add = [&](const QString& title, QWidget* row) {
        if (std::exchange(lastTitle, title) != title) {
            column->addSpacing(6);
            column->addWidget(plainLabel(title, TextSize::Small, true));
        }
        row->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        column->addWidget(row);
    };
    const auto addNodeChoice = [&](const std::vector<Sensor>& parts, const QString& name) {
        std::optional<double> watts = 0;
        for (const Sensor& part : parts)
            watts = watts && part.watts ? std::optional(*watts + *part.watts) : std::nullopt;
        auto* button = new QRadioButton(withoutMnemonic(describe({nameOfSum(parts), parts.front().source}, watts)));
        add(tr("The sensor for the whole node"), nodeChoices_.emplace_back(button, name).first);
        button->setChecked(name.isEmpty() || name == picked);
    };
    const std::vector<Sensor> usual = nodeSensorsAmong(survey.sensors, {});
    if (!usual.empty())
        addNodeChoice(usual, {});
    for (const Sensor& sensor : survey.sensors) {
        if (sensor.scope == Scope::Node && (usual.size() != 1 || usual[0].name != sensor.name))
            addNodeChoice({sensor}, sensor.name);
    }
    for (const Sensor& sensor : survey.sensors) {
        if (sensor.scope != Scope::Gpu)
            continue;
        auto* box = new QCheckBox(
            withoutMnemonic(describe({"GPU " + QString::number(sensor.gpuIndex()), sensor.model()}, sensor.watts)));
        box->setEnabled(sensor.watts.has_value());
        box->setChecked(box->isEnabled() && !unticked.contains(QString::number(sensor.gpuIndex())));
        add(tr("Which GPUs are the run’s?"), gpuChoices_.emplace_back(box, QString::number(sensor.gpuIndex())).first);
    }
    for (const Sensor& sensor : survey.sensors) {
        if (sensor.scope == Scope::Cpu || sensor.scope == Scope::Memory)
            add(tr("Also recorded"),
                wrappedLabel(describe({titleOf(sensor.scope), sensor.name, sensor.source}, sensor.watts)));
    }
    for (const PowerSurvey::Problem& problem : survey.problems) {
        QLabel* text = wrappedLabel(printable(problem.text), true);
        text->setFont(themeFont(TextSize::Small));
        text->setProperty("error", problem.source == u"bmc");
        add(tr("Not available"), text);
    }
}

QString SensorPicker::nodeSensor() const {
    const auto found = std::ranges::find_if(nodeChoices_, [](const auto& choice) { return choice.first->isChecked(); });
    return found == nodeChoices_.end() ? QString() : found->second;
}

QStringList SensorPicker::gpus(bool ticked) const {
    QStringList indices;
    for (const auto& [box, index] : gpuChoices_) {
        if (box->isEnabled() && box->isChecked() == ticked)
            indices.append(index);
    }
    return indices;
}

} // namespace signalbox
