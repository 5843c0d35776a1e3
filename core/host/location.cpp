#include "core/host/location.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace signalbox {
namespace {

/// What follows s3://. As for the AWS tools, nothing in it is escaped.
Result<Location> parseStorage(const QString& text) {
    static const QRegularExpression start(
        QStringLiteral(R"(\A(?:([A-Za-z0-9._-]+)@)?[A-Za-z0-9][A-Za-z0-9._-]*(/|\z))"));
    const QRegularExpressionMatch match = start.match(text);
    // Other tools take KEY:SECRET@ there, and a secret may hold slashes. It must reach no message.
    if (!match.hasMatch() && text.contains(u'@') && text.section(u'/', 0, 0).contains(u':'))
        return failure(Error::Kind::Unsupported, QStringLiteral("s3://"),
                       QCoreApplication::translate(
                           "Location", "A key cannot be part of the address. Put it in a storage profile."));
    if (!match.hasMatch())
        return failure(Error::Kind::Unsupported, "s3://" + text,
                       QCoreApplication::translate("Location", "It names no bucket. Write s3://BUCKET/PREFIX."));
    if (const QStringList parts = text.split(u'/'); parts.contains(u"..") || parts.contains(u"."))
        return failure(Error::Kind::Unsupported, "s3://" + text,
                       QCoreApplication::translate("Location", "A prefix cannot have “.” or “..” as a part."));
    return Location::inStorage(text.mid(match.capturedEnd(1) + 1), match.captured(1));
}

} // namespace

Location Location::local(const QString& path, const QString& name) {
    Location location;
    const bool fromHome = path == u"~" || path.startsWith(u"~/");
    // Not QDir::absoluteFilePath(), which takes a name that starts with a colon for a resource.
    const QString full = path.startsWith(u'/') ? path : QDir::currentPath() + u'/' + path;
    location.path = QDir::cleanPath(fromHome ? QDir::homePath() + path.mid(1) : full);
    location.name = name;
    return location;
}

Location Location::on(const Profile& profile, const QString& path) {
    if (profile.isLocal())
        return local(path.isEmpty() ? QStringLiteral("~") : path);
    // Not QDir::cleanPath(): only the host knows where ".." leads.
    QStringList parts = path.split(u'/', Qt::SkipEmptyParts);
    parts.removeAll(u".");
    if (!path.startsWith(u'/') && !path.startsWith(u'~'))
        parts.prepend(QStringLiteral("~"));
    return {profile.id, (path.startsWith(u'/') ? "/" : "") + parts.join(u'/'), {}, profile.name};
}

Location Location::inStorage(const QString& path, const QString& profile) {
    return {"s3://" + (profile.isEmpty() ? profile : profile + u'@'),
            u'/' + path.split(u'/', Qt::SkipEmptyParts).join(u'/'),
            {},
            QStringLiteral("s3")};
}

Result<Location> Location::parse(const QString& text, const Profiles& profiles) {
    static const QRegularExpression url(QStringLiteral(R"(\A([a-zA-Z][a-zA-Z0-9+.-]*)://([^/]*)(.*)\z)"),
                                        QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression scp(QStringLiteral(R"(\A(?![.~])((?:[^/:]*@)?\[[^/\]]+\]|[^/:]+):(.*)\z)"),
                                        QRegularExpression::DotMatchesEverythingOption);
    const auto at = [&](const QString& host, const QString& path) {
        return profiles.lookUp(host).map([&](const Profile& profile) { return on(profile, path); });
    };
    if (const auto parts = url.match(text); parts.hasMatch()) {
        const QString scheme = parts.captured(1).toLower();
        if (scheme == u"s3")
            return parseStorage(text.mid(parts.capturedStart(2)));
        // A percent sign that starts no escape is itself.
        static const QRegularExpression stray(QStringLiteral("%(?![0-9a-fA-F]{2})"));
        const auto decoded = [&](int part) {
            return QUrl::fromPercentEncoding(parts.captured(part).replace(stray, "%25").toUtf8());
        };
        const QString path = decoded(3);
        if (scheme == u"file")
            return local(path);
        if (scheme == u"ssh" || scheme == u"sftp")
            return at(decoded(2), path.startsWith(u"/~") ? path.mid(1) : path);
        if (!profiles.named(parts.captured(1)))
            return failure(
                Error::Kind::Unsupported, QUrl(text).toDisplayString(),
                QCoreApplication::translate(
                    "Location",
                    "Only folders and files on this computer, on SSH hosts or in S3 buckets can be opened."));
    }
    const auto parts = scp.match(text);
    return parts.hasMatch() ? at(parts.captured(1), parts.captured(2)) : local(text);
}

std::vector<std::pair<QString, QString>> Location::splitLogdirSpec(const QString& spec) {
    std::vector<std::pair<QString, QString>> entries;
    for (const QString& part : spec.split(u',', Qt::SkipEmptyParts)) {
        const qsizetype colon = part.indexOf(u':');
        const bool named = colon > 0 && !part.startsWith(u'/') && !part.mid(colon).startsWith(u"://");
        entries.emplace_back(named ? part.left(colon) : QString(), named ? part.mid(colon + 1) : part);
    }
    return entries;
}

QString Location::fullPath() const {
    if (isStorage())
        return host + path.mid(1);
    return isLocal() ? path : hostName + u':' + path;
}

QString Location::shortPath() const {
    const QString home = QDir::homePath();
    const bool inHome = isLocal() && home.size() > 1 && (path == home || path.startsWith(home + u'/'));
    return inHome ? u'~' + path.mid(home.size()) : fullPath();
}

QStringList distinctLabels(const std::vector<Location>& locations) {
    const bool oneHost =
        std::ranges::all_of(locations, [&](const Location& location) { return location.host == locations[0].host; });
    const auto label = [oneHost](const Location& location, qsizetype parts) {
        if (!location.name.isEmpty())
            return location.name;
        const QString tail = location.path.section(u'/', -parts, -1, QString::SectionSkipEmpty);
        const QString host = oneHost || location.isLocal() ? QString() : location.hostName + u':';
        return host + (tail.isEmpty() ? location.path : tail);
    };
    QStringList labels;
    for (const Location& location : locations) {
        const auto clashes = [&](qsizetype parts) {
            return std::ranges::any_of(locations, [&](const Location& other) {
                return &other != &location && label(other, parts) == label(location, parts);
            });
        };
        qsizetype parts = 1;
        while (parts < location.path.count(u'/') && clashes(parts))
            ++parts;
        QString chosen = label(location, parts);
        for (int number = 2; labels.contains(chosen); ++number)
            chosen = label(location, parts) + u'-' + QString::number(number);
        labels.append(chosen);
    }
    return labels;
}

} // namespace signalbox
