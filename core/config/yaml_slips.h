#pragma once

#include "core/config/problem.h"

namespace signalbox {

/// What stands between a text and yaml-cpp, and what to parse in its place, so that one slip hides no other problem.
struct YamlRepairs {
    Problems problems;
    TextEdits edits;
    std::vector<TextSpan> unreadable; ///< Each of them is replaced with a null, or with nothing.

    /// Reports a problem that has a fix, and parses as if that had been applied.
    void mend(const Problem& problem);
    /// Takes `span` out of the text to be parsed. A value leaves a null behind.
    void giveUp(TextSpan span, bool isValue);
};

/// Finds the slips of typing, which yaml-cpp would accept, or report at another place: tabs, wide spaces and colons,
/// a missing space or colon, an open quote or bracket, text that needs quotes, and a Markdown fence.
[[nodiscard]] YamlRepairs findSlips(const QString& text);
/// The problem with the colon at `at`, which is full-width or has no space after it.
[[nodiscard]] Problem separatorProblem(const QString& text, qsizetype at);
/// The problem with plain text that YAML would read as something else.
[[nodiscard]] Problem quotingProblem(const QString& text, TextSpan span);
[[nodiscard]] Problem missingColonProblem(TextSpan line);

} // namespace signalbox
