#include "ui/data/dataset_dialogs.h"

#include "core/base/plain_text.h"
#include "core/base/typed_numbers.h"
#include "core/workspace/datasets.h"
#include "core/workspace/workspace.h"
#include "ui/theme/icons.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/controls.h"

#include <QFileDialog>

namespace signalbox {

DataDialog::DataDialog(const QString& title, const QString& verb, QWidget* parent)
    : QDialog(parent), form_(new QVBoxLayout), problem_(wrappedLabel({})), go_(primaryButton(verb)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    problem_->setObjectName("problem");
    problem_->setProperty("error", true);
    problem_->hide();
    go_->setObjectName("confirm");
    go_->setDefault(true);
    auto* cancel = new QPushButton(tr("Cancel"));
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(go_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(24, 20, 24, 20);
    column->setSpacing(12);
    column->addStrut(500); // A minimum width would keep the layout from asking for more.
    form_->setSpacing(12);
    column->addWidget(plainLabel(title, TextSize::Heading));
    column->addLayout(form_);
    column->addWidget(problem_);
    column->addStretch();
    column->addLayout(buttons);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
}

QLineEdit* DataDialog::addField(const char* name, const QString& label, const QString& hint) {
    auto* field = new QLineEdit;
    field->setObjectName(QLatin1String(name));
    field->setPlaceholderText(hint);
    form_->addLayout(labelled(label, field));
    return field;
}

void DataDialog::conclude(const Result<void>& outcome) {
    go_->setEnabled(true);
    if (outcome) {
        accept();
        return;
    }
    problem_->setText(printable(outcome.error().message()));
    problem_->show();
    resize(width(), std::max(height(), layout()->totalHeightForWidth(width())));
}

DatasetDialog::DatasetDialog(Workspace& workspace, const Dataset& dataset, QWidget* parent)
    : DataDialog(dataset.id.isEmpty() ? tr("Add a dataset") : tr("Edit a dataset"), tr("Save"), parent) {
    const bool isNew = dataset.id.isEmpty();
    QLineEdit* id = addField("datasetId", tr("Id"), tr("As under “datasets” in a training.yaml"));
    QLineEdit* place = addField("datasetLocation", tr("Location"), tr("A folder, host:folder or s3://bucket/prefix"));
    id->setText(dataset.id);
    id->setEnabled(isNew);
    place->setText(isNew ? QString() : dataset.location(workspace.hosts().profiles()));
    QAction* browse = place->addAction(themeIcon(QStringLiteral("folder")), QLineEdit::TrailingPosition);
    browse->setText(tr("Choose a folder…"));
    connect(browse, &QAction::triggered, this, [this, place] {
        auto* dialog = new QFileDialog(this, tr("The dataset’s folder"), QDir::homePath());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(QFileDialog::Directory);
        connect(dialog, &QFileDialog::fileSelected, place, &QLineEdit::setText);
        dialog->open();
    });

    const QStringList ways = QStringList{QString()} + Way::all();
    auto* choices = new ChoiceRow;
    for (const QString& way : ways)
        choices->add("way-" + way, Way::title(way));
    choices->choose(int(ways.indexOf(dataset.way)));
    QLabel* help = wrappedLabel({}, true);
    help->setMinimumHeight(2 * help->fontMetrics().lineSpacing());
    help->setAlignment(Qt::AlignTop);
    QVBoxLayout* staging = labelled(tr("How it reaches a job"), choices);
    staging->addWidget(help);
    form().addLayout(staging);
    QLineEdit* bound = addField("tierCache", tr("The most that a tiered job keeps on disk"), "10G");
    if (const int64_t kilobytes = dataset.tierCache >> 10; kilobytes > 0)
        bound->setText(kilobytes % (1 << 20) == 0 ? QString::number(kilobytes >> 20) + u'G'
                                                  : QString::number(double(kilobytes) / 1024, 'g', 9) + u'M');
    const auto follow = [=] {
        const bool isBucket = StorageUrl::isOne(place->text().trimmed());
        const QStringList possible = Dataset{{}, isBucket ? QString() : kLocalId, {}}.ways();
        for (int i = 1; i < ways.size(); ++i)
            choices->setPossible(i, possible.contains(ways[i]) || place->text().isEmpty());
        help->setText(Way::help(ways.value(choices->chosen())));
        bound->setEnabled(isBucket);
    };
    follow();
    connect(place, &QLineEdit::textChanged, this, follow);
    connect(choices, &ChoiceRow::changed, this, follow);
    (isNew ? id : place)->setFocus();

    connect(&button(), &QPushButton::clicked, this, [=, this, &workspace] {
        Result<Dataset> typed =
            Dataset::at(id->text().trimmed(), place->text().trimmed(), workspace.hosts().profiles());
        const Result<int64_t> bytes =
            bound->isEnabled() && !bound->text().isEmpty() ? bytesTyped(withDecimalPoint(bound->text())) : 0;
        if (!typed || !bytes) {
            conclude(failure(typed ? bytes.error() : typed.error()));
            return;
        }
        typed->way = ways.value(choices->chosen());
        typed->tierCache = *bytes;
        typed->inStep = dataset.inStep;
        button().setEnabled(false);
        using enum DatasetRegistry::Existing;
        workspace.datasets().save(*typed, isNew ? Refuse : Replace, this,
                                  [this, name = typed->id](const Result<void>& outcome) {
                                      if (outcome)
                                          emit saved(name);
                                      conclude(outcome);
                                  });
    });
}

MoveDialog::MoveDialog(Workspace& workspace, const Dataset& dataset, QWidget* parent)
    : DataDialog(tr("Move to a bucket"), tr("Move and delete the folder"), parent) {
    form().addWidget(wrappedLabel(tr("%1 is uploaded and read back. Only if every file matches is the folder deleted. "
                                     "Jobs go on using the id %2.")
                                      .arg(printable(dataset.location(workspace.hosts().profiles())), dataset.id)));
    QLineEdit* url = addField("moveUrl", tr("An empty place in a bucket"), "s3://bucket/" + dataset.id);
    url->setFocus();
    // Enter must not be enough to delete a folder.
    button().setDefault(false);
    button().setAutoDefault(false);
    Datasets& datasets = workspace.datasets();
    connect(&button(), &QPushButton::clicked, this, [this, &datasets, url, id = dataset.id, verb = button().text()] {
        const auto begun = [this, verb](const Result<void>& outcome) {
            button().setText(verb);
            conclude(outcome);
        };
        url->setFocus();
        button().setEnabled(false);
        button().setText(tr("Checking…"));
        if (const Result<StorageUrl> parsed = StorageUrl::parse(url->text().trimmed()))
            datasets.moveToBucket(id, parsed->text(), this, begun);
        else
            begun(failure(parsed.error()));
    });
    connect(this, &QDialog::rejected, this, [this, &datasets, id = dataset.id] {
        if (const Datasets::Task* task = datasets.task(id); task && !button().isEnabled())
            task->cancel.cancel();
    });
}

} // namespace signalbox
