#include "ui/data/storage_editor.h"

#include "core/base/plain_text.h"
#include "core/workspace/storages.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/leading_button.h"
#include "ui/widgets/section.h"

#include <QKeyEvent>

namespace signalbox {

StorageEditor::StorageEditor(Storages& storages, const StorageProfile& profile, QWidget* parent)
    : QScrollArea(parent), storages_(storages), replaced_(profile.name),
      name_(field("storageName", profile.name, tr("Such as lab-minio"))),
      endpoint_(field("storageEndpoint", profile.endpoint, tr("https://HOST[:PORT], or empty for Amazon S3"))),
      region_(field("storageRegion", profile.region, "us-east-1")), keyId_(field("storageKeyId", profile.keyId, {})),
      secret_(field("storageSecret", {},
                    profile.keyId.isEmpty() ? tr("Empty to be asked for it") : tr("Empty to leave it as it is"))),
      credentials_(new ChoiceRow), save_(leadingButton(tr("Save and list buckets"))), problem_(wrappedLabel({})) {
    auto* panel = new Section(replaced_.isEmpty() ? tr("New storage profile") : tr("Edit storage profile"));
    panel->setMaximumWidth(640);
    QVBoxLayout* form = panel->body();
    form->setSpacing(12);
    form->addLayout(labelled(tr("Name"), name_));
    auto* place = new QHBoxLayout;
    place->addLayout(labelled(tr("Endpoint"), endpoint_), 3);
    place->addLayout(labelled(tr("Region"), region_), 1);
    form->addLayout(place);
    form->addLayout(buildCredentials(profile));

    problem_->setObjectName("storageProblem");
    problem_->setProperty("error", true);
    problem_->hide();
    save_->setObjectName("saveStorage");
    auto* cancel = new QPushButton(tr("Cancel"));
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(save_);
    form->addWidget(problem_);
    form->addLayout(buttons);
    QVBoxLayout* column = cardColumn(*this);
    column->setContentsMargins({});
    column->addWidget(panel);
    column->addStretch();
    name_->setEnabled(replaced_.isEmpty()); // The addresses of datasets and open locations hold it.
    setFocusProxy(name_->isEnabled() ? name_ : endpoint_);

    connect(save_, &QPushButton::clicked, this, &StorageEditor::save);
    connect(cancel, &QPushButton::clicked, this, &StorageEditor::cancelled);
}

QLineEdit* StorageEditor::field(const char* name, const QString& text, const QString& hint) {
    auto* edit = new QLineEdit(text);
    edit->setObjectName(QLatin1String(name));
    edit->setPlaceholderText(hint);
    connect(edit, &QLineEdit::returnPressed, this, [this] { save_->click(); });
    return edit;
}

QLayout* StorageEditor::buildCredentials(const StorageProfile& profile) {
    credentials_->add("accessKey", tr("Access key"));
    credentials_->add("serviceCredentials", tr("Service credentials"));
    credentials_->choose(int(profile.serviceCredentials));

    auto* key = new QWidget;
    auto* fields = new QHBoxLayout(key);
    fields->setContentsMargins(0, 8, 0, 0);
    fields->setSpacing(12);
    fields->addLayout(labelled(tr("Key id"), keyId_));
    fields->addLayout(labelled(tr("Secret"), secret_));
    secret_->setEchoMode(QLineEdit::Password);
    QLabel* note = wrappedLabel({}, true);
    const auto follow = [this, key, note] {
        key->setHidden(credentials_->chosen() == 1);
        note->setText(credentials_->chosen() == 1
                          ? tr("Each machine uses the credentials that it already has: its AWS variables, "
                               "~/.aws/credentials, or the role of a cloud machine.")
                          : tr("The secret is kept in the system’s keychain, and never in a settings file."));
    };
    connect(credentials_, &ChoiceRow::changed, this, follow);
    follow();

    QVBoxLayout* column = labelled(tr("Credentials"), credentials_);
    column->addWidget(key);
    column->addSpacing(4);
    column->addWidget(note);
    return column;
}

void StorageEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        emit cancelled();
    else
        QScrollArea::keyPressEvent(event);
}

void StorageEditor::save() {
    const bool usesService = credentials_->chosen() == 1;
    const auto typed = [](const QLineEdit* edit) { return edit->text().trimmed(); };
    const StorageProfile profile{
        typed(name_), typed(endpoint_), typed(region_), usesService ? QString() : typed(keyId_), usesService, {}};
    save_->setEnabled(false);
    storages_.save(profile, replaced_, usesService ? QString() : typed(secret_), this,
                   [this, name = profile.name](const Result<void>& result) {
                       save_->setEnabled(true);
                       problem_->setText(result ? QString() : printable(result.error().message()));
                       problem_->setVisible(!result);
                       if (result)
                           emit saved(name);
                   });
}

} // namespace signalbox
