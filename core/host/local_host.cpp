#include "core/host/local_host.h"

#include "core/base/worker_pool.h"
#include "core/host/descriptor.h"
#include "core/host/local_listing.h"
#include "core/host/local_watch.h"

#include <fcntl.h>

namespace signalbox {
namespace {

/// Small enough to still be in the processor's cache when it is decoded.
constexpr size_t kPieceBytes = size_t(128) << 10;

Result<void> readFile(const ReadRequest& request, std::span<char> buffer, const CancelToken& cancel) {
    const auto failed = [&] {
        const int cause = errno;
        return failure(Error::fromErrno(cause, QString::fromStdString(request.path)));
    };
    // O_NONBLOCK, in case a pipe has taken the name since it was listed.
    const Descriptor file(open(request.path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    if (!file.valid())
        return failed();
    for (size_t index = 0; index < request.ranges.size(); ++index) {
        const ByteRange& range = request.ranges[index];
        for (int64_t offset = range.offset, end = range.offset + range.length; offset < end;) {
            if (cancel.cancelled())
                return failure(Error::cancelled());
            const ssize_t count =
                pread(file.get(), buffer.data(), std::min(buffer.size(), size_t(end - offset)), offset);
            if (count < 0 && errno == EINTR)
                continue;
            if (count < 0)
                return failed();
            if (count == 0)
                break;
            if (!request.sink->piece(index, offset, {buffer.data(), size_t(count)}))
                return {};
            offset += count;
        }
    }
    return {};
}

} // namespace

int LocalHost::lanes() const {
    return WorkerPool::cores();
}

Result<Listing> LocalHost::list(const ListRequest& request, const CancelToken& cancel) {
    return listLocalTree(request, cancel);
}

Result<std::vector<std::optional<FileStamp>>> LocalHost::stamps(std::span<const std::string> paths,
                                                                const CancelToken& cancel) {
    std::vector<std::optional<FileStamp>> found;
    found.reserve(paths.size());
    for (const std::string& path : paths) {
        if (cancel.cancelled())
            return failure(Error::cancelled());
        found.push_back(localStamp(path));
    }
    return found;
}

void LocalHost::read(std::span<const ReadRequest> requests, const CancelToken& cancel) {
    const auto buffer = std::make_unique_for_overwrite<char[]>(kPieceBytes);
    for (const ReadRequest& request : requests)
        request.sink->done(cancel.cancelled() ? failure(Error::cancelled())
                                              : readFile(request, {buffer.get(), kPieceBytes}, cancel));
}

std::unique_ptr<Watch> LocalHost::watch(const std::vector<std::string>& patterns, Watch::Notify notify) {
    return watchLocalFolders(patterns, std::move(notify));
}

} // namespace signalbox
