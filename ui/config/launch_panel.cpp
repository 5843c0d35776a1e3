#include "ui/config/launch_panel.h"

#include "core/base/plain_text.h"
#include "core/data/data_host.h"
#include "ui/config/data_rows.h"
#include "ui/config/form_edits.h"
#include "ui/config/key_form.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fact_list.h"
#include "ui/widgets/progress_strip.h"
#include "ui/widgets/status_cards.h"
#include "ui/widgets/text_line.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyle>

namespace signalbox {
namespace {

QLabel* heading(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setFont(themeFont(TextSize::Body, true));
    return label;
}

} // namespace

LaunchPanel::LaunchPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), launcher_(workspace.launcher()),
      edits_(new FormEdits([this] { return launcher_.text(); },
                           [this](const QString& text, bool) { launcher_.setText(text); }, this)),
      area_(new QScrollArea), hosts_(new StatusCards), more_(linkButton({})),
      reset_(linkButton(tr("Reset to the file"))), planTitle_(heading(tr("What will run"))), plan_(new FactList),
      allVariables_(linkButton({})), note_(wrappedLabel({}, true)),
      withoutImage_(new QPushButton(tr("Run without the image"))), useSlurm_(new QPushButton(tr("Use Slurm"))),
      gist_(new QWidget), gistHost_(new TextLine(TextSize::Small)), gistHardware_(new TextLine(TextSize::Small)),
      showPlan_(linkButton(tr("Plan", "of a launch"))), progress_(new ProgressStrip),
      cancel_(new QPushButton(tr("Cancel"))), launch_(primaryButton({})) {
    QVBoxLayout* column = cardColumn(*area_);
    column->setSpacing(8);
    buildChoices(*column);
    column->addWidget(new DataRows(launcher_));
    plan_->setObjectName("launchPlan");
    allVariables_->setCheckable(true);
    column->addWidget(planTitle_);
    column->addWidget(plan_);
    column->addWidget(allVariables_, 0, Qt::AlignLeft);
    column->addStretch();
    // A value is often invalid while it is being typed, and the form must not jump as the plan goes and comes back.
    for (QWidget* part : std::initializer_list<QWidget*>{planTitle_, plan_, allVariables_}) {
        QSizePolicy policy = part->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        part->setSizePolicy(policy);
    }

    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(0);
    whole->addWidget(area_, 1);
    whole->addWidget(divider(Qt::Horizontal));
    whole->addLayout(buildFoot());
    setFocusProxy(hosts_);

    connect(&launcher_, &Launcher::changed, this, &LaunchPanel::refresh);
    connect(area_->verticalScrollBar(), &QScrollBar::valueChanged, this, &LaunchPanel::offerPlan);
    // Queued, because the range changes before the parts have moved.
    connect(area_->verticalScrollBar(), &QScrollBar::rangeChanged, this, &LaunchPanel::offerPlan, Qt::QueuedConnection);
    connect(allVariables_, &QPushButton::toggled, this, &LaunchPanel::refresh);
    connect(edits_, &FormEdits::settled, this, &LaunchPanel::refresh);
    connect(edits_, &FormEdits::refused, this,
            [this] { emit done(tr("The form cannot make this change here. Make it in the text.")); });
}

void LaunchPanel::buildChoices(QVBoxLayout& column) {
    hosts_->setObjectName("launchHosts");
    hosts_->setAccessibleName(tr("Where to run"));
    QPushButton* edit = linkButton(tr("Edit host"));
    QPushButton* add = linkButton(tr("Add host"));
    auto* top = new QHBoxLayout;
    top->setSpacing(0);
    top->addWidget(heading(tr("Where to run")), 1);
    top->addWidget(edit);
    top->addWidget(add);
    connect(edit, &QPushButton::clicked, this,
            [this] { emit hostEditRequested(workspace_.hosts().profile(launcher_.host())); });
    connect(add, &QPushButton::clicked, this, [this] { emit hostEditRequested({}); });
    connect(&launcher_, &Launcher::changed, edit, [this, edit] { edit->setEnabled(!launcher_.host().isEmpty()); });
    column.addLayout(top);
    column.addWidget(hosts_);
    column.addSpacing(4);

    constexpr int kUsualKeys = 5;
    const std::vector<const Key*> keys = Launcher::keys();
    forms_ = {new KeyForm({keys.begin(), keys.begin() + kUsualKeys}, *edits_),
              new KeyForm({keys.begin() + kUsualKeys, keys.end()}, *edits_)};
    for (KeyForm* form : forms_)
        form->suggest([](const Key& key) { return key.suggestions(); });
    more_->setObjectName("moreLaunchSettings");
    more_->setCheckable(true);
    reset_->setObjectName("resetLaunch");
    auto* links = new QHBoxLayout;
    links->addWidget(more_);
    links->addStretch();
    links->addWidget(reset_);
    column.addWidget(forms_[0]);
    column.addLayout(links);
    column.addWidget(forms_[1]);

    const auto choose = [this] {
        if (!hosts_->chosen().isEmpty())
            launcher_.chooseHost(hosts_->chosen());
    };
    connect(hosts_, &StatusCards::chosenChanged, this, choose);
    connect(hosts_, &StatusCards::picked, this, choose);
    connect(more_, &QPushButton::toggled, this, &LaunchPanel::refresh);
    connect(reset_, &QPushButton::clicked, &launcher_, &Launcher::dropOverrides);
}

QLayout* LaunchPanel::buildFoot() {
    note_->setObjectName("launchNote");
    launch_->setObjectName("launch");
    launch_->setAutoDefault(true); // So that Enter presses it while it has the focus.
    showPlan_->setObjectName("showPlan");
    showPlan_->setToolTip(tr("Show the plan"));
    withoutImage_->setObjectName("withoutImage");
    useSlurm_->setObjectName("useSlurm");
    auto* lines = new QVBoxLayout(gist_);
    lines->setContentsMargins({});
    lines->setSpacing(0);
    lines->addWidget(gistHost_);
    lines->addWidget(gistHardware_);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addWidget(gist_, 100);
    buttons->addWidget(progress_, 100);
    buttons->addStretch(1);
    for (QPushButton* button : {showPlan_, useSlurm_, withoutImage_, cancel_, launch_})
        buttons->addWidget(button);
    auto* foot = new QVBoxLayout;
    foot->setContentsMargins(15, 10, 15, 10);
    foot->setSpacing(8);
    foot->addWidget(note_);
    foot->addLayout(buttons);
    connect(showPlan_, &QPushButton::clicked, this, &LaunchPanel::focusLaunchButton);
    connect(withoutImage_, &QPushButton::clicked, &launcher_, &Launcher::runWithoutImage);
    connect(useSlurm_, &QPushButton::clicked, this, &LaunchPanel::useSlurm);
    connect(cancel_, &QPushButton::clicked, &launcher_, &Launcher::cancel);
    connect(launch_, &QPushButton::clicked, this, [this] {
        launch_->setFocus(); // From a field that is about to be disabled, it would pass on to the file's text.
        launcher_.launch();
    });
    return foot;
}

void LaunchPanel::useSlurm() {
    Hosts& hosts = workspace_.hosts();
    Profile profile = hosts.profiles().editable(hosts.profile(launcher_.host()));
    profile.scheduler = QStringLiteral("slurm");
    area_->setFocus(); // The button is about to go.
    hosts.save(profile, this, [this](const Result<QString>& saved) {
        if (!saved)
            emit workspace_.failed(saved.error());
    });
}

void LaunchPanel::focusLaunchButton() {
    area_->setFocus();
    enableLaunchButton();
    area_->verticalScrollBar()->setValue(planTitle_->y() - area_->widget()->layout()->contentsMargins().top());
}

void LaunchPanel::enableLaunchButton() {
    const QWidget* focused = window()->focusWidget();
    const bool isReady = launcher_.isReady();
    if (focused == launch_ && !isReady)
        area_->setFocus();
    launch_->setEnabled(isReady);
    if (focused == area_ && isReady)
        launch_->setFocus(Qt::ShortcutFocusReason);
}

void LaunchPanel::offerPlan() {
    const QScrollBar& bar = *area_->verticalScrollBar();
    const int shown = bar.value() + area_->viewport()->height() - plan_->y();
    showPlan_->setVisible(launcher_.isReady() && shown < std::min(plan_->height(), area_->viewport()->height()) / 2);
}

void LaunchPanel::showEvent(QShowEvent* /*event*/) {
    workspace_.connectUsualHosts();
    launcher_.watch(true);
    refresh();
}

void LaunchPanel::hideEvent(QHideEvent* /*event*/) {
    launcher_.watch(false);
}

void LaunchPanel::resizeEvent(QResizeEvent* /*event*/) {
    forms_[0]->setColumns(width() >= 490 ? 4 : 2);
    presentHosts();
}

void LaunchPanel::presentHosts() {
    std::vector<StatusCards::Card> cards;
    for (const Profile& profile : workspace_.hosts().listed()) {
        StatusCards::Card& card = cards.emplace_back(
            StatusCards::Card{profile.id,
                              profile.isLocal() ? tr("This computer") : printable(profile.name),
                              profile.address == profile.name ? QString() : printable(profile.address),
                              {}});
        const std::optional<Result<Capacity>> capacity = launcher_.capacity(profile.id);
        const LinkState link = workspace_.hosts().status(profile.id).link;
        if (capacity && *capacity) {
            const Availability level = (*capacity)->availability();
            card.detail = printable((*capacity)->summary());
            card.status = (*capacity)->word();
            card.tone = level == Availability::Free         ? &Theme::ok
                        : level == Availability::NearlyFull ? &Theme::warning
                                                            : &Theme::muted;
        } else if (capacity || link.failure) {
            card.detail = printable(capacity ? capacity->error().detail : link.failure->error.detail);
            card.status = tr("Unavailable");
            card.tone = &Theme::error;
        } else if (profile.isLocal() || link.phase != LinkState::Phase::Idle) {
            card.status = tr("Checking…");
        } else {
            card.status = tr("Not connected");
            card.detail = tr("Click to connect");
        }
    }
    const QSignalBlocker quiet(hosts_);
    hosts_->setCards(cards);
    if (hosts_->chosen() != launcher_.host())
        hosts_->choose(launcher_.host());
    // Half a card shows that there are more.
    const double most = height() >= 520 ? 3.5 : 2.5;
    hosts_->setFixedHeight(int(std::min(double(cards.size()), most) * hosts_->sizeHintForRow(0)));
}

const LaunchPlan* LaunchPanel::currentPlan() const {
    const auto& answer = launcher_.plan();
    return answer && answer->has_value() ? &answer->value() : nullptr;
}

void LaunchPanel::presentDefaults(const LaunchPlan* plan) {
    const Training& training = launcher_.checked()->training;
    const QHash<QString, QString> defaults{{"launch.nodes", "1"},
                                           {"launch.gpus", plan ? QString::number(plan->gpus) : QString()},
                                           {"launch.time_limit", tr("None", "time limit")},
                                           {"launch.experiment", training.name}};
    for (auto one = defaults.begin(); one != defaults.end(); ++one)
        findChild<QLineEdit*>(one.key())->setPlaceholderText(one.value());
}

void LaunchPanel::presentPlan() {
    FactList::Facts facts;
    const LaunchPlan* plan = currentPlan();
    for (const LaunchPlan::Line& line : plan ? plan->lines : std::vector<LaunchPlan::Line>()) {
        if (!line.isDetail || allVariables_->isChecked())
            facts.emplace_back(line.label, line.text);
    }
    presentDefaults(plan);
    for (QWidget* part : std::initializer_list<QWidget*>{planTitle_, plan_, allVariables_})
        part->setVisible(!facts.empty());
    if (!facts.empty())
        plan_->setFacts(facts);
    allVariables_->setText(allVariables_->isChecked() ? tr("Fewer variables") : tr("All variables"));
    // The host and the plan may both be scrolled out of view.
    if (const int row = hosts_->currentRow(); plan && row >= 0) {
        gistHost_->set(hosts_->cards().at(size_t(row)).title, &Theme::text);
        gistHardware_->set(plan->hardware, &Theme::muted);
    }
    const int jobs = plan ? plan->jobs : 1;
    launch_->setText(jobs > 1 ? tr("Launch %Ln job(s)", nullptr, jobs) : tr("Launch"));
    withoutImage_->setVisible(plan && plan->warning.isEmpty() &&
                              std::ranges::any_of(plan->refusals, &Refusal::isAboutRuntime));
}

QStringList LaunchPanel::obstacles() const {
    const Checked& checked = *launcher_.checked();
    if (!checked.isValid())
        return {tr("Fix %Ln error(s) to launch.", nullptr, checked.problems.errors()),
                std::ranges::find(checked.problems.all(), Problem::Severity::Error, &Problem::severity)->message};
    if (launcher_.host().isEmpty())
        return {tr("The file names the host “%1”, which has no profile. Choose one.").arg(checked.training.host)};
    const auto& plan = launcher_.plan();
    if (plan && !*plan)
        return {plan->error().message()};
    QStringList sentences;
    for (const Refusal& refusal : plan ? (*plan)->refusals : std::vector<Refusal>())
        sentences.append(refusal.message);
    for (const Error& error : sentences.isEmpty() ? launcher_.errors() : std::vector<Error>())
        sentences.append(error.message());
    return sentences;
}

void LaunchPanel::presentNote() {
    const LaunchPlan* plan = currentPlan();
    QStringList sentences = obstacles().mid(0, 4);
    for (QString& sentence : sentences)
        sentence = printable(sentence.left(400));
    // It comes first, since what a login node lacks is beside the point.
    const bool isLoginNode = plan && !plan->warning.isEmpty() && !launcher_.progress();
    if (isLoginNode)
        sentences.prepend(plan->warning);
    useSlurm_->setVisible(isLoginNode);
    note_->setProperty("error", !sentences.isEmpty());
    note_->style()->polish(note_);
    if (sentences.isEmpty() && plan && !plan->delay.isEmpty())
        sentences.append(plan->delay);
    if (sentences.isEmpty() && launcher_.hasOverrides())
        sentences.append(tr("These settings apply to the launch. The file stays as it is."));
    note_->setText(sentences.join(u'\n'));
    note_->setVisible(!sentences.isEmpty());
}

void LaunchPanel::refresh() {
    if (!isVisible())
        return;
    presentHosts();
    presentPlan();
    const std::optional<Progress>& progress = launcher_.progress();
    const Checked& checked = *launcher_.checked();
    for (KeyForm* form : forms_) {
        form->setEnabled(checked.document.root && !progress);
        if (checked.document.root && checked.document.text == launcher_.text())
            form->present(checked);
    }
    forms_[1]->setVisible(more_->isChecked());
    more_->setText(more_->isChecked() ? tr("Fewer settings") : tr("More settings"));
    reset_->setVisible(launcher_.hasOverrides());
    hosts_->setEnabled(!progress);

    presentNote();

    const bool isChecking = !launcher_.plan() && obstacles().isEmpty();
    progress_->setVisible(progress || isChecking);
    gist_->setVisible(launcher_.isReady());
    offerPlan();
    if (progress && !progress->step.isEmpty())
        progress_->set(stepText(*progress), progress->total > 0 ? std::optional(progress->part()) : std::nullopt);
    else if (progress && progress->done > 0)
        progress_->set(tr("Uploading %1 of %2").arg(sizeText(progress->done), sizeText(progress->total)),
                       progress->part());
    else
        progress_->set(progress ? tr("Launching…") : tr("Checking…"), std::nullopt);
    cancel_->setVisible(progress.has_value());
    enableLaunchButton();
}

} // namespace signalbox
