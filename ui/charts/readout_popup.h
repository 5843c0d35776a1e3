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
    void present(const Frame& frame, std::vector<ReadoutRow> rows, const ReadoutRow& aimed, QPoint anchor, bool toLeft);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        QColor colour; ///< Not valid for the first row, which has the heading and the titles of the columns.
        QStringList cells;
        bool aimed = false;
    };

    void measure();

    std::vector<Row> rows_;
    QString footer_;
    std::vector<int> widths_;
    size_t strongColumn_ = 0; ///< The one with the height of the line.
    bool endsRagged_ = false;
    int rowHeight_ = 0;
};

} // namespace signalbox
