#include "core/host/location.h"

#include <QDir>

namespace signalbox {

Location Location::local(const QString& path, const QString& name) {
    Location location;
    const bool fromHome = path == u"~" || path.startsWith(u"~/");
    // Not QDir::absoluteFilePath(), which takes a name that starts with a colon for a resource.
    const QString full = path.startsWith(u'/') ? path : QDir::currentPath() + u'/' + path;
    location.path = QDir::cleanPath(fromHome ? QDir::homePath() + path.mid(1) : full);
    location.name = name;
    return location;
}

std::vector<Location> Location::fromLogdirSpec(const QString& spec) {
    std::vector<Location> locations;
    for (const QString& part : spec.split(u',', Qt::SkipEmptyParts)) {
        const qsizetype colon = part.indexOf(u':');
        const bool named = colon > 0 && !part.startsWith(u'/');
        locations.push_back(named ? local(part.mid(colon + 1), part.left(colon)) : local(part));
    }
    return locations;
}

QString Location::shortPath() const {
    const QString home = QDir::homePath();
    const bool inHome = home.size() > 1 && (path == home || path.startsWith(home + u'/'));
    return inHome ? u'~' + path.mid(home.size()) : path;
}

QStringList distinctLabels(const std::vector<Location>& locations) {
    const auto label = [](const Location& location, qsizetype parts) {
        if (!location.name.isEmpty())
            return location.name;
        const QString tail = location.path.section(u'/', -parts, -1, QString::SectionSkipEmpty);
        return tail.isEmpty() ? location.path : tail;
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
