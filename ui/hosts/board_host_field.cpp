#include "ui/hosts/board_host_field.h"

#include "core/base/plain_text.h"
#include "core/workspace/hosts.h"
#include "ui/hosts/host_words.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/focus_proxy.h"
#include "ui/widgets/pill.h"
#include "ui/widgets/text_line.h"

#include <QPainter>

namespace signalbox {
namespace {

struct Described {
    HostWords::Status status;
    QString summary = {};
};

Described describe(const std::optional<Result<Boards::Resources>>& known, const LinkState& link) {
    if (!link.isUp())
        return {HostWords::link(link), link.failure ? link.failure->error.detail : QString()};
    if (!known)
        return {{BoardHostField::tr("Checking…")}};
    if (!*known)
        return {{BoardHostField::tr("Unavailable"), &Theme::error}, known->error().detail};
    // An instance takes no GPU, so a host without any has room for it.
    const Availability forJobs = (*known)->capacity.availability();
    const Availability level = forJobs == Availability::NoGpus ? Availability::Free : forJobs;
    return {{GpuReport::wordFor(level), HostWords::toneOf(level)}, (*known)->capacity.summary()};
}

QIcon dot(QColor Theme::*colour) {
    QPixmap picture(32, 32);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::current().*colour);
    painter.drawEllipse(7, 7, 18, 18);
    return picture;
}

} // namespace

BoardHostField::BoardHostField(Hosts& hosts, Boards& boards, QWidget* parent)
    : QWidget(parent), hosts_(hosts), boards_(boards), menu_(new QMenu(this)), button_(menuButton({}, menu_)),
      pill_(new Pill), summary_(new TextLine) {
    button_->setObjectName("boardHost");
    button_->setAccessibleName(tr("Host"));
    button_->setMaximumWidth(240);
    pill_->setObjectName("boardAvailability");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(button_);
    row->addWidget(pill_);
    row->addWidget(summary_, 1);
    passFocusTo(*this, button_);
    const auto follow = [this](const QString& host) {
        if (!hosts_.status(host).link.isUp())
            known_.erase(host);
        else if (!known_.contains(host))
            ask(host);
        present();
    };
    connect(&hosts, &Hosts::statusChanged, this, follow);
    connect(menu_, &QMenu::aboutToShow, this, &BoardHostField::fillMenu);
    for (const Profile& profile : hosts.listed())
        follow(profile.id);
}

void BoardHostField::choose(const QString& host) {
    const QString before = std::exchange(host_, host);
    if (!std::exchange(partition_, {}).isEmpty())
        ask(before);
    hosts_.monitor(host).connectHost();
    if (!known_.contains(host) && hosts_.status(host).link.isUp())
        ask(host);
    present();
    emit changed();
}

void BoardHostField::setPartition(const QString& partition) {
    if (std::exchange(partition_, partition) != partition && hosts_.status(host_).link.isUp())
        ask(host_);
}

std::optional<Result<Boards::Resources>> BoardHostField::knownOf(const QString& host) const {
    const auto found = known_.find(host);
    return found == known_.end() ? std::nullopt : found->second;
}

QStringList BoardHostField::partitions() const {
    const auto known = knownOf(host_);
    return known && *known ? (*known)->partitions : QStringList();
}

void BoardHostField::ask(const QString& host) {
    const auto wanted = [this, host] { return host == host_ ? partition_ : QString(); };
    known_.try_emplace(host);
    boards_.survey(host, wanted(), this,
                   [this, host, wanted, asked = wanted()](const Result<Boards::Resources>& found) {
                       if (asked != wanted())
                           return;
                       known_[host] = found;
                       present();
                       emit changed();
                   });
}

void BoardHostField::present() {
    if (host_.isEmpty())
        return;
    const auto [status, summary] = describe(knownOf(host_), hosts_.status(host_).link);
    button_->setText(withoutMnemonic(HostWords::title(hosts_.profile(host_))));
    pill_->setStatus(status.word, status.colour);
    summary_->set(printable(summary), &Theme::muted);
}

void BoardHostField::fillMenu() {
    menu_->clear();
    std::vector<Profile> profiles = hosts_.listed();
    std::ranges::stable_sort(profiles, {}, [](const Profile& profile) { return profile.region.toCaseFolded(); });
    for (QString region; const Profile& profile : profiles) {
        if (std::exchange(region, profile.region).compare(profile.region, Qt::CaseInsensitive) != 0) {
            menu_->addSeparator();
            QAction* heading = menu_->addAction(withoutMnemonic(printable(region)));
            heading->setFont(themeFont(TextSize::Small, true));
            heading->setEnabled(false);
        }
        const HostWords::Status status = describe(knownOf(profile.id), hosts_.status(profile.id).link).status;
        menu_->addAction(dot(status.colour), withoutMnemonic(HostWords::title(profile)) + u'\t' + status.word, this,
                         [this, id = profile.id] { choose(id); });
    }
}

} // namespace signalbox
