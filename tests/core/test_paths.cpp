#include "tests/core/test_paths.h"

namespace signalbox::testing {

const char* samplesFolder() {
    return SIGNALBOX_SAMPLES;
}

const char* fixturesFolder() {
    return SIGNALBOX_FIXTURES;
}

} // namespace signalbox::testing
