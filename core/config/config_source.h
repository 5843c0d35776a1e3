#pragma once

#include "core/config/check.h"
#include "core/config/text_file.h"

namespace signalbox {

/// A training.yaml or a job.json as it was read from a host.
struct ConfigSource {
    Q_DECLARE_TR_FUNCTIONS(ConfigSource)

public:
    std::string folder; ///< Canonical.
    std::string name;
    QByteArray bytes;
    std::optional<TextFile> file; ///< Nothing if the bytes were refused.
    QString yaml;                 ///< The file's text, or what a job.json converts to.
    bool isImported = false;
    Problems problems; ///< Of reading and converting.

    /// A folder stands for its training.yaml.
    [[nodiscard]] static Result<ConfigSource> read(Host& host, const std::string& path, const CancelToken& cancel);
    [[nodiscard]] static ConfigSource of(std::string folder, std::string name, const QByteArray& bytes);
    /// By its name alone, for what is dropped or typed.
    [[nodiscard]] static bool isConfigName(const QString& path);

    [[nodiscard]] std::string path() const { return joinPath(folder, name); }
    [[nodiscard]] bool isReadable() const { return file && (!isImported || !yaml.isEmpty()); }
    /// All of its problems, at their places in the file itself.
    [[nodiscard]] Result<Problems> check(Host& host, const CancelToken& cancel) const;

    static constexpr const char* kUsualName = "training.yaml";
};

} // namespace signalbox
