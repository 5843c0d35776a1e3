#include "core/workspace/comparison.h"

#include "core/base/clock.h"
#include "core/workspace/attention.h"
#include "core/workspace/workspace.h"

namespace signalbox {
namespace {

/// New points rebuild the table at most this often.
constexpr int kTablePauseMs = 250;

bool hasSameNames(const RunPtr& now, const RunPtr& before) {
    return now == before ||
           (now->hasSameTags(*before) && std::equal(now->hparams.keyBegin(), now->hparams.keyEnd(),
                                                    before->hparams.keyBegin(), before->hparams.keyEnd()));
}

} // namespace

Comparison::Comparison(Workspace& workspace)
    : workspace_(workspace), building_(workspace.pool(), [this](Built built) {
          const RunTablePtr before = built_.table;
          built_ = std::move(built);
          if (!built_.table)
              built_.table = before;
          emit tableChanged();
      }) {
    if (const QString& folder = workspace.settings().dataFolder(); !folder.isEmpty())
        loadNotes(NotesFile(folder));
    due_.setSingleShot(true);
    connect(&due_, &QTimer::timeout, this,
            [this] { building_.request([build = builder(watching_)](const CancelToken&) { return build(); }); });

    RunSelection& runs = workspace.runs();
    const auto followFigures = [this, &runs] {
        rows_.reset();
        if (filter_.hasConditions())
            runs.refilter();
        buildWithin(kTablePauseMs);
    };
    connect(&runs, &RunSelection::changed, this, &Comparison::followRuns);
    connect(&runs, &RunSelection::tagsChanged, this, [this] { buildWithin(watching_ ? 0 : kTablePauseMs); });
    // Queued, because these also change while the list of runs is being rebuilt.
    connect(&workspace.attention(), &Attention::changed, this, followFigures, Qt::QueuedConnection);
    connect(&workspace.energy(), &Energy::changed, this, followFigures, Qt::QueuedConnection);
    connect(&workspace.settings(), &Settings::changed, this, &Comparison::followSettings, Qt::QueuedConnection);
    connect(&ageing_, &QTimer::timeout, this, followFigures);
    runs.setFilter([this](std::vector<RunItem>& items) { return applyFilter(items); });
    followSettings();
}

QVariantMap Comparison::hparamsOf(const QString& key) const {
    const RunItem* item = workspace_.runs().find(key);
    return item ? item->run->hparams : QVariantMap();
}

RunRow Comparison::rowOf(const RunItem& item) const {
    const QString& key = item.run->key;
    const Location& location = workspace_.locations().location(item.location);
    const RunStatuses& statuses = workspace_.attention().statuses();
    const auto status = statuses.constFind(key);
    return {item.run,
            item.fullLabel,
            item.label,
            item.exportName,
            location.hostName.isEmpty() ? location.host : location.hostName,
            status == statuses.cend() ? RunState::Unknown : status->state,
            notes_.value(key),
            workspace_.energy().of(key),
            workspace_.energy().scope(),
            item.style.colour,
            item.style.customColour,
            item.style.hidden};
}

const std::shared_ptr<const RunRows>& Comparison::allRows() const {
    if (rows_)
        return rows_;
    RunRows rows;
    rows.reserve(workspace_.runs().items().size());
    for (const RunItem& item : workspace_.runs().items())
        rows.push_back(rowOf(item));
    return rows_ = std::make_shared<const RunRows>(std::move(rows));
}

bool Comparison::applyFilter(std::vector<RunItem>& items) {
    rows_.reset();
    const QString& text = workspace_.settings().state().runSearch;
    const bool isNew = text != filter_.text();
    if (isNew)
        filter_ = RunFilter(text);
    const bool knowsNames = filter_.hasConditions() && revision_ == built_.revision &&
                            std::ranges::equal(items, seen_, hasSameNames, &RunItem::run);
    const RunFilter filter = knowsNames ? filter_.spelledOut(vocabulary()) : filter_;
    const RunFilter::Outcome outcome = text.isEmpty() && notes_.isEmpty()
                                           ? RunFilter::Outcome{std::vector<bool>(items.size(), true), {}}
                                           : filter.apply(*allRows(), layout_.showArchived, secondsSince1970());
    for (size_t i = 0; i < items.size(); ++i)
        items[i].matches = outcome.kept[i];
    if (!filter_.hasConditions())
        ageing_.stop();
    else if (!ageing_.isActive())
        ageing_.start(10'000);
    if (std::exchange(problem_, outcome.problem) != outcome.problem || isNew)
        emit filterChanged();
    return filter_.hasConditions();
}

FilterCompletions Comparison::completionsAt(const QString& text, qsizetype cursor) const {
    return FilterCompletions::at(text, cursor, vocabulary(), *allRows());
}

void Comparison::loadNotes(const NotesFile& notes) {
    const auto tidy = [notes](const QJsonObject& json) { return notes.fromJson(json).map(NotesFile::toJson); };
    KeptFile& file = notesFile_.emplace(notes.stored(), tidy, KeptFile::Others::Follow);
    notes_ = notes.fromJson(file.loaded()).value_or(RunNotes());
    if (const std::optional<Error>& problem = file.loadProblem()) // Once there is a window to show it.
        QTimer::singleShot(0, this, [this, error = *problem] { emit failed(error); });
    connect(&file, &KeptFile::failed, this, &Comparison::failed);
    connect(&file, &KeptFile::resolved, this, &Comparison::resolved);
    connect(&file, &KeptFile::changedElsewhere, this, [this, notes](const QJsonObject& json) {
        notes_ = notes.fromJson(json).value_or(RunNotes());
        showNotes();
    });
}

void Comparison::finish() {
    if (notesFile_)
        notesFile_->finish();
}

void Comparison::annotate(const QStringList& keys, const NotesFile::Change& change) {
    for (const QString& key : keys) {
        change(notes_[key]);
        if (notes_[key] == RunNote())
            notes_.remove(key);
    }
    if (notesFile_)
        notesFile_->save([notes = notes_] { return NotesFile::toJson(notes); });
    showNotes();
}

void Comparison::showNotes() {
    workspace_.runs().refilter();
    buildWithin(0);
    emit notesChanged();
}

void Comparison::editLayout(const std::function<void(TableLayout&)>& change) {
    TableLayout layout = layout_;
    change(layout);
    workspace_.settings().set(&WorkspaceState::runTable, layout.toJson());
    followSettings();
}

void Comparison::reveal(const QString& key) {
    RunSelection& runs = workspace_.runs();
    if (noteOf(key).archived)
        editLayout([](TableLayout& layout) { layout.showArchived = true; });
    if (const RunItem* item = runs.find(key); !item || !item->matches)
        runs.search({});
    runs.setHidden({key}, false);
    runs.select(key);
}

void Comparison::followSettings() {
    const WorkspaceState& state = workspace_.settings().state();
    const bool showedArchived = layout_.showArchived;
    if (storedLayout_ != state.runTable) {
        storedLayout_ = state.runTable;
        layout_ = TableLayout::fromJson(storedLayout_);
        buildWithin(0);
        emit layoutChanged();
    }
    if (showedArchived != layout_.showArchived || state.runSearch != filter_.text())
        workspace_.runs().refilter();
}

void Comparison::followRuns() {
    const std::vector<RunItem>& items = workspace_.runs().items();
    if (std::ranges::equal(items, seen_, {}, &RunItem::run))
        return;
    rows_.reset();
    if (!std::ranges::equal(items, seen_, hasSameNames, &RunItem::run))
        ++revision_;
    seen_.clear();
    std::ranges::transform(items, std::back_inserter(seen_), &RunItem::run);
    buildWithin(kTablePauseMs);
}

void Comparison::watch(bool watching) {
    watching_ = watching;
    if (!watching)
        built_.table = std::make_shared<RunTable>(); // It would keep the points of closed runs.
    buildWithin(0);
}

void Comparison::buildWithin(int milliseconds) {
    if ((watching_ || revision_ != built_.revision) && (!due_.isActive() || due_.remainingTime() > milliseconds))
        due_.start(milliseconds);
}

std::function<Comparison::Built()> Comparison::builder(bool withTable) const {
    const RunSelection& runs = workspace_.runs();
    std::vector<bool> listed;
    for (const RunItem& item : runs.items())
        listed.push_back(item.matches);
    return [rows = allRows(), listed, before = built_, revision = revision_, layout = layout_, filter = filter_,
            withTable] {
        Built built{revision == before.revision ? before.vocabulary : RunVocabulary::of(*rows), revision, nullptr};
        RunRows kept;
        QSet<QString> keys; // Two locations may share a run.
        for (size_t i = 0; withTable && i < rows->size(); ++i) {
            if (const RunRow& row = (*rows)[i]; listed[i] && !keys.contains(row.run->key)) {
                keys.insert(row.run->key);
                kept.push_back(row);
            }
        }
        if (withTable)
            built.table = std::make_shared<RunTable>(
                RunTable::make(std::move(kept), layout, built.vocabulary, filter.columns(built.vocabulary)));
        return built;
    };
}

void Comparison::saveCsv(const QString& path) {
    workspace_.saveFile(path, [build = builder(true)](QIODevice& file) { return build().table->writeCsv(file); });
}

} // namespace signalbox
