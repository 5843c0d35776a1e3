#pragma once

#include "core/attention/run_state.h"
#include "core/workspace/workspace.h"

#include <QAbstractListModel>
#include <QTimer>

namespace signalbox {

/// The open locations, each followed by those of its runs that the filter keeps.
class RunListModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// Of a location.
    enum class Status { None, Loading, Partial, Empty, NoMatch, Failed, Offline };

    struct Row {
        bool isLocation = false;
        size_t location = 0;
        QString place; ///< The location's path. With `key`, it identifies the row.
        QString key;
        QString label;
        RunStyle style;
        Status status = Status::None;
        std::optional<RunState> state = {}; ///< Of a run, once it has been judged.
        bool starred = false;

        bool operator==(const Row&) const = default;
    };

    explicit RunListModel(Workspace& workspace, QObject* parent = nullptr);

    [[nodiscard]] const Row& row(const QModelIndex& index) const { return rows_[size_t(index.row())]; }
    [[nodiscard]] QModelIndex indexOf(const QString& key) const;
    [[nodiscard]] static QString word(const Row& row);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    void refresh();
    [[nodiscard]] std::vector<Row> currentRows() const;
    [[nodiscard]] QString toolTip(const Row& row) const;

    Workspace& workspace_;
    std::vector<Row> rows_;
};

} // namespace signalbox
