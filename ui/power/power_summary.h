#pragma once

#include "ui/power/power_figures.h"

#include <QWidget>

class QGridLayout;

namespace signalbox {

/// The headline figures of one run, each on a tile with what it rests on.
class PowerSummary : public QWidget {
    Q_OBJECT

public:
    explicit PowerSummary(QWidget* parent = nullptr);

    /// `figures` are those of `scope`, within `window`. `live` is the widest scope that is being recorded.
    void present(const PoweredRun& run, const RunFigures& figures, Scope scope, const Interval& window,
                 const Tariff& tariff, std::optional<Scope> live);
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Tile;

    void arrange();

    QGridLayout* grid_;
    std::vector<Tile*> tiles_;
    size_t used_ = 0;
    std::pair<size_t, size_t> arranged_; ///< How many tiles, in how many columns.
};

} // namespace signalbox
