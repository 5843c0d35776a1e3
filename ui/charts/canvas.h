#pragma once

#include "core/base/worker_pool.h"
#include "ui/charts/stroke.h"

#include <QImage>

namespace signalbox {

/// Paints the strokes, the first at the bottom, on a transparent image. QPainter takes a thousand times as long
/// over jagged antialiased lines.
[[nodiscard]] QImage paintStrokes(const std::vector<const Stroke*>& strokes, QSize size, WorkerPool& pool);

} // namespace signalbox
