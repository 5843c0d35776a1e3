#pragma once

#include <QJsonObject>

#include <functional>

// Each measurement returns its figures in milliseconds.
namespace signalbox::benchmark {

/// A zoom from a million steps down to a few hundred and back, beside QLineSeries.
[[nodiscard]] QJsonObject measureRedraw();
/// From appending a record until a chart that holds it has been painted. The log is written to `folder`, and the
/// window opens it as `location`. Appends are up to `longestPause` apart, at random.
[[nodiscard]] QJsonObject measureLatency(const QString& folder, const QString& location, int longestPause);
/// From opening a location until the list holds all its runs and has been painted.
[[nodiscard]] QJsonObject measureRunList(const QString& location, int runs);
/// The longest times for which the GUI thread did not answer.
[[nodiscard]] QJsonObject measureStalls(const QString& folder);

/// Loading a folder of very long runs, then zooming, pointing and smoothing in it.
[[nodiscard]] QJsonObject measureLargeRuns(const QString& folder);

/// The longest stall, and the longest wait for the charts, while the runs are grouped in one way after another.
[[nodiscard]] QJsonObject measureRegrouping(const QString& folder);

/// The longest stalls while the Runs page filters, sorts and plots a sweep of this many runs.
[[nodiscard]] QJsonObject measureComparing(int runs);

/// Runs the event loop until `done`.
void waitUntil(const std::function<bool()>& done);

} // namespace signalbox::benchmark
