#include "ui/shell/welcome.h"

#include "core/base/plain_text.h"
#include "ui/widgets/controls.h"

namespace signalbox {

Welcome::Welcome(Workspace& workspace, QWidget* parent) : EmptyState(parent), workspace_(workspace) {
    setContent({QStringLiteral("folder"), tr("Drop a log folder here"),
                tr("Signalbox charts every point of TensorBoard event files and CSV or JSON logs, live."),
                tr("Open folder…")});
    auto* hosts = new QPushButton(tr("Connect to host"));
    hosts->setObjectName("connectToHost");
    hosts->setFocusPolicy(Qt::TabFocus);
    buttons()->addWidget(hosts);
    connect(hosts, &QPushButton::clicked, this, &Welcome::hostsRequested);
    auto* demo = new QPushButton(tr("Try the demo"));
    demo->setObjectName("tryDemo");
    demo->setFocusPolicy(Qt::TabFocus);
    buttons()->addWidget(demo);
    connect(demo, &QPushButton::clicked, this, [this] { workspace_.startDemo(); });
}

void Welcome::showEvent(QShowEvent* /*event*/) {
    constexpr size_t kShown = 5;
    const std::vector<Location>& places = workspace_.settings().state().recent;
    delete std::exchange(recent_, nullptr);
    if (places.empty())
        return;
    recent_ = new QWidget;
    auto* column = new QVBoxLayout(recent_);
    column->setSpacing(2);
    column->addWidget(plainLabel(tr("Recent locations"), TextSize::Small, true), 0, Qt::AlignHCenter);
    for (const Location& place : std::span(places).first(std::min(places.size(), kShown))) {
        QPushButton* link =
            linkButton(withoutMnemonic(fontMetrics().elidedText(printable(place.shortPath()), Qt::ElideLeft, 520)));
        connect(link, &QPushButton::clicked, this, [this, place] { workspace_.locations().open(place); });
        column->addWidget(link, 0, Qt::AlignHCenter);
    }
    below()->addWidget(recent_);
    recent_->show();
}

} // namespace signalbox
