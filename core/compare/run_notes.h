#pragma once

#include "core/base/stored_file.h"
#include "core/compare/run_field.h"

namespace signalbox {

/// By Run::key.
using RunNotes = QHash<QString, RunNote>;

/// notes.json in the data folder.
class NotesFile {
    Q_DECLARE_TR_FUNCTIONS(NotesFile)

public:
    using Change = std::function<void(RunNote&)>;

    explicit NotesFile(const QString& dataFolder) : file_(dataFolder + "/notes.json", kVersion) {}

    [[nodiscard]] const StoredFile& stored() const { return file_; }
    /// It blocks, and changes nothing.
    [[nodiscard]] Result<RunNotes> read() const;
    [[nodiscard]] Result<RunNotes> fromJson(const QJsonObject& json) const;
    [[nodiscard]] static QJsonObject toJson(const RunNotes& notes);

    static constexpr int kVersion = 1;
    static constexpr qsizetype kMostCharacters = 10'000;

private:
    StoredFile file_;
};

} // namespace signalbox
