#pragma once

// Only test_paths.cpp is compiled with these paths, so that ccache shares all other objects between checkouts.
namespace signalbox::testing {

/// Real logs, which are not part of the repository and may be absent.
[[nodiscard]] const char* samplesFolder();
[[nodiscard]] const char* fixturesFolder();

} // namespace signalbox::testing
