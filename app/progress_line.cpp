#include "app/progress_line.h"

#include "core/base/plain_text.h"

#include <algorithm>
#include <cstdio>
#include <utility>

#include <unistd.h>

namespace signalbox {

bool ProgressLine::isVisible() {
    return isatty(STDERR_FILENO) != 0;
}

void ProgressLine::wipe() {
    if (std::exchange(isShown_, false))
        fputs("\r\x1b[K", stderr);
}

void ProgressLine::show(const Progress& progress) {
    constexpr int kWidth = 24;
    isShown_ = isVisible();
    const QString bar = QString(int(std::min(progress.part(), 1.0) * kWidth), u'#').leftJustified(kWidth, u'.');
    const QString amount = " [" + bar + "] " + sizeText(progress.done) + " / " + sizeText(progress.total);
    if (isShown_)
        fputs(qUtf8Printable("\r\x1b[K" + (progress.step.isEmpty() ? title_ : progress.step) +
                             (progress.total > 0 ? amount : QString())),
              stderr);
}

} // namespace signalbox
