#pragma once

#include "ui/metrics/chart_board.h"

#include <QWidget>

namespace signalbox {

/// A line above the charts for what the run list cannot say: the baseline, and the colours of groups. It shows only
/// while there are any.
class GroupLegend : public QWidget {
    Q_OBJECT

public:
    explicit GroupLegend(ChartBoard& board, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Entry {
        QString text;
        std::optional<RunStyle> style; ///< Nothing for a remark.
        QRect box = {};
    };

    void refresh();
    void arrange();

    ChartBoard& board_;
    std::vector<Entry> entries_;
    std::vector<Entry> placed_;
};

} // namespace signalbox
