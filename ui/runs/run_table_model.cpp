#include "ui/runs/run_table_model.h"

#include "core/base/clock.h"
#include "core/base/plain_text.h"
#include "core/workspace/attention.h"
#include "core/workspace/workspace.h"
#include "ui/theme/numbers.h"
#include "ui/theme/quantities.h"
#include "ui/theme/theme.h"

#include <QDateTime>
#include <QLocale>

namespace signalbox {

RunTableModel::RunTableModel(Workspace& workspace, QObject* parent)
    : QAbstractTableModel(parent), workspace_(workspace) {}

void RunTableModel::setTable(RunTablePtr table) {
    const auto keyOfRow = [](const RunRow& row) -> const QString& { return row.run->key; };
    if (table->columns == table_->columns && std::ranges::equal(table->rows, table_->rows, {}, keyOfRow, keyOfRow)) {
        table_ = std::move(table);
        if (rowCount() > 0)
            emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    table_ = std::move(table);
    endResetModel();
}

QString RunTableModel::textOf(const FieldValue& value) {
    return value && value->typeId() == QMetaType::Double ? Numbers::exact(value->toDouble())
                                                         : printable(plainTextOf(value));
}

QString RunTableModel::textOf(const RunField& field, const RunRow& row) {
    using enum RunField::Kind;
    const FieldValue value = field.of(row);
    if (!value)
        return {};
    switch (field.kind) {
    case Host: return row.host == kLocalId ? tr("This computer") : printable(row.host);
    case State: return wordOf(row.state);
    case Steps: return QLocale().toString(value->toDouble(), 'f', 0);
    case Duration: return Numbers::duration(std::round(value->toDouble()));
    case Updated:
        return tr("%1 ago").arg(Numbers::roughDuration(std::max(secondsSince1970() - value->toDouble(), 0.0)));
    case Energy: return Quantities::energy(value->toDouble() * 3600);
    case Note: return printable(row.note.text.left(200).simplified());
    default: return field.isMetric() ? Numbers::rounded(value->toDouble()) : textOf(value);
    }
}

int RunTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(table_->rows.size());
}

int RunTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : std::min(int(table_->columns.size()), kMostColumns);
}

bool RunTableModel::holdsNumbers(int column) const {
    using enum RunField::Kind;
    const RunField& shown = field(column);
    for (int place = 0; shown.kind == Hparam && place < std::min(rowCount(), 50); ++place) {
        if (const FieldValue value = shown.of(row(place)); value && value->isValid())
            return value->typeId() == QMetaType::Double;
    }
    return shown.isMetric() || (shown.kind >= Steps && shown.kind <= Energy);
}

QString RunTableModel::toolTip(const RunField& field, const RunRow& row) const {
    using enum RunField::Kind;
    switch (field.kind) {
    case Name: return row.label;
    case State: return workspace_.attention().statusOf(row.run->key).cause.text();
    case Updated:
        return QLocale().toString(QDateTime::fromSecsSinceEpoch(qint64(row.run->modifiedTime)), QLocale::ShortFormat);
    case Energy: return titleOf(row.scope);
    case Note: return row.note.text;
    default: return field.kind >= Hparam ? textOf(field.of(row)) : QString();
    }
}

QVariant RunTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const RunRow& run = row(index.row());
    switch (role) {
    case Qt::DisplayRole: return textOf(field(index.column()), run);
    case Qt::EditRole: return index.column() == 0 ? run.shortLabel : QVariant();
    case Qt::TextAlignmentRole: return headerData(index.column(), Qt::Horizontal, role);
    case Qt::AccessibleDescriptionRole:
        return index.column() > 0  ? QString()
               : run.note.archived ? tr("Archived")
               : run.note.starred  ? tr("Starred")
                                   : "";
    case Qt::ToolTipRole: {
        const QString text = toolTip(field(index.column()), run);
        return text.isEmpty() ? QVariant() : plainToolTip(text);
    }
    default: return {};
    }
}

QVariant RunTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    switch (role) {
    case Qt::DisplayRole: return field(section).title();
    case Qt::ToolTipRole: return plainToolTip(tr("In a filter: %1").arg(printable(field(section).id())));
    case Qt::TextAlignmentRole: return int(Qt::AlignVCenter | (holdsNumbers(section) ? Qt::AlignRight : Qt::AlignLeft));
    default: return {};
    }
}

Qt::ItemFlags RunTableModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == 0);
}

bool RunTableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (index.column() != 0 || role != Qt::EditRole)
        return false;
    if (const RunRow& run = row(index.row()); value.toString() != run.shortLabel)
        workspace_.runs().rename(run.run->key, value.toString());
    return true;
}

} // namespace signalbox
