#include "ui/jobs/job_details.h"

#include "core/base/plain_text.h"
#include "ui/jobs/file_browser.h"
#include "ui/jobs/job_menu.h"
#include "ui/jobs/output_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fact_list.h"
#include "ui/widgets/text_line.h"

#include <QDateTime>
#include <QScrollArea>
#include <QStyle>
#include <QToolButton>

namespace signalbox {

JobDetails::JobDetails(Workspace& workspace, JobMenu& menu, QWidget* parent)
    : TabbedSection(parent), workspace_(workspace), title_(new TextLine), why_(wrappedLabel({}, true)),
      output_(new OutputView(workspace)), files_(new FileBrowser(workspace)), facts_(new FactList) {
    auto* area = new QScrollArea;
    QVBoxLayout* column = cardColumn(*area);
    column->addWidget(facts_);
    column->addStretch();
    addTab("outputTab", tr("Output"), output_);
    addTab("filesTab", tr("Files"), files_);
    addTab("detailsTab", tr("Details"), area);

    title_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    heading()->addWidget(title_, 100);
    heading()->addSpacing(8);
    for (const char* name : {"showJobCharts", "resumeJob", "cancelJob"})
        heading()->addWidget(actionButton(menu.action(name)));
    heading()->addWidget(moreButton(&menu, tr("More for this job")));
    why_->setObjectName("jobExplanation");
    why_->setContentsMargins(15, 8, 15, 2);
    body()->insertWidget(body()->count() - 1, why_);

    connect(&menu, &JobMenu::searchRequested, this, [this] {
        showPart(output_);
        output_->openSearch();
    });
}

bool JobDetails::isUpToDate() const {
    return !output_->isVisible() || output_->isUpToDate();
}

void JobDetails::setJobs(const JobList& jobs) {
    const Job& job = jobs.front();
    const QString name = job.origin == Job::Origin::LinkedRun ? job.output
                         : job.origin == Job::Origin::Slurm   ? "Slurm " + job.id
                                                              : job.id;
    title_->set(jobs.size() > 1 ? tr("%Ln job(s) selected", nullptr, int(jobs.size())) : printable(name),
                &Theme::muted);
    why_->setText(printable(job.explanation().left(400)));
    why_->setVisible(!why_->text().isEmpty());
    if (const bool isError = job.state == Job::State::Failed; why_->property("error") != isError) {
        why_->setProperty("error", isError);
        why_->style()->polish(why_);
    }
    output_->setJob(job);
    presentFolders(job);
    presentFacts(job);
}

void JobDetails::presentFolders(const Job& job) {
    const Profile profile = workspace_.hosts().profile(job.host);
    std::vector<FileBrowser::Root> roots;
    if (job.origin == Job::Origin::Signalbox && !job.folder.isEmpty()) {
        roots.push_back({tr("Results"), job.result()});
        for (auto output = job.outputs.begin(); output != job.outputs.end(); ++output)
            roots.push_back({output.key(), output->toString()});
        roots.push_back({tr("Project"), job.folder + "/project"});
    } else if (const QString folder = job.folder.isEmpty() ? job.output.section(u'/', 0, -2) : job.folder;
               !folder.isEmpty()) {
        roots.push_back({tr("Folder"), folder});
    }
    if (!profile.shared.isEmpty())
        roots.push_back({tr("Shared folder"), Location::on(profile, profile.shared).path});
    files_->setRoots(job.host, roots);
}

void JobDetails::presentFacts(const Job& job) {
    const auto time = [](double seconds) {
        return seconds > 0 ? QLocale().toString(QDateTime::fromSecsSinceEpoch(qint64(seconds)), QLocale::ShortFormat)
                           : QString();
    };
    FactList::Facts facts{{tr("Name"), job.title()},
                          {tr("Machine"), job.machine},
                          {tr("Slurm id"), job.slurmId},
                          {tr("Launched"), time(job.created)},
                          {tr("Started"), time(job.started)},
                          {tr("Ended"), time(job.ended)},
                          {tr("Attempt"), job.attempt > 1 ? QLocale().toString(job.attempt) : QString()},
                          {tr("Exit code"), job.exitCode ? QString::number(*job.exitCode) : QString()},
                          {tr("Config"), job.source},
                          {tr("Git commit"), job.gitDirty ? tr("%1, with changes").arg(job.gitCommit) : job.gitCommit},
                          {tr("Folder"), job.folder},
                          {tr("Output"), job.output}};
    for (auto& [label, text] : facts)
        text = printable(text);
    QStringList lines;
    std::ranges::transform(job.lastLines, std::back_inserter(lines), printable);
    facts.emplace(facts.begin(), tr("Last lines"), lines.join(u'\n'));
    facts_->setFacts(facts);
}

} // namespace signalbox
