#include "tests/core/property.h"

#include <rapidcheck.h>

#include <cstdlib>
#include <random>

namespace signalbox::testing {

bool holds(const std::function<void()>& property) {
    setenv("RC_PARAMS", "seed=1 max_success=200", 0);
    return rc::check([&] { property(); });
}

int pick(int low, int high) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

std::string pickBytes(int count) {
    std::minstd_rand random(pickSeed());
    std::string bytes(size_t(count), '\0');
    for (char& byte : bytes)
        byte = char(random() >> 8);
    return bytes;
}

void expect(bool condition, const char* what) {
    if (!condition)
        RC_FAIL(what);
}

void expectEqual(const std::string& actual, const std::string& expected) {
    if (actual != expected)
        RC_FAIL("Got:\n" + actual + "\nExpected:\n" + expected);
}

} // namespace signalbox::testing
