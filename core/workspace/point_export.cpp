#include "core/workspace/point_export.h"

#include "core/base/atomic_file.h"
#include "core/base/plain_text.h"

#include <QCoreApplication>

#include <cmath>
#include <filesystem>

namespace signalbox {
namespace {

void appendCsvRow(std::string& out, const Point& point) {
    appendInteger(out, point.step);
    out += ',';
    if (!std::isnan(point.wallTime))
        appendCsvNumber(out, point.wallTime);
    out += ',';
    appendCsvNumber(out, point.value);
    out += '\n';
}

void addLastCell(std::string& out, double value) {
    out.back() = ',';
    if (!std::isnan(value))
        appendCsvNumber(out, value);
    out += '\n';
}

void appendJsonRow(std::string& out, const Point& point) {
    appendInteger(out, point.step);
    out += R"(,"wall_time":)";
    if (std::isnan(point.wallTime))
        out += "null";
    else
        appendJsonNumber(out, point.wallTime);
    out += R"(,"value":)";
    appendJsonNumber(out, point.value);
    out += "}\n";
}

} // namespace

QStringList runPrefixes(const std::vector<Location>& locations) {
    return locations.size() == 1 ? QStringList{locations[0].name} : distinctLabels(locations);
}

QString prefixedName(const QString& prefix, const QString& name) {
    if (prefix.isEmpty())
        return name;
    return name == u"." ? prefix : prefix + u'/' + name;
}

bool codePointLess(const QString& left, const QString& right) {
    const auto rank = [](QChar unit) { return int(unit.unicode()) + (unit.isSurrogate() ? 0x10000 : 0); };
    return std::ranges::lexicographical_compare(left, right, {}, rank, rank);
}

std::vector<SeriesPtr> seriesByCodePoint(const Run& run) {
    std::vector<SeriesPtr> series = run.series;
    if (!std::ranges::is_sorted(series, codePointLess, &Series::tag))
        std::ranges::sort(series, codePointLess, &Series::tag);
    return series;
}

Result<void> checkIsNoLog(const QString& path, const std::vector<NamedRun>& runs) {
    std::error_code unused;
    if (!std::filesystem::exists(path.toStdString(), unused))
        return {};
    const auto isTarget = [&](const std::string& log) {
        return std::filesystem::equivalent(path.toStdString(), log, unused);
    };
    if (std::ranges::none_of(runs,
                             [&](const NamedRun& named) { return std::ranges::any_of(named.run->paths, isTarget); }))
        return {};
    return failure(Error::Kind::Denied, path,
                   QCoreApplication::translate(
                       "Export", "It is one of the logs being read, so it was not replaced. Choose another file."));
}

Result<void> exportPoints(std::vector<NamedRun> runs, const std::function<bool(const QString&)>& wanted,
                          ExportFormat format, QIODevice& out, const PlaceColumn& places) {
    constexpr size_t kFlushBytes = 256 << 10;
    const bool csv = format == ExportFormat::Csv;
    const auto appendRow = csv ? appendCsvRow : appendJsonRow;
    std::string text = csv ? "run,tag,step,wall_time,value\n" : "";
    const bool placed = csv && places.of;
    if (placed)
        text.insert(text.size() - 1, ',' + csvCell(places.name));
    std::ranges::stable_sort(runs, codePointLess, &NamedRun::name);
    for (const auto& [name, run] : runs) {
        for (const SeriesPtr& series : seriesByCodePoint(*run)) {
            if (!wanted(series->tag))
                continue;
            const std::string start =
                csv ? csvCell(name) + ',' + csvCell(series->tag) + ','
                    : R"({"run":)" + jsonString(name) + R"(,"tag":)" + jsonString(series->tag) + R"(,"step":)";
            const XColumnPtr column = placed ? places.of(*run, series) : nullptr;
            for (const SegmentPtr& segment : series->segments) {
                for (size_t i = 0; i < segment->size(); ++i) {
                    appendRow(text += start, segment->point(i));
                    if (placed)
                        addLastCell(text,
                                    column ? column->at(segment->chunks()[i / kChunkSize], i % kChunkSize) : kNaN);
                    if (text.size() < kFlushBytes)
                        continue;
                    if (auto written = writeAll(out, text); !written)
                        return written;
                    text.clear();
                }
            }
        }
    }
    return writeAll(out, text);
}

} // namespace signalbox
