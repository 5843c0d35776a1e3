// The input is three bytes that choose a format, a piece size and a cut, and then a table.
// Reading it as it grows must give the same series as reading it whole.
#include "tests/core/oracles.h"

#include <array>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace signalbox;
    constexpr size_t kChoices = 3;
    if (size < kChoices)
        return 0;
    constexpr std::array kFormats{LogFormat::Csv, LogFormat::JsonLines, LogFormat::JsonDocument, LogFormat::PowerBoard};
    const LogFormat format = kFormats[data[0] % kFormats.size()];
    const std::string_view text(reinterpret_cast<const char*>(data) + kChoices, size - kChoices);

    const FileContent whole = testing::readAsItGrows(format, text);
    const FileContent grown = testing::readAsItGrows(format, text, {text.size() * data[2] / 256}, data[1] + 1U);
    // A document that is broken keeps the series of its earlier version, on purpose.
    const bool mayDiffer = format == LogFormat::JsonDocument && !whole.warnings.isEmpty();
    if (!mayDiffer && testing::spelledOut(whole) != testing::spelledOut(grown))
        std::abort();
    return 0;
}
