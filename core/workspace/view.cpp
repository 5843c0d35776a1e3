#include "core/workspace/view.h"

#include "core/base/plain_text.h"
#include "core/base/small_file.h"
#include "core/host/address.h"
#include "core/workspace/open_locations.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>
#include <QStringDecoder>

namespace signalbox {
namespace {

/// Every other key belongs to a view, so that a new setting of the charts needs no word here.
constexpr std::array kPersonalKeys{"version",        "locations",      "recent",      "watched_hosts",
                                   "recent_configs", "config_is_open", "launch_host", "power",
                                   "theme",          "language",       "geometry",    "run_list_width"};

QJsonObject layoutIn(QJsonObject json) {
    for (const char* key : kPersonalKeys)
        json.remove(QLatin1String(key));
    return json;
}

/// Changes every string and every key. What becomes nothing is left out.
QJsonValue withTexts(const QJsonValue& value, const std::function<std::optional<QString>(const QString&)>& change) {
    if (value.isString()) {
        const std::optional<QString> text = change(value.toString());
        return text ? QJsonValue(*text) : QJsonValue(QJsonValue::Undefined);
    }
    if (value.isArray()) {
        QJsonArray items;
        for (const auto& item : value.toArray()) {
            if (const QJsonValue changed = withTexts(item, change); !changed.isUndefined())
                items.append(changed);
        }
        return items;
    }
    if (!value.isObject())
        return value;
    QJsonObject members;
    const QJsonObject object = value.toObject();
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (const std::optional<QString> key = change(member.key()))
            members.insert(*key, withTexts(*member, change));
    }
    return members;
}

/// Gives the locations other hosts, and the keys of their runs with them.
View onHosts(View view, const std::vector<Location>& moved) {
    const auto keyStart = [](const Location& location) {
        return (location.isStorage() ? QString(location.host).remove(u':') : location.host) + ":/";
    };
    const std::vector<Location> before = std::exchange(view.locations, moved);
    const auto rehost = [&](const QString& text) {
        for (size_t i = 0; i < moved.size(); ++i) {
            if (const QString start = keyStart(before[i]); text.startsWith(start))
                return QString(keyStart(moved[i]) + text.mid(start.size()));
        }
        return text;
    };
    view.layout = withTexts(view.layout, rehost).toObject();
    return view;
}

/// The reader's own profile for the machine, even with another user, or else one made up for the address.
Result<Profile> profileAt(const QString& text, const Profiles& profiles) {
    return Address::parse(text).and_then([&](const Address& wanted) -> Result<Profile> {
        const auto isThere = [&](const Profile& profile) {
            const Result<Address> own = Address::parse(profile.address);
            return own && own->host == wanted.host && own->port == wanted.port;
        };
        auto found = std::ranges::find(profiles.all(), wanted.toString(), &Profile::address);
        if (found == profiles.all().end())
            found = std::ranges::find_if(profiles.all(), isThere);
        return found == profiles.all().end() ? profiles.lookUp(text) : *found;
    });
}

Result<Location> asRead(const Location& written, const Profiles& profiles) {
    if (written.path.isEmpty() || (written.isLocal() && !written.path.startsWith(u'/') && written.path[0] != u'~'))
        return failure(Error::Kind::Corrupt, {}, View::tr("Its path must start with / or ~."));
    if (written.isLocal())
        return Location::local(written.path);
    if (written.host == u"s3://" && written.path.startsWith(u'/'))
        return Location::parse(written.host + written.path.mid(1), profiles);
    if (!written.host.startsWith(u"ssh://"))
        return failure(Error::Kind::Corrupt, {}, View::tr("Its host must be local, s3:// or ssh://ADDRESS."));
    return profileAt(written.host.mid(6), profiles).map([&](const Profile& profile) {
        return Location::on(profile, written.path);
    });
}

/// A home folder is another for each reader, so the path comes from a run.
Location withoutHome(Location location, const LogSnapshot& logs) {
    if (location.path.startsWith(u'~') && !logs.runs.empty()) {
        const Run& run = *logs.runs.front();
        const QString path = run.key.section(u':', 1);
        if (run.name == u".")
            location.path = path;
        else if (path.endsWith(u'/' + run.name))
            location.path = path.chopped(run.name.size() + 1);
    }
    return location;
}

} // namespace

View View::of(const QString& name, const WorkspaceState& state, const OpenLocations& open) {
    View view{name, {}, {}};
    QSet<QString> keys;
    for (size_t i = 0; i < open.size(); ++i) {
        view.locations.push_back(withoutHome(open.location(i), open.logs(i)));
        for (const RunPtr& run : open.logs(i).runs)
            keys.insert(run->key);
    }
    view.layout = withTexts(layoutIn(state.toJson()), [&](const QString& text) {
                      return state.runs.contains(text) && !keys.contains(text) ? std::nullopt : std::optional(text);
                  }).toObject();
    return view;
}

WorkspaceState View::appliedTo(const WorkspaceState& state) const {
    QJsonObject json = layoutIn(layout);
    const QJsonObject own = state.toJson();
    for (const char* key : kPersonalKeys)
        json.insert(QLatin1String(key), own[QLatin1String(key)]);
    WorkspaceState next = WorkspaceState::fromJson(json);
    // These hold the names of hosts, which JSON does not.
    std::tie(next.locations, next.recent, next.recentConfigs) =
        std::tie(state.locations, state.recent, state.recentConfigs);
    const QHash<QString, RunStyle> styles = std::exchange(next.runs, state.runs);
    next.runs.insert(styles);
    return next;
}

QJsonObject View::toJson() const {
    QJsonArray places;
    for (const Location& location : locations)
        places.append(QJsonObject{{"host", location.host}, {"path", location.path}, {"name", location.name}});
    return {{"name", name}, {"locations", places}, {"layout", layout}};
}

View View::fromJson(const QJsonObject& json) {
    View view{printable(json["name"].toString().simplified().left(kMaxName)), {}, layoutIn(json["layout"].toObject())};
    for (const auto& entry : json["locations"].toArray()) {
        const QJsonObject place = entry.toObject();
        view.locations.push_back(
            {place["host"].toString(kLocalId), place["path"].toString(), place["name"].toString()});
    }
    return view;
}

QByteArray View::toFile(const Profiles& profiles) const {
    std::vector<Location> written = locations;
    for (Location& location : written) {
        if (!location.isLocal())
            location.host = location.isStorage() ? "s3://" : "ssh://" + profiles.recall(location.host).address;
    }
    QJsonObject json = onHosts(*this, written).toJson();
    json["format"] = kSuffix;
    json["version"] = kVersion;
    return QJsonDocument(json).toJson();
}

Result<View> View::fromFile(const QByteArray& bytes, const QString& path, const Profiles& profiles) {
    const auto refuse = [&](const QString& why) { return failure(Error::Kind::Corrupt, path, why); };
    if (bytes.size() > kMaxFileBytes)
        return refuse(tr("A view may have up to %1.").arg(sizeText(kMaxFileBytes)));
    QStringDecoder decode(QStringConverter::encodingForData(bytes, u'{').value_or(QStringConverter::Utf8));
    const QByteArray text = QString(decode(bytes)).toUtf8();
    if (decode.hasError())
        return refuse(tr("It is not text in UTF-8."));
    constexpr qsizetype kMostValues = 500'000;
    if (const Result<void> few = checkValueCount(text, kMostValues, path); !few)
        return failure(few.error());
    QJsonParseError syntax{};
    const QJsonObject json = QJsonDocument::fromJson(text, &syntax).object();
    if (syntax.error != QJsonParseError::NoError)
        return refuse(tr("It is damaged: line %1 is not valid JSON.").arg(text.left(syntax.offset).count('\n') + 1));
    if (json["version"].toInt() > kVersion)
        return failure(Error::Kind::Unsupported, path, tr("A newer Signalbox wrote this view. Update to open it."));
    if (json["format"] != kSuffix || json["version"].toInt() < 1 || !json["locations"].isArray() ||
        !json["layout"].isObject())
        return refuse(tr("It is not a view: it needs a format, a version, locations and a layout."));
    if (json["locations"].toArray().size() > kMaxLocations)
        return refuse(tr("A view may have up to %Ln location(s).", nullptr, kMaxLocations));

    View view = fromJson(json);
    if (view.name.isEmpty())
        view.name = printable(QFileInfo(path).completeBaseName().left(kMaxName));
    std::vector<Location> places;
    for (const Location& written : view.locations) {
        const Result<Location> place = asRead(written, profiles);
        if (!place)
            return refuse(tr("Location %1 cannot be opened. %2").arg(places.size() + 1).arg(place.error().detail));
        places.push_back(*place);
        places.back().name = written.name;
    }
    return onHosts(std::move(view), places);
}

bool View::isFileName(const QString& path) {
    return path.endsWith(u'.' + QString(kSuffix), Qt::CaseInsensitive);
}

} // namespace signalbox
