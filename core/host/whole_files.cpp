#include "core/host/whole_files.h"

namespace signalbox {
namespace {

struct Collector final : ByteSink {
    Result<QByteArray> result;

    bool piece(size_t /*range*/, int64_t /*offset*/, std::string_view bytes) override {
        result->append(bytes.data(), qsizetype(bytes.size()));
        return true;
    }
    void done(const Result<void>& outcome) override {
        if (!outcome)
            result = failure(outcome.error());
    }
};

} // namespace

std::vector<Result<QByteArray>> readStarts(FileSource& source, std::span<const std::string> paths, int64_t limit,
                                           const CancelToken& cancel) {
    std::vector<Collector> collectors(paths.size());
    std::vector<ReadRequest> requests;
    for (size_t i = 0; i < paths.size(); ++i)
        requests.push_back({paths[i], {{0, limit}}, &collectors[i]});
    source.read(requests, cancel);
    std::vector<Result<QByteArray>> results;
    std::ranges::transform(collectors, std::back_inserter(results), &Collector::result);
    return results;
}

Result<QByteArray> readStart(FileSource& source, const std::string& path, int64_t limit, const CancelToken& cancel) {
    return readRange(source, path, {0, limit}, cancel);
}

Result<QByteArray> readRange(FileSource& source, const std::string& path, ByteRange range, const CancelToken& cancel) {
    Collector collector;
    source.read(std::array{ReadRequest{path, {range}, &collector}}, cancel);
    return collector.result;
}

} // namespace signalbox
