#pragma once

#include "core/base/result.h"

#include <QCoreApplication>

namespace signalbox {

/// What one node costs for an hour.
struct Price {
    Q_DECLARE_TR_FUNCTIONS(Price)

public:
    double amount = 0;
    QString currency; ///< As the user wrote it, and perhaps empty.

    /// From "2.50", "$2.50" or "2,50 EUR".
    [[nodiscard]] static Result<Price> parse(const QString& text);
};

} // namespace signalbox
