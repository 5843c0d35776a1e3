#pragma once

#include <QJsonObject>

#include <functional>

// Each measurement returns its figures in milliseconds.
namespace signalbox::benchmark {

/// A zoom from a million steps down to a few hundred and back, beside QLineSeries.
[[nodiscard]] QJsonObject measureRedraw();
/// From appending a record until a chart that holds it has been painted.
[[nodiscard]] QJsonObject measureLatency();
/// The longest times for which the GUI thread did not answer.
[[nodiscard]] QJsonObject measureStalls(const QString& folder);

/// Runs the event loop until `done`.
void waitUntil(const std::function<bool()>& done);

} // namespace signalbox::benchmark
