#include "core/config/ignores.h"

#include <QRegularExpression>

#include <fnmatch.h>

namespace signalbox {
namespace {

const QRegularExpression& wildcards() {
    static const QRegularExpression pattern(QStringLiteral(R"(([*?\[\\]))"));
    return pattern;
}

/// Whether the glob matches the first few of the names.
bool matchesStart(const QByteArrayList& glob, const QByteArrayList& names) {
    std::vector<bool> reached(size_t(names.size()) + 1);
    reached[0] = true;
    for (const QByteArray& part : glob) {
        std::vector<bool> next(reached.size());
        for (size_t i = 0; i < reached.size(); ++i) {
            if (part == "**")
                next[i] = reached[i] || (i > 0 && next[i - 1]);
            else
                next[i] =
                    i > 0 && reached[i - 1] && fnmatch(part.constData(), names[qsizetype(i) - 1].constData(), 0) == 0;
        }
        reached = std::move(next);
    }
    return std::find(reached.begin() + 1, reached.end(), true) != reached.end();
}

} // namespace

Ignores::Ignores(const QStringList& entries) {
    for (const QString& entry : entries) {
        QStringList parts = entry.split(u'/', Qt::SkipEmptyParts);
        parts.removeAll(u".");
        const QString path = parts.join(u'/');
        paths_.insert(path);
        if (!path.contains(wildcards()))
            continue;
        const bool anyDepth = parts.size() == 1 && !entry.startsWith(u'/') && !entry.startsWith(u"./");
        globs_.push_back(((anyDepth ? "**/" : "") + path.toUtf8()).split('/'));
    }
}

bool Ignores::leaveOut(const QString& path) const {
    for (qsizetype end = path.size(); end > 0; end = path.lastIndexOf(u'/', end - 1)) {
        if (paths_.contains(path.left(end)))
            return true;
    }
    const QByteArrayList names = globs_.empty() ? QByteArrayList() : path.toUtf8().split('/');
    return std::ranges::any_of(globs_, [&](const QByteArrayList& glob) { return matchesStart(glob, names); });
}

QString Ignores::entryFor(const QString& path) {
    return path.contains(wildcards()) ? "./" + QString(path).replace(wildcards(), QStringLiteral(R"(\\1)")) : path;
}

} // namespace signalbox
