#pragma once

#include "core/attention/alert.h"
#include "ui/widgets/status_cards.h"

namespace signalbox {

// Alerts as the lists show them.

/// Alert::id would not do, since a disk can fill up twice.
[[nodiscard]] QString cardIdOf(const Alert& alert);
[[nodiscard]] QString timeOf(const Alert& alert);
[[nodiscard]] std::vector<StatusCards::Card> cardsOf(const Alerts& alerts);

} // namespace signalbox
