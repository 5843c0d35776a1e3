#include "core/host/host_check.h"

#include "core/base/sentences.h"
#include "core/host/location.h"

namespace signalbox {
namespace {

/// The canonical path of a folder that can be listed.
Result<std::string> listable(Host& host, const std::string& path, const CancelToken& cancel) {
    return host.resolve(path, cancel).and_then([&](const Place& place) -> Result<std::string> {
        if (place.file)
            return failure(Error::fromErrno(ENOTDIR, QString::fromStdString(path)));
        auto folders = host.scan({{place.folder}, {}}, cancel);
        if (const auto problem = folders ? (*folders)[place.folder].failure : folders.error())
            return failure(*problem);
        return place.folder;
    });
}

} // namespace

Result<QString> HostCheck::checkFolders(Host& host, const Profile& profile, const CancelToken& cancel) {
    const Result<std::string> home = listable(host, "~", cancel);
    if (!home && !profile.isLocal())
        return signalbox::failure(home.error());
    for (const QString& path : QStringList{profile.workdir, profile.shared} + profile.favourites) {
        if (path.isEmpty())
            continue;
        const auto folder = listable(host, Location::on(profile, path).path.toStdString(), cancel);
        // The work folder is made when it is first needed.
        if (!folder && !(path == profile.workdir && folder.error().kind == Error::Kind::NotFound))
            return signalbox::failure(folder.error());
    }
    return QString::fromStdString(home.value_or(""));
}

HostCheck HostCheck::run(Host& host, const Profile& profile, const CancelToken& cancel) {
    host.connect();
    const Result<QString> home = host.ready(cancel).and_then([&] { return checkFolders(host, profile, cancel); });
    const LinkState link = host.linkState();
    std::optional<LinkFailure> failed;
    if (!home && home.error().isLinkFailure()) {
        failed = link.failure.value_or(LinkFailure{LinkStep::Connection, home.error()});
    } else if (!home) {
        failed = {LinkStep::Folder, home.error()};
        failed->error.detail =
            paragraphOf({home.error().message(),
                         tr("Correct or remove this folder in the host’s profile, or ask for access to it.")});
    }

    return endingIn(failed, {{LinkStep::Name, profile.address},
                             {LinkStep::Connection, link.transport},
                             {LinkStep::Folder, home.value_or("")}});
}

HostCheck HostCheck::endingIn(const std::optional<LinkFailure>& failed, const QHash<LinkStep, QString>& details) {
    HostCheck check;
    for (int number = 0; number <= int(LinkStep::Folder); ++number) {
        const auto step = LinkStep(number);
        if (!failed || step < failed->step)
            check.steps.push_back({step, Outcome::Passed, details[step]});
        else if (step == failed->step)
            check.steps.push_back({step, Outcome::Failed, failed->error.detail});
        else
            check.steps.push_back({step, Outcome::NotReached, {}});
    }
    return check;
}

const HostCheck::Step* HostCheck::failure() const {
    const auto found = std::ranges::find(steps, Outcome::Failed, &Step::outcome);
    return found == steps.end() ? nullptr : &*found;
}

QString HostCheck::title(LinkStep step) {
    switch (step) {
    case LinkStep::Name: return tr("Name");
    case LinkStep::Connection: return tr("Connection");
    case LinkStep::HostKey: return tr("Host key");
    case LinkStep::Login: return tr("Login");
    case LinkStep::Folder: break;
    }
    return tr("Folder");
}

QString HostCheck::describe(LinkState::Access access) {
    switch (access) {
    case LinkState::Access::Python: return tr("Only scalars cross the link: python3 on the host leaves out media.");
    case LinkState::Access::Shell: return tr("The host has no python3, so media in the logs cross the link too.");
    case LinkState::Access::Sftp:
        return tr("This account has only SFTP, so media in the logs cross the link too, and GPUs cannot be shown.");
    case LinkState::Access::Direct: break;
    }
    return {};
}

} // namespace signalbox
