#pragma once

#include "core/config/problem.h"

namespace signalbox {

/// An Azure Batch AI job.json as a training.yaml.
struct BatchAiImport {
    QString yaml;      ///< Empty if it is no such job. What could not be carried over is also noted in comments.
    Problems problems; ///< At their places in the JSON, and without fixes. They include those of the result.

    /// `name` is for a job that has none.
    [[nodiscard]] static BatchAiImport of(const QString& json, const QString& name);
    /// Whether a file should be read as a job.json.
    [[nodiscard]] static bool recognises(const QString& fileName, const QString& text);
};

} // namespace signalbox
