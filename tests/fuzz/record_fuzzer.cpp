// Builds a file of records and damage from the input, and reads it whole and as it grows.
// A fuzzer cannot guess checksums, so the input is a script and not the file itself.
#include "core/events/crc32c.h"
#include "core/events/record_reader.h"

#include <fuzzer/FuzzedDataProvider.h>

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

namespace signalbox {
namespace {

void require(bool condition) {
    if (!condition)
        std::abort();
}

class Offsets final : public RecordReader::Sink {
public:
    explicit Offsets(std::string_view file) : file_(file) {}

    void record(std::string_view payload, int64_t offset) override {
        require(file_.substr(size_t(offset)).starts_with(framedRecord(payload)));
        require(found.empty() || found.back() < offset);
        found.push_back(offset);
    }
    void damage(const Damage& damage) override {
        require(damage.offset >= 0 && damage.length > 0 && size_t(damage.offset + damage.length) <= file_.size());
    }

    std::vector<int64_t> found;

private:
    std::string_view file_;
};

std::vector<int64_t> recordOffsets(std::string_view file, const std::vector<size_t>& sizes, size_t pieceBytes) {
    RecordReader reader;
    Offsets offsets(file);
    for (const size_t size : sizes) {
        for (auto offset = size_t(reader.resumeOffset()); offset < size; offset += pieceBytes) {
            const std::string_view view = file.substr(offset, std::min(pieceBytes, size - offset));
            const std::vector<char> piece(view.begin(), view.end());
            reader.feed(int64_t(offset), {piece.data(), piece.size()}, offsets);
        }
        if (const auto damage = reader.finish(offsets))
            offsets.damage(*damage);
    }
    return offsets.found;
}

std::string headerClaiming(uint64_t length) {
    const std::string bytes(reinterpret_cast<const char*>(&length), sizeof length);
    const uint32_t checksum = maskedCrc32c(bytes);
    return bytes + std::string(reinterpret_cast<const char*>(&checksum), sizeof checksum);
}

void fuzz(FuzzedDataProvider input) {
    const auto pieceBytes = input.ConsumeIntegralInRange<size_t>(1, 300);
    std::string file;
    std::vector<size_t> sizes;
    std::vector<int64_t> intact;
    bool nested = false;
    while (input.remaining_bytes() > 0) {
        const auto action = input.ConsumeIntegralInRange(0, 6);
        const auto number = input.ConsumeIntegralInRange<size_t>(0, 255);
        const std::string bytes = input.ConsumeRandomLengthString(400);
        nested = nested || !recordOffsets(bytes, {bytes.size()}, bytes.size()).empty();
        switch (action) {
        case 0:
            intact.push_back(int64_t(file.size()));
            file += framedRecord(bytes);
            break;
        case 1: file += framedRecord(bytes).substr(0, number); break;
        case 2: file += bytes; break;
        case 3: file.append(number, '\0'); break;
        case 4: file += headerClaiming(number); break;
        case 5: file += headerClaiming(uint64_t(1) << number % 64); break;
        default: sizes.push_back(file.size() - std::min(number, file.size())); break;
        }
    }
    sizes.push_back(file.size());
    std::ranges::sort(sizes);

    const std::vector<int64_t> whole = recordOffsets(file, {file.size()}, file.size());
    require(recordOffsets(file, {file.size()}, pieceBytes) == whole);
    // A record inside an unfinished one looks just like a record that follows a crash.
    const std::vector<int64_t> grown = recordOffsets(file, sizes, pieceBytes);
    require(nested || grown == whole);
    // Damage may complete itself with the first bytes of a record, but then there is as good a record in its place.
    require(nested || whole.size() >= intact.size());
}

} // namespace
} // namespace signalbox

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    signalbox::fuzz(FuzzedDataProvider(data, size));
    return 0;
}
