#pragma once

#include "ui/runs/run_table_model.h"

#include <QTableView>

namespace signalbox {

/// The table of runs. The names stay in view while it scrolls sideways, and its selection is that of all pages.
class RunTableView : public QTableView {
    Q_OBJECT

public:
    explicit RunTableView(Workspace& workspace, QWidget* parent = nullptr);

    [[nodiscard]] const RunTableModel& runs() const { return *model_; }
    /// Sorts by a column, or the other way round if it is sorted by that.
    void sortBy(const RunField& field);
    void renameCurrent();
    /// Takes the focus, and selects the first row unless one is selected.
    void enter();
    /// A row goes on past its last column, to the edge.
    [[nodiscard]] QModelIndex indexAt(const QPoint& place) const override;

signals:
    void columnMenuRequested(const signalbox::RunField& field, QPoint place);
    void rowMenuRequested(QPoint place);
    void opened();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void updateGeometries() override;
    void scrollTo(const QModelIndex& index, ScrollHint hint) override;

private:
    void setUp(QTableView& view);
    void refresh();
    void fitColumns();
    [[nodiscard]] int endOfColumns() const;
    void followSelection(bool reveal);
    void publishSelection();

    Workspace& workspace_;
    RunTableModel* model_;
    QTableView* names_;          ///< Lies over the first column.
    QHash<QString, int> widths_; ///< By RunField::id(). They only grow, unless the user has set them.
    QSet<QString> setByUser_;
    QStringList followed_;
    bool isFollowing_ = false;
    bool wasChosenElsewhere_ = false; ///< On another page, so the row is still to be brought into view.
    QTimer ageing_;
};

} // namespace signalbox
