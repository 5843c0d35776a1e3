#pragma once

#include "app/command_line.h"

#include <span>

namespace signalbox {

/// One thing that a command can do, such as `list` of `signalbox job`.
struct Verb {
    const char* name;
    const char* synopsis;
    const char* description;
    int (*run)(CommandLine&, const QStringList&);
};

/// Runs the verb that the arguments start with, or else lists the verbs and refuses with `request`. The texts come
/// untranslated, with their `context`, because the language is loaded only with the CommandLine.
[[nodiscard]] int runVerb(const QString& command, std::span<const Verb> verbs, const char* context, const char* request,
                          const QStringList& arguments);

} // namespace signalbox
