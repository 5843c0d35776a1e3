#include "core/config/problem.h"

#include "core/base/plain_text.h"

namespace signalbox {

Problem Problem::error(const char* code, TextSpan span, QString message, std::optional<Fix> fix) {
    return {Severity::Error, QLatin1String(code), span, std::move(message), std::move(fix)};
}

Problem Problem::warning(const char* code, TextSpan span, QString message, std::optional<Fix> fix) {
    return {Severity::Warning, QLatin1String(code), span, std::move(message), std::move(fix)};
}

QString Problem::severityKey() const {
    return QLatin1String(std::array{"error", "warning", "note"}.at(size_t(severity)));
}

QString Problem::severityWord() const {
    return std::array{tr("Error"), tr("Warning"), tr("Note")}.at(size_t(severity));
}

Fix Problem::replacement(TextSpan span, const QString& text) {
    return {tr("Use “%1”").arg(excerpt(text)), {{span, text}}};
}

QString Problem::excerpt(const QString& text) {
    constexpr qsizetype kLongest = 60;
    if (text.size() <= kLongest)
        return printable(text);
    return printable(text.left(kLongest - int(text[kLongest].isLowSurrogate()))) + u'…';
}

void Problems::add(Problem problem) {
    const auto same = [&](const Problem& other) {
        return other.span == problem.span && other.code == problem.code && other.message == problem.message;
    };
    if (!isFull(problem.severity) && std::ranges::none_of(all_, same))
        all_.push_back(std::move(problem));
}

void Problems::locateIn(const QString& text) {
    std::ranges::stable_sort(all_, {}, [](const Problem& problem) { return problem.span.begin; });
    int line = 1;
    int column = 1;
    qsizetype at = 0;
    for (Problem& problem : all_) {
        for (; at < std::min(problem.span.begin, text.size()); ++at) {
            line += int(text[at] == u'\n');
            column = text[at] == u'\n' ? 1 : column + int(!text[at].isLowSurrogate());
        }
        problem.line = line;
        problem.column = column;
    }
}

int Problems::count(Problem::Severity severity) const {
    return int(std::ranges::count(all_, severity, &Problem::severity));
}

QString Problems::lines(const QString& file) const {
    QString text;
    for (const Problem& problem : all_)
        text += QStringLiteral("%1:%2:%3: %4: %5 [%6]\n")
                    .arg(printable(file), QString::number(problem.line), QString::number(problem.column),
                         problem.severityKey(), problem.message, problem.code);
    return text;
}

QString Problems::summary() const {
    QStringList parts;
    if (errors() > 0)
        parts.append(tr("%Ln error(s)", nullptr, errors()));
    if (const int warnings = count(Problem::Severity::Warning); warnings > 0)
        parts.append(tr("%Ln warning(s)", nullptr, warnings));
    if (const int notes = count(Problem::Severity::Note); notes > 0)
        parts.append(tr("%Ln note(s)", nullptr, notes));
    return parts.isEmpty() ? tr("No problems") : parts.join(u" · ");
}

} // namespace signalbox
