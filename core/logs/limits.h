#pragma once

#include <cstddef>

// Each is far above real use, and input past it is reported. docs/log-formats.md lists them for users.
namespace signalbox::limits {

inline constexpr int kFolderDepth = 64;
inline constexpr size_t kFolders = 200'000;
inline constexpr size_t kTagsPerFile = 200'000;
inline constexpr size_t kTagBytes = 4096;
inline constexpr size_t kLineBytes = size_t(16) << 20;
inline constexpr size_t kColumns = 100'000;
inline constexpr size_t kLinesBeforeHeader = 200;
inline constexpr size_t kJsonDocumentBytes = size_t(256) << 20;
inline constexpr size_t kJsonDepth = 64;
inline constexpr int kHparams = 2000; ///< In a file.
inline constexpr int kHparamCharacters = 1000;
inline constexpr size_t kWarningsPerFile = 10;

} // namespace signalbox::limits
