#pragma once

#include <QString>

#include <cstdint>
#include <functional>

namespace signalbox {

/// How far a long piece of work has come, in bytes.
struct Progress {
    int64_t done = 0;
    int64_t total = 0;
    QString step = {}; ///< What is being done, where the work has several steps.

    [[nodiscard]] double part() const { return total > 0 ? double(done) / double(total) : 0; }
};

/// Called on the working thread.
using ReportProgress = std::function<void(Progress)>;

} // namespace signalbox
