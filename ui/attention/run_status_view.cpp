#include "ui/attention/run_status_view.h"

#include "core/base/plain_text.h"
#include "core/workspace/attention.h"
#include "core/workspace/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pill.h"
#include "ui/widgets/text_line.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>

namespace signalbox {

RunStatusView::RunStatusView(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), heading_(new QHBoxLayout), state_(new Pill),
      job_(linkButton(tr("Show the job"))), cause_(wrappedLabel({})), source_(new TextLine(TextSize::Small)),
      lines_(new QPlainTextEdit) {
    state_->setObjectName("runState");
    job_->setObjectName("showRunsJob");
    cause_->setObjectName("runCause");
    lines_->setObjectName("runOutput");
    lines_->setAccessibleName(tr("Last lines of output"));
    lines_->setProperty("field", true);
    lines_->setReadOnly(true);
    lines_->setFont(codeFont());
    lines_->setTabChangesFocus(true);
    lines_->setMinimumHeight(40);
    heading_->addWidget(state_);
    heading_->addStretch();
    heading_->addWidget(job_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout(heading_);
    column->addWidget(cause_);
    column->addWidget(source_);
    column->addWidget(lines_, 1);
    column->addStretch();
    // The last line tells most, and a change of size would hide it.
    QScrollBar* bar = lines_->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, bar, [bar](int /*least*/, int most) { bar->setValue(most); });
    connect(job_, &QPushButton::clicked, this, [this] { emit jobRequested(status().job); });
    connect(&workspace.attention(), &Attention::changed, this, &RunStatusView::refresh);
    refresh();
}

void RunStatusView::setRun(const QString& key, const QString& job) {
    key_ = key;
    jobKey_ = job;
    refresh();
}

RunStatus RunStatusView::status() const {
    const Job* job = workspace_.attention().statuses().contains(key_) ? nullptr : workspace_.jobs().find(jobKey_);
    return job ? RunStatus{RunState::Unknown, {}, job->lastLines, job->output, {}, {}}
               : workspace_.attention().statusOf(key_);
}

void RunStatusView::addTitle(QWidget* title) {
    heading_->insertWidget(1, title, 1);
}

void RunStatusView::showEvent(QShowEvent* /*event*/) {
    refresh();
    lines_->moveCursor(QTextCursor::End);
}

void RunStatusView::refresh() {
    const RunStatus status = this->status();
    state_->setVisible(workspace_.attention().statuses().contains(key_));
    state_->setStatus(wordOf(status.state), toneOf(status.state));
    job_->setVisible(!status.job.isEmpty());
    cause_->setText(printable(status.cause.text()));
    cause_->setVisible(!cause_->text().isEmpty());
    source_->set(tr("Last lines of %1").arg(printable(status.output.section(u'/', -1))), &Theme::muted);
    source_->setVisible(!status.lastLines.isEmpty() && !status.output.isEmpty());
    lines_->setVisible(!status.lastLines.isEmpty());
    if (const QString text = status.lastLines.join(u'\n'); text != lines_->toPlainText()) {
        lines_->setPlainText(text);
        lines_->moveCursor(QTextCursor::End);
    }
}

} // namespace signalbox
