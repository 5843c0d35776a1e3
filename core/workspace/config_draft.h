#pragma once

#include "core/host/location.h"

#include <QLockFile>

namespace signalbox {

/// Unsaved text, kept on disk so that a crash does not lose it. Each window has a file of its own, which it holds a
/// lock on, so a draft without a lock is one that was left behind. Its calls wait for the disk.
class ConfigDraft {
public:
    struct Content {
        Location location;
        QString text;
        std::optional<QByteArray> original; ///< The file's bytes when the editing began. Nothing for a new file.

        bool operator==(const Content&) const = default;
    };

    explicit ConfigDraft(QString folder) : folder_(std::move(folder)) {}

    /// Takes over the newest draft that was left behind and can be read.
    [[nodiscard]] Result<std::optional<Content>> adopt();
    [[nodiscard]] Result<void> write(const Content& content);
    void remove();

    static constexpr int kVersion = 1;

private:
    [[nodiscard]] bool lock(const QString& path);

    QString folder_;
    QString path_;
    std::unique_ptr<QLockFile> lock_;
};

} // namespace signalbox
