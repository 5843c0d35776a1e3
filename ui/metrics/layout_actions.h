#pragma once

#include "ui/metrics/chart_board.h"

#include <QMenu>

namespace signalbox {

/// The actions that overlay tags on the current chart, set its ranges, and choose the baseline.
class LayoutActions : public QObject {
    Q_OBJECT

public:
    /// `page` is the parent of dialogs.
    LayoutActions(ChartBoard& board, QWidget* page);

    void addTo(QMenu& menu) const;

private:
    void askOverlay();
    void listOverlaid();
    void askBaseline();
    void refresh();

    ChartBoard& board_;
    QWidget* page_;
    QAction* overlay_;
    QMenu* overlaid_;
    QAction* ranges_;
    QMenu* baseline_;
    QAction* pinSelected_;
    QAction* subtract_;
    QAction* unpin_;
};

} // namespace signalbox
