#include "ui/runs/table_actions.h"

#include "core/workspace/attention.h"
#include "core/workspace/comparison.h"
#include "core/workspace/workspace.h"
#include "ui/runs/field_picker.h"
#include "ui/widgets/controls.h"

#include <QFileDialog>
#include <QMenu>

namespace signalbox {
namespace {

constexpr size_t kUsualBest = 10;

std::vector<RunField> withFigures(std::vector<RunField> fields) {
    using enum RunField::Kind;
    fields.insert(fields.end(), {{Steps}, {Duration}, {Energy}});
    return fields;
}

} // namespace

TableActions::TableActions(Workspace& workspace, QWidget* page)
    : QObject(page), workspace_(workspace), comparison_(workspace.comparison()), page_(page),
      best_(new QMenu(tr("Keep the &best"), page)) {
    const auto flip = [this](bool TableLayout::*flag) {
        return
            [this, flag] { comparison_.editLayout([flag](TableLayout& layout) { layout.*flag = !(layout.*flag); }); };
    };
    for (QAction* made :
         {makeAction(this, "starRun", tr("S&tar"), Qt::CTRL | Qt::Key_B, [this] { toggle(&RunNote::starred); }),
          makeAction(this, "archiveRun", tr("Archi&ve"), {}, [this] { toggle(&RunNote::archived); }),
          makeAction(this, "showArchived", tr("Show archived runs"), {}, flip(&TableLayout::showArchived)),
          makeAction(this, "onlyDiffering", tr("Only what differs"), Qt::CTRL | Qt::SHIFT | Qt::Key_D,
                     flip(&TableLayout::onlyDiffering))})
        made->setCheckable(true);
    const QList<QAction*> plain{makeAction(this, "cloneRun", tr("Clone its config"), {},
                                           [this] {
                                               if (const QString job = selectedJob(); !job.isEmpty())
                                                   emit cloneRequested(job);
                                               else if (config_)
                                                   emit copyRequested(*config_);
                                           }),
                                makeAction(this, "exportTable", tr("Export as CSV…"), {}, [this] { exportCsv(); }),
                                // The page does these, since it has the parts that they need.
                                makeAction(this, "editNote", tr("Write a &note"), {}, [] {}),
                                makeAction(this, "chooseColumns", tr("Columns…"), {}, [] {}),
                                makeAction(this, "chooseSorting", tr("Sort by…"), {}, [] {}),
                                makeAction(this, "chooseRanking", tr("By another metric…"), {}, [] {})};
    connect(best_, &QMenu::aboutToShow, this, &TableActions::fillBestMenu);
    connect(&workspace.runs(), &RunSelection::changed, this, &TableActions::refresh);
    connect(&workspace.attention(), &Attention::changed, this, &TableActions::refresh);
    connect(&comparison_, &Comparison::notesChanged, this, &TableActions::refresh);
    connect(&comparison_, &Comparison::layoutChanged, this, &TableActions::refresh);
    refresh();
}

QAction* TableActions::action(const char* name) const {
    return findChild<QAction*>(QLatin1String(name));
}

void TableActions::addRunActions(QMenu& menu) const {
    menu.addActions({action("starRun"), action("editNote"), action("archiveRun"), action("cloneRun")});
}

void TableActions::addTableActions(QMenu& menu) const {
    menu.addActions(
        {action("chooseColumns"), action("chooseSorting"), action("onlyDiffering"), action("showArchived")});
    menu.addSeparator();
    menu.addAction(action("exportTable"));
}

void TableActions::addColumnActions(QMenu& menu, const RunField& field) {
    if (field.isMetric() || field.kind == RunField::Kind::Energy || field.kind == RunField::Kind::Duration) {
        menu.addAction(tr("Keep the lowest %Ln", nullptr, kUsualBest), this,
                       [=, this] { keepBest(kUsualBest, field, true); });
        menu.addAction(tr("Keep the highest %Ln", nullptr, kUsualBest), this,
                       [=, this] { keepBest(kUsualBest, field, false); });
    }
    if (field.kind != RunField::Kind::Name && showsColumn(field))
        menu.addAction(tr("Hide this column"), this, [this, field] { toggleColumn(field); });
    menu.addAction(action("chooseColumns"));
}

void TableActions::refresh() {
    const RunItem* item = workspace_.runs().find(workspace_.runs().selected());
    const RunNote note = comparison_.noteOf(workspace_.runs().selected());
    for (const char* name : {"starRun", "archiveRun", "editNote"})
        action(name)->setEnabled(item != nullptr);
    for (const char* name : {"exportTable", "chooseColumns", "chooseSorting"})
        action(name)->setEnabled(!workspace_.runs().items().empty());
    action("starRun")->setChecked(note.starred);
    action("archiveRun")->setChecked(note.archived);
    lookForConfig();
    action("cloneRun")->setEnabled(config_ || !selectedJob().isEmpty());
    action("showArchived")->setChecked(comparison_.layout().showArchived);
    action("onlyDiffering")->setChecked(comparison_.layout().onlyDiffering);
}

QString TableActions::selectedJob() const {
    const RunItem* item = workspace_.runs().selectedOrOnly();
    const Job* job = item ? workspace_.jobs().find(workspace_.attention().statusOf(item->run->key).job) : nullptr;
    return job && job->origin == Job::Origin::Signalbox && !job->folder.isEmpty() ? job->key() : QString();
}

void TableActions::lookForConfig() {
    const RunItem* item = workspace_.runs().selectedOrOnly();
    const QString host = item ? item->run->key.section(u':', 0, 0) : QString();
    const bool canLook = item && (host == kLocalId || workspace_.hosts().status(host).link.isUp());
    if (const QString key = canLook ? item->run->key : QString(); std::exchange(lookedAt_, key) == key)
        return;
    config_.reset();
    looking_.reset();
    if (!canLook)
        return;
    HostMonitor& monitor = workspace_.hosts().monitor(host);
    const std::string path = joinPath(item->run->folder(), ConfigSource::kUsualName);
    looking_.emplace(monitor.pool(),
                     [this, file = Location::on(monitor.profile(), QString::fromStdString(path))](bool isThere) {
                         config_ = isThere ? std::optional(file) : std::nullopt;
                         action("cloneRun")->setEnabled(isThere || !selectedJob().isEmpty());
                     });
    looking_->request([target = monitor.host(), path](const CancelToken& cancel) {
        return !cancel.cancelled() && target->resolve(path, cancel).has_value();
    });
}

void TableActions::toggle(bool RunNote::*flag) {
    const bool value = !(comparison_.noteOf(workspace_.runs().selected()).*flag);
    QStringList keys = workspace_.runs().chosen();
    const auto isOutOfSight = [this](const QString& key) {
        const RunItem* item = workspace_.runs().find(key);
        return !item || !item->matches;
    };
    // Runs stay selected while the filter leaves them out. If all are gone, this undoes archiving them.
    if (!std::ranges::all_of(std::as_const(keys), isOutOfSight))
        keys.removeIf(isOutOfSight);
    comparison_.annotate(keys, [flag, value](RunNote& note) { note.*flag = value; });
    if (flag == &RunNote::archived && value && !comparison_.layout().showArchived)
        emit comparison_.done(
            tr("Archived %Ln run(s). Runs ▸ Table ▸ Show archived runs brings them back.", nullptr, int(keys.size())));
}

std::vector<RunField> TableActions::metrics() const {
    const std::vector<RunField>& shown = comparison_.table()->metrics;
    return comparison_.layout().metrics.value_or(shown.empty() ? comparison_.vocabulary().usualMetrics() : shown);
}

std::optional<RunField> TableActions::rankedBy() const {
    if (const std::optional<FilterRanking> ranking = comparison_.filter().ranking())
        return ranking->subject.field;
    if (comparison_.layout().sortedBy.isMetric())
        return comparison_.layout().sortedBy;
    const std::vector<RunField> chosen = metrics();
    return chosen.empty() ? std::nullopt : std::optional(chosen.front());
}

void TableActions::keepBest(size_t count, const RunField& field, bool lowestFirst) {
    workspace_.runs().search(comparison_.filter().keeping(count, field, lowestFirst));
    if (count > 0)
        comparison_.editLayout([&](TableLayout& layout) {
            layout.sortedBy = field;
            layout.descending = !lowestFirst;
        });
}

void TableActions::fillBestMenu() {
    best_->clear();
    const std::optional<FilterRanking> ranking = comparison_.filter().ranking();
    if (const std::optional<RunField> field = rankedBy()) {
        const bool lowestFirst = ranking ? ranking->lowestFirst : field->lowerIsBetter();
        const auto offer = [&](const QString& text, size_t count, bool lowest, bool isSo) {
            QAction* choice = best_->addAction(text, this, [=, this] { keepBest(count, *field, lowest); });
            choice->setCheckable(true);
            choice->setChecked(isSo);
        };
        best_->addAction(withoutMnemonic(tr("By %1").arg(field->title().left(80))))->setEnabled(false);
        for (const size_t count : {1, 3, 5, 10, 20, 50})
            offer(tr("The best %Ln", nullptr, int(count)), count, lowestFirst, ranking && ranking->count == count);
        offer(tr("All runs"), 0, lowestFirst, !ranking);
        best_->addSeparator();
        if (ranking)
            offer(tr("Lower is better"), ranking->count, !lowestFirst, lowestFirst);
    }
    best_->addAction(action("chooseRanking"));
}

bool TableActions::showsColumn(const RunField& field) const {
    return field.isMetric() ? std::ranges::count(metrics(), field) > 0
                            : !comparison_.layout().hiddenColumns.contains(field.id());
}

void TableActions::toggleColumn(const RunField& field) {
    comparison_.editLayout([&](TableLayout& layout) {
        if (field.isMetric()) {
            layout.metrics = metrics();
            if (std::erase(*layout.metrics, field) == 0)
                layout.metrics->push_back(field);
        } else if (!layout.hiddenColumns.removeOne(field.id())) {
            layout.hiddenColumns.append(field.id());
        }
    });
}

void TableActions::pickColumns(QWidget& anchor) {
    using enum RunField::Kind;
    std::vector<RunField> first = withFigures(metrics());
    first.insert(first.end(), {{State}, {Host}, {Updated}, {Note}});
    new FieldPicker(anchor,
                    {first, comparison_.vocabulary(), [this](const RunField& field) { return showsColumn(field); }},
                    [this](const RunField& field) { toggleColumn(field); });
}

void TableActions::pickSorting(QWidget& anchor, const std::function<void(const RunField&)>& sort) {
    using enum RunField::Kind;
    std::vector<RunField> first = withFigures(metrics());
    first.insert(first.end(), {{Name}, {State}, {Host}, {Updated}, {Starred}});
    new FieldPicker(anchor, {first, {comparison_.vocabulary().hparams, {}}}, sort);
}

void TableActions::pickRanking(QWidget& anchor) {
    new FieldPicker(anchor, {withFigures(metrics()), {{}, comparison_.vocabulary().tags}},
                    [this](const RunField& field) {
                        const std::optional<FilterRanking> ranking = comparison_.filter().ranking();
                        keepBest(ranking ? ranking->count : kUsualBest, field, field.lowerIsBetter());
                    });
}

void TableActions::pickPlotAxis(QWidget& anchor, bool isMetric) {
    const RunVocabulary& names = comparison_.vocabulary();
    new FieldPicker(anchor,
                    {withFigures(isMetric ? metrics() : comparison_.table()->differing),
                     {isMetric ? QStringList() : names.hparams, names.tags}},
                    [this, isMetric](const RunField& field) {
                        comparison_.editLayout(
                            [&](TableLayout& layout) { (isMetric ? layout.plotY : layout.plotX) = field; });
                    });
}

void TableActions::exportCsv() {
    auto* dialog = new QFileDialog(page_->window(), {}, QDir::homePath(), tr("CSV files (*.csv)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("csv");
    dialog->selectFile("runs.csv");
    connect(dialog, &QFileDialog::fileSelected, &comparison_, &Comparison::saveCsv);
    dialog->open();
}

} // namespace signalbox
