#pragma once

#include "core/host/address.h"

#include <QJsonObject>
#include <QStringList>

namespace signalbox {

/// The id and the name of this computer.
inline const QString kLocalId = QStringLiteral("local");

/// What the user has saved about a host. It holds no secret.
struct Profile {
    Q_DECLARE_TR_FUNCTIONS(Profile)

public:
    QString id; ///< Survives every edit, because the keys of runs start with it. It has no colon.
    QString name;
    QString address; ///< As Address reads it.
    QString transport = transports().front();
    QString keyFile;  ///< Tried before those of ssh_config.
    QString jumpHost; ///< Addresses with commas between them.
    QString scheduler = schedulers().front();
    QString runtime = runtimes().front();
    QString workdir;
    QString shared;
    QString setup;           ///< Shell lines that run before each job, such as `module load`.
    QStringList secretNames; ///< Variables for jobs, whose values are in the keychain.
    QString region;          ///< A label that groups hosts.
    QString hourlyPrice;     ///< Of one node, as Price reads it. Empty if the host costs nothing.
    QString startCommand;    ///< Shell lines that start a cloud box. They run on this computer.
    QString stopCommand;
    QStringList favourites;
    QString bmc; ///< host[:port], as this computer reaches it.
    QString bmcUser;
    QString powerSensor; ///< The name of the one that stands for the node. Empty to let Signalbox choose.
    bool sudo = false;   ///< The IPMI tools on the host may be run with `sudo -n`.

    // The values that each may have. The first is the default.
    [[nodiscard]] static QStringList transports() { return {"auto", "libssh2", "openssh"}; }
    [[nodiscard]] static QStringList schedulers() { return {"none", "slurm"}; }
    [[nodiscard]] static QStringList runtimes() { return {"none", "docker", "podman", "apptainer"}; }

    [[nodiscard]] bool isLocal() const { return id == kLocalId; }
    [[nodiscard]] bool isCluster() const { return scheduler == u"slurm"; }
    /// Whether it is one machine that the user's own commands start and stop.
    [[nodiscard]] bool isCloudBox() const { return !isCluster() && !startCommand.isEmpty() && !stopCommand.isEmpty(); }
    [[nodiscard]] bool connectsLike(const Profile& other) const;
    /// The first thing that is wrong with it, leaving other profiles aside.
    [[nodiscard]] Result<void> validate() const;

    [[nodiscard]] Result<void> validateBmc() const;
    [[nodiscard]] Result<void> validateScaling() const;

    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static Profile fromJson(const QJsonObject& json);

    bool operator==(const Profile&) const = default;
};

/// The saved profiles, with this computer first.
class Profiles {
    Q_DECLARE_TR_FUNCTIONS(Profiles)

public:
    Profiles();

    [[nodiscard]] const std::vector<Profile>& all() const { return all_; }
    /// Null if there is none.
    [[nodiscard]] const Profile* named(const QString& name) const;
    [[nodiscard]] const Profile* withId(const QString& id) const;

    /// The profile that has this name or this address, or else one made up for the address. A made-up profile has the
    /// id that saving it would give, so a host keeps its colours and its cache when it gets a profile. One for
    /// user@NAME or NAME:port has the key file, jump host and transport of the profile NAME, which its id records.
    [[nodiscard]] Result<Profile> lookUp(const QString& nameOrAddress) const;
    /// The saved profile, or the made-up one that had this id.
    [[nodiscard]] Profile recall(const QString& id) const;
    /// The saved profile that a made-up one takes its settings from, or null.
    [[nodiscard]] const Profile* baseOf(const QString& id) const;
    /// `name`, or the same with the first number that makes it new.
    [[nodiscard]] QString unusedName(const QString& name) const;

    /// An unused name that suits the address.
    [[nodiscard]] QString nameFor(const QString& address) const;
    /// What to edit and put(): the saved profile with the id of `known`, or else `known` under an unused name.
    [[nodiscard]] Profile editable(const Profile& known) const;

    /// Adds a profile for each alias that none has as its address. Returns how many.
    int addAliases(const QStringList& aliases);
    /// Adds a profile that has no id yet, or replaces the one with its id. Returns the id.
    Result<QString> put(Profile profile);
    /// Takes the BMC, the sensor and sudo from `edited` into its saved profile, which is made if there is none.
    Result<void> keepPowerSettings(const Profile& edited);
    Result<void> remove(const QString& id);
    [[nodiscard]] static Error noSuchProfile(const QString& name);

    [[nodiscard]] QJsonArray toJson() const;
    [[nodiscard]] static Profiles fromJson(const QJsonArray& json);

    bool operator==(const Profiles&) const = default;

private:
    [[nodiscard]] QString unusedId(const QString& address, const Profile* base = nullptr) const;

    std::vector<Profile> all_;
};

} // namespace signalbox
