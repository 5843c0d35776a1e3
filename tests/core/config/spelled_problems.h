#pragma once

#include "core/config/check.h"

// Results of the checker as text, so that a failed comparison shows what was found. Lists are joined by "|".
namespace signalbox::testing {

[[nodiscard]] inline Checked checked(const QString& text, const Project* project = nullptr) {
    return Checked::of(YamlDocument::parse(text), project);
}

/// "line:column code", and the severity of all but errors.
[[nodiscard]] inline QString spelled(const Problems& problems) {
    QStringList parts;
    for (const Problem& problem : problems.all())
        parts.append(QString("%1:%2 ").arg(problem.line).arg(problem.column) + problem.code +
                     (problem.severity == Problem::Severity::Error ? QString() : u' ' + problem.severityKey()));
    return parts.join(u'|');
}

[[nodiscard]] inline QString spelled(const NamedValues& values) {
    QStringList parts;
    for (const auto& [name, value] : values)
        parts.append(name + u'=' + value);
    return parts.join(u'|');
}

/// Empty if the first problem has no fix.
[[nodiscard]] inline QString afterFirstFix(const QString& text, const Problems& problems) {
    const bool fixable = !problems.all().empty() && problems.all().front().fix;
    return fixable ? applied(text, problems.all().front().fix->edits) : QString();
}

} // namespace signalbox::testing
