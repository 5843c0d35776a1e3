#pragma once

#include "core/workspace/comparison.h"

#include <QAbstractTableModel>

namespace signalbox {

/// A RunTable for a view.
class RunTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit RunTableModel(Workspace& workspace, QObject* parent = nullptr);

    /// It resets only if the runs, their order or the columns differ.
    void setTable(RunTablePtr table);
    [[nodiscard]] const RunRow& row(int place) const { return table_->rows[size_t(place)]; }
    [[nodiscard]] const RunField& field(int column) const { return table_->columns[size_t(column)]; }
    /// -1 if there is none.
    [[nodiscard]] int rowOf(const QString& key) const { return table_->places.value(key, -1); }

    /// A value as the window shows it. Empty where the run has none.
    [[nodiscard]] static QString textOf(const RunField& field, const RunRow& row);
    /// The same for a hyperparameter, with all its digits.
    [[nodiscard]] static QString textOf(const FieldValue& value);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    static constexpr int kMostColumns = 500;

private:
    [[nodiscard]] bool holdsNumbers(int column) const;
    [[nodiscard]] QString toolTip(const RunField& field, const RunRow& row) const;

    Workspace& workspace_;
    RunTablePtr table_ = std::make_shared<RunTable>();
};

} // namespace signalbox
