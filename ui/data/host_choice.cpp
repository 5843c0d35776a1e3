#include "ui/data/host_choice.h"

#include "core/base/plain_text.h"
#include "core/workspace/workspace.h"
#include "ui/widgets/controls.h"

namespace signalbox {

HostChoice::HostChoice(Workspace& workspace, QWidget* parent)
    : QPushButton(parent), workspace_(workspace), host_(workspace.settings().state().launchHost) {
    setAccessibleName(tr("Host"));
    setUpMenuButton(*this, new QMenu(this));
    fill();
    connect(&workspace.hosts(), &Hosts::profilesChanged, this, [this] { choose(host_); });
    connect(&workspace.hosts(), &Hosts::statusChanged, this, &HostChoice::followLink);
}

QString HostChoice::obstacle() const {
    const std::optional<LinkFailure> failure = workspace_.hosts().status(host_).link.failure;
    return failure ? printable(failure->error.message()) : QString();
}

void HostChoice::followLink(const QString& id) {
    const QString now = obstacle();
    if (id != host_ || now == obstacle_ || (now.isEmpty() && !workspace_.hosts().status(id).link.isUp()))
        return;
    obstacle_ = now;
    now.isEmpty() ? emit chosen() : emit obstacleChanged();
}

void HostChoice::choose(const QString& id) {
    const QString before = std::exchange(host_, id);
    fill();
    obstacle_ = obstacle();
    if (host_ != before)
        emit chosen();
}

void HostChoice::fill() {
    const Profiles& profiles = workspace_.hosts().profiles();
    if (!profiles.withId(host_))
        host_ = kLocalId;
    for (QAction* old : menu()->actions()) {
        menu()->removeAction(old);
        old->deleteLater();
    }
    for (const Profile& profile : profiles.all()) {
        QAction* action =
            menu()->addAction(profile.isLocal() ? tr("This computer") : withoutMnemonic(printable(profile.name)));
        action->setCheckable(true);
        action->setChecked(profile.id == host_);
        connect(action, &QAction::triggered, this, [this, id = profile.id] { choose(id); });
        if (profile.id == host_)
            setText(action->text());
    }
}

} // namespace signalbox
