#include "ui/hosts/cluster_question.h"

#include "core/base/plain_text.h"
#include "ui/hosts/cluster_words.h"
#include "ui/widgets/controls.h"

#include <QDialogButtonBox>
#include <QPlainTextEdit>

namespace signalbox {

ClusterQuestion::ClusterQuestion(Clusters& clusters, const Profile& profile, int target, const Scaled& blocked,
                                 QWidget* parent)
    : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(profile.isCluster() ? tr("Scale down") : tr("Stop the machine"));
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

    auto* buttons = new QDialogButtonBox;
    const auto addChoice = [&](const char* name, const QString& title, auto role, const Scaling& scaling) {
        QPushButton* button = buttons->addButton(title, role);
        button->setObjectName(QLatin1String(name));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, &clusters, host = profile.id, scaling] {
            clusters.scale(host, scaling);
            accept();
        });
    };
    addChoice("endJobs", profile.isCluster() ? tr("End %Ln job(s) and scale down", nullptr, count) : tr("Stop anyway"),
              QDialogButtonBox::DestructiveRole, {target, false, blocked.jobIds()});
    if (profile.isCluster())
        addChoice("waitForJobs", tr("Wait for the jobs"), QDialogButtonBox::ActionRole, {target, true});
    QPushButton* keep = buttons->addButton(tr("Change nothing"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 20, 20, 16);
    column->setSpacing(12);
    column->addWidget(wrappedLabel(text.arg(printable(profile.name))));
    column->addWidget(list);
    column->addWidget(buttons);
    keep->setDefault(true);
    keep->setFocus();
}

} // namespace signalbox
