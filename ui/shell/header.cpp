#include "ui/shell/header.h"

#include "core/base/clock.h"
#include "core/base/plain_text.h"
#include "ui/theme/numbers.h"
#include "ui/widgets/controls.h"

namespace signalbox {

Header::Header(Workspace& workspace, const QString& title, QWidget* action)
    : PageHeader(title), workspace_(workspace), stopOrResume_(linkButton({})), open_(primaryButton(tr("Open…"))),
      progress_(new QProgressBar(this)) {
    stopOrResume_->setObjectName("stopOrResume");
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Loading"));
    add(stopOrResume_);
    add(status_);
    if (action)
        add(action);
    add(open_);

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
        QString text = part ? tr("Loading · %L1%").arg(percent) : tr("Searching for logs");
        for (const Location& location : locations.all()) {
            if (workspace_.hosts().status(location.host).link.phase == LinkState::Phase::Connecting)
                text = tr("Connecting to %1").arg(printable(location.hostName));
        }
        status_->setStatus(text, &Theme::accent);
    } else if (locations.isCancelled()) {
        status_->setStatus(tr("Cancelled · not all points are shown"), &Theme::warning);
    } else {
        showAge();
    }
}

void Header::showAge() {
    const OpenLocations& locations = workspace_.locations();
    const Run* newest = nullptr;
    for (const RunItem& item : workspace_.runs().items()) {
        if (!locations.isCutOff(item.location) && (!newest || item.run->modifiedTime > newest->modifiedTime))
            newest = item.run.get();
    }
    if (!newest) {
        bool offline = false;
        for (size_t i = 0; i < locations.size(); ++i)
            offline = offline || locations.isCutOff(i);
        status_->setStatus(offline ? tr("Offline") : tr("Waiting for logs"), offline ? &Theme::warning : &Theme::muted);
        return;
    }
    const double now = secondsSince1970();
    const QString age = Numbers::roughDuration(now - newest->modifiedTime);
    const bool live = isLive(*newest, now);
    status_->setStatus((live ? tr("Live · %1 ago") : tr("Watching · last written %1 ago")).arg(age),
                       live ? &Theme::ok : &Theme::muted);
    ageing_.start(live ? 1000 : 20'000);
}

} // namespace signalbox
