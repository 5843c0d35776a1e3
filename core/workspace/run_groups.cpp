#include "core/workspace/run_groups.h"

#include "core/base/names.h"
#include "core/compare/run_field.h"
#include "core/series/point.h"
#include "core/workspace/workspace_state.h"

#include <QSet>

#include <algorithm>
#include <array>
#include <cmath>

namespace signalbox {

RunGroups::RunGroups(const Grouping& grouping) : hparams_(grouping.hparams), pattern_(grouping.pattern) {}

QString RunGroups::withoutSeed() {
    return QStringLiteral(R"((?i)^(?|(.*?)[-_/,. ]*seed[-_= ]?\d+(.*)|(.*?)(?<!\de)[-_/]s?\d+)$)");
}

std::optional<QString> RunGroups::labelOf(const QString& name, const QVariantMap& hparams) const {
    QStringList parts;
    for (const QString& key : hparams_) {
        if (const auto value = hparams.find(key); value != hparams.end())
            parts.append(key + " = " + plainTextOf(*value));
    }
    if (!parts.isEmpty())
        return parts.join(u", ");
    if (!hparams_.isEmpty() || pattern_.pattern().isEmpty() || !pattern_.isValid())
        return std::nullopt;
    const QRegularExpressionMatch match = pattern_.match(name);
    if (!match.hasMatch())
        return std::nullopt;
    parts = match.capturedTexts().mid(pattern_.captureCount() > 0 ? 1 : 0);
    parts.removeAll(QString());
    return parts.isEmpty() ? QStringLiteral("*") : parts.join(u' ');
}

int RunGroups::add(const QString& name, const QVariantMap& hparams) {
    const std::optional<QString> label = labelOf(name, hparams);
    if (!label)
        return -1;
    auto number = numbers_.find(*label);
    if (number == numbers_.end()) {
        number = numbers_.insert(*label, int(groups_.size()));
        groups_.push_back({*label});
        for (const QString& key : std::as_const(hparams_))
            groups_.back().values.append(hparams.value(key));
    }
    ++groups_[size_t(*number)].runs;
    return *number;
}

QHash<QString, QString> namesAcrossLocations(const std::vector<NamedRun>& runs) {
    static const QRegularExpression pattern(RunGroups::withoutSeed());
    const auto stemOf = [](const QString& name) { return pattern.match(name).capturedTexts().mid(1).join(QString()); };
    QHash<QString, QString> names;
    QSet<QString> seen;
    QSet<QString> repeatedStems;
    for (const auto& [label, run] : runs) {
        if (names.contains(run->key))
            continue;
        const QString path = run->key.section(u':', 1);
        QString name = run->name == u"." ? path.section(u'/', -1) : run->name;
        if (label != name && !label.endsWith(u'/' + name) && !label.endsWith(u':' + name))
            name = label; // An alias, or the name of a job.
        else if (stemOf(name).isEmpty() && pattern.match(name).hasMatch())
            name = path.section(u'/', -2 - name.count(u'/')); // A bare seed is named for the folder above.
        if (seen.contains(name))
            repeatedStems.insert(stemOf(name));
        seen.insert(name);
        names.insert(run->key, name);
    }
    for (const auto& [label, run] : runs) {
        if (QString& name = names[run->key]; !repeatedStems.isEmpty() && repeatedStems.contains(stemOf(name)))
            name = label;
    }
    return names;
}

std::vector<int> sortGroups(std::vector<RunGroups::Group>& groups) {
    using Rank = std::vector<std::pair<double, QString>>; // Numbers come before texts.
    std::vector<std::pair<Rank, size_t>> order;
    order.reserve(groups.size());
    for (const RunGroups::Group& group : groups) {
        Rank key;
        for (const QVariant& value : group.values) {
            if (value.typeId() == QMetaType::Double && !std::isnan(value.toDouble()))
                key.emplace_back(value.toDouble(), QString());
            else
                key.emplace_back(kInfinity, naturalKey(plainTextOf(value)));
        }
        if (key.empty())
            key.emplace_back(kInfinity, naturalKey(group.label));
        order.emplace_back(std::move(key), order.size());
    }
    std::ranges::stable_sort(order, [](const auto& one, const auto& other) {
        return std::ranges::lexicographical_compare(one.first, other.first, std::less());
    });
    std::vector<int> numbers(groups.size());
    std::vector<RunGroups::Group> sorted;
    sorted.reserve(groups.size());
    for (const auto& [key, old] : order) {
        numbers[old] = int(sorted.size());
        sorted.push_back(std::move(groups[old]));
    }
    groups = std::move(sorted);
    return numbers;
}

void colourGroups(std::vector<RunGroups::Group>& groups, const std::vector<RunGroups::Group>& earlier,
                  const std::vector<int>& taken) {
    std::array<int, RunStyle::kColours> uses{};
    for (const int colour : taken)
        ++uses[size_t(std::max(colour, 0)) % uses.size()];
    QHash<QString, int> known;
    for (const RunGroups::Group& group : earlier)
        known.insert(group.label, group.colour);
    for (RunGroups::Group& group : groups) {
        const int colour = known.value(group.label, -1);
        group.colour = colour >= 0 && uses[size_t(colour)] == 0 ? colour : -1;
        if (group.colour >= 0)
            ++uses[size_t(colour)];
    }
    for (RunGroups::Group& group : groups) {
        if (group.colour < 0) {
            group.colour = int(std::ranges::min_element(uses) - uses.begin());
            ++uses[size_t(group.colour)];
        }
    }
}

QStringList hparamsToGroupBy(const std::vector<QVariantMap>& runs) {
    struct Seen {
        QVariant first;
        size_t same = 0;
    };
    QHash<QString, Seen> seen;
    size_t described = 0;
    for (const QVariantMap& hparams : runs) {
        described += hparams.isEmpty() ? 0 : 1;
        for (auto entry = hparams.begin(); entry != hparams.end(); ++entry) {
            Seen& key = seen[entry.key()];
            if (key.same == 0)
                key.first = *entry;
            key.same += key.same == 0 || isSameValue(key.first, *entry) ? 1 : 0;
        }
    }
    QStringList names;
    for (auto key = seen.begin(); key != seen.end(); ++key) {
        if (key->same < described)
            names.append(key.key());
    }
    const auto isSeed = [](const QString& name) { return name.contains(u"seed", Qt::CaseInsensitive); };
    if (!names.isEmpty() && std::ranges::all_of(names, isSeed)) {
        names = seen.keys();
        names.removeIf(isSeed);
    }
    std::ranges::sort(names, {}, naturalKey);
    return names;
}

} // namespace signalbox
