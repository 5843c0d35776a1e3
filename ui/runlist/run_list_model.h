#pragma once

#include "core/workspace/workspace.h"

#include <QAbstractListModel>
#include <QTimer>

namespace signalbox {

/// The open locations, each followed by those of its runs that the search finds.
class RunListModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum class Status { None, Live, NotFinite, Loading, Partial, Empty, NoMatch, Failed, Offline };

    struct Row {
        bool isLocation = false;
        size_t location = 0;
        QString place; ///< The location's path. With `key`, it identifies the row.
        QString key;
        QString label;
        RunStyle style;
        Status status = Status::None;

        bool operator==(const Row&) const = default;
    };

    explicit RunListModel(Workspace& workspace, QObject* parent = nullptr);

    [[nodiscard]] const Row& row(const QModelIndex& index) const { return rows_[size_t(index.row())]; }
    [[nodiscard]] QModelIndex indexOf(const QString& key) const;
    [[nodiscard]] static QString word(Status status);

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
    QTimer ageing_; ///< Runs stop being live without any signal.
};

} // namespace signalbox
