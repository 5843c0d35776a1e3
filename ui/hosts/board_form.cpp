#include "ui/hosts/board_form.h"

#include "core/base/plain_text.h"
#include "core/base/typed_numbers.h"
#include "core/workspace/boards.h"
#include "core/workspace/storages.h"
#include "core/workspace/workspace.h"
#include "ui/hosts/board_host_field.h"
#include "ui/hosts/board_rows.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/suggesting_field.h"

#include <QRegularExpressionValidator>

namespace signalbox {
namespace {

/// Turns "My Board" into "my-board" as it is typed, and refuses what has no such form.
class NameValidator final : public QRegularExpressionValidator {
public:
    explicit NameValidator(QObject* parent)
        : QRegularExpressionValidator(QRegularExpression("[a-z0-9][a-z0-9-]{0,62}"), parent) {}

    State validate(QString& text, int& position) const override {
        text = text.toLower().replace(u' ', u'-').replace(u'_', u'-');
        return QRegularExpressionValidator::validate(text, position);
    }
};

} // namespace

BoardForm::BoardForm(Workspace& workspace, const QString& host, BoardSpec spec, bool replaces, QWidget* parent)
    : FormPanel(replaces ? tr("Edit TensorBoard instance") : tr("New TensorBoard instance"), tr("Start"), parent),
      workspace_(workspace), spec_(std::move(spec)), replaced_(replaces ? host + u':' + spec_.name : QString()),
      followed_(host) {
    problem().setObjectName("boardProblem");
    button().setObjectName("startBoard");
    addRow({field("boardName", &BoardSpec::name, tr("Name: a–z, 0–9 and “-”"), {}),
            field("boardDescription", &BoardSpec::description, tr("Description"), tr("Optional"))});
    fieldOf(&BoardSpec::name).setValidator(new NameValidator(this));
    addPlace();
    addAccess();
    addHeading(tr("Shutdown"), tr("The host enforces these. The first that applies stops it."));
    addRow(
        {field("boardIdle", &BoardSpec::idle, tr("When unused for"), tr("Never"), {"15m", "1h", "4h", "1d"}),
         field("boardDuration", &BoardSpec::duration, tr("After running for"), tr("Never"), {"1h", "8h", "1d", "7d"}),
         field("boardStopAt", &BoardSpec::stopAt, tr("At this time of day"), tr("Never"),
               {"18:00", "20:00", "00:00"})});
    addHeading(tr("Launch parameters"));
    form().addWidget(parameters_ = new ParameterRows(spec_.parameters));
    addHeading(tr("S3 buckets"), tr("Their runs appear beside those of the log dir."));
    form().addWidget(buckets_ = new BucketRows(spec_.buckets));
    addHeading(tr("Image"));
    addRow({field("boardImage", &BoardSpec::image, tr("Container image"),
                  tr("Automatic: the host’s own TensorBoard, or else a container"))});

    addFoot();
    setFocusProxy(&fieldOf(&BoardSpec::logdir)); // The rest has defaults.

    const auto followStorage = [this] {
        buckets_->setStorage(workspace_.storages().profiles());
        followHost();
    };
    connect(host_, &BoardHostField::changed, this, &BoardForm::followHost);
    connect(&workspace.storages(), &Storages::changed, this, followStorage);
    host_->choose(host);
    host_->setPartition(spec_.partition);
    followStorage();
    workspace.storages().reload();
}

QLayout* BoardForm::field(const char* name, QString BoardSpec::*member, const QString& label, const QString& hint,
                          const QStringList& suggestions) {
    auto* line = new SuggestingField;
    line->setObjectName(QLatin1String(name));
    line->setText(spec_.*member);
    line->setPlaceholderText(hint);
    line->setSuggestions(suggestions);
    fields_.emplace_back(line, member);
    connect(line, &SuggestingField::edited, line, [this, line] {
        line->setProblem({}, {});
        problem().clear();
    });
    return labelled(label, line);
}

SuggestingField& BoardForm::fieldOf(QString BoardSpec::*member) const {
    return *std::ranges::find(fields_, member, [](const auto& one) { return one.second; })->first;
}

void BoardForm::addPlace() {
    host_ = new BoardHostField(workspace_.hosts(), workspace_.boards());
    addRow({labelled(tr("Host and its resources"), host_)});
    resources_ = new QWidget;
    auto* row = new QHBoxLayout(resources_);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addLayout(field("boardPartition", &BoardSpec::partition, tr("Partition"), tr("Default")), 1);
    row->addLayout(field("boardCpus", &BoardSpec::cpus, tr("CPUs"), tr("Default"), {"1", "2", "4"}), 1);
    row->addLayout(field("boardMemory", &BoardSpec::memory, tr("Memory"), tr("Default"), {"2G", "4G", "16G"}), 1);
    form().addWidget(resources_);
    SuggestingField* partition = &fieldOf(&BoardSpec::partition);
    connect(partition, &SuggestingField::edited, this, [this](const QString& text) {
        if (text.isEmpty() || host_->partitions().contains(text))
            host_->setPartition(text);
    });
    addRow(
        {field("boardLogdir", &BoardSpec::logdir, tr("Log dir"), tr("A folder on the host, or s3://bucket/prefix"))});
}

void BoardForm::addAccess() {
    addHeading(tr("Access"));
    auto* access = new ChoiceRow;
    access->add("boardIndividual", tr("Individual"));
    access->add("boardShared", tr("Shared"));
    access->choose(int(spec_.shared));
    accessNote_ = wrappedLabel({}, true);
    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    row->addWidget(access, 0, Qt::AlignTop);
    row->addWidget(accessNote_, 1);
    form().addLayout(row);
    connect(access, &ChoiceRow::changed, this, [this, access] {
        spec_.shared = access->chosen() == 1;
        followHost();
    });
}

void BoardForm::followHost() {
    const Profile profile = workspace_.hosts().profile(host_->host());
    if (std::exchange(followed_, profile.id) != profile.id) {
        fieldOf(&BoardSpec::partition).clear();
        problem().clear();
    }
    resources_->setVisible(profile.isCluster());
    fieldOf(&BoardSpec::partition).setSuggestions(host_->partitions());
    const QString jobs = (profile.workdir.isEmpty() ? QStringLiteral("~/signalbox") : profile.workdir) + "/jobs";
    QStringList places;
    for (const Location& open : workspace_.locations().all()) {
        if (open.host == profile.id)
            places.append(open.path);
    }
    places += profile.favourites + QStringList{jobs} + buckets_->knownUrls();
    places.removeDuplicates();
    fieldOf(&BoardSpec::logdir).setSuggestions(places);
    accessNote_->setText(!spec_.shared ? tr("Only you can open it.")
                         : profile.shared.isEmpty()
                             ? tr("This host’s profile has no shared folder yet.")
                             : tr("Whoever can read %1 can open it.").arg(printable(profile.shared)));
}

void BoardForm::showProblem(const BoardSpec::Problem& found) {
    problem().setText(printable(found.message));
    if (!found.field)
        return;
    fieldOf(found.field).setProblem(found.message, {});
    focusOn(fieldOf(found.field));
}

void BoardForm::submit() {
    const Profile profile = workspace_.hosts().profile(host_->host());
    for (const auto& [line, member] : fields_) {
        spec_.*member = profile.isCluster() || !resources_->isAncestorOf(line) ? line->text().trimmed() : QString();
        if (member == &BoardSpec::memory || member == &BoardSpec::idle || member == &BoardSpec::duration)
            spec_.*member = withDecimalPoint(spec_.*member);
    }
    spec_.parameters = parameters_->parameters();
    spec_.buckets = buckets_->buckets();
    std::optional<BoardSpec::Problem> wrong = spec_.check(profile);
    if (const QString key = profile.id + u':' + spec_.name; !wrong && key != replaced_ && workspace_.boards().find(key))
        wrong = {&BoardSpec::name, tr("This host already has an instance named %1.").arg(spec_.name)};
    showProblem(wrong.value_or(BoardSpec::Problem()));
    if (wrong)
        return;
    button().setEnabled(false);
    button().setText(tr("Starting…"));
    workspace_.boards().start(profile.id, spec_, this, [this](const Result<Board>& board) {
        button().setEnabled(true);
        button().setText(tr("Start"));
        if (board)
            emit started(board->key());
        else
            showProblem({nullptr, board.error().message()});
    });
}

} // namespace signalbox
