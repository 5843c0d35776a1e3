#include "ui/jobs/transfer_bar.h"

#include "core/base/plain_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/progress_strip.h"

namespace signalbox {

TransferBar::TransferBar(Transfers& transfers, QWidget* parent) : QWidget(parent) {
    auto* progress = new ProgressStrip;
    QLabel* problem = wrappedLabel({});
    problem->setObjectName("transferProblem");
    problem->setProperty("error", true);
    auto* retry = new QPushButton;
    retry->setObjectName("retryTransfer");
    auto* skip = new QPushButton(tr("Skip existing files"));
    skip->setObjectName("skipExisting");
    auto* cancel = new QPushButton(tr("Cancel"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(progress, 1);
    row->addWidget(problem, 1);
    for (QPushButton* button : {retry, skip, cancel}) {
        button->setAutoDefault(false); // In a dialog, the Enter that opens a folder must not replace files.
        row->addWidget(button);
    }

    const auto refresh = [=, this, &transfers] {
        const std::optional<Error>& error = transfers.problem();
        const Progress now = transfers.progress();
        setHidden(transfers.isIdle());
        progress->setHidden(error.has_value());
        problem->setHidden(!error);
        retry->setHidden(!error);
        const bool exists = error && Transfer::isAboutExisting(*error);
        skip->setHidden(!exists);
        if (error) {
            problem->setText(printable(error->message()));
            retry->setText(exists ? tr("Replace existing files") : tr("Resume"));
        } else if (now.total > 0) {
            progress->set(transfers.title() + " · " + tr("%1 of %2").arg(sizeText(now.done), sizeText(now.total)),
                          now.part());
        } else {
            progress->set(transfers.title(), std::nullopt);
        }
    };
    connect(&transfers, &Transfers::changed, this, refresh);
    connect(retry, &QPushButton::clicked, this, [&transfers] { transfers.retry(Transfer::Existing::Replace); });
    connect(skip, &QPushButton::clicked, this, [&transfers] { transfers.retry(Transfer::Existing::Keep); });
    connect(cancel, &QPushButton::clicked, &transfers, &Transfers::giveUp);
    refresh();
}

} // namespace signalbox
