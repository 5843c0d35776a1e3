#include "ui/jobs/job_menu.h"

#include "core/base/in_background.h"
#include "core/base/plain_text.h"
#include "core/workspace/main_run.h"
#include "ui/jobs/file_browser.h"
#include "ui/jobs/transfer_bar.h"
#include "ui/widgets/controls.h"

#include <QDialog>
#include <QMessageBox>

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
        "showJobCharts", tr("Show c&harts"), {}, [](const Job& job) { return !job.folder.isEmpty(); },
        [this](const JobList& chosen) {
            for (const Job& job : std::span(chosen).first(std::min(chosen.size(), JobRuns::kMostOpen))) {
                if (!mainRunOf(job, workspace_.runs()))
                    workspace_.locations().open(workspace_.jobRuns().locationOf(job));
            }
            const RunItem* run = mainRunOf(chosen.front(), workspace_.runs());
            const QString key = run ? run->run->key : chosen.front().host + u':' + chosen.front().result() + "/logs";
            workspace_.runs().setHidden({key}, false);
            workspace_.runs().select(key);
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
            confirm(tr("Run a job that has succeeded again, in the same result folder? It may write over its results. "
                       "Relaunch leaves them alone."),
                    tr("Run again"), tr("Cancel"), chosen, &Jobs::resume);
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
            confirm(count == 1 ? tr("Cancel %1? What it has written stays.").arg(printable(chosen.front().title()))
                               : tr("Cancel %Ln job(s)? What they have written stays.", nullptr, count),
                    tr("Cancel %Ln job(s)", nullptr, count), tr("Keep running"), chosen, &Jobs::cancel);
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

void JobMenu::confirm(const QString& question, const QString& verb, const QString& refusal, const JobList& jobs,
                      void (Jobs::*act)(const Job&)) {
    auto* box = new QMessageBox(parentWidget()->window());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(question);
    QPushButton* go = box->addButton(verb, QMessageBox::DestructiveRole);
    go->setObjectName("confirm");
    box->setDefaultButton(box->addButton(refusal, QMessageBox::RejectRole));
    connect(go, &QPushButton::clicked, this,
            [this, jobs, act] { std::ranges::for_each(jobs, std::bind_front(act, &workspace_.jobs())); });
    box->open();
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
    confirm(onHosts.size() == 1 ? tr("Delete %1 with the job’s results? This cannot be undone.")
                                      .arg(printable(workspace_.jobRuns().locationOf(onHosts.front()).fullPath()))
                                : tr("Delete %Ln job(s) with their results from their hosts? This cannot be undone.",
                                     nullptr, int(onHosts.size())),
            tr("Delete"), tr("Keep"), onHosts, &Jobs::remove);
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
