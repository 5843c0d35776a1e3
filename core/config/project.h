#pragma once

#include "core/config/ignores.h"
#include "core/config/python_module.h"
#include "core/host/host.h"

#include <map>

namespace signalbox {

/// The folder of a training.yaml: what an upload would send, and what its Python files define.
struct Project {
    struct File {
        std::string path; ///< From the folder.
        int64_t size = 0;
        bool isFolderLink = false; ///< It is sent as a link, and never entered.
        bool holdsPrivateKey = false;
    };
    struct Request {
        std::string folder;
        QStringList ignores;
        QString module;        ///< Looked up even where it is ignored.
        bool codeOnly = false; ///< Only as much is looked at as checking the handler needs.

        bool operator==(const Request&) const = default;
    };

    Request request; ///< With the canonical folder.
    std::vector<File> files;
    std::vector<std::string> folders;
    int ignored = 0;                                        ///< Files and folders, without what is inside those.
    bool isComplete = true;                                 ///< False past kMostEntries.
    std::vector<Error> problems;                            ///< What could not be listed.
    std::map<QString, std::optional<PythonModule>> modules; ///< By path. Of many files only the topmost are read.

    static constexpr size_t kMostEntries = 200'000;

    /// Ignored folders are not entered, so a dataset in one costs nothing.
    [[nodiscard]] static Result<Project> scan(Host& host, Request request, const CancelToken& cancel);

    /// What to tell the user of a project that is not complete.
    [[nodiscard]] static QString tooManyEntries();

    [[nodiscard]] QString name() const { return QString::fromStdString(nameOf(request.folder)); }
    [[nodiscard]] int64_t bytes() const;
    /// The file that Python would import, or with `asScript` run.
    [[nodiscard]] std::optional<QString> fileOf(const QString& module, bool asScript) const;
    /// Whether it is certain that a module without a file is missing.
    [[nodiscard]] bool knowsAbout(const QString& module) const { return module == request.module; }
    [[nodiscard]] QStringList moduleNames() const;
    /// Values for the handler key, the likeliest first.
    [[nodiscard]] QStringList handlers() const;
};

} // namespace signalbox
