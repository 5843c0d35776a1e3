#pragma once

#include "core/host/gpus.h"

// Reading what the makers' tools print. Output that is not understood gives no GPUs.
namespace signalbox {

/// The CSV of --query-gpu and of --query-compute-apps, each with its header.
[[nodiscard]] std::vector<Gpu> readNvidiaSmi(const QString& gpus, const QString& processes);
/// The output of --json, and the text of --showpidgpus, which has no JSON form.
[[nodiscard]] std::vector<Gpu> readRocmSmi(const QString& gpus, const QString& processes);

} // namespace signalbox
