#include "ui/hosts/host_editor.h"

#include "core/base/plain_text.h"
#include "ui/theme/icons.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/controls.h"

#include <QFileDialog>
#include <QPlainTextEdit>

namespace signalbox {

HostEditor::HostEditor(Workspace& workspace, Profile profile, QWidget* parent)
    : FormPanel(workspace.hosts().profiles().withId(profile.id) ? tr("Edit host") : tr("New host"),
                profile.isLocal() ? tr("Save") : tr("Save and test"), parent),
      hosts_(workspace.hosts()), jobs_(workspace.jobs()), profile_(std::move(profile)),
      setup_(new QPlainTextEdit(profile_.setup)), secrets_(new QLineEdit(profile_.secretNames.join(u' '))) {
    problem().setObjectName("problem");
    button().setObjectName("saveHost");
    if (!profile_.isLocal())
        addConnection();
    addJobSettings();
    addHeading(tr("Power"));
    addField("bmc", &Profile::bmc, tr("BMC"), tr("Optional: host[:port], to read the whole node’s power over LAN"));
    addField("bmcUser", &Profile::bmcUser, tr("BMC user"), {});
    addScaling();
    addFoot();
    setFocusProxy(fields_.front().first);
}

QLineEdit* HostEditor::addField(const char* name, QString Profile::*member, const QString& label, const QString& hint) {
    auto* field = new QLineEdit(profile_.*member);
    field->setObjectName(QLatin1String(name));
    field->setPlaceholderText(hint);
    addRow({labelled(label, field)});
    fields_.emplace_back(field, member);
    return field;
}

void HostEditor::addConnection() {
    QLineEdit* address = addField("address", &Profile::address, tr("Address"),
                                  tr("user@host, user@host:port, or an alias from ssh_config"));
    QLineEdit* name = addField("name", &Profile::name, tr("Name"), {});
    addField("region", &Profile::region, tr("Region"), tr("Optional: a label that groups hosts, such as eu-west"));
    QLineEdit* key =
        addField("keyFile", &Profile::keyFile, tr("Key file"), tr("Optional: ssh-agent and your usual keys are tried"));
    addField("jumpHost", &Profile::jumpHost, tr("Jump host"), tr("Optional: ssh_config’s ProxyJump applies"));
    addChoices("transport", &Profile::transport, tr("Transport"), Profile::transports(),
               {tr("Automatic"), tr("Built in (libssh2)"), "OpenSSH"});

    QAction* browse = key->addAction(themeIcon(QStringLiteral("folder")), QLineEdit::TrailingPosition);
    browse->setText(tr("Choose a key file…"));
    connect(browse, &QAction::triggered, this, [this, key] {
        auto* dialog = new QFileDialog(this, tr("Key file"), QDir::homePath() + "/.ssh");
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(QFileDialog::ExistingFile);
        connect(dialog, &QFileDialog::fileSelected, key, &QLineEdit::setText);
        dialog->open();
    });
    connect(address, &QLineEdit::textChanged, name,
            [this, name](const QString& text) { name->setPlaceholderText(hosts_.profiles().nameFor(text.trimmed())); });
}

void HostEditor::addScaling() {
    addHeading(tr("Cost and scaling"));
    addField("hourlyPrice", &Profile::hourlyPrice, tr("Hourly price of one node"), tr("Optional: such as 2.50 USD"));
    if (profile_.isLocal())
        return;
    addField("startCommand", &Profile::startCommand, tr("Start command"),
             tr("Optional: such as gcloud compute instances start gpu1"));
    addField("stopCommand", &Profile::stopCommand, tr("Stop command"),
             tr("Optional: such as gcloud compute instances stop gpu1"));
    form().addWidget(wrappedLabel(tr("The commands are for a single cloud machine, and run on this computer. They are "
                                     "saved as typed, so put no secret in them."),
                                  true));
}

void HostEditor::addJobSettings() {
    addHeading(tr("Jobs"));
    addChoices("scheduler", &Profile::scheduler, tr("Scheduler"), Profile::schedulers(), {tr("None"), "Slurm"});
    addChoices("runtime", &Profile::runtime, tr("Container runtime"), Profile::runtimes(),
               {tr("None"), "Docker", "Podman", "Apptainer"});
    addField("workdir", &Profile::workdir, tr("Work folder"), "~/signalbox");
    addField("shared", &Profile::shared, tr("Shared folder"), tr("Optional: a folder that all its nodes see"));

    setup_->setObjectName("setupLines");
    setup_->setProperty("field", true);
    setup_->setFont(codeFont());
    setup_->setTabChangesFocus(true);
    setup_->setPlaceholderText("module load cuda");
    setup_->setFixedHeight(setup_->fontMetrics().lineSpacing() * 3 + 20);
    form().addLayout(labelled(tr("Set-up lines, run before each job"), setup_));

    secrets_->setObjectName("secretNames");
    secrets_->setPlaceholderText(tr("Optional: names such as HF_TOKEN. A launch asks for their values."));
    form().addLayout(labelled(tr("Secret variables"), secrets_));
    if (profile_.secretNames.isEmpty() || profile_.id.isEmpty())
        return;
    QPushButton* forget = linkButton(tr("Forget their stored values"));
    form().addWidget(forget, 0, Qt::AlignLeft);
    connect(forget, &QPushButton::clicked, this, [this, forget] {
        jobs_.forgetSecrets(profile_, hosts_.profile(profile_.id).secretNames);
        forget->setText(tr("The next launch asks for them."));
        forget->setEnabled(false);
    });
}

void HostEditor::addChoices(const char* name, QString Profile::*member, const QString& label, const QStringList& values,
                            const QStringList& titles) {
    auto* row = new ChoiceRow;
    for (int i = 0; i < values.size(); ++i)
        row->add(name + (u'-' + values[i]), titles[i]);
    row->choose(int(values.indexOf(profile_.*member)));
    const auto follow = [this, member, values, row] { profile_.*member = values[row->chosen()]; };
    follow();
    connect(row, &ChoiceRow::changed, this, follow);
    addRow({labelled(label, row)});
}

Profile HostEditor::draft() const {
    Profile profile = profile_;
    for (const auto& [field, member] : fields_)
        profile.*member = field->text().trimmed();
    profile.setup = setup_->toPlainText().trimmed();
    profile.secretNames = secrets_->text().replace(u',', u' ').simplified().split(u' ', Qt::SkipEmptyParts);
    profile.secretNames.removeDuplicates();
    return profile;
}

void HostEditor::submit() {
    profile_ = draft();
    if (profile_.name.isEmpty())
        profile_.name = hosts_.profiles().nameFor(profile_.address);
    QStringList dropped = hosts_.profile(profile_.id).secretNames;
    dropped.removeIf([this](const QString& name) { return profile_.secretNames.contains(name); });
    button().setEnabled(false);
    hosts_.save(profile_, this, [this, dropped](const Result<QString>& id) {
        button().setEnabled(true);
        if (!id) {
            problem().setText(printable(id.error().message()));
            return;
        }
        jobs_.forgetSecrets(profile_, dropped);
        emit saved(*id);
    });
}

} // namespace signalbox
