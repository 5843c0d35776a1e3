#pragma once

#include "core/jobs/progress.h"

#include <QString>

namespace signalbox {

/// A bar on standard error, if that is a terminal. It is wiped when this goes.
class ProgressLine {
public:
    explicit ProgressLine(QString title) : title_(std::move(title)) {}
    ~ProgressLine() { wipe(); }
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    [[nodiscard]] static bool isVisible();
    void show(const Progress& progress);
    void wipe();

private:
    QString title_;
    bool isShown_ = false;
};

} // namespace signalbox
