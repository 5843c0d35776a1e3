#pragma once

#include <QString>

class QPushButton;

namespace signalbox {

/// The filled button of an empty state or a form. A page has only one, so while it shows, that of the header is plain.
[[nodiscard]] QPushButton* leadingButton(const QString& text);

} // namespace signalbox
