#include "ui/shell/header.h"

#include "ui/theme/numbers.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QDateTime>

namespace signalbox {

Header::Header(Workspace& workspace, const QString& title, QWidget* parent)
    : QWidget(parent), workspace_(workspace), stopOrResume_(linkButton({})), open_(primaryButton(tr("Open…"))),
      progress_(new QProgressBar(this)) {
    stopOrResume_->setObjectName("stopOrResume");
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Loading"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 8, 16, 8);
    row->setSpacing(12);
    row->addWidget(plainLabel(title, TextSize::Heading));
    row->addStretch();
    row->addWidget(stopOrResume_);
    row->addWidget(status_);
    row->addWidget(open_);
    setMinimumHeight(48);

    connect(open_, &QPushButton::clicked, this, &Header::openRequested);
    connect(stopOrResume_, &QPushButton::clicked, this, [&locations = workspace.locations()] {
        if (locations.isLoading())
            locations.cancelLoading();
        else
            locations.reload();
    });
    connect(&workspace.locations(), &OpenLocations::changed, this, &Header::refresh);
    connect(&ageing_, &QTimer::timeout, this, &Header::refresh);
    ageing_.setSingleShot(true);
    refresh();
}

void Header::resizeEvent(QResizeEvent* /*event*/) {
    progress_->setGeometry(0, height() - 3, width(), 3);
}

void Header::refresh() {
    const OpenLocations& locations = workspace_.locations();
    const bool loading = locations.isLoading();
    status_->setVisible(locations.size() > 0);
    open_->setVisible(locations.size() > 0);
    progress_->setVisible(loading);
    stopOrResume_->setVisible(loading || locations.isCancelled());
    stopOrResume_->setText(loading ? tr("Cancel") : tr("Resume"));
    if (loading) {
        const std::optional<double> part = locations.progress();
        const int percent = int(100 * part.value_or(0));
        progress_->setRange(0, part ? 100 : 0);
        progress_->setValue(percent);
        status_->setStatus(part ? tr("Loading · %L1%").arg(percent) : tr("Searching for logs"), &Theme::accent);
    } else if (locations.isCancelled()) {
        status_->setStatus(tr("Cancelled · not all points are shown"), &Theme::warning);
    } else {
        showAge();
    }
}

void Header::showAge() {
    const auto& items = workspace_.runs().items();
    if (items.empty()) {
        status_->setStatus(tr("Waiting for logs"), &Theme::muted);
        return;
    }
    const Run& newest =
        *std::ranges::max_element(items, {}, [](const RunItem& item) { return item.run->modifiedTime; })->run;
    const double now = double(QDateTime::currentMSecsSinceEpoch()) / 1000;
    const QString age = Numbers::roughDuration(now - newest.modifiedTime);
    const bool live = isLive(newest, now);
    status_->setStatus((live ? tr("Live · %1 ago") : tr("Watching · last written %1 ago")).arg(age),
                       live ? &Theme::ok : &Theme::muted);
    ageing_.start(live ? 1000 : 20'000);
}

} // namespace signalbox
