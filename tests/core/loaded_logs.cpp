#include "tests/core/loaded_logs.h"

#include "tests/core/oracles.h"

#include <algorithm>

namespace signalbox::testing {

RunPtr LogText::run(const QString& name) const {
    const auto found = std::ranges::find(snapshot_.runs, name, &Run::name);
    return found == snapshot_.runs.end() ? nullptr : *found;
}

SeriesPtr LogText::series(const QString& tag, const QString& runName) const {
    const RunPtr found = run(runName);
    return found ? found->find(tag) : nullptr;
}

QString LogText::runs() const {
    QStringList names;
    for (const RunPtr& one : snapshot_.runs)
        names.append(one->name);
    return names.join(u'|');
}

QString LogText::tags(const QString& runName) const {
    QStringList names;
    if (const RunPtr found = run(runName)) {
        for (const SeriesPtr& one : found->series)
            names.append(one->tag);
    }
    return names.join(u'|');
}

QString LogText::points(const QString& tag, const QString& runName) const {
    QStringList texts;
    if (const SeriesPtr found = series(tag, runName)) {
        for (const Point& point : pointsOf(*found))
            texts.append(QString::number(point.step) + u'=' + QString::number(point.value, 'g', 15));
    }
    return texts.join(u' ');
}

QString LogText::steps(const QString& tag, const QString& runName) const {
    const SeriesPtr found = series(tag, runName);
    const std::vector<Point> all = found ? pointsOf(*found) : std::vector<Point>();
    QStringList stretches;
    for (size_t first = 0, last = 0; first < all.size(); first = ++last) {
        while (last + 1 < all.size() && all[last + 1].step == all[last].step + 1)
            ++last;
        stretches.append(QString::number(all[first].step) +
                         (last == first ? QString() : u'-' + QString::number(all[last].step)));
    }
    return stretches.join(u' ');
}

QString LogText::everything(const QString& runName) const {
    QStringList texts;
    if (const RunPtr found = run(runName)) {
        for (const SeriesPtr& one : found->series)
            texts.append(one->tag + ": " + points(one->tag, runName));
    }
    return texts.join(u'|');
}

QString LogText::warnings() const {
    QStringList messages;
    for (const Error& warning : snapshot_.warnings)
        messages.append(warning.message());
    return messages.join(u'|');
}

LoadedLogs::LoadedLogs(const QString& path, std::shared_ptr<FileSource> source) : tree_(std::move(source), path) {
    refresh();
}

bool LoadedLogs::refresh(const CancelToken& cancel) {
    tree_.refresh(cancel);
    // Taking a snapshot only after a reported change makes every test check that report too.
    if (!tree_.changed())
        return false;
    snapshot_ = tree_.snapshot();
    return true;
}

LogText loadFile(const QString& name, std::string_view bytes) {
    LogFolder folder;
    folder.write(name, bytes);
    return LogText(LoadedLogs(folder).snapshot());
}

} // namespace signalbox::testing
