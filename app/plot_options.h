#pragma once

#include "app/command_line.h"
#include "core/power/sensor.h"
#include "core/workspace/chart_settings.h"
#include "ui/charts/figure.h"

#include <QRegularExpression>

namespace signalbox {

/// What `signalbox plot` was asked for.
struct PlotOptions {
    Q_DECLARE_TR_FUNCTIONS(PlotOptions)

public:
    QString output;
    Figure::Format format = Figure::Format::Pdf;
    std::optional<FigureSize> size; ///< Nothing for one that suits the number of panels.
    std::optional<double> dotsPerInch;
    QRegularExpression tags;
    QRegularExpression runs;
    std::optional<QRegularExpression> right;
    bool overlays = false;
    ChartSettings charts;
    CardLayout ranges; ///< For every panel.
    std::optional<Scope> scope;

    static void declare(CommandLine& line);
    /// The status to exit with if there is nothing more to do.
    [[nodiscard]] std::optional<int> read(CommandLine& line, const QStringList& arguments);

private:
    // Each returns what is wrong, or an empty string.
    [[nodiscard]] QString readPatterns(const CommandLine& line);
    [[nodiscard]] QString readFile(const CommandLine& line);
    [[nodiscard]] QString readAxes(const CommandLine& line);
};

} // namespace signalbox
