#pragma once

#include <QSet>
#include <QStringList>

namespace signalbox {

/// What a Python file defines at its top level, as far as reading it can tell. Nothing is run.
struct PythonModule {
    QSet<QString> names;
    QStringList functions;
    QStringList handlers;         ///< The public functions that can be called with one argument, the likeliest first.
    bool hasUnknownNames = false; ///< It imports *, or makes names as it runs.
    bool isScript = false;        ///< It asks whether it is __main__.

    [[nodiscard]] static PythonModule read(const QString& source);
    [[nodiscard]] bool mayDefine(const QString& name) const { return hasUnknownNames || names.contains(name); }
};

} // namespace signalbox
