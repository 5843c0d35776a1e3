#pragma once

#include <cstdint>

// What a training.yaml may hold. docs/training-yaml.md states each of them.
namespace signalbox::config_limits {

constexpr int64_t kBytes = 1 << 20;
constexpr int kDepth = 64;
constexpr int64_t kNodes = 100'000;               ///< With every alias written out.
constexpr int64_t kCharacters = int64_t(8) << 20; ///< Likewise.
constexpr int kSweepJobs = 1000;

} // namespace signalbox::config_limits
