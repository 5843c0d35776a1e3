#pragma once

#include "ui/theme/theme.h"

#include <QIcon>

namespace signalbox {

/// An icon from resources/icons, tinted with the current theme's `colour`, or with its accent when checked.
[[nodiscard]] QIcon themeIcon(const QString& name, QColor Theme::*colour = &Theme::muted);

/// A rounded square of one colour.
[[nodiscard]] QIcon swatchIcon(const QColor& colour);

} // namespace signalbox
