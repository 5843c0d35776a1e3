#pragma once

#include "ui/runlist/run_list_model.h"

#include <QListView>

namespace signalbox {

/// The list of runs: a swatch shows or hides, Alt with it solos, and the pointer highlights a run in the charts.
class RunView : public QListView {
    Q_OBJECT

public:
    explicit RunView(Workspace& workspace, QWidget* parent = nullptr);

    [[nodiscard]] const RunListModel& runs() const { return *model_; }
    [[nodiscard]] QStringList selectedKeys() const;
    /// Hides the selected runs, or shows them if they all are hidden.
    void toggleSelected();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    /// True if the click was on a swatch or a location's cross.
    bool handleClick(const QMouseEvent& event);
    void revealNewLocation();
    /// After the rows have changed.
    void keepPlace();
    void followSelection();
    void publishSelection();

    Workspace& workspace_;
    RunListModel* model_;
    QPersistentModelIndex opening_; ///< A location that is kept at the top while its runs arrive.
    QPersistentModelIndex topRow_;
    int topRowOffset_ = 0;
    QStringList followed_; ///< The selection of all pages, as it was last shown here.
    bool isFollowing_ = false;
    bool pressHandled_ = false;
    QTimer hoverDelay_;
    QString hovered_;
};

} // namespace signalbox
