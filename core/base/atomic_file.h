#pragma once

#include "core/base/result.h"

#include <QIODevice>

#include <functional>

namespace signalbox {

/// Replaces the file with what `write` writes, or leaves it as it was if anything fails.
[[nodiscard]] Result<void> saveAtomically(const QString& path, const std::function<Result<void>(QIODevice&)>& write);

/// Writes all of `bytes`, or says why not. `subject` names the device in the error.
[[nodiscard]] Result<void> writeAll(QIODevice& device, QByteArrayView bytes, const QString& subject = {});

/// The error for a device that has just failed to open or write.
[[nodiscard]] Error cannotWrite(const QString& subject, const QIODevice& device);

} // namespace signalbox
