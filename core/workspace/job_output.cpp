#include "core/workspace/job_output.h"

#include "core/host/whole_files.h"

namespace signalbox {
namespace {

/// Drops what comes before the last page of whole lines. Returns how many bytes that was.
qsizetype keepEnd(QByteArray& bytes, bool startsMidLine) {
    qsizetype start = bytes.size();
    qsizetype whole = -1;
    for (size_t lines = 0; lines < JobOutput::kPageLines && start >= 0; ++lines) {
        whole = start < bytes.size() - 1 ? start : whole;
        start = start == 0 ? -1 : bytes.lastIndexOf('\n', start - 1);
    }
    const qsizetype dropped = start >= 0 ? start + 1 : startsMidLine ? whole + 1 : 0;
    bytes.remove(0, dropped);
    return dropped;
}

/// Drops what comes after the first page of whole lines.
void keepStart(QByteArray& bytes, bool endsMidLine) {
    qsizetype end = 0;
    size_t lines = 0;
    for (qsizetype next = 0; lines < JobOutput::kPageLines && (next = bytes.indexOf('\n', end)) >= 0; ++lines)
        end = next + 1;
    // A line that fills most of the page is cut instead, or paging would hardly move.
    if (lines == JobOutput::kPageLines || (endsMidLine && end > bytes.size() / 2))
        bytes.truncate(end);
}

} // namespace

JobOutput::JobOutput(Jobs& jobs, Hosts& hosts, QObject* parent) : QObject(parent), jobs_(jobs), hosts_(hosts) {
    connect(&nextLook_, &QTimer::timeout, this, [this] {
        if (follows_ && reading_ && !reading_->busy())
            ask({isLoaded_ ? Wish::Kind::More : Wish::Kind::Last, page_.end(), identity_});
    });
}

void JobOutput::show(const QString& host, const QString& path) {
    if (host == host_ && path == path_)
        return;
    host_ = host;
    path_ = path;
    page_ = OutputLines();
    size_ = 0;
    follows_ = true;
    isLoaded_ = path.isEmpty();
    problem_.reset();
    reading_.reset();
    searching_.reset();
    if (!path.isEmpty()) {
        reading_.emplace(hosts_.monitor(host).pool(), [this](const Result<Piece>& piece) { adopt(piece); });
        showLastPage();
    }
    emit replaced();
    emit statusChanged();
}

void JobOutput::watch(bool watching) {
    watching ? nextLook_.start(400) : nextLook_.stop();
}

void JobOutput::showPageFrom(int64_t offset) {
    ask({Wish::Kind::From, offset});
}

void JobOutput::showPageBefore(int64_t offset) {
    ask({Wish::Kind::Before, offset});
}

void JobOutput::showLastPage() {
    ask({Wish::Kind::Last});
}

void JobOutput::ask(Wish wish) {
    if (!reading_)
        return;
    reading_->abandon();
    reading_->request(
        [host = hosts_.monitor(host_).host(), path = path_.toStdString(), wish](const CancelToken& cancel) {
            return read(*host, path, wish, cancel).map_error([&](const Error& error) { return host->located(error); });
        });
}

Result<JobOutput::Piece> JobOutput::read(Host& host, const std::string& path, Wish wish, const CancelToken& cancel) {
    using enum Wish::Kind;
    const auto stamps = host.stamps({&path, 1}, cancel);
    if (!stamps)
        return failure(stamps.error());
    const FileStamp stamp = stamps->front().value_or(FileStamp());
    const bool continues = stamp.identity == wish.identity && stamp.size - wish.offset <= kPageBytes;
    if (wish.offset > stamp.size || (wish.kind == More && !continues))
        wish.kind = Last;

    constexpr int64_t kContextBytes = 2048;
    const bool backwards = wish.kind == Last || wish.kind == Before;
    const int64_t edge = wish.kind == Last ? stamp.size : wish.offset;
    const int64_t begin = std::max<int64_t>(edge - (backwards             ? kPageBytes
                                                    : wish.kind == Around ? kContextBytes
                                                                          : 0),
                                            0);
    const int64_t end = backwards ? edge : std::min(begin + kPageBytes, stamp.size);
    return (end > begin ? readRange(host, path, {begin, end - begin}, cancel) : QByteArray())
        .map([&](QByteArray bytes) {
            qsizetype dropped = 0;
            if (backwards) {
                dropped = keepEnd(bytes, begin > 0);
            } else if (wish.kind != More) {
                dropped = wish.kind == Around && begin > 0 ? bytes.left(edge - begin).indexOf('\n') + 1 : 0;
                keepStart(bytes.remove(0, dropped), end < stamp.size);
            }
            return Piece{wish, stamp, begin + dropped, bytes};
        });
}

void JobOutput::adopt(const Result<Piece>& piece) {
    problem_ = piece ? std::nullopt : std::optional(piece.error());
    if (piece) {
        const bool grows = piece->wish.kind == Wish::Kind::More;
        size_ = piece->stamp.size;
        identity_ = piece->stamp.identity;
        isLoaded_ = true;
        if (!grows)
            page_ = OutputLines(piece->offset);
        const size_t first = page_.feed(piece->bytes);
        follows_ = grows || page_.end() >= size_;
        const size_t dropped = grows ? page_.keepLast(kPageLines + 1) : 0;
        if (!grows || first < dropped)
            emit replaced();
        else if (!piece->bytes.isEmpty())
            emit grew(dropped, first - dropped);
        if (piece->wish.kind == Wish::Kind::Around)
            emit searched(piece->wish.offset);
    }
    emit statusChanged();
}

void JobOutput::search(const QString& text, int64_t from, bool backwards) {
    if (!reading_)
        return;
    searching_.emplace(hosts_.monitor(host_).pool(), [this](const Result<std::optional<int64_t>>& found) {
        if (!found && found.error().kind != Error::Kind::Cancelled)
            emit jobs_.failed(found.error());
        if (const int64_t offset = found.value_or(std::nullopt).value_or(-1);
            offset < 0 || (offset >= page_.begin() && offset < page_.end()))
            emit searched(offset);
        else
            ask({Wish::Kind::Around, offset});
    });
    searching_->request([=, host = jobs_.hostOf(host_), path = path_, size = size_](const CancelToken& cancel) {
        const auto found =
            size == 0 ? Result<std::optional<int64_t>>() : host.search(path, text, from, backwards, cancel);
        const int64_t edge = backwards ? size : 0;
        return found && !*found && from != edge ? host.search(path, text, edge, backwards, cancel) : found;
    });
}

} // namespace signalbox
