#include "core/config/dataset_checks.h"

#include "core/config/check.h"
#include "core/config/key_checks.h"
#include "core/config/keys.h"
#include "core/config/spelling.h"
#include "core/config/yaml_scalar.h"

namespace signalbox {
namespace {

class DatasetChecks {
    Q_DECLARE_TR_FUNCTIONS(DatasetChecks)
};

bool holdsText(const YamlMember& member) {
    return member.entry->key && member.value().kind == YamlNode::Kind::Scalar &&
           !member.value().text.trimmed().isEmpty();
}

std::optional<Fix> nearestOf(const YamlMember& member, const QStringList& words) {
    const Nearest nearest = nearestWord(member.value().text, words);
    if (!nearest.isClose)
        return std::nullopt;
    Fix fix = Problem::replacement(member.entry->value->span, nearest.word);
    fix.edits.front().text = writtenScalar(nearest.word, true);
    return fix;
}

} // namespace

void checkDatasets(const YamlDocument& document, Problems& problems) {
    QHash<QString, QString> aliases; // By their variables.
    QSet<QString> names;
    for (const YamlMember& member : document.members({"datasets"})) {
        if (!member.entry->key)
            continue;
        names.insert(member.name());
        const QString variable = "SIGNALBOX_DATASET_" + member.name().toUpper().replace(u'-', u'_');
        const QString first = aliases.value(variable, member.name());
        aliases[variable] = first;
        if (first != member.name())
            problems.add(Problem::warning(
                "alias-collision", member.entry->key->span,
                DatasetChecks::tr("“%1” and “%2” would share the variable %3, so it is not set. Rename one, or use "
                                  "context.dataset_paths.")
                    .arg(Problem::excerpt(first), Problem::excerpt(member.name()), Problem::excerpt(variable))));
    }
    const QStringList ways = Key::at({"launch", "staging"})->suggestions();
    for (const YamlMember& member : document.members({"launch", "staging"})) {
        if (!holdsText(member) || problems.isFull(Problem::Severity::Error))
            continue;
        const QString alias = Problem::excerpt(member.name());
        if (!ways.contains(member.value().text))
            problems.add(Problem::error("invalid-value", markOf(document, member),
                                        DatasetChecks::tr("“%1” cannot be “%2”. Write one of: %3.")
                                            .arg(alias, Problem::excerpt(member.value().text), ways.join(u", ")),
                                        nearestOf(member, ways)));
        else if (!names.contains(member.name()))
            problems.add(Problem::warning(
                "unused-key", member.entry->key->span,
                DatasetChecks::tr("“%1” has no effect, because “datasets” has no such alias.").arg(alias)));
    }
}

void Checked::noteUnknownDatasets(const QStringList& registered) {
    if (!document.root)
        return;
    for (const YamlMember& member : document.members({"datasets"})) {
        if (holdsText(member) && !registered.contains(member.value().text) && !problems.isFull(Problem::Severity::Note))
            problems.add({Problem::Severity::Note, "unknown-dataset", markOf(document, member),
                          DatasetChecks::tr("The dataset “%1” is not registered, so the job gets its id but no folder. "
                                            "Add it on the Data page.")
                              .arg(Problem::excerpt(member.value().text))});
    }
    problems.locateIn(document.text);
}

} // namespace signalbox
