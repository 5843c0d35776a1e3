#include "core/compare/run_table.h"

#include "core/base/atomic_file.h"
#include "core/base/plain_text.h"
#include "core/compare/filter_syntax.h"

#include <QJsonArray>
#include <QSet>

#include <map>

namespace signalbox {
namespace {

using FieldKind = RunField::Kind;

QStringList inNaturalOrder(const QSet<QString>& names) {
    std::map<QString, QString> ordered;
    for (const QString& name : names)
        ordered[naturalKey(name)] = name;
    QStringList list;
    for (const auto& [key, name] : ordered)
        list.append(name);
    return list;
}

QStringList hparamNamesOf(const RunRows& rows) {
    QSet<QString> names;
    for (const RunRow& row : rows) {
        const QVariantMap& hparams = row.run->hparams;
        for (auto name = hparams.keyBegin(); name != hparams.keyEnd(); ++name) {
            // Lightning logs as model/depth what its hparams.yaml gives as model.depth.
            if (!name->contains(u'/') || !hparams.contains(QString(*name).replace(u'/', u'.')))
                names.insert(*name);
        }
    }
    return inNaturalOrder(names);
}

bool differsAmong(const RunField& field, const RunRows& rows) {
    const FieldValue first = rows.empty() ? FieldValue() : field.of(rows.front());
    return std::ranges::any_of(rows, [&](const RunRow& row) { return !isSameValue(field.of(row), first); });
}

/// First what was swept, the learning rate foremost. Then seeds, texts that no two runs share (such as folders), and
/// what has one value and is merely missing in some runs.
void orderForPlots(std::vector<RunField>& fields, const RunRows& rows) {
    constexpr size_t kSampled = 200;
    std::multimap<int, RunField> ranked;
    for (const RunField& field : fields) {
        QSet<QString> values;
        qsizetype texts = 0;
        for (size_t i = 0; i < rows.size(); i += rows.size() / kSampled + 1) {
            if (const FieldValue value = field.of(rows[i])) {
                values.insert(plainTextOf(value));
                texts += qsizetype(value->typeId() == QMetaType::QString && std::isnan(numberIn(value)));
            }
        }
        const bool isRate = isShortFor("lr", field.name) || isShortFor("learning_rate", field.name);
        ranked.emplace(values.size() < 2                                   ? 4
                       : texts > 4 && texts == values.size()               ? 3
                       : field.name.endsWith(u"seed", Qt::CaseInsensitive) ? 2
                                                                           : int(!isRate),
                       field);
    }
    std::ranges::transform(ranked, fields.begin(), [](const auto& entry) { return entry.second; });
}

/// Numbers come before text. What is missing or NaN comes last in either direction.
void sortRows(RunRows& rows, const RunField& field, bool descending) {
    struct Keyed {
        int rank;
        double number;
        QString text;
        size_t place;
    };
    std::vector<Keyed> keys;
    keys.reserve(rows.size());
    for (const RunRow& row : rows) {
        const FieldValue value = field.kind == FieldKind::State ? QVariant(double(row.state)) : field.meantIn(row);
        if (const double number = numberIn(value); !std::isnan(number))
            keys.push_back({0, number, {}, keys.size()});
        else if (value && value->typeId() != QMetaType::Double && !value->toString().isEmpty())
            keys.push_back({1, 0, naturalKey(value->toString()), keys.size()});
        else
            keys.push_back({value ? 2 : 3, 0, {}, keys.size()});
    }
    std::ranges::stable_sort(keys, [descending](const Keyed& a, const Keyed& b) {
        if (a.rank != b.rank)
            return a.rank < b.rank;
        return descending ? std::tie(b.number, b.text) < std::tie(a.number, a.text)
                          : std::tie(a.number, a.text) < std::tie(b.number, b.text);
    });
    RunRows sorted;
    sorted.reserve(rows.size());
    for (const Keyed& key : keys)
        sorted.push_back(std::move(rows[key.place]));
    rows = std::move(sorted);
}

} // namespace

QJsonObject TableLayout::toJson() const {
    QJsonObject json{{"hidden_columns", QJsonArray::fromStringList(hiddenColumns)},
                     {"sorted_by", sortedBy.id()},
                     {"descending", descending},
                     {"only_differing", onlyDiffering},
                     {"show_archived", showArchived},
                     {"plot_x", plotX ? plotX->id() : QString()},
                     {"plot_y", plotY ? plotY->id() : QString()}};
    QJsonArray ids;
    for (const RunField& metric : metrics.value_or(std::vector<RunField>()))
        ids.append(metric.id());
    json["metrics"] = metrics ? QJsonValue(ids) : QJsonValue();
    return json;
}

TableLayout TableLayout::fromJson(const QJsonObject& json) {
    TableLayout layout;
    if (json["metrics"].isArray())
        layout.metrics.emplace();
    for (const auto& id : json["metrics"].toArray()) {
        if (const auto field = fieldWithId(id.toString()); field && field->isMetric())
            layout.metrics->push_back(*field);
    }
    for (const auto& id : json["hidden_columns"].toArray())
        layout.hiddenColumns.append(id.toString());
    layout.sortedBy = fieldWithId(json["sorted_by"].toString()).value_or(RunField());
    layout.descending = json["descending"].toBool();
    layout.onlyDiffering = json["only_differing"].toBool();
    layout.showArchived = json["show_archived"].toBool();
    layout.plotX = fieldWithId(json["plot_x"].toString());
    layout.plotY = fieldWithId(json["plot_y"].toString());
    return layout;
}

RunVocabulary RunVocabulary::of(const RunRows& rows) {
    QSet<QString> tags;
    for (const RunRow& row : rows) {
        for (const SeriesPtr& series : row.run->series)
            tags.insert(series->tag);
    }
    return {hparamNamesOf(rows), inNaturalOrder(tags)};
}

std::vector<RunField> RunVocabulary::usualMetrics() const {
    const auto shortestWith = [this](const QString& word) {
        const auto cost = [](const QString& tag) {
            return std::pair(!tag.contains(u"val", Qt::CaseInsensitive), tag.size());
        };
        QStringList found = tags.filter(word, Qt::CaseInsensitive);
        found.removeIf(isMachineTag);
        return found.isEmpty() ? QString() : *std::ranges::min_element(std::as_const(found), {}, cost);
    };
    std::vector<RunField> usual;
    if (const QString loss = shortestWith("loss"); !loss.isEmpty())
        usual.push_back({FieldKind::Min, loss});
    if (const QString accuracy = shortestWith("acc"); !accuracy.isEmpty())
        usual.push_back({FieldKind::Max, accuracy});
    if (const auto first = std::ranges::find_if_not(tags, isMachineTag); usual.empty() && first != tags.end())
        usual.push_back({FieldKind::Last, *first});
    return usual;
}

RunTable RunTable::make(RunRows rows, const TableLayout& layout, const RunVocabulary& vocabulary,
                        const std::vector<RunField>& filteredBy) {
    RunTable table;
    sortRows(rows, layout.sortedBy, layout.descending);
    table.metrics = layout.metrics ? *layout.metrics : vocabulary.usualMetrics();
    const auto hasMetric = [&](const RunRow& row) {
        return std::ranges::any_of(table.metrics, [&](const RunField& metric) { return metric.of(row).has_value(); });
    };
    if (!layout.metrics && !rows.empty() && std::ranges::none_of(rows, hasMetric))
        table.metrics = RunVocabulary::of(rows).usualMetrics();
    const QSet<QString> hidden(layout.hiddenColumns.begin(), layout.hiddenColumns.end());
    const auto offer = [&](const RunField& field, bool isUseful = true) {
        if (!isUseful || hidden.contains(field.id()))
            return;
        const bool differs = differsAmong(field, rows);
        if (differs || !layout.onlyDiffering || rows.size() < 2)
            table.columns.push_back(field);
        if (differs && field.kind == FieldKind::Hparam)
            table.differing.push_back(field);
    };
    table.columns.push_back({FieldKind::Name});
    offer({FieldKind::State});
    offer({FieldKind::Host}, differsAmong({FieldKind::Host}, rows));
    std::ranges::for_each(table.metrics, offer);
    for (const RunField& field : filteredBy)
        offer(field, std::ranges::count(table.columns, field) == 0);
    for (const FieldKind kind : {FieldKind::Steps, FieldKind::Duration, FieldKind::Updated})
        offer({kind});
    offer({FieldKind::Energy}, std::ranges::any_of(rows, [](const RunRow& row) { return row.power != nullptr; }));
    offer({FieldKind::Note}, std::ranges::any_of(rows, [](const RunRow& row) { return !row.note.text.isEmpty(); }));
    for (const QString& name : hparamNamesOf(rows))
        offer({FieldKind::Hparam, name}, std::ranges::count(filteredBy, RunField{FieldKind::Hparam, name}) == 0);
    orderForPlots(table.differing, rows);
    for (const RunRow& row : rows)
        table.places.insert(row.run->key, int(table.places.size()));
    table.rows = std::move(rows);
    return table;
}

Result<void> RunTable::writeCsv(QIODevice& out) const {
    std::vector<RunField> fields = columns;
    fields.insert(fields.end(), {{FieldKind::Starred}, {FieldKind::Archived}});
    std::string text;
    for (const RunField& field : fields)
        text += csvCell(field.id()) + ',';
    text.back() = '\n';
    for (const RunRow& row : rows) {
        for (const RunField& field : fields) {
            const FieldValue value = field.kind == FieldKind::Name ? row.exportName : field.of(row);
            const bool isText = value && value->typeId() == QMetaType::QString;
            text += isText ? csvCell(value->toString()) : plainTextOf(value).toStdString();
            text += ',';
        }
        text.back() = '\n';
    }
    return writeAll(out, text);
}

std::vector<ConfigLine> compareConfigs(const RunRows& rows) {
    std::vector<ConfigLine> lines;
    for (const QString& name : hparamNamesOf(rows)) {
        const RunField field{FieldKind::Hparam, name};
        ConfigLine& line = lines.emplace_back(ConfigLine{name, {}, differsAmong(field, rows)});
        for (const RunRow& row : rows)
            line.values.push_back(field.of(row));
    }
    std::ranges::stable_partition(lines, &ConfigLine::differs);
    return lines;
}

} // namespace signalbox
