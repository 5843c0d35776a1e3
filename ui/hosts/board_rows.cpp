#include "ui/hosts/board_rows.h"

#include "core/base/plain_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/suggesting_field.h"

#include <QCheckBox>

namespace signalbox {

BoardRows::BoardRows(QPushButton* add) : add_(add), column_(new QVBoxLayout(this)) {
    column_->setContentsMargins({});
    column_->setSpacing(4);
    column_->addWidget(add, 0, Qt::AlignLeft);
}

void BoardRows::addRow(const QList<QWidget*>& controls, const QString& removal) {
    auto* row = new QWidget;
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins({});
    line->setSpacing(8);
    QToolButton* drop = iconButton(QStringLiteral("close"), removal);
    const QList<QWidget*> above = rows();
    column_->insertWidget(column_->count() - 1, row);
    // New widgets would come last in the form's tab order.
    QWidget* before = above.isEmpty() ? add_->previousInFocusChain() : above.back()->findChild<QWidget*>("dropRow");
    while (before != add_ && (before->focusPolicy() & Qt::TabFocus) == 0)
        before = before->previousInFocusChain();
    for (QWidget* control : controls + QList<QWidget*>{drop}) {
        const bool isField = qobject_cast<QLineEdit*>(control) != nullptr;
        line->addWidget(control, isField ? 1 : 0);
        if ((control->focusPolicy() & Qt::TabFocus) != 0)
            setTabOrder(std::exchange(before, control), control);
        if (isField && isVisible())
            control->setFocus();
    }
    setTabOrder(drop, add_);
    drop->setObjectName("dropRow");
    connect(drop, &QToolButton::clicked, this, [this, row] {
        add_->setFocus();
        column_->removeWidget(row);
        row->hide();
        row->deleteLater();
    });
}

QList<QWidget*> BoardRows::rows() const {
    QList<QWidget*> found;
    for (int i = 0; i + 1 < column_->count(); ++i)
        found.append(column_->itemAt(i)->widget());
    return found;
}

ParameterRows::ParameterRows(const std::map<QString, QString>& parameters) : ParameterRows(parameters, new QMenu) {}

ParameterRows::ParameterRows(const std::map<QString, QString>& parameters, QMenu* offer)
    : BoardRows(menuButton(tr("Add a parameter"), offer)) {
    offer->setParent(this, offer->windowFlags());
    offer->setToolTipsVisible(true);
    for (const BoardParameter& parameter : BoardParameter::all()) {
        const QString name = parameter.name;
        QAction* action = makeAction(offer, parameter.name, "--" + name, {}, [this, name, parameter] {
            add(name, QString(parameter.offered).section(u' ', 0, 0));
        });
        action->setToolTip(parameter.help());
        offer->addAction(action);
        connect(offer, &QMenu::aboutToShow, action,
                [this, action, name] { action->setEnabled(!this->parameters().contains(name)); });
    }
    for (const auto& [name, value] : parameters)
        add(name, value);
}

void ParameterRows::add(const QString& name, const QString& value) {
    auto* field = new SuggestingField;
    field->setObjectName(name);
    field->setAccessibleName(name);
    field->setText(value);
    if (const BoardParameter* known = BoardParameter::named(name)) {
        field->setSuggestions(QString(known->offered).split(u' ', Qt::SkipEmptyParts));
        field->setPlaceholderText(known->help());
        field->setProblem({}, known->help());
    }
    QLabel* label = plainLabel("--" + printable(name));
    label->setFont(codeFont());
    label->setMinimumWidth(label->fontMetrics().horizontalAdvance(QString(26, u'm')));
    addRow({label, field}, tr("Remove this parameter"));
}

std::map<QString, QString> ParameterRows::parameters() const {
    std::map<QString, QString> all;
    for (const QWidget* row : rows())
        all[row->findChild<QLineEdit*>()->objectName()] = row->findChild<QLineEdit*>()->text().trimmed();
    return all;
}

BucketRows::BucketRows(const std::vector<BoardSpec::Bucket>& buckets)
    : BucketRows(buckets, new QPushButton(tr("Add a bucket"))) {}

BucketRows::BucketRows(const std::vector<BoardSpec::Bucket>& buckets, QPushButton* button) : BoardRows(button) {
    button->setObjectName("addBucket");
    connect(button, &QPushButton::clicked, this, [this] { add({}); });
    for (const BoardSpec::Bucket& bucket : buckets)
        add(bucket);
}

void BucketRows::setStorage(const StorageProfiles& storage) {
    storage_ = storage;
    for (SuggestingField* field : findChildren<SuggestingField*>())
        field->setSuggestions(knownUrls());
}

QStringList BucketRows::knownUrls() const {
    QStringList urls;
    for (const StorageProfile& profile : storage_.all) {
        for (const ChosenBucket& bucket : profile.buckets)
            urls.append("s3://" + bucket.name);
    }
    urls.removeDuplicates();
    return urls;
}

void BucketRows::add(const BoardSpec::Bucket& bucket) {
    StorageUrl url = StorageUrl::parse(bucket.url).value_or(StorageUrl());
    const QString profile = std::exchange(url.profile, {});
    auto* field = new SuggestingField;
    field->setObjectName("bucketUrl");
    field->setAccessibleName(tr("Bucket"));
    field->setPlaceholderText("s3://bucket/prefix");
    field->setText(url.bucket.isEmpty() ? bucket.url : url.text());
    field->setSuggestions(knownUrls());
    auto* menu = new QMenu(field);
    QPushButton* credentials = menuButton(profile.isEmpty() ? tr("Usual credentials") : withoutMnemonic(profile), menu);
    credentials->setObjectName("bucketCredentials");
    credentials->setProperty("profile", profile);
    connect(menu, &QMenu::aboutToShow, this, [this, credentials] { offerCredentials(credentials); });
    auto* readOnly = new QCheckBox(tr("Read-only"));
    readOnly->setChecked(bucket.readOnly);
    addRow({field, credentials, readOnly}, tr("Remove this bucket"));
}

void BucketRows::offerCredentials(QPushButton* button) {
    QMenu* menu = button->menu();
    menu->clear();
    const auto offer = [&](const QString& profile, const QString& text) {
        QAction* action = menu->addAction(withoutMnemonic(text), button, [button, profile, text] {
            button->setProperty("profile", profile);
            button->setText(withoutMnemonic(profile.isEmpty() ? text : printable(profile)));
        });
        action->setCheckable(true);
        action->setChecked(button->property("profile") == profile);
    };
    offer({}, tr("Usual credentials"));
    for (const StorageProfile& profile : storage_.all) {
        offer(profile.name,
              (profile.serviceCredentials ? tr("%1: the host’s service credentials") : tr("%1: a secret key"))
                  .arg(printable(profile.name)));
    }
    if (storage_.all.empty())
        menu->addAction(tr("Storage profiles are added on the Data page."))->setEnabled(false);
}

std::vector<BoardSpec::Bucket> BucketRows::buckets() const {
    std::vector<BoardSpec::Bucket> all;
    for (const QWidget* row : rows()) {
        const QString typed = row->findChild<QLineEdit*>()->text().trimmed();
        const QString profile = row->findChild<QPushButton*>()->property("profile").toString();
        Result<StorageUrl> url = StorageUrl::parse(typed);
        if (url && !profile.isEmpty())
            url->profile = profile;
        if (!typed.isEmpty())
            all.push_back({url ? url->text() : typed, row->findChild<QCheckBox*>()->isChecked()});
    }
    return all;
}

} // namespace signalbox
