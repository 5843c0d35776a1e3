#pragma once

#include "ui/metrics/chart_board.h"
#include "ui/metrics/small_dialog.h"

namespace signalbox {

/// Sets the ends of one card's axes.
class RangeDialog : public SmallDialog {
    Q_OBJECT

public:
    RangeDialog(ChartBoard& board, const QString& tag, QWidget* page);

private:
    struct Axis {
        AxisRange CardLayout::*range;
        QLineEdit* low;
        QLineEdit* high;
        bool log;
        bool isClock;
    };

    void addAxis(AxisRange CardLayout::*range, const char* name, const QString& from, const QString& to, bool log,
                 bool isClock = false);
    /// Reads the fields into `card_`.
    void check();
    [[nodiscard]] QString read(const Axis& axis);

    CardLayout card_;
    std::vector<Axis> axes_;
};

} // namespace signalbox
