#pragma once

#include "core/base/mailbox.h"
#include "core/logs/follower.h"
#include "core/workspace/hosts.h"
#include "core/workspace/settings.h"

namespace signalbox {

/// The locations that are open, each with its newest snapshot.
class OpenLocations : public QObject {
    Q_OBJECT

public:
    /// Opens the locations that `settings` remembers. `sources`, if there is one, serves them in place of the hosts.
    OpenLocations(Settings& settings, Hosts& hosts, SourceLookup sources);
    ~OpenLocations() override;

    [[nodiscard]] size_t size() const { return entries_.size(); }
    [[nodiscard]] const Location& location(size_t index) const { return entries_[index]->location; }
    [[nodiscard]] const LogSnapshot& logs(size_t index) const { return entries_[index]->logs; }
    [[nodiscard]] std::vector<Location> all() const;
    /// Its host is out of reach or silent, so its runs may be out of date.
    [[nodiscard]] bool isCutOff(size_t index) const;

    enum class Memory { Forget, IfFound, Keep };
    /// A location that is already open is looked at again. By default the next start and the recent locations
    /// have it unless it turns out never to have existed, or to be on a host that has no profile and whose
    /// name cannot be found, so that a typing error does not stay.
    void open(const Location& location, Memory memory = Memory::IfFound);
    /// The same without opened(), for what the user has not just asked for.
    void add(const Location& location, Memory memory = Memory::IfFound);
    void close(const Location& location);
    /// Closes those on a host, and drops them from the recent ones.
    void forgetHost(const QString& id);

    /// Stops the locations that are loading. They keep what they have.
    void cancelLoading();
    /// Goes on with cancelled locations, and looks at all the others again.
    void reload();

    [[nodiscard]] bool isLoading() const;
    [[nodiscard]] bool isCancelled() const;
    /// From 0 to 1, or nothing while a loading location is still being searched.
    [[nodiscard]] std::optional<double> progress() const;
    /// The locations' failures, then their warnings. That a host cannot be reached is none of them.
    [[nodiscard]] std::vector<Error> problems() const;

signals:
    void changed();
    /// open() was called.
    void opened();

private:
    struct Entry {
        Location location;
        Memory memory = Memory::Keep;
        QString address;         ///< Of its host, when it was opened.
        bool hostIsReal = false; ///< Its host is no typing error, even if it is out of reach.
        LogSnapshot logs;
        LinkState::Phase link = LinkState::Phase::Idle;
        std::unique_ptr<Mailbox<LogSnapshot>> mailbox;
        std::unique_ptr<Follower> follower;
    };

    void follow(const Location& location, Memory memory);
    /// Stops following at once, and frees the rest in the background.
    void retire(std::unique_ptr<Entry> entry);
    void reopenMoved();
    void reportHostsInUse();
    void nameHosts();
    void followLink(const QString& host);
    void receive(Entry& entry, LogSnapshot logs);
    [[nodiscard]] static bool isRemembered(const Entry& entry);
    void remember(const Entry& changed);

    Settings& settings_;
    Hosts& hosts_;
    SourceLookup sources_;
    std::vector<std::unique_ptr<Entry>> entries_;
    WorkerPool closer_{1}; ///< Waits for closed followers, and frees their points.
};

} // namespace signalbox
