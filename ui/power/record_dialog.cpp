#include "ui/power/record_dialog.h"

#include "core/base/plain_text.h"
#include "ui/power/sensor_picker.h"
#include "ui/theme/numbers.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QDateTime>
#include <QStyle>

namespace signalbox {

RecordDialog::RecordDialog(Workspace& workspace, const QString& host, const QString& folder, QWidget* window)
    : QDialog(window), workspace_(workspace), host_(host),
      sudo_(new QCheckBox(tr("Run the host’s IPMI tools with sudo -n"))), status_(wrappedLabel({})),
      start_(primaryButton(tr("Start recording"))),
      looking_(workspace.hosts().monitor(host).pool(),
               [this](Result<PowerSurvey> survey) { present(std::move(survey)); }) {
    const Profile profile = workspace.hosts().profile(host);
    pickedSensor_ = profile.powerSensor;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(profile.isLocal() ? tr("Record power on this computer")
                                     : tr("Record power on %1").arg(printable(profile.name)));
    auto* area = new QScrollArea;
    form_ = scrolledColumn(*area);
    form_->setContentsMargins(24, 20, 24, 8);
    form_->addWidget(plainLabel(windowTitle(), TextSize::Heading));
    auto* where = new QHBoxLayout;
    folder_ = addField(
        *where, "recordFolder", tr("The run’s folder"),
        folder.isEmpty() ? "~/signalbox/power/" + QDateTime::currentDateTime().toString(u"yyyy-MM-dd_HH-mm") : folder);
    where->addLayout(labelled(tr("Duration"), durationButton()));
    form_->addLayout(where);
    auto* bmc = new QHBoxLayout;
    bmc_ = addField(*bmc, "bmc", tr("BMC over LAN (optional)"), profile.bmc);
    bmc_->setPlaceholderText(QStringLiteral("host[:port]"));
    bmcUser_ = addField(*bmc, "bmcUser", tr("BMC user"), profile.bmcUser);
    auto* test = new QPushButton(tr("Test"));
    test->setObjectName("findSensors");
    bmc->addWidget(test, 0, Qt::AlignBottom);
    form_->addLayout(bmc);
    sudo_->setChecked(profile.sudo);
    form_->addWidget(sudo_);
    form_->addStretch();

    status_->setObjectName("recordStatus");
    start_->setObjectName("startRecording");
    auto* cancel = new QPushButton(tr("Cancel"));
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(24, 12, 24, 16);
    buttons->setSpacing(8);
    buttons->addWidget(status_, 1);
    buttons->addWidget(cancel, 0, Qt::AlignBottom);
    buttons->addWidget(start_, 0, Qt::AlignBottom);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(area, 1);
    column->addWidget(divider(Qt::Horizontal));
    column->addLayout(buttons);
    start_->setDefault(true);
    resize(QSize(640, 660).boundedTo(window->size()));

    connect(test, &QPushButton::clicked, this, &RecordDialog::look);
    connect(sudo_, &QCheckBox::clicked, this, &RecordDialog::look);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(start_, &QPushButton::clicked, this, &RecordDialog::start);
    look();
}

QLineEdit* RecordDialog::addField(QBoxLayout& to, const char* name, const QString& label, const QString& text) {
    auto* field = new QLineEdit(text);
    field->setObjectName(QLatin1String(name));
    to.setSpacing(8);
    to.addLayout(labelled(label, field), 1);
    return field;
}

QPushButton* RecordDialog::durationButton() {
    auto* menu = new QMenu(this);
    QPushButton* button = menuButton(tr("Until stopped"), menu);
    for (const int minutes : {0, 2, 10, 60, 8 * 60, 24 * 60, 7 * 24 * 60}) {
        const QString text = minutes == 0 ? button->text() : Numbers::roughDuration(minutes * 60);
        menu->addAction(text, this, [this, button, text, minutes] {
            seconds_ = minutes * 60;
            button->setText(text);
        });
    }
    return button;
}

Profile RecordDialog::edited() const {
    Profile profile = workspace_.hosts().profile(host_);
    profile.bmc = bmc_->text().trimmed();
    profile.bmcUser = bmcUser_->text().trimmed();
    profile.sudo = sudo_->isChecked();
    return profile;
}

void RecordDialog::say(const QString& text, bool isError) {
    status_->setText(printable(text));
    status_->setProperty("error", isError);
    status_->style()->polish(status_);
}

void RecordDialog::look() {
    if (const Result<void> valid = edited().validateBmc(); !valid) {
        say(valid.error().message(), true);
        return;
    }
    if (picker_) {
        pickedSensor_ = picker_->nodeSensor().isEmpty() && survey_.bmcIsAway ? pickedSensor_ : picker_->nodeSensor();
        untickedGpus_ = picker_->gpus(false);
    }
    surveyed_ = edited();
    survey_ = {};
    delete std::exchange(picker_, nullptr);
    start_->setEnabled(false);
    say(tr("Looking for sensors…"), false);
    looking_.abandon();
    looking_.request(workspace_.recordings().surveyOf(surveyed_));
}

void RecordDialog::present(Result<PowerSurvey> survey) {
    if (!survey) {
        say(survey.error().message(), true);
        return;
    }
    survey_ = std::move(*survey);
    picker_ = new SensorPicker(survey_, pickedSensor_, untickedGpus_);
    form_->insertWidget(form_->count() - 1, picker_);
    // New widgets would come after Start in the tab order.
    QWidget* before = sudo_;
    for (QAbstractButton* choice : picker_->findChildren<QAbstractButton*>())
        setTabOrder(std::exchange(before, choice), choice);
    const bool usable =
        std::ranges::any_of(survey_.sensors, [](const Sensor& sensor) { return sensor.watts.has_value(); });
    start_->setEnabled(usable);
    say(usable ? QString() : tr("No source of power readings is usable."), true);
}

void RecordDialog::start() {
    Profile profile = edited();
    // What has been typed since must be tried first.
    if (profile.bmc != surveyed_.bmc || profile.bmcUser != surveyed_.bmcUser) {
        look();
        return;
    }
    if (folder_->text().trimmed().isEmpty()) {
        say(tr("Name the run’s folder."), true);
        return;
    }
    if (!survey_.bmcIsAway)
        profile.powerSensor = picker_->nodeSensor();
    const Location location = Location::on(profile, folder_->text().trimmed());
    const auto isHere = [&](const Recordings::Running& one) {
        return one.host == host_ && one.info.folder == location.path;
    };
    if (std::ranges::any_of(workspace_.recordings().running(), isHere)) {
        say(tr("This folder is already being recorded. Stop that on the Power page first."), true);
        return;
    }
    start_->setEnabled(false);
    say(tr("Starting…"), false);
    workspace_.recordings().start(host_, survey_, {location.path, picker_->gpus(), profile.powerSensor, 1, seconds_},
                                  this, [this, profile, location](const Result<void>& started) {
                                      start_->setEnabled(true);
                                      if (!started) {
                                          say(started.error().message(), true);
                                          return;
                                      }
                                      if (profile != workspace_.hosts().profile(host_))
                                          workspace_.hosts().keepPowerSettings(profile);
                                      workspace_.showRecording(location);
                                      accept();
                                  });
}

} // namespace signalbox
