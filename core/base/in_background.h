#pragma once

#include "core/base/worker_pool.h"

#include <QCoreApplication>
#include <QPointer>

namespace signalbox {

/// Runs `work` on a pool, and then gives its result to `then` on the GUI thread, unless `context` has gone.
template <typename Work, typename Then>
void inBackground(WorkerPool& pool, QObject* context, Work work, Then then) {
    pool.post([alive = QPointer(context), work = std::move(work), then = std::move(then)] {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [alive, then, result = work()] {
            if (alive)
                then(result);
        });
    });
}

} // namespace signalbox
