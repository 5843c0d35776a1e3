#include "ui/hosts/cluster_panel.h"

#include "core/base/plain_text.h"
#include "core/workspace/workspace.h"
#include "ui/hosts/cluster_question.h"
#include "ui/hosts/cluster_words.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pill.h"
#include "ui/widgets/progress_strip.h"
#include "ui/widgets/text_line.h"

#include <QGridLayout>
#include <QRegularExpressionValidator>

namespace signalbox {
namespace {

void setOrHide(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QHBoxLayout* rowIn(QWidget* widget) {
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->setSpacing(8);
    return row;
}

} // namespace

ClusterPanel::ClusterPanel(Workspace& workspace, QWidget* parent)
    : Section(tr("Nodes"), parent), hosts_(workspace.hosts()), clusters_(workspace.clusters()),
      menu_(new QMenu(tr("Sca&ling"), this)), summary_(new TextLine(TextSize::Small)), grid_(new QGridLayout),
      jobs_(wrappedLabel({}, true)), cost_(wrappedLabel({})), note_(wrappedLabel({}, true)), problem_(wrappedLabel({})),
      target_(new QLineEdit), progress_(new ProgressStrip) {
    summary_->setObjectName("nodeSummary");
    jobs_->setObjectName("nodeJobs");
    cost_->setObjectName("nodeCost");
    problem_->setObjectName("scalingProblem");
    problem_->setProperty("error", true);
    heading()->addWidget(summary_, 1);
    grid_->setHorizontalSpacing(12);
    grid_->setVerticalSpacing(4);
    grid_->setColumnStretch(2, 1);
    body()->addLayout(grid_);
    buildMenu();
    buildControls();
    for (QWidget* part : std::initializer_list<QWidget*>{jobs_, cost_, controls_, working_, problem_, note_})
        body()->addWidget(part);

    connect(&clusters_, &Clusters::changed, this, &ClusterPanel::refresh);
    connect(&clusters_, &Clusters::scaled, this, &ClusterPanel::conclude);
    hide();
    refresh();
}

void ClusterPanel::buildMenu() {
    const auto scaleTo = [this](int target) { return [this, target] { clusters_.scale(id_, {target}); }; };
    setNumber_ = makeAction(this, "setNodes", tr("Set the &number of nodes"), {}, [this] {
        target_->setFocus(Qt::ShortcutFocusReason);
        target_->selectAll();
    });
    toZero_ = makeAction(this, "scaleToZero", tr("Scale to &zero"), {}, scaleTo(0));
    start_ = makeAction(this, "startMachine", tr("&Start the machine"), {}, scaleTo(1));
    stop_ = makeAction(this, "stopMachine", tr("Sto&p the machine"), {}, scaleTo(0));
    abandon_ = makeAction(this, "abandonScaling", tr("Stop &waiting"), {}, [this] { clusters_.abandon(id_); });
    menu_->addActions({setNumber_, toZero_, start_, stop_, abandon_});
}

void ClusterPanel::buildControls() {
    target_->setObjectName("nodeTarget");
    target_->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{1,6}"), this));
    target_->setFixedWidth(88);
    auto* scale = new QPushButton(tr("Scale"));
    scale->setObjectName("scaleNodes");
    auto* field = new QHBoxLayout;
    field->setSpacing(8);
    field->addWidget(target_);
    field->addWidget(scale);
    auto* column = new QVBoxLayout(number_);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(4);
    target_->setAccessibleName(tr("Target number"));
    column->addWidget(plainLabel(target_->accessibleName(), TextSize::Small, true));
    column->addLayout(field);
    QHBoxLayout* row = rowIn(controls_);
    row->addWidget(number_);
    for (QAction* action : {toZero_, start_, stop_})
        row->addWidget(actionButton(action), 0, Qt::AlignBottom);
    row->addStretch(1);
    row = rowIn(working_);
    row->addWidget(progress_, 1);
    row->addWidget(actionButton(abandon_));

    connect(scale, &QPushButton::clicked, this, &ClusterPanel::scaleToTypedNumber);
    connect(target_, &QLineEdit::returnPressed, this, &ClusterPanel::scaleToTypedNumber);
    connect(target_, &QLineEdit::textChanged, scale,
            [scale](const QString& text) { scale->setDisabled(text.isEmpty()); });
}

void ClusterPanel::scaleToTypedNumber() {
    target_->setModified(false);
    clusters_.scale(id_, {target_->text().toInt()});
}

void ClusterPanel::setHost(const QString& id) {
    if (std::exchange(id_, id) != id)
        target_->setText({});
    const Profile profile = hosts_.profile(id);
    setVisible(Clusters::covers(profile) && (profile.isCloudBox() || hosts_.status(id).link.isUp()));
    refresh();
}

bool ClusterPanel::isUpToDate() const {
    const ClusterStatus status = clusters_.status(id_);
    return !isVisible() || status.report || status.problem || !hosts_.status(id_).link.isUp();
}

void ClusterPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ClusterPanel::hideEvent(QHideEvent* /*event*/) {
    refresh();
    clusters_.watch({}); // A minimised window's widgets still count as visible.
}

void ClusterPanel::refresh() {
    clusters_.watch(isVisible() && !window()->isMinimized() ? id_ : QString());
    const Profile profile = hosts_.profile(id_);
    const ClusterStatus status = clusters_.status(id_);
    showControls(profile, status);
    if (!isVisible())
        return;
    NodeReport report = status.report.value_or(NodeReport());
    if (!profile.isCluster() && (status.target || !status.report))
        report.nodes = {{profile.name, status.target > 0  ? Node::State::Starting
                                       : status.target    ? Node::State::Stopping
                                       : status.isStopped ? Node::State::Off
                                                          : Node::State::Unknown}};
    showNodes(report);
    summary_->set(!isUpToDate()                          ? tr("Asking…")
                  : profile.isCluster() && status.report ? ClusterWords::summary(report)
                                                         : QString(),
                  &Theme::muted);
    constexpr size_t kJobsShown = 5;
    QStringList jobs;
    for (size_t i = 0; i < std::min(report.jobs.size(), kJobsShown); ++i)
        jobs.append(ClusterWords::job(report.jobs[i]));
    if (report.jobs.size() > kJobsShown)
        jobs.append(tr("And %Ln more.", nullptr, int(report.jobs.size() - kJobsShown)));
    setOrHide(jobs_, jobs.join(u'\n'));

    const std::optional<NodeCost> cost = clusters_.cost(id_);
    setOrHide(cost_, cost ? ClusterWords::cost(*cost) : QString());
    std::optional<Error> problem = status.refusal ? status.refusal : status.problem;
    if (const Result<void> valid = profile.validateScaling(); !valid && !problem)
        problem = valid.error();
    setOrHide(problem_, problem ? printable(problem->detail) : QString());
    const bool isSilent = !hosts_.status(id_).link.isUp() && !status.isStopped && !status.target;
    setOrHide(note_, profile.isCluster() ? (status.report ? ClusterWords::powerSaving(report) : QString())
                     : isSilent          ? tr("Without a connection, Signalbox cannot tell whether the machine is on.")
                                         : QString());
}

void ClusterPanel::showNodes(const NodeReport& report) {
    const std::vector<ClusterWords::Group> groups = ClusterWords::groups(report);
    while (rows_.size() < groups.size()) {
        const int line = int(rows_.size());
        const Row& row = rows_.emplace_back(Row{new Pill, new TextLine, new TextLine});
        row.count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        row.names->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid_->addWidget(row.state, line, 0, Qt::AlignLeft);
        grid_->addWidget(row.count, line, 1);
        grid_->addWidget(row.names, line, 2);
    }
    for (size_t i = 0; const Row& row : rows_) {
        for (QWidget* cell : std::initializer_list<QWidget*>{row.state, row.count, row.names})
            cell->setVisible(i < groups.size());
        if (i < groups.size()) {
            row.state->setStatus(groups[i].state, groups[i].colour);
            row.count->set(report.nodes.size() > 1 ? QLocale().toString(groups[i].count) : QString());
            row.names->set(groups[i].names, &Theme::muted);
        }
        ++i;
    }
}

void ClusterPanel::showControls(const Profile& profile, const ClusterStatus& status) {
    const NodeReport report = status.report.value_or(NodeReport());
    const bool canScale = isVisible() && profile.isCluster() && report.scalable() > 0;
    const bool canSwitch = isVisible() && profile.isCloudBox() && !status.target;
    const auto couldStop = [](const Node& node) {
        return node.isScalable && node.isOn() && node.state != Node::State::Stopping;
    };
    setNumber_->setEnabled(canScale);
    toZero_->setEnabled(canScale && !status.target && std::ranges::any_of(report.nodes, couldStop));
    start_->setEnabled(canSwitch && !hosts_.status(id_).link.isUp());
    stop_->setEnabled(canSwitch && !status.isStopped);
    abandon_->setEnabled(isVisible() && status.target);
    if (!isVisible())
        return;
    number_->setVisible(canScale);
    controls_->setVisible(canScale || canSwitch);
    if (!target_->isModified() && !status.target && !status.refusal &&
        target_->text() != QString::number(report.size()))
        target_->setText(QString::number(report.size()));
    working_->setVisible(status.target.has_value());
    progress_->set(profile.isCluster() ? tr("Asking Slurm…")
                   : status.target > 0 ? tr("Starting the machine, and waiting for it to answer…")
                                       : tr("Stopping the machine…"),
                   std::nullopt);
}

void ClusterPanel::conclude(const QString& host, const Scaling& scaling, const Scaled& outcome) {
    const Profile profile = hosts_.profile(host);
    if (outcome.isBlocked)
        (new ClusterQuestion(clusters_, profile, scaling.target, outcome, window()))->present();
    else
        emit clusters_.done(ClusterWords::outcome(profile, scaling, outcome));
}

} // namespace signalbox
