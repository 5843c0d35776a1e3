#include "app/connections.h"

#include "core/secrets/terminal_prompter.h"
#include "core/ssh/ssh_host.h"
#include "core/storage/storage_access.h"

#include <QFileInfo>

namespace signalbox {

Hosts::Setup hostSetup(AskIn place) {
    return {HostsFile::defaultPath(), LogCache::defaultFolder(),
            [place](const Profile& profile, std::shared_ptr<Prompter> inWindow) {
                auto prompter = place == AskIn::Window ? std::move(inWindow) : terminalPrompter();
                return makeSshHost(profile, {std::move(prompter), systemKeychain()});
            },
            [place](std::shared_ptr<Prompter> inWindow) {
                auto prompter = place == AskIn::Window ? std::move(inWindow) : terminalPrompter();
                return std::make_shared<StorageAccess>(StorageAccess::defaultPath(), prompter, systemKeychain());
            }};
}

Result<Location> locationOnHost(const Hosts& hosts, const QString& typed) {
    Error refusal;
    const std::vector<Location> found = locationsOf({{{}, typed}}, hosts, [&](const Error& error) { refusal = error; });
    if (found.empty())
        return failure(refusal);
    if (found.front().isStorage())
        return failure(Error::Kind::Unsupported, found.front().fullPath(),
                       QCoreApplication::translate("Connections",
                                                   "This needs a path on this computer or on a host, not a bucket."));
    return found.front();
}

Result<HostPath> reach(Hosts& hosts, const QString& typed) {
    return locationOnHost(hosts, typed).map([&](const Location& location) {
        const std::shared_ptr<Host> host = hosts.monitor(location.host).host();
        host->connect();
        return HostPath{host, location.path.toStdString()};
    });
}

std::vector<Location> locationsOf(const std::vector<TypedLocation>& typed, const Hosts& hosts,
                                  const std::function<void(const Error&)>& refused) {
    std::vector<Location> found;
    for (const auto& [name, text] : typed) {
        const bool isHere = !text.contains(u':') || QFileInfo::exists(Location::local(text).path);
        Result<Location> location = isHere ? Location::local(text) : Location::parse(text, hosts.profiles());
        if (!location) {
            refused(location.error());
            continue;
        }
        location->name = name;
        if (std::ranges::count(found, *location) == 0)
            found.push_back(*location);
    }
    if (hosts.loadProblem() && !std::ranges::all_of(found, &Location::isLocal))
        complainOfWarning(hosts.loadProblem()->message());
    return found;
}

} // namespace signalbox
