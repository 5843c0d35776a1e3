#pragma once

#include <QString>

#include <vector>

namespace signalbox {

/// A stretch of a QString, from `begin` up to but not including `end`.
struct TextSpan {
    qsizetype begin = 0;
    qsizetype end = 0;

    [[nodiscard]] qsizetype size() const { return end - begin; }
    [[nodiscard]] QString of(const QString& text) const { return text.mid(begin, size()); }
    /// Its end counts too, as for a cursor.
    [[nodiscard]] bool touches(qsizetype position) const { return begin <= position && position <= end; }

    bool operator==(const TextSpan&) const = default;
};

struct TextEdit {
    TextSpan span;
    QString text;

    /// The shortest edit that turns one text into the other.
    [[nodiscard]] static TextEdit between(const QString& from, const QString& to);

    bool operator==(const TextEdit&) const = default;
};

/// Edits of one text, in any order.
using TextEdits = std::vector<TextEdit>;

/// In the order of the text, without those that overlap an earlier one.
[[nodiscard]] TextEdits inOrder(TextEdits edits);
[[nodiscard]] QString applied(const QString& text, const TextEdits& edits);

} // namespace signalbox
