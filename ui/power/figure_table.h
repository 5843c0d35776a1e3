#pragma once

#include <QStandardItemModel>
#include <QTreeView>

namespace signalbox {

/// Rows of figures that change while they are looked at. It is as high as its rows, up to sixteen, and sorts by value.
class FigureTable : public QTreeView {
    Q_OBJECT

public:
    struct Cell {
        QString text;
        double value = 0; ///< For sorting. In the bar's column it is the bar's length, from 0 to 1.
    };
    struct Row {
        QString key;
        QString name;
        QColor colour; ///< Invalid for a row that sums others.
        std::vector<Cell> cells;
    };

    /// The first title is the names'. With `hasBars` the second column has a bar in each row. Where room is short,
    /// the `dispensable` columns give way, in that order.
    FigureTable(const QStringList& titles, bool hasBars, QList<int> dispensable, QWidget* parent = nullptr);

    void setRows(const std::vector<Row>& rows, const QString& selected);
    /// As shown, with tabs between the cells.
    [[nodiscard]] QStringList lines() const;

signals:
    void chosen(const QString& key);
    /// Empty for none.
    void pointedAt(const QString& key);

protected:
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();

    QStandardItemModel* rows_;
    bool hasBars_;
    QList<int> dispensable_;
    bool filling_ = false;
};

} // namespace signalbox
