#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string>

// RapidCheck behind plain functions, so that only one file pays for compiling it.
namespace signalbox::testing {

/// Tries `property` on many cases, and prints the smallest one that fails. The seed is fixed unless RC_PARAMS is set.
[[nodiscard]] bool holds(const std::function<void()>& property);

// These are for use inside a property.

/// From `low` to `high`, both included. It shrinks towards `low`.
[[nodiscard]] int pick(int low, int high);
template <typename T>
[[nodiscard]] T pickFrom(std::initializer_list<T> choices) {
    return choices.begin()[pick(0, int(choices.size()) - 1)];
}
[[nodiscard]] inline bool oneIn(int cases) {
    return pick(1, cases) == cases;
}
/// For bulk data, which would be slow to pick value by value.
[[nodiscard]] inline unsigned pickSeed() {
    return unsigned(pick(0, 1'000'000));
}
[[nodiscard]] std::string pickBytes(int count);

void expect(bool condition, const char* what);
void expectEqual(const std::string& actual, const std::string& expected);

} // namespace signalbox::testing
