#pragma once

#include "ui/charts/frame.h"

class QWidget;

namespace signalbox {

/// Renders a chart with its title, a caption and its legend as a sharp picture of a fixed width, and hands it to
/// `receive` later on this thread, unless `owner` has gone by then.
void renderChartImage(WorkerPool& pool, const QString& title, const QString& caption, ChartContent content,
                      const Zoom& zoom, QWidget* owner, std::function<void(const QImage&)> receive);

} // namespace signalbox
