#include "core/remote/lane.h"

namespace signalbox {

void Delivery::piece(size_t range, int64_t offset, std::string_view bytes) {
    if (isOver() || unwanted_)
        return;
    const ReadRequest& request = pending_.front();
    const auto size = int64_t(bytes.size());
    const ByteRange* asked = range < request.ranges.size() ? &request.ranges[range] : nullptr;
    if (!asked || std::pair(range, offset) < reached_ || offset < asked->offset ||
        offset - asked->offset > asked->length - size) {
        stream_.abandon();
        return;
    }
    reached_ = {range, offset + size};
    unwanted_ = !request.sink->piece(range, offset, bytes);
    if (!unwanted_)
        return;
    constexpr int64_t kWorthANewLane = 4 << 20;
    int64_t left = asked->offset - offset - size;
    for (const ByteRange& later : std::span(request.ranges).subspan(range))
        left += later.length;
    if (left > kWorthANewLane) {
        finishFile(0);
        cutShort_ = true;
        stream_.abandon();
    }
}

void Delivery::finishFile(int error) {
    if (isOver())
        return;
    const ReadRequest& request = pending_.front();
    pending_ = pending_.subspan(1);
    reached_ = {0, 0};
    if (std::exchange(unwanted_, false) || error == 0)
        request.sink->done({});
    else
        request.sink->done(failure(Error::fromErrno(error, QString::fromStdString(request.path))));
}

} // namespace signalbox
