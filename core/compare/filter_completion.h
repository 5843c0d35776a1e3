#pragma once

#include "core/compare/run_table.h"

namespace signalbox {

/// What may replace the part of a filter from `begin` up to `end`.
struct FilterCompletions {
    qsizetype begin = 0;
    qsizetype end = 0;
    QStringList choices;

    /// For the word at `cursor`. `rows` give the values that a field has.
    [[nodiscard]] static FilterCompletions at(const QString& text, qsizetype cursor, const RunVocabulary& vocabulary,
                                              const RunRows& rows);
};

} // namespace signalbox
