#include "ui/jobs/job_menu.h"

#include "core/base/in_background.h"
#include "core/base/plain_text.h"
#include "core/workspace/comparison.h"
#include "core/workspace/main_run.h"
#include "ui/jobs/file_browser.h"
#include "ui/jobs/transfer_bar.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/panel_dialog.h"
#include "ui/widgets/text_line.h"

#include <QDialog>

namespace signalbox {

JobMenu::JobMenu(Workspace& workspace, QWidget* page) : QMenu(tr("&Jobs"), page), workspace_(workspace) {
    Jobs& jobs = workspace.jobs();
    const auto isOwn = [](const Job& job) { return job.origin == Job::Origin::Signalbox && !job.folder.isEmpty(); };
    const auto isAtRest = [=, &jobs](const Job& job) {
        return isOwn(job) && job.isFinished() && !jobs.isChanging(job);
    };
    const auto isOnly = [this](const Filter& suits) {
        return [this, suits](const Job& job) { return jobs_.size() == 1 && suits(job); };
    };
    const auto forEach = [&jobs](void (Jobs::*act)(const Job&)) {
        return [&jobs, act](const JobList& chosen) { std::ranges::for_each(chosen, std::bind_front(act, &jobs)); };
    };

    offer(
        "showJobCharts", tr("Show c&harts"), {},
        [](const Job& job) {
            const bool hasRun = job.started > 0 || job.attempt > 1 || job.origin == Job::Origin::LinkedRun;
            return hasRun && !job.folder.isEmpty();
        },
        [this](const JobList& chosen) {
            for (const Job& job : std::span(chosen).first(std::min(chosen.size(), JobRuns::kMostOpen))) {
                if (!mainRunOf(job, workspace_.runs()))
                    workspace_.locations().open(workspace_.jobRuns().locationOf(job));
            }
            const RunItem* run = mainRunOf(chosen.front(), workspace_.runs());
            const QString key = run ? run->run->key : chosen.front().host + u':' + chosen.front().result() + "/logs";
            workspace_.comparison().reveal(key);
            emit chartsRequested();
        });
    offer("findInOutput", tr("&Find in the output…"), QKeySequence::Find,
          isOnly([](const Job& job) { return !job.output.isEmpty(); }),
          [this](const JobList&) { emit searchRequested(); });
    offer("downloadResults", tr("&Download results…"), {}, isOwn, [this](const JobList& chosen) {
        askWhereToDownload(parentWidget(), [this, chosen](const QString& folder) {
            for (const Job& job : chosen)
                workspace_.transfers().downloadResults(job, folder);
        });
    });
    addSeparator();
    offer("resumeJob", tr("&Resume"), {}, isAtRest, [=, this](const JobList& chosen) {
        if (std::ranges::count(chosen, Job::State::Succeeded, &Job::state) == 0)
            forEach (&Jobs::resume)(chosen);
        else
            confirm({tr("Run %Ln job(s) again?", nullptr, int(chosen.size())),
                     tr("A job that has succeeded may write over its results. Relaunch leaves them alone."),
                     tr("Run again"), tr("Cancel")},
                    chosen, &Jobs::resume);
    });
    offer(
        "relaunchJob", tr("Re&launch"), {}, [=, &jobs](const Job& job) { return isOwn(job) && !jobs.isChanging(job); },
        forEach(&Jobs::relaunch));
    offer("cloneJob", tr("Cl&one its config"), {}, isOnly(isOwn),
          [this](const JobList& chosen) { clone(chosen.front()); });
    addSeparator();
    offer(
        "cancelJob", tr("&Cancel job…"), {},
        [&jobs](const Job& job) {
            return job.origin != Job::Origin::LinkedRun && !job.isFinished() && !jobs.isChanging(job);
        },
        [this](const JobList& chosen) {
            const int count = int(chosen.size());
            confirm({tr("Cancel %Ln job(s)?", nullptr, count), tr("What has been written so far stays."),
                     tr("Cancel %Ln job(s)", nullptr, count), tr("Do not cancel")},
                    chosen, &Jobs::cancel);
        });
    offer(
        "removeJob", tr("Re&move…"), {},
        [=](const Job& job) {
            return isAtRest(job) || job.reason == u"damaged" || job.origin == Job::Origin::LinkedRun;
        },
        [this](const JobList& chosen) { confirmRemoval(chosen); });
    addSeparator();
    QMenu* shared = addMenu(tr("&Shared folder"));
    connect(this, &QMenu::aboutToShow, this, [this, shared] { listSharedFolders(*shared); });
    setJobs({});
}

void JobMenu::offer(const char* name, const QString& text, const QKeySequence& shortcut, const Filter& suits,
                    const std::function<void(const JobList&)>& act) {
    QAction* made = makeAction(this, name, text, shortcut, [this, suits, act] {
        JobList suited;
        std::ranges::copy_if(jobs_, std::back_inserter(suited), suits);
        if (!suited.empty())
            act(suited);
    });
    addAction(made);
    offers_.emplace_back(made, suits);
}

void JobMenu::setJobs(JobList jobs) {
    jobs_ = std::move(jobs);
    for (const auto& [offered, suits] : offers_)
        offered->setEnabled(std::ranges::any_of(jobs_, suits));
}

void JobMenu::confirm(const Wording& wording, const JobList& jobs, void (Jobs::*act)(const Job&)) {
    // An experiment's row chooses all its jobs, and those of two launches may have one title.
    constexpr size_t kMostNamed = 5;
    auto* dialog = new PanelDialog(wording.question, parentWidget()->window());
    dialog->body()->setSpacing(4);
    for (const Job& job : std::span(jobs).first(std::min(jobs.size(), kMostNamed))) {
        const QString place =
            job.folder.isEmpty() ? "Slurm " + job.id : workspace_.jobRuns().locationOf(job).shortPath();
        auto* title = new TextLine;
        auto* where = new TextLine(TextSize::Small);
        title->set(printable(job.title()));
        where->set(where->fontMetrics().elidedText(printable(place), Qt::ElideMiddle, 400), &Theme::muted);
        dialog->body()->addWidget(title);
        dialog->body()->addWidget(where);
    }
    if (jobs.size() > kMostNamed)
        dialog->body()->addWidget(plainLabel(tr("and %Ln more", nullptr, int(jobs.size() - kMostNamed))));
    dialog->body()->addSpacing(8);
    dialog->body()->addWidget(wrappedLabel(wording.consequence));
    dialog->addButton(
        wording.refusal, "cancel", [] {}, PanelDialog::Role::Default);
    dialog->addButton(wording.verb, "confirm",
                      [this, jobs, act] { std::ranges::for_each(jobs, std::bind_front(act, &workspace_.jobs())); });
    dialog->setModal(true);
    dialog->present();
}

void JobMenu::confirmRemoval(const JobList& jobs) {
    JobList onHosts;
    for (const Job& job : jobs) {
        if (job.origin == Job::Origin::LinkedRun)
            workspace_.jobs().link(job.key(), {});
        else
            onHosts.push_back(job);
    }
    if (onHosts.empty())
        return;
    confirm({tr("Delete %Ln job(s)?", nullptr, int(onHosts.size())),
             tr("The results on the host are deleted too. This cannot be undone."), tr("Delete"), tr("Keep")},
            onHosts, &Jobs::remove);
}

void JobMenu::clone(const Job& job) {
    Hosts& hosts = workspace_.hosts();
    const Location snapshot = Location::on(hosts.profile(job.host), job.folder + "/project/training.yaml");
    const Result<Location> named = Location::parse(job.source, hosts.profiles());
    const Location source = named && (named->isLocal() || named->host == job.host) ? *named : snapshot;
    hosts.monitor(job.host).connectHost();
    // The copy goes beside the original, unless that is on a colleague's computer or gone.
    const auto read = [=, target = workspace_.jobs().hostOf(job.host), origin = hosts.monitor(source.host).host()] {
        return target.spec(job, {}).map([&](const QJsonObject& spec) {
            Location file = origin->resolve(parentOf(source.path.toStdString()), {}) ? source : snapshot;
            file.path = file.path.section(u'/', 0, -2) + u'/' + job.id.section(u'/', -1) + ".yaml";
            return std::pair(file, spec["config"].toString());
        });
    };
    inBackground(hosts.monitor(job.host).pool(), this, read,
                 [this, host = job.host](const Result<std::pair<Location, QString>>& copy) {
                     if (copy)
                         emit cloned(copy->first, copy->second, host);
                     else
                         emit workspace_.failed(copy.error());
                 });
}

void JobMenu::listSharedFolders(QMenu& menu) {
    menu.clear();
    for (const Profile& profile : workspace_.hosts().profiles().all()) {
        if (!profile.shared.isEmpty())
            menu.addAction(withoutMnemonic(printable(profile.name)), this,
                           [this, profile] { browseSharedFolder(profile); });
    }
    menu.menuAction()->setEnabled(!menu.isEmpty());
}

void JobMenu::browseSharedFolder(const Profile& profile) {
    auto* dialog = new QDialog(parentWidget()->window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Shared folder of %1").arg(printable(profile.name)));
    auto* browser = new FileBrowser(workspace_);
    workspace_.hosts().monitor(profile.id).connectHost();
    browser->setRoots(profile.id, {{{}, Location::on(profile, profile.shared).path}});
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(browser, 1);
    column->addWidget(new TransferBar(workspace_.transfers(), dialog));
    dialog->resize(760, 480);
    dialog->show();
}

} // namespace signalbox
