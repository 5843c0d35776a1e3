#pragma once

#include "core/config/project.h"
#include "core/config/training.h"

namespace signalbox {

/// A training.yaml, what it asks for, and everything that is wrong with it.
struct Checked {
    YamlDocument document;
    Training training;
    Problems problems; ///< Sorted, and with their lines and columns.

    /// Without a project, the handler is checked only for its form.
    [[nodiscard]] static Checked of(YamlDocument document, const Project* project = nullptr);
    [[nodiscard]] bool isValid() const { return problems.errors() == 0; }
    /// Adds one that was found elsewhere.
    void add(const std::optional<Problem>& problem);
    /// Adds a note for each dataset whose id is not among these.
    void noteUnknownDatasets(const QStringList& registered);
};

} // namespace signalbox
