#pragma once

#include "core/base/stored_file.h"
#include "core/compare/run_field.h"

namespace signalbox {

/// By Run::key.
using RunNotes = QHash<QString, RunNote>;

/// notes.json in the data folder. Calls block.
class NotesFile {
    Q_DECLARE_TR_FUNCTIONS(NotesFile)

public:
    using Change = std::function<void(RunNote&)>;

    explicit NotesFile(const QString& dataFolder) : path_(dataFolder + "/notes.json"), file_(path_, kVersion) {}

    /// It moves a damaged file out of the way, unless `readOnly`.
    [[nodiscard]] Result<RunNotes> load(bool readOnly = false) const;
    /// Changes only these runs, so that what another window has saved stays.
    [[nodiscard]] Result<void> change(const QStringList& keys, const Change& change) const;

    static constexpr int kVersion = 1;
    static constexpr qsizetype kMostCharacters = 10'000;

private:
    [[nodiscard]] Result<QJsonObject> runsIn(const QJsonObject& json) const;

    QString path_;
    StoredFile file_;
};

} // namespace signalbox
