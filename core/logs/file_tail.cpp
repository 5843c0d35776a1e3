#include "core/logs/file_tail.h"

#include <bit>

namespace signalbox {
namespace {

using Clock = std::chrono::steady_clock;

constexpr size_t kHeadBytes = 1024;
constexpr auto kReportInterval = std::chrono::milliseconds(250);

} // namespace

FileTail::FileTail(const FoundFile& file, Listener& listener, std::unique_ptr<CachedFile> copy)
    : path_(file.path), format_(file.format), mayBeDataset_(file.mayBeDataset), listener_(listener),
      parser_(makeParser(format_, mayBeDataset_)), copy_(std::move(copy)), stamp_(file.stamp) {}

void FileTail::startOver() {
    parser_ = makeParser(format_, mayBeDataset_);
    head_.clear();
    needsRead_ = true;
}

void FileTail::observe(const FileStamp& stamp, bool retry) {
    if (stamp == stamp_) {
        // After 1, 2, 4 … 64 polls, so that a log that was cut long ago soon costs nothing.
        constexpr unsigned kLastRetry = 64;
        if (retry && pollsUnfinished_ > 0 && pollsUnfinished_ <= kLastRetry)
            needsRead_ = std::has_single_bit(pollsUnfinished_++) || needsRead_;
        needsRead_ = needsRead_ || (retry && failure_);
        return;
    }
    // Tables have no checksums, so the probes cannot vouch for their middle. They are small, and any
    // change but plain growth has them read anew.
    const bool rewritten = growsByLines(format_) && (stamp.size <= stamp_.size || stamp.identity != stamp_.identity);
    if (rewritten || stamp.size < parser_->resumeOffset())
        startOver();
    stamp_ = stamp;
    needsRead_ = true;
    pollsUnfinished_ = 0;
}

void FileTail::replay(const CancelToken& cancel) {
    const FileStamp listed = stamp_;
    std::optional<CachedFile::Copy> copy;
    do {
        nextReport_ = {};
        copy = copy_->replay(
            [this](int64_t offset, std::string_view bytes) {
                listener_.bytesRead(0);
                return feed(offset, bytes);
            },
            cancel);
    } while (copy && !endPass(copy->complete));
    replayed_ = copy || !cancel.cancelled();
    if (copy) {
        stamp_ = copy->stamp;
        needsRead_ = !copy->complete;
    } else {
        startOver();
    }
    listener_.contentChanged(*this, parser_->content());
    if (listed != FileStamp())
        observe(listed, false);
}

ReadRequest FileTail::nextRead() {
    probes_ = parser_->probes();
    probes_.push_back({0, head_});
    std::erase_if(probes_, [](const Probe& probe) { return probe.bytes.empty(); });
    ReadRequest request{path_, {}, this};
    unmatchedBytes_ = 0;
    for (const Probe& probe : probes_) {
        request.ranges.push_back({probe.offset, int64_t(probe.bytes.size()), false, probe.bytes});
        unmatchedBytes_ += probe.bytes.size();
    }
    const int64_t offset = parser_->resumeOffset();
    request.ranges.push_back({offset, std::max<int64_t>(stamp_.size - offset, 0), format_ == LogFormat::Events});
    reached_.reset();
    nextReport_ = {};
    return request;
}

bool FileTail::piece(size_t range, int64_t offset, std::string_view bytes) {
    if (range < probes_.size()) {
        const Probe& probe = probes_[range];
        if (std::string_view(probe.bytes).substr(size_t(offset - probe.offset), bytes.size()) != bytes)
            return false;
        unmatchedBytes_ -= bytes.size();
        return true;
    }
    if (unmatchedBytes_ > 0)
        return false;
    const int64_t from = reached_.value_or(parser_->resumeOffset());
    if (copy_ && !reached_)
        copy_->beginPass(from);
    if (copy_)
        copy_->add(offset, bytes);
    reached_ = offset + int64_t(bytes.size());
    const bool wantsMore = feed(offset, bytes);
    listener_.bytesRead(offset + int64_t(bytes.size()) - from);
    return wantsMore;
}

bool FileTail::feed(int64_t offset, std::string_view bytes) {
    if (offset == int64_t(head_.size()) && head_.size() < kHeadBytes)
        head_ += bytes.substr(0, kHeadBytes - head_.size());
    const bool wantsMore = parser_->feed(offset, bytes);

    // A long file fills the charts as it goes. Snapshots may take a tenth of the time at most.
    if (const auto now = Clock::now(); nextReport_ == Clock::time_point()) {
        nextReport_ = now + kReportInterval;
    } else if (now >= nextReport_) {
        listener_.contentChanged(*this, parser_->content());
        nextReport_ = now + std::max<Clock::duration>(kReportInterval, 10 * (Clock::now() - now));
    }
    return wantsMore;
}

bool FileTail::endPass(bool complete) {
    const LogParser::Next next = parser_->endPass(complete);
    head_.resize(std::min(head_.size(), size_t(parser_->resumeOffset())));
    pollsUnfinished_ = next == LogParser::Next::RetrySoon ? std::max(pollsUnfinished_, 1U) : 0;
    return next != LogParser::Next::ReadAgain;
}

void FileTail::done(const Result<void>& result) {
    if (result && unmatchedBytes_ > 0) {
        startOver();
        return;
    }
    if (copy_ && result && !reached_)
        copy_->beginPass(parser_->resumeOffset());
    const bool ended = endPass(result.has_value());
    if (copy_)
        copy_->endPass(parser_->resumeOffset(), {stamp_, result && ended});
    const bool linkFailed = !result && result.error().isLinkFailure();
    const bool interrupted = linkFailed || (!result && result.error().kind == Error::Kind::Cancelled);
    needsRead_ = interrupted || !ended;
    failure_ = result || interrupted ? std::nullopt : std::optional(result.error());
    if (linkFailed)
        listener_.linkFailed(result.error());
    if (ended)
        listener_.contentChanged(*this, parser_->content());
}

} // namespace signalbox
