#pragma once

#include "core/logs/discovery.h"

namespace signalbox {

/// The names of the files that may hold hyperparameters.
inline constexpr std::array kHparamsNames{"hparams.yaml", "params.json", "config.yaml", "training.yaml"};

/// Fills in FoundRun::hparamsFiles for `runs`, which are sorted by name.
void findHparamsFiles(const Listing& listing, std::vector<FoundRun>& runs);

} // namespace signalbox
