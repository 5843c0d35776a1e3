#include "core/host/gpu_tools.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <cmath>

namespace signalbox {
namespace {

using Row = QHash<QString, QString>;

constexpr double kMebibyte = 1 << 20;

/// The number that starts "2296 MiB" or "97 %". "[N/A]" and its kin have none.
std::optional<double> numberIn(const QString& text, double unit = 1) {
    bool ok = false;
    const double number = text.section(u' ', 0, 0).toDouble(&ok);
    return ok && std::isfinite(number) && number >= 0 ? std::optional(number * unit) : std::nullopt;
}

/// The rows below the header that has `column`. Cells are not quoted, so the last takes any commas that are left.
std::vector<Row> rowsOf(const QString& csv, const QString& column) {
    QStringList header;
    std::vector<Row> rows;
    for (const QString& line : csv.split(u'\n')) {
        const QStringList cells = line.trimmed().split(", ");
        if (!header.contains(column)) {
            header = cells;
            for (QString& name : header)
                name = name.section(" [", 0, 0);
        } else if (cells.size() >= header.size()) {
            Row& row = rows.emplace_back();
            for (qsizetype i = 0; i < header.size(); ++i)
                row[header[i]] = i + 1 < header.size() ? cells[i] : cells.mid(i).join(", ");
        }
    }
    return rows;
}

} // namespace

std::vector<Gpu> readNvidiaSmi(const QString& gpus, const QString& processes) {
    std::vector<Gpu> found;
    for (const Row& row : rowsOf(gpus, "uuid")) {
        found.push_back({row["index"].toInt(),
                         row["uuid"],
                         row["name"],
                         numberIn(row["memory.total"], kMebibyte),
                         numberIn(row["memory.used"], kMebibyte),
                         numberIn(row["utilization.gpu"]),
                         {}});
    }
    for (const Row& row : rowsOf(processes, "gpu_uuid")) {
        const auto gpu = std::ranges::find(found, row["gpu_uuid"], &Gpu::uuid);
        const QString name = row["process_name"].startsWith(u'[') ? QString() : row["process_name"].section(u'/', -1);
        if (gpu != found.end())
            gpu->processes.push_back({row["pid"].toLongLong(), {}, name, numberIn(row["used_gpu_memory"], kMebibyte)});
    }
    return found;
}

std::vector<Gpu> readRocmSmi(const QString& gpus, const QString& processes) {
    // Warnings may stand before and after the document.
    const QString document = gpus.left(gpus.lastIndexOf(u'}') + 1).mid(gpus.indexOf(u'{'));
    const QJsonObject cards = QJsonDocument::fromJson(document.toUtf8()).object();
    std::vector<Gpu> found;
    for (auto card = cards.begin(); card != cards.end(); ++card) {
        if (!card.key().startsWith(u"card"))
            continue;
        Row row; // Releases differ in the case of their keys.
        const QJsonObject values = card->toObject();
        for (auto value = values.begin(); value != values.end(); ++value)
            row[value.key().toLower()] = value->toString() == u"N/A" ? QString() : value->toString();
        // "Arcturus GL-XL [Instinct MI100]" is known by what stands in its brackets.
        const QString series = row["card series"].isEmpty() ? row["card model"] : row["card series"];
        found.push_back({card.key().mid(4).toInt(),
                         row["unique id"],
                         series.section(u'[', -1).remove(u']'),
                         numberIn(row["vram total memory (b)"]),
                         numberIn(row["vram total used memory (b)"]),
                         numberIn(row["gpu use (%)"]),
                         {}});
    }
    std::ranges::sort(found, {}, &Gpu::index);
    static const QRegularExpression use(QStringLiteral(R"(PID (\d+) is using \d+ DRM device\(s\):\n([\d \n]*))"));
    for (const auto& match : use.globalMatch(processes)) {
        for (const QString& index : match.captured(2).simplified().split(u' ', Qt::SkipEmptyParts)) {
            if (const auto gpu = std::ranges::find(found, index.toInt(), &Gpu::index); gpu != found.end())
                gpu->processes.push_back({match.captured(1).toLongLong(), {}, {}, {}});
        }
    }
    return found;
}

} // namespace signalbox
