#include "ui/hosts/board_form.h"

#include "core/base/plain_text.h"
#include "core/base/typed_numbers.h"
#include "core/workspace/hosts.h"
#include "ui/hosts/board_host_field.h"
#include "ui/hosts/board_rows.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/section.h"
#include "ui/widgets/suggesting_field.h"

#include <QButtonGroup>
#include <QKeyEvent>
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

BoardForm::BoardForm(Hosts& hosts, Boards& boards, const QString& host, BoardSpec spec, bool replaces, QWidget* parent)
    : QWidget(parent), hosts_(hosts), boards_(boards), spec_(std::move(spec)),
      replaced_(replaces ? host + u':' + spec_.name : QString()) {
    constexpr int kWidest = 720;
    auto* panel = new Section(replaces ? tr("Edit TensorBoard instance") : tr("New TensorBoard instance"));
    panel->setMaximumWidth(kWidest);
    form_ = panel->body();
    form_->setSpacing(8);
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
    form_->addWidget(parameters_ = new ParameterRows(spec_.parameters));
    addHeading(tr("S3 buckets"), tr("Their runs appear beside those of the log dir."));
    form_->addWidget(buckets_ = new BucketRows(spec_.buckets));
    addHeading(tr("Image"));
    addRow({field("boardImage", &BoardSpec::image, tr("Container image"),
                  tr("Automatic: the host’s own TensorBoard, or else a container"))});

    QVBoxLayout* column = scrolledColumn(*area_);
    column->addWidget(panel);
    column->addStretch();
    auto* foot = new QWidget;
    foot->setLayout(buildFoot());
    foot->setMaximumWidth(kWidest + 32);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(0);
    whole->addWidget(area_, 1);
    whole->addWidget(foot);
    setFocusProxy(&fieldOf(&BoardSpec::name));

    followed_ = host;
    connect(host_, &BoardHostField::changed, this, &BoardForm::followHost);
    host_->choose(host);
    host_->setPartition(spec_.partition);
    boards.listStorage(this, [this](const StorageProfiles& storage) {
        buckets_->setStorage(storage);
        followHost();
    });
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
        problem_->clear();
    });
    return labelled(label, line);
}

SuggestingField& BoardForm::fieldOf(QString BoardSpec::*member) const {
    return *std::ranges::find(fields_, member, [](const auto& one) { return one.second; })->first;
}

void BoardForm::addRow(const QList<QLayout*>& parts) {
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    for (QLayout* part : parts)
        row->addLayout(part, 1);
    form_->addLayout(row);
}

void BoardForm::addHeading(const QString& text, const QString& note) {
    QLabel* heading = plainLabel(text);
    heading->setFont(themeFont(TextSize::Body, true));
    form_->addSpacing(8);
    form_->addWidget(heading);
    if (!note.isEmpty())
        form_->addWidget(wrappedLabel(note, true));
}

void BoardForm::addPlace() {
    host_ = new BoardHostField(hosts_, boards_);
    addRow({labelled(tr("Host and its resources"), host_)});
    resources_ = new QWidget;
    auto* row = new QHBoxLayout(resources_);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addLayout(field("boardPartition", &BoardSpec::partition, tr("Partition"), tr("Default")), 1);
    row->addLayout(field("boardCpus", &BoardSpec::cpus, tr("CPUs"), tr("Default"), {"1", "2", "4"}), 1);
    row->addLayout(field("boardMemory", &BoardSpec::memory, tr("Memory"), tr("Default"), {"2G", "4G", "16G"}), 1);
    form_->addWidget(resources_);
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
    auto* group = new QButtonGroup(this);
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (const bool shared : {false, true}) {
        auto* button = new QPushButton(shared ? tr("Shared") : tr("Individual"));
        button->setObjectName(shared ? "boardShared" : "boardIndividual");
        button->setCheckable(true);
        button->setChecked(shared == spec_.shared);
        group->addButton(button, int(shared));
        row->addWidget(button, 0, Qt::AlignTop);
    }
    accessNote_ = wrappedLabel({}, true);
    row->addSpacing(8);
    row->addWidget(accessNote_, 1);
    form_->addLayout(row);
    connect(group, &QButtonGroup::idClicked, this, [this](int shared) {
        spec_.shared = shared != 0;
        followHost();
    });
}

QLayout* BoardForm::buildFoot() {
    problem_ = wrappedLabel({});
    problem_->setObjectName("boardProblem");
    problem_->setProperty("error", true);
    auto* cancel = new QPushButton(tr("Cancel"));
    start_ = primaryButton(tr("Start"));
    start_->setObjectName("startBoard");
    auto* row = new QHBoxLayout;
    row->setContentsMargins(16, 8, 16, 12);
    row->setSpacing(8);
    row->addWidget(problem_, 1);
    row->addWidget(cancel, 0, Qt::AlignBottom);
    row->addWidget(start_, 0, Qt::AlignBottom);
    connect(cancel, &QPushButton::clicked, this, &BoardForm::cancelled);
    connect(start_, &QPushButton::clicked, this, &BoardForm::start);
    return row;
}

void BoardForm::followHost() {
    const Profile profile = hosts_.profile(host_->host());
    if (std::exchange(followed_, profile.id) != profile.id) {
        fieldOf(&BoardSpec::partition).clear();
        if (problem_)
            problem_->clear();
    }
    resources_->setVisible(profile.isCluster());
    fieldOf(&BoardSpec::partition).setSuggestions(host_->partitions());
    const QString jobs = (profile.workdir.isEmpty() ? QStringLiteral("~/signalbox") : profile.workdir) + "/jobs";
    fieldOf(&BoardSpec::logdir).setSuggestions(profile.favourites + QStringList{jobs} + buckets_->knownUrls());
    accessNote_->setText(!spec_.shared ? tr("Only you can open it.")
                         : profile.shared.isEmpty()
                             ? tr("This host’s profile has no shared folder yet.")
                             : tr("Whoever can read %1 can open it.").arg(printable(profile.shared)));
}

void BoardForm::keyPressEvent(QKeyEvent* event) {
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    if (event->key() == Qt::Key_Escape)
        emit cancelled();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        (button ? button : start_)->click();
    else
        QWidget::keyPressEvent(event);
}

void BoardForm::showProblem(const BoardSpec::Problem& problem) {
    problem_->setText(printable(problem.message));
    if (!problem.field)
        return;
    SuggestingField& wrong = fieldOf(problem.field);
    wrong.setProblem(problem.message, {});
    wrong.setFocus();
    area_->ensureWidgetVisible(&wrong);
}

void BoardForm::start() {
    const Profile profile = hosts_.profile(host_->host());
    for (const auto& [line, member] : fields_) {
        spec_.*member = profile.isCluster() || !resources_->isAncestorOf(line) ? line->text().trimmed() : QString();
        if (member == &BoardSpec::memory || member == &BoardSpec::idle || member == &BoardSpec::duration)
            spec_.*member = withDecimalPoint(spec_.*member);
    }
    spec_.parameters = parameters_->parameters();
    spec_.buckets = buckets_->buckets();
    std::optional<BoardSpec::Problem> problem = spec_.check(profile);
    if (const QString key = profile.id + u':' + spec_.name; !problem && key != replaced_ && boards_.find(key))
        problem = {&BoardSpec::name, tr("This host already has an instance named %1.").arg(spec_.name)};
    showProblem(problem.value_or(BoardSpec::Problem()));
    if (problem)
        return;
    start_->setEnabled(false);
    start_->setText(tr("Starting…"));
    boards_.start(profile.id, spec_, this, [this](const Result<Board>& board) {
        start_->setEnabled(true);
        start_->setText(tr("Start"));
        if (board)
            emit started(board->key());
        else
            showProblem({nullptr, board.error().message()});
    });
}

} // namespace signalbox
