#include "ui/runlist/run_list_model.h"

#include "core/base/clock.h"
#include "core/base/plain_text.h"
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
    connect(&ageing_, &QTimer::timeout, this, &RunListModel::refresh);
    ageing_.setSingleShot(true);
    refresh();
}

std::vector<RunListModel::Row> RunListModel::currentRows() const {
    const OpenLocations& locations = workspace_.locations();
    const std::vector<RunItem>& items = workspace_.runs().items();
    const double time = secondsSince1970();
    std::vector<Row> rows;
    rows.reserve(items.size() + locations.size());
    auto item = items.begin();
    for (size_t index = 0; index < locations.size(); ++index) {
        const Location& location = locations.location(index);
        const QString label = printable(location.name.isEmpty() ? location.shortPath() : location.name);
        const QString place = location.fullPath();
        const bool cutOff = locations.isCutOff(index);
        rows.push_back({true, index, place, {}, label, {}, cutOff ? Status::Offline : statusOf(locations.logs(index))});
        for (; item != items.end() && item->location == index; ++item) {
            const Status live = !cutOff && isLive(*item->run, time) ? Status::Live : Status::None;
            if (item->matches)
                rows.push_back({false, index, place, item->run->key, item->label, item->style,
                                item->run->lossIsBroken ? Status::NotFinite : live});
        }
        if (rows.back().isLocation && rows.back().status == Status::None)
            rows.back().status = Status::NoMatch;
    }
    return rows;
}

void RunListModel::refresh() {
    std::vector<Row> rows = currentRows();
    if (std::ranges::count(rows, Status::Live, &Row::status) > 0)
        ageing_.start(5000);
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

QString RunListModel::word(Status status) {
    switch (status) {
    case Status::Live: return tr("Live");
    case Status::NotFinite: return QStringLiteral("NaN");
    case Status::Loading: return tr("Loading");
    case Status::Partial: return tr("Incomplete");
    case Status::NoMatch: return tr("No match");
    case Status::Empty: return tr("No logs");
    case Status::Failed: return tr("Error");
    case Status::Offline: return tr("Offline");
    case Status::None: break;
    }
    return {};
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
    if (item->run->lossIsBroken)
        lines.append(tr("The latest value of a loss is NaN or infinite."));
    return lines.join(u'\n');
}

QVariant RunListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Row& entry = row(index);
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: return entry.label;
    case Qt::AccessibleDescriptionRole: return word(entry.status);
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
