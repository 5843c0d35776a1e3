// The input is the payload of a record. The two decoders must agree on it, and a log must be able to hold it.
#include "core/events/record_reader.h"
#include "tests/core/oracles.h"

#include <cstdlib>
#include <string>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace signalbox;
    const std::string_view payload(reinterpret_cast<const char*>(data), size);
    if (testing::compareDecoders(payload) == testing::Agreement::Different)
        std::abort();

    const std::string record = framedRecord(payload);
    const FileContent content = testing::readAsItGrows(LogFormat::Events, record + record, {record.size()});
    Run run;
    run.gather({&content, &content});
    return 0;
}
