#pragma once

#include "core/base/kept_file.h"
#include "core/base/latest_job.h"
#include "core/compare/filter_completion.h"
#include "core/compare/run_filter.h"
#include "core/compare/run_notes.h"

#include <QObject>
#include <QTimer>

namespace signalbox {

class Workspace;
struct RunItem;

using RunTablePtr = std::shared_ptr<const RunTable>;

/// The filter that all pages share, the user's notes on runs, and the table of the runs that the filter keeps.
class Comparison : public QObject {
    Q_OBJECT

public:
    /// Loads the notes, so it is made before the window.
    explicit Comparison(Workspace& workspace);

    /// From every source, the job's training.yaml included. Empty if no such run is open.
    [[nodiscard]] QVariantMap hparamsOf(const QString& key) const;
    [[nodiscard]] RunRow rowOf(const RunItem& item) const;
    /// The names that the open runs have. It follows them in the background.
    [[nodiscard]] const RunVocabulary& vocabulary() const { return built_.vocabulary; }

    /// RunSelection::search() sets it.
    [[nodiscard]] const RunFilter& filter() const { return filter_; }
    [[nodiscard]] const std::optional<FilterProblem>& filterProblem() const { return problem_; }
    [[nodiscard]] FilterCompletions completionsAt(const QString& text, qsizetype cursor) const;

    [[nodiscard]] RunNote noteOf(const QString& key) const { return notes_.value(key); }
    void annotate(const QStringList& keys, const NotesFile::Change& change);
    /// Selects a run, which may be yet to load, and undoes whatever would keep it out of the charts.
    void reveal(const QString& key);

    [[nodiscard]] const TableLayout& layout() const { return layout_; }
    void editLayout(const std::function<void(TableLayout&)>& change);
    /// Never null. It is kept up to date only while someone looks.
    [[nodiscard]] const RunTablePtr& table() const { return built_.table; }
    void watch(bool watching);
    [[nodiscard]] bool isUpToDate() const { return !due_.isActive() && !building_.busy(); }
    void saveCsv(const QString& path);

    /// Waits for what is being saved.
    void finish();

signals:
    void tableChanged();
    /// The filter's text or its problem.
    void filterChanged();
    void layoutChanged();
    void notesChanged();
    void done(const QString& message);
    void failed(const signalbox::Error& error);
    void resolved(const signalbox::Error& error);

private:
    struct Built {
        RunVocabulary vocabulary;
        int revision = 0; ///< Of the names that the vocabulary was made from.
        RunTablePtr table = std::make_shared<RunTable>();
    };

    bool applyFilter(std::vector<RunItem>& items);
    /// One for each item. The filter, its completions and the table share them until something changes.
    [[nodiscard]] const std::shared_ptr<const RunRows>& allRows() const;
    [[nodiscard]] std::function<Built()> builder(bool withTable) const;
    void loadNotes(const NotesFile& notes);
    void showNotes();
    void followRuns();
    void followSettings();
    void buildWithin(int milliseconds);

    Workspace& workspace_;
    RunFilter filter_;
    std::optional<FilterProblem> problem_;
    RunNotes notes_;
    QJsonObject storedLayout_;
    TableLayout layout_;
    mutable std::shared_ptr<const RunRows> rows_;
    std::vector<RunPtr> seen_;
    int revision_ = 0;
    bool watching_ = false;
    Built built_;
    QTimer due_;
    QTimer ageing_; ///< A condition on the last update changes with the time alone.
    LatestJob<Built> building_;
    std::optional<KeptFile> notesFile_;
};

} // namespace signalbox
