#pragma once

#include "ui/charts/readout.h"

#include <QWidget>

namespace signalbox {

/// The table of exact values beside the crosshair. It floats over the window, so a small card does not clip it.
class ReadoutPopup : public QWidget {
    Q_OBJECT

public:
    explicit ReadoutPopup(QWidget* window);

    /// `aimed` is the row that the pointer is on. `anchor` is in the window's coordinates.
    void present(const Frame& frame, std::vector<ReadoutRow> rows, const ReadoutRow& aimed, QPoint anchor);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        QColor colour; ///< Not valid for the row of column titles.
        QStringList cells;
        bool aimed = false;
    };

    [[nodiscard]] static QString headingFor(const Frame& frame, const ReadoutRow& aimed);
    void measure();

    QString heading_;
    std::vector<Row> rows_;
    QString footer_;
    std::vector<int> widths_;
    int rowHeight_ = 0;
};

} // namespace signalbox
