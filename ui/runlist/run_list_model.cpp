#include "ui/runlist/run_list_model.h"

#include "core/base/clock.h"
#include "core/base/plain_text.h"
#include "core/workspace/attention.h"
#include "core/workspace/comparison.h"
#include "ui/theme/numbers.h"
#include "ui/theme/theme.h"

namespace signalbox {
namespace {

using Status = RunListModel::Status;

Status statusOf(const LogSnapshot& logs) {
    if (logs.failure)
        return Status::Failed;
    if (logs.phase == LogSnapshot::Phase::Searching || logs.phase == LogSnapshot::Phase::Loading)
        return Status::Loading;
    if (logs.phase == LogSnapshot::Phase::Cancelled)
        return Status::Partial;
    return logs.runs.empty() ? Status::Empty : Status::None;
}

} // namespace

RunListModel::RunListModel(Workspace& workspace, QObject* parent) : QAbstractListModel(parent), workspace_(workspace) {
    connect(&workspace.runs(), &RunSelection::changed, this, &RunListModel::refresh);
    connect(&workspace.locations(), &OpenLocations::changed, this, &RunListModel::refresh);
    // Queued, because these also change while the list of runs is being rebuilt.
    connect(&workspace.attention(), &Attention::changed, this, &RunListModel::refresh, Qt::QueuedConnection);
    connect(&workspace.comparison(), &Comparison::notesChanged, this, &RunListModel::refresh, Qt::QueuedConnection);
    refresh();
}

std::vector<RunListModel::Row> RunListModel::currentRows() const {
    const OpenLocations& locations = workspace_.locations();
    const std::vector<RunItem>& items = workspace_.runs().items();
    const RunStatuses& statuses = workspace_.attention().statuses();
    std::vector<Row> rows;
    rows.reserve(items.size() + locations.size());
    auto item = items.begin();
    for (size_t index = 0; index < locations.size(); ++index) {
        const Location& location = locations.location(index);
        const QString label = printable(location.name.isEmpty() ? location.shortPath() : location.name);
        const QString place = location.fullPath();
        const bool cutOff = locations.isCutOff(index);
        const Status own = cutOff ? Status::Offline : statusOf(locations.logs(index));
        rows.push_back({true, index, place, {}, label, {}, own});
        for (; item != items.end() && item->location == index; ++item) {
            if (!item->matches)
                continue;
            const auto status = statuses.constFind(item->run->key);
            // While a location loads, "Unknown" beside each run would look like a lost link.
            const bool isJudged =
                status != statuses.cend() && (own != Status::Loading || status->state != RunState::Unknown);
            rows.push_back({false, index, place, item->run->key, item->label, item->style, Status::None,
                            isJudged ? std::optional(status->state) : std::nullopt,
                            workspace_.comparison().noteOf(item->run->key).starred});
        }
        if (rows.back().isLocation && rows.back().status == Status::None)
            rows.back().status = Status::NoMatch;
    }
    return rows;
}

void RunListModel::refresh() {
    std::vector<Row> rows = currentRows();
    if (rows == rows_)
        return;
    const auto identity = [](const Row& row) { return std::tie(row.key, row.place); };
    if (std::ranges::equal(rows, rows_, {}, identity, identity)) {
        rows_ = std::move(rows);
        emit dataChanged(index(0), index(rowCount() - 1));
        return;
    }
    // A change of layout, unlike a reset, keeps the selection and an open editor with their rows.
    emit layoutAboutToBeChanged();
    const QModelIndexList before = persistentIndexList();
    QHash<std::pair<QString, QString>, int> places;
    for (size_t i = 0; i < rows.size() && !before.isEmpty(); ++i)
        places.insert({rows[i].key, rows[i].place}, int(i));
    QModelIndexList after;
    for (const QModelIndex& old : before) {
        const int place = places.value({row(old).key, row(old).place}, -1);
        after.append(place < 0 ? QModelIndex() : createIndex(place, 0));
    }
    rows_ = std::move(rows);
    changePersistentIndexList(before, after);
    emit layoutChanged();
}

QModelIndex RunListModel::indexOf(const QString& key) const {
    const auto found = std::ranges::find(rows_, key, &Row::key);
    return found == rows_.end() || key.isEmpty() ? QModelIndex() : index(int(found - rows_.begin()));
}

QString RunListModel::word(const Row& row) {
    switch (row.status) {
    case Status::Loading: return tr("Loading");
    case Status::Partial: return tr("Incomplete");
    case Status::NoMatch: return tr("No match");
    case Status::Empty: return tr("No logs");
    case Status::Failed: return tr("Error");
    case Status::Offline: return tr("Offline");
    case Status::None: break;
    }
    return row.state ? wordOf(*row.state) : QString();
}

int RunListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(rows_.size());
}

QString RunListModel::toolTip(const Row& row) const {
    const RunItem* item = workspace_.runs().find(row.key);
    if (!item)
        return printable(row.place);
    Location place = workspace_.locations().location(item->location);
    place.path = item->run->key.section(u':', 1);
    QStringList lines{
        printable(place.fullPath()), tr("Tags: %L1 · Points: %L2").arg(item->run->series.size()).arg(item->run->points),
        tr("Last written %1 ago").arg(Numbers::roughDuration(secondsSince1970() - item->run->modifiedTime))};
    lines << workspace_.attention().statusOf(row.key).cause.text()
          << workspace_.comparison().noteOf(row.key).text.left(300);
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QVariant RunListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Row& entry = row(index);
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: return entry.label;
    case Qt::AccessibleDescriptionRole: return word(entry);
    case Qt::ToolTipRole: return plainToolTip(toolTip(entry));
    case Qt::CheckStateRole:
        return entry.isLocation ? QVariant() : QVariant(entry.style.hidden ? Qt::Unchecked : Qt::Checked);
    default: return {};
    }
}

bool RunListModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || row(index).isLocation)
        return false;
    const Row entry = row(index);
    if (role == Qt::EditRole && value.toString() != entry.label)
        workspace_.runs().rename(entry.key, value.toString());
    else if (role == Qt::CheckStateRole)
        workspace_.runs().setHidden({entry.key}, value.toInt() == Qt::Unchecked);
    return role == Qt::EditRole || role == Qt::CheckStateRole;
}

Qt::ItemFlags RunListModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags usual = QAbstractListModel::flags(index);
    return index.isValid() && !row(index).isLocation ? usual | Qt::ItemIsEditable | Qt::ItemIsUserCheckable : usual;
}

} // namespace signalbox
