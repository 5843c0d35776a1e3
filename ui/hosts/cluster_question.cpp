#include "ui/hosts/cluster_question.h"

#include "core/base/plain_text.h"
#include "ui/hosts/cluster_words.h"
#include "ui/widgets/controls.h"

#include <QPlainTextEdit>

namespace signalbox {

ClusterQuestion::ClusterQuestion(Clusters& clusters, const Profile& profile, int target, const Scaled& blocked,
                                 QWidget* parent)
    : PanelDialog(profile.isCluster() ? tr("Scale down") : tr("Stop the machine"), parent) {
    setWindowModality(Qt::WindowModal);
    const int count = int(blocked.jobs.size());
    const QString text = profile.isCluster()
                             ? tr("Scaling %1 down would stop the nodes of %Ln job(s). If you wait, those nodes take "
                                  "no new jobs, and stop by themselves.",
                                  nullptr, count)
                             : tr("Stopping %1 ends everything that runs on it.");
    QStringList lines;
    std::ranges::transform(blocked.jobs, std::back_inserter(lines), ClusterWords::job);
    auto* list = new QPlainTextEdit(lines.join(u'\n'));
    list->setObjectName("jobsInTheWay");
    list->setAccessibleName(tr("Jobs in the way"));
    list->setProperty("field", true);
    list->setReadOnly(true);
    list->setTabChangesFocus(true);
    list->setMinimumWidth(480);
    list->setFixedHeight(list->fontMetrics().lineSpacing() * std::clamp(count, 3, 12) + 24);

    body()->addWidget(wrappedLabel(text.arg(printable(profile.name))));
    body()->addWidget(list);

    addButton(
        tr("Change nothing"), "cancel", [] {}, Role::Default);
    const auto addChoice = [&](const char* name, const QString& title, const Scaling& scaling) {
        addButton(title, name, [&clusters, host = profile.id, scaling] {
            clusters.scale(host, scaling);
        })->setAutoDefault(false);
    };
    if (profile.isCluster())
        addChoice("waitForJobs", tr("Wait for the jobs"), {target, true});
    addChoice("endJobs", profile.isCluster() ? tr("End %Ln job(s) and scale down", nullptr, count) : tr("Stop anyway"),
              {target, false, blocked.jobIds()});
}

} // namespace signalbox
