#include "ui/hosts/check_panel.h"

#include "core/base/plain_text.h"
#include "core/base/sentences.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pill.h"

#include <QGridLayout>

namespace signalbox {

CheckPanel::CheckPanel(QWidget* parent) : Section(tr("Connection test"), parent), detail_(wrappedLabel({})) {
    detail_->setObjectName("checkDetail");
    heading()->addStretch();
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    grid->setHorizontalSpacing(12);
    for (int step = 0; step <= int(LinkStep::Folder); ++step) {
        grid->addWidget(plainLabel(HostCheck::title(LinkStep(step)), TextSize::Small, true), 0, step);
        grid->addWidget(steps_.emplace_back(new Pill), 1, step, Qt::AlignLeft);
        grid->setColumnStretch(step, 1);
    }
    body()->addLayout(grid);
    body()->addSpacing(4);
    body()->addWidget(detail_);
}

void CheckPanel::present(const Profile& profile, const HostStatus& status) {
    // While connecting goes on by itself, its latest failure is truer than that of the test.
    const auto check = status.link.failure ? HostCheck::endingIn(status.link.failure, {}) : status.check;
    setVisible(!profile.isLocal() && (check || status.isTesting));
    const bool known = check && !status.isTesting;
    for (size_t i = 0; i < steps_.size(); ++i) {
        const auto outcome = known ? check->steps[i].outcome : HostCheck::Outcome::NotReached;
        if (outcome == HostCheck::Outcome::Passed)
            steps_[i]->setStatus(tr("OK"), &Theme::ok);
        else if (outcome == HostCheck::Outcome::Failed)
            steps_[i]->setStatus(tr("Failed"), &Theme::error);
        else
            steps_[i]->setStatus(known ? tr("Not tried") : tr("Waiting"), &Theme::muted);
    }
    if (!known)
        detail_->setText(tr("Testing…"));
    else if (const HostCheck::Step* failed = check->failure())
        detail_->setText(printable(failed->detail));
    else
        detail_->setText(paragraphOf(
            {tr("It works, through %1.").arg(status.link.transport), HostCheck::describe(status.link.access)}));
}

} // namespace signalbox
