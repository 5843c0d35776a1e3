#pragma once

#include "tests/support/event_records.h"
#include "tests/support/log_folder.h"

#include <QDateTime>
#include <QFile>

#include <cmath>

// Outputs as real programs leave them, and logs that end at a chosen time.
namespace signalbox::testing {

inline constexpr const char* kGpuMemoryOutput = R"(epoch 3
Traceback (most recent call last):
  File "train.py", line 40, in <module>
    loss.backward()
torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB
)";
inline constexpr const char* kPreemptedOutput =
    "epoch 7\nslurmstepd: error: *** JOB 4711 ON n1 CANCELLED AT 2023-11-14T22:15:00 DUE TO PREEMPTION ***\n";
inline constexpr const char* kFinishedOutput = "Epoch 9: 100%\n`Trainer.fit` stopped: `max_epochs=10` reached.\n";

/// Gives the file the time `time`, in seconds since 1970.
inline void writeOutput(LogFolder& folder, const QString& name, std::string_view text, double time) {
    folder.write(name, text);
    QFile file(folder.path(name));
    if (!file.open(QIODevice::Append) ||
        !file.setFileTime(QDateTime::fromSecsSinceEpoch(qint64(time)), QFile::FileModificationTime))
        qFatal("The time of %s cannot be set.", qUtf8Printable(name));
}

inline void logPoint(LogFolder& folder, const QString& run, std::string_view tag, int64_t step, double time,
                     double value) {
    folder.append(eventFile(run), summaryRecord(step, time, simpleValue(tag, float(value))));
}

/// Steps 0 to 9 of a falling loss, a second apart, the last at `end`.
inline void logRun(LogFolder& folder, const QString& run, double end) {
    for (int step = 0; step < 10; ++step)
        logPoint(folder, run, "loss", step, end - 9 + step, 10 - step);
}

} // namespace signalbox::testing
