#include "core/host/profile.h"

#include "core/host/price.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QUrl>

#include <array>

namespace signalbox {
namespace {

constexpr std::array<std::pair<const char*, QString Profile::*>, 18> kTextFields{
    {{"id", &Profile::id},
     {"name", &Profile::name},
     {"address", &Profile::address},
     {"transport", &Profile::transport},
     {"key_file", &Profile::keyFile},
     {"jump_host", &Profile::jumpHost},
     {"scheduler", &Profile::scheduler},
     {"runtime", &Profile::runtime},
     {"workdir", &Profile::workdir},
     {"shared", &Profile::shared},
     {"setup", &Profile::setup},
     {"region", &Profile::region},
     {"hourly_price", &Profile::hourlyPrice},
     {"start_command", &Profile::startCommand},
     {"stop_command", &Profile::stopCommand},
     {"bmc", &Profile::bmc},
     {"bmc_user", &Profile::bmcUser},
     {"power_sensor", &Profile::powerSensor}}};

} // namespace

bool Profile::connectsLike(const Profile& other) const {
    return address == other.address && transport == other.transport && keyFile == other.keyFile &&
           jumpHost == other.jumpHost;
}

Result<void> Profile::validateBmc() const {
    if (const auto parsed = Address::parse(bmc); !bmc.isEmpty() && (!parsed || !parsed->user.isEmpty()))
        return failure(Error::Kind::Unsupported, bmc, tr("A BMC’s address is host or host:port."));
    return {};
}

Result<void> Profile::validateScaling() const {
    if (const auto price = Price::parse(hourlyPrice); !hourlyPrice.isEmpty() && !price)
        return failure(price.error());
    if (startCommand.isEmpty() && stopCommand.isEmpty())
        return {};
    if (isLocal() || isCluster())
        return failure(Error::Kind::Unsupported, name,
                       tr("Start and stop commands are for a single remote machine without a scheduler."));
    if (!isCloudBox())
        return failure(Error::Kind::Unsupported, name, tr("Give both a start and a stop command, or neither."));
    return {};
}

Result<void> Profile::validate() const {
    static const QRegularExpression variable(QStringLiteral(R"(\A[A-Za-z_][A-Za-z0-9_]*\z)"));
    // What is wrong is not repeated, since it may be NAME=secret.
    if (secretNames.filter(variable) != secretNames)
        return failure(Error::Kind::Unsupported, {},
                       tr("Give only the names of secret variables, such as HF_TOKEN. Their values are asked for."));
    if (isLocal() || !validateBmc())
        return validateBmc();
    if (address.isEmpty())
        return failure(Error::Kind::Unsupported, {}, tr("Give the host’s address."));
    for (const QString& part : QStringList{address} + jumpHost.split(u',', Qt::SkipEmptyParts)) {
        if (const auto parsed = Address::parse(part); !parsed)
            return failure(parsed.error());
    }
    static const QRegularExpression usable(QStringLiteral(R"(\A(?![-~.\s])[^:/\p{C}]{1,64}(?<!\s)\z)"));
    if (!usable.match(name).hasMatch())
        return failure(
            Error::Kind::Unsupported, name,
            tr("A name has 1 to 64 characters, starts with a letter or a digit, and has no colon or slash."));
    return {};
}

QJsonObject Profile::toJson() const {
    QJsonObject json{{"favourites", QJsonArray::fromStringList(favourites)},
                     {"sudo", sudo},
                     {"secret_names", QJsonArray::fromStringList(secretNames)}};
    for (const auto& [key, field] : kTextFields)
        json[QLatin1String(key)] = this->*field;
    return json;
}

Profile Profile::fromJson(const QJsonObject& json) {
    Profile profile;
    for (const auto& [key, field] : kTextFields)
        profile.*field = json[QLatin1String(key)].toString(profile.*field);
    if (json["hourly_price"].isDouble())
        profile.hourlyPrice = json["hourly_price"].toVariant().toString();
    profile.sudo = json["sudo"].toBool();
    profile.secretNames = json["secret_names"].toVariant().toStringList();
    profile.favourites = json["favourites"].toVariant().toStringList();
    return profile;
}

Profiles::Profiles() : all_(1) {
    all_[0].id = all_[0].name = kLocalId;
}

const Profile* Profiles::named(const QString& name) const {
    const auto found = std::ranges::find(all_, name, &Profile::name);
    return found == all_.end() ? nullptr : &*found;
}

const Profile* Profiles::withId(const QString& id) const {
    const auto found = std::ranges::find(all_, id, &Profile::id);
    return found == all_.end() ? nullptr : &*found;
}

QString Profiles::unusedId(const QString& address, const Profile* base) const {
    const QString plain = "ssh/" + QString::fromLatin1(QUrl::toPercentEncoding(address, "@") +
                                                       (base ? '/' + QUrl::toPercentEncoding(base->id) : QByteArray()));
    QString id = plain;
    for (int number = 2; withId(id); ++number)
        id = plain + u'#' + QString::number(number);
    return id;
}

QString Profiles::unusedName(const QString& name) const {
    QString chosen = name;
    for (int number = 2; named(chosen); ++number)
        chosen = name + u'-' + QString::number(number);
    return chosen;
}

QString Profiles::nameFor(const QString& address) const {
    constexpr qsizetype kRoom = 60;
    const Result<Address> parsed = Address::parse(address);
    return parsed ? unusedName(QString(parsed->host).replace(u':', u'_').left(kRoom)) : QString();
}

Profile Profiles::editable(const Profile& known) const {
    if (const Profile* saved = withId(known.id))
        return *saved;
    Profile profile = known;
    profile.name = nameFor(profile.address);
    return profile;
}

int Profiles::addAliases(const QStringList& aliases) {
    int added = 0;
    for (const QString& alias : aliases) {
        Profile profile;
        profile.name = nameFor(alias);
        profile.address = alias;
        added += int(std::ranges::count(all_, alias, &Profile::address) == 0 && put(profile));
    }
    return added;
}

Result<Profile> Profiles::lookUp(const QString& nameOrAddress) const {
    if (const Profile* profile = named(nameOrAddress))
        return *profile;
    return Address::parse(nameOrAddress).map([this](Address address) {
        // In user@NAME or NAME:port, the name may still be that of a profile.
        const QString typed = address.toString();
        const Profile* base = named(address.host);
        if (const auto own = Address::parse(base ? base->address : QString()))
            address = {address.user.isEmpty() ? own->user : address.user, own->host,
                       address.port == 0 ? own->port : address.port};
        else
            base = nullptr;
        const QString text = address.toString();
        if (base && base->address == text)
            return *base;
        const Profile madeUp = recall(unusedId(text, base));
        const auto saved = std::ranges::find_if(all_, [&](const Profile& other) {
            return other.address == text && (text == typed || other.connectsLike(madeUp));
        });
        return saved != all_.end() ? *saved : madeUp;
    });
}

Profile Profiles::recall(const QString& id) const {
    if (const Profile* saved = withId(id))
        return *saved;
    Profile profile;
    profile.id = id;
    profile.name = profile.address = QUrl::fromPercentEncoding(id.section(u'/', 1, 1).section(u'#', 0, 0).toUtf8());
    if (const Profile* base = baseOf(id)) {
        profile.transport = base->transport;
        profile.keyFile = base->keyFile;
        profile.jumpHost = base->jumpHost;
    }
    return profile;
}

const Profile* Profiles::baseOf(const QString& id) const {
    return withId(QUrl::fromPercentEncoding(id.section(u'/', 2).section(u'#', 0, 0).toUtf8()));
}

Result<QString> Profiles::put(Profile profile) {
    if (const auto valid = profile.validate().and_then([&] { return profile.validateScaling(); }); !valid)
        return failure(valid.error());
    if (const Profile* other = named(profile.name); other && other->id != profile.id)
        return failure(Error::Kind::Denied, profile.name, tr("There is already a host with this name."));
    if (!profile.isLocal())
        profile.address = Address::parse(profile.address)->toString();
    if (profile.id.isEmpty())
        profile.id = unusedId(profile.address);
    if (const auto old = std::ranges::find(all_, profile.id, &Profile::id); old != all_.end())
        *old = profile;
    else
        all_.push_back(profile);
    return profile.id;
}

Result<void> Profiles::keepPowerSettings(const Profile& edited) {
    Profile profile = editable(edited);
    std::tie(profile.bmc, profile.bmcUser, profile.powerSensor, profile.sudo) =
        std::tie(edited.bmc, edited.bmcUser, edited.powerSensor, edited.sudo);
    return put(profile).map([](const QString&) {});
}

Result<void> Profiles::remove(const QString& id) {
    if (id == kLocalId)
        return failure(Error::Kind::Denied, id, tr("This computer cannot be removed."));
    std::erase_if(all_, [&](const Profile& profile) { return profile.id == id; });
    return {};
}

Error Profiles::noSuchProfile(const QString& name) {
    return {Error::Kind::NotFound, name, tr("There is no host with this name. See signalbox host list.")};
}

QJsonArray Profiles::toJson() const {
    QJsonArray json;
    for (const Profile& profile : all_)
        json.append(profile.toJson());
    return json;
}

Profiles Profiles::fromJson(const QJsonArray& json) {
    Profiles profiles;
    for (const auto& entry : json) {
        // What a hand has spoiled is kept, and explains itself when it is used.
        Profile profile = Profile::fromJson(entry.toObject());
        if (profile.isLocal()) {
            profile.name = kLocalId;
            profiles.all_[0] = profile;
            continue;
        }
        if (profile.id.isEmpty() || profiles.withId(profile.id))
            profile.id = profiles.unusedId(profile.address);
        profile.name = profiles.unusedName(profile.name.isEmpty() ? profile.address : profile.name);
        if (!profile.name.isEmpty())
            profiles.all_.push_back(profile);
    }
    return profiles;
}

} // namespace signalbox
