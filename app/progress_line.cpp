#include "app/progress_line.h"

#include "core/base/plain_text.h"

#include <cstdio>

#include <unistd.h>

namespace signalbox {

ProgressLine::~ProgressLine() {
    if (isShown_)
        fputs("\r\x1b[K", stderr);
}

void ProgressLine::show(const Progress& progress) {
    constexpr int kWidth = 24;
    isShown_ = isatty(STDERR_FILENO) != 0;
    const QString bar = QString(int(progress.part() * kWidth), u'#').leftJustified(kWidth, u'.');
    const QString amount = " [" + bar + "] " + sizeText(progress.done) + " / " + sizeText(progress.total);
    if (isShown_)
        fputs(qUtf8Printable("\r\x1b[K" + (progress.step.isEmpty() ? title_ : progress.step) +
                             (progress.total > 0 ? amount : QString())),
              stderr);
}

} // namespace signalbox
