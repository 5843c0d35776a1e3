#include "core/storage/object_reader.h"

#include "core/remote/sftp_client.h"
#include "core/storage/rclone.h"

#include <deque>

#include <sys/mman.h>
#include <unistd.h>

namespace signalbox {
namespace {

using Request = SftpClient::Request;

constexpr std::chrono::seconds kAnswerTime{30};

/// Keeps several objects going, each with one request in flight. rclone answers requests in any order, and each that
/// does not follow the last would cost a new request to the service.
class Reader {
public:
    Reader(const BucketAccess& folder, Channel channel, const Descriptor& log, const CancelToken& cancel)
        : folder_(folder), log_(log), cancel_(cancel), stream_(std::move(channel), std::make_shared<Pulse>()) {
        stream_.limit(cancel, Stream::Clock::now() + kAnswerTime);
    }

    void read(std::span<const ReadRequest> requests) {
        constexpr size_t kAtOnce = 16;
        const size_t rootLength = folder_.url.path().toStdString().size() + 1;
        client_.greet();
        std::deque<Object> active;
        while (!requests.empty() || !active.empty()) {
            for (; !requests.empty() && active.size() < kAtOnce; requests = requests.subspan(1)) {
                const ReadRequest& request = requests.front();
                active.push_back({&request, stop_ ? 0 : client_.ask(Request::Open, request.path.substr(rootLength))});
            }
            Object object = std::move(active.front());
            active.pop_front();
            if (stop_)
                object.request->sink->done(failure(*stop_));
            else if (advance(object))
                active.push_back(std::move(object));
        }
    }

private:
    struct Object {
        const ReadRequest* request;
        SftpClient::Ticket ticket;
        enum class Step { Opening, Reading, Closing } step = Step::Opening;
        std::string handle = {};
        size_t range = 0;
        int64_t done = 0; ///< Of that range.
        Result<void> outcome = {};
    };

    /// Takes the answer that it waits for, and asks the next question. False once its sink has heard the outcome.
    bool advance(Object& object) {
        constexpr int64_t kBlockBytes = 32768;
        const ReadRequest& request = *object.request;
        stream_.limit(Stream::Clock::now() + kAnswerTime);
        SftpClient::Answer answer = client_.await(object.ticket);
        if (answer.error > 0 && object.step != Object::Step::Closing)
            object.outcome = failure(causeOf(answer.error, request));
        if (stop_ || object.step == Object::Step::Closing ||
            (!object.outcome && object.step == Object::Step::Opening)) {
            request.sink->done(object.outcome);
            return false;
        }
        bool wanted = object.outcome.has_value();
        if (std::exchange(object.step, Object::Step::Reading) == Object::Step::Opening) {
            object.handle = std::move(answer.bytes);
        } else if (const ByteRange& range = request.ranges[object.range]; answer.bytes.empty()) {
            object.done = range.length;
        } else {
            wanted = request.sink->piece(object.range, range.offset + object.done, answer.bytes);
            object.done += int64_t(answer.bytes.size());
        }
        for (; wanted && object.range < request.ranges.size(); ++object.range, object.done = 0) {
            if (const ByteRange& range = request.ranges[object.range]; object.done < range.length) {
                const auto length = uint32_t(std::min(range.length - object.done, kBlockBytes));
                object.ticket = client_.read(object.handle, range.offset + object.done, length);
                return true;
            }
        }
        object.step = Object::Step::Closing;
        object.ticket = client_.ask(Request::Close, object.handle);
        return true;
    }

    /// SFTP has few causes, so this reads what rclone has said since the last failure.
    Error causeOf(int number, const ReadRequest& request) {
        const QString path = QString::fromStdString(request.path);
        if (number == ENOENT)
            return Error::fromErrno(number, path);
        std::string said(size_t(1) << 16, '\0');
        said.resize(size_t(std::max<ssize_t>(pread(log_.get(), said.data(), said.size(), heard_), 0)));
        heard_ += off_t(said.size());
        // Its words may have come along with those about another object.
        if (!said.empty() || !last_)
            last_ = rcloneError(folder_, said);
        Error error = cancel_.cancelled() ? Error::cancelled() : *last_;
        if (error.kind != Error::Kind::Cancelled && !error.isLinkFailure())
            error.subject = path;
        if (error.isLinkFailure() || stream_.isBroken())
            stop_ = error;
        return error;
    }

    const BucketAccess& folder_;
    const Descriptor& log_;
    const CancelToken& cancel_;
    Stream stream_;
    SftpClient client_{stream_};
    off_t heard_ = 0;
    std::optional<Error> last_;
    std::optional<Error> stop_; ///< What ends all the rest.
};

} // namespace

void readObjects(const BucketAccess& folder, std::span<const ReadRequest> requests, const CancelToken& cancel) {
    const Descriptor log(memfd_create("rclone-log", MFD_CLOEXEC));
    // Without a buffer and with small first chunks, it fetches little more than is asked for.
    const std::vector<std::string> command =
        rcloneCommand({"serve", "sftp", "--stdio", "--read-only", "--no-modtime", "--no-checksum", "--buffer-size=0",
                       "--vfs-read-chunk-size=64k", "--vfs-read-wait=0", "--poll-interval=0", folder.remote});
    Result<Channel> channel = SocketPair::make().and_then([&](SocketPair ends) {
        return ChildProcess::start({command, ends.theirs.get(), ends.theirs.get(), log.get(), localEnvironment(folder)})
            .map([&](auto process) {
                return Channel{std::move(ends.ours), std::move(process)};
            });
    });
    if (channel) {
        Reader(folder, std::move(*channel), log, cancel).read(requests);
        return;
    }
    for (const ReadRequest& request : requests)
        request.sink->done(failure(noRclone()));
}

} // namespace signalbox
