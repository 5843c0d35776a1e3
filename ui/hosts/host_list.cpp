#include "ui/hosts/host_list.h"

#include "core/base/plain_text.h"
#include "ui/hosts/host_words.h"

#include <QPainter>

namespace signalbox {
namespace {

/// What a card says besides the name.
struct CardText {
    HostWords::Status status;
    QString detail;
};

CardText textFor(const Hosts& hosts, const QString& id) {
    const Profile profile = hosts.profile(id);
    const HostStatus status = hosts.status(id);
    const HostWords::Status link = HostWords::link(status.link);
    QString address = printable(profile.isLocal() ? profile.name : profile.address);
    if (profile.address == profile.name)
        address = status.link.failure ? HostList::tr("Failed step: %1").arg(HostCheck::title(status.link.failure->step))
                  : status.link.phase == LinkState::Phase::Idle ? HostList::tr("Click to connect")
                                                                : QString();
    if (!status.gpus)
        return {link, address};
    // A login node says nothing of its cluster’s GPUs.
    if (status.gpus->gpus.empty() && profile.scheduler == u"slurm")
        return {link, address.isEmpty() ? QStringLiteral("Slurm") : "Slurm · " + address};
    const QString detail = status.gpus->gpus.empty() ? address : printable(status.gpus->summary());
    return {HostWords::availability(*status.gpus), profile.isLocal()  ? detail
                                                   : detail.isEmpty() ? link.word
                                                                      : link.word + " · " + detail};
}

} // namespace

HostList::HostList(Hosts& hosts, QWidget* parent) : StatusCards(parent), hosts_(hosts) {
    setAccessibleName(tr("Hosts"));
    connect(&hosts, &Hosts::profilesChanged, this, &HostList::refresh);
    connect(&hosts, &Hosts::statusChanged, this, &HostList::refresh);
    refresh();
}

void HostList::refresh() {
    std::vector<Card> all;
    for (const Profile& profile : hosts_.listed()) {
        const auto [status, detail] = textFor(hosts_, profile.id);
        all.push_back({profile.id, HostWords::title(profile), detail, status.word, status.colour});
    }
    setCards(all);
}

} // namespace signalbox
