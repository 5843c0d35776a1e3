#pragma once

#include <QStringList>

#include <span>

namespace signalbox {

/// A word that may follow `signalbox`.
struct Subcommand {
    const char* name;
    const char* description; ///< Untranslated, in the context "Window".
    int (*run)(const QStringList&);
};

/// In the order of --help.
[[nodiscard]] std::span<const Subcommand> subcommands();
/// The one that the arguments start with. Null if there is none, or if all of them make sense to the window, as where
/// there is a folder named "export".
[[nodiscard]] const Subcommand* subcommandIn(const QStringList& arguments);

} // namespace signalbox
