#pragma once

#include "tests/ui/test_window.h"
#include "ui/power/figure_table.h"
#include "ui/power/power_charts.h"
#include "ui/power/power_summary.h"

namespace signalbox::testing {

/// The window, with what a user reads on its Power page.
class PowerWindow : public TestWindow {
public:
    using TestWindow::TestWindow;

    /// Each as "title: figure, note".
    [[nodiscard]] QStringList tiles() {
        QStringList texts;
        for (const Section* tile : find<PowerSummary>().findChildren<Section*>()) {
            if (tile->isVisible())
                texts.append(tile->accessibleName());
        }
        return texts;
    }
    [[nodiscard]] ChartView& watts() { return find<PowerCharts>().watts(); }
    [[nodiscard]] ChartView& metric() { return find<PowerCharts>().metric(); }
};

} // namespace signalbox::testing
