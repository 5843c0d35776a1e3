#pragma once

#include "core/base/result.h"

#include <QFile>

#include <memory>
#include <string>

namespace signalbox {

/// The record of one scalar, as PyTorch writes it.
[[nodiscard]] std::string scalarRecord(const QString& tag, int64_t step, double wallTime, float value);
/// The record of one text, for TensorBoard's text plugin.
[[nodiscard]] std::string textRecord(const QString& tag, double wallTime, const QString& text);
/// The record that starts an event file.
[[nodiscard]] std::string versionRecord(double wallTime);

/// Writes an ordinary event file, which TensorBoard reads too.
class EventWriter {
public:
    /// Makes the folder, and a new file in it.
    [[nodiscard]] static Result<EventWriter> create(const QString& folder, double wallTime);

    void add(const QString& tag, int64_t step, double wallTime, float value);
    /// Appends what was added, in one write.
    [[nodiscard]] Result<void> flush();

private:
    EventWriter() = default;

    std::unique_ptr<QFile> file_;
    std::string pending_;
};

} // namespace signalbox
