#include "ui/hosts/host_editor.h"

#include "core/base/plain_text.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/section.h"

#include <QButtonGroup>
#include <QFileDialog>
#include <QKeyEvent>

namespace signalbox {

HostEditor::HostEditor(Hosts& hosts, Profile profile, QWidget* parent)
    : QScrollArea(parent), hosts_(hosts), profile_(std::move(profile)), transports_(new QButtonGroup(this)),
      problem_(wrappedLabel({})) {
    auto* panel = new Section(hosts.profiles().withId(profile_.id) ? tr("Edit host") : tr("New host"));
    panel->setMaximumWidth(640);
    form_ = panel->body();
    form_->setSpacing(4);
    QLineEdit* address = addField("address", &Profile::address, tr("Address"),
                                  tr("user@host, user@host:port, or an alias from ssh_config"));
    QLineEdit* name = addField("name", &Profile::name, tr("Name"), {});
    QLineEdit* key =
        addField("keyFile", &Profile::keyFile, tr("Key file"), tr("Optional: ssh-agent and your usual keys are tried"));
    addField("jumpHost", &Profile::jumpHost, tr("Jump host"), tr("Optional: ssh_config’s ProxyJump applies"));
    addField("bmc", &Profile::bmc, tr("BMC"), tr("Optional: host[:port], to read the whole node’s power over LAN"));
    addField("bmcUser", &Profile::bmcUser, tr("BMC user"), {});
    // The test looks at these, so whoever has set them must be able to correct them.
    if (!profile_.workdir.isEmpty())
        addField("workdir", &Profile::workdir, tr("Work folder"), {});
    if (!profile_.shared.isEmpty())
        addField("shared", &Profile::shared, tr("Shared folder"), {});
    addTransports();

    problem_->setObjectName("problem");
    problem_->setProperty("error", true);
    QPushButton* save = primaryButton(tr("Save and test"));
    save->setObjectName("saveHost");
    auto* cancel = new QPushButton(tr("Cancel"));
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addWidget(problem_, 1);
    buttons->addWidget(cancel, 0, Qt::AlignBottom);
    buttons->addWidget(save, 0, Qt::AlignBottom);
    form_->addSpacing(12);
    form_->addLayout(buttons);
    QVBoxLayout* column = scrolledColumn(*this);
    column->addWidget(panel);
    column->addStretch();
    setFocusProxy(address);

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
    connect(save, &QPushButton::clicked, this, &HostEditor::save);
    connect(cancel, &QPushButton::clicked, this, &HostEditor::cancelled);
}

QLineEdit* HostEditor::addField(const char* name, QString Profile::*member, const QString& label, const QString& hint) {
    auto* field = new QLineEdit(profile_.*member);
    field->setObjectName(QLatin1String(name));
    field->setAccessibleName(label);
    field->setPlaceholderText(hint);
    form_->addSpacing(8);
    form_->addWidget(plainLabel(label, TextSize::Small, true));
    form_->addWidget(field);
    fields_.emplace_back(field, member);
    connect(field, &QLineEdit::returnPressed, this, &HostEditor::save);
    return field;
}

void HostEditor::addTransports() {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    const QStringList labels{tr("Automatic"), tr("Built in (libssh2)"), QStringLiteral("OpenSSH")};
    for (int i = 0; i < labels.size(); ++i) {
        auto* button = new QPushButton(labels[i]);
        button->setCheckable(true);
        button->setChecked(i == std::max<qsizetype>(Profile::transports().indexOf(profile_.transport), 0));
        transports_->addButton(button, i);
        row->addWidget(button);
    }
    row->addStretch();
    form_->addSpacing(8);
    form_->addWidget(plainLabel(tr("Transport"), TextSize::Small, true));
    form_->addLayout(row);
}

void HostEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        emit cancelled();
    else
        QScrollArea::keyPressEvent(event);
}

void HostEditor::save() {
    for (const auto& [field, member] : fields_)
        profile_.*member = field->text().trimmed();
    if (profile_.name.isEmpty())
        profile_.name = hosts_.profiles().nameFor(profile_.address);
    profile_.transport = Profile::transports().at(transports_->checkedId());
    hosts_.save(profile_, this, [this](const Result<QString>& id) {
        if (id)
            emit saved(*id);
        else
            problem_->setText(printable(id.error().message()));
    });
}

} // namespace signalbox
