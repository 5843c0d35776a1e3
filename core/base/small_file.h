#pragma once

#include "core/base/result.h"

#include <QByteArray>

// For files that are held in memory whole.
namespace signalbox {

/// For each of Signalbox's own files.
inline constexpr qint64 kMostStoredBytes = 64 << 20;

/// Refuses a file with more bytes than that, and a pipe or a device, which may block or never end. What cannot be
/// opened at all passes, since opening it says why.
[[nodiscard]] Result<void> checkIsSmallFile(const QString& path, qint64 mostBytes);
[[nodiscard]] Result<QByteArray> readSmallFile(const QString& path, qint64 mostBytes);
/// For JSON. A parsed value takes up to 200 bytes, however short its text is, so the size does not bound the memory.
[[nodiscard]] Result<void> checkValueCount(const QByteArray& text, qsizetype mostValues, const QString& path);
[[nodiscard]] Error largerThan(qint64 mostBytes, const QString& path);

} // namespace signalbox
