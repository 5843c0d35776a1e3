#include "core/remote/sftp_lane.h"

#include "core/host/tree_walk.h"

#include <deque>

namespace signalbox {
namespace {

using Request = SftpClient::Request;
using Type = SftpClient::File::Type;
using Kind = Entry::Kind;

/// Servers limit how many files are open.
constexpr size_t kOpenAtOnce = 128;

/// The errno of an answer that should describe one file.
int causeOf(const SftpClient::Answer& answer) {
    return answer.error > 0 ? answer.error : answer.files.empty() ? EIO : 0;
}

/// One READ request, or with a length of 0 the end of a file.
struct Block {
    size_t file = 0;
    size_t range = 0;
    int64_t offset = 0;
    uint32_t length = 0;
    SftpClient::Ticket ticket = 0;
};

/// Cuts the ranges of some files into blocks, in order.
class Blocks {
public:
    explicit Blocks(std::span<const ReadRequest> files) : files_(files) {}

    [[nodiscard]] bool atEnd() const { return file_ == files_.size(); }
    [[nodiscard]] size_t file() const { return file_; }

    Block next(bool skipFile) {
        constexpr int64_t kBlockBytes = 32768; // What every server must allow.
        const std::vector<ByteRange>& ranges = files_[file_].ranges;
        for (; range_ < ranges.size() && !skipFile; ++range_, done_ = 0) {
            if (const int64_t length = std::min(ranges[range_].length - done_, kBlockBytes); length > 0)
                return {file_, range_, ranges[range_].offset + std::exchange(done_, done_ + length), uint32_t(length)};
        }
        range_ = 0;
        done_ = 0;
        return {file_++};
    }

private:
    std::span<const ReadRequest> files_;
    size_t file_ = 0;
    size_t range_ = 0;
    int64_t done_ = 0;
};

} // namespace

SftpLane::Answers SftpLane::askAll(Request request, std::span<const std::string> subjects) {
    std::vector<SftpClient::Ticket> tickets;
    for (const std::string& subject : subjects)
        tickets.push_back(client_.ask(request, subject));
    Answers answers;
    answers.reserve(tickets.size());
    for (const SftpClient::Ticket ticket : tickets)
        answers.push_back(client_.await(ticket));
    return answers;
}

void SftpLane::close(const Answers& opened) {
    std::vector<std::string> handles;
    for (const SftpClient::Answer& answer : opened) {
        if (answer.error == 0)
            handles.push_back(answer.bytes);
    }
    askAll(Request::Close, handles);
}

void SftpLane::ping() {
    client_.await(client_.ask(Request::RealPath, "."));
}

Entries SftpLane::resolve(const std::string& path) {
    // A server starts in the home folder.
    const std::string plain = path == "~" || path.starts_with("~/") ? '.' + path.substr(1) : path;
    const auto examining = client_.ask(Request::Stat, plain);
    const Answers real = askAll(Request::RealPath, std::array{plain, joinPath(parentOf(plain), ".")});
    const SftpClient::Answer found = client_.await(examining);
    if (causeOf(found) != 0)
        return {{Kind::Unlistable, {}, {}, causeOf(found)}};
    const SftpClient::File& file = found.files.front();
    const SftpClient::Answer& folder = real[file.type == Type::Folder ? 0 : 1];
    if (causeOf(folder) != 0)
        return {{Kind::Unlistable, {}, {}, causeOf(folder)}};
    if (file.type == Type::Regular)
        return {{Kind::File, joinPath(folder.files.front().name, nameOf(plain)), file.stamp}};
    return {{file.type == Type::Folder ? Kind::Folder : Kind::Special, folder.files.front().name}};
}

Entries SftpLane::stamps(std::span<const std::string> paths) {
    const Answers answers = askAll(Request::Stat, paths);
    Entries entries;
    for (size_t i = 0; i < paths.size(); ++i) {
        if (causeOf(answers[i]) == 0 && answers[i].files.front().type == Type::Regular)
            entries.push_back({Kind::File, paths[i], answers[i].files.front().stamp});
    }
    return entries;
}

void SftpLane::listFolders(std::span<const std::string> folders, Entries& entries, std::vector<std::string>& links) {
    const Answers opened = askAll(Request::OpenDir, folders);
    std::deque<std::pair<size_t, SftpClient::Ticket>> asked;
    const auto askForMore = [&](size_t i) { asked.emplace_back(i, client_.ask(Request::ReadDir, opened[i].bytes)); };
    for (size_t i = 0; i < folders.size(); ++i) {
        entries.push_back({opened[i].error == 0 ? Kind::Listed : Kind::Unlistable, folders[i], {}, opened[i].error});
        if (opened[i].error == 0)
            askForMore(i);
    }
    for (; !asked.empty(); asked.pop_front()) {
        const auto [i, ticket] = asked.front();
        const SftpClient::Answer answer = client_.await(ticket);
        if (answer.error > 0)
            entries.push_back({Kind::Unlistable, folders[i], {}, answer.error});
        else if (!answer.files.empty())
            askForMore(i);
        for (const SftpClient::File& file : answer.files) {
            if (isSkipped(file.name) || file.name.find('/') != std::string::npos || file.type == Type::Other)
                continue;
            std::string path = joinPath(folders[i], file.name);
            if (file.type == Type::Link)
                links.push_back(std::move(path));
            else
                entries.push_back({file.type == Type::Folder ? Kind::Folder : Kind::File, std::move(path), file.stamp});
        }
    }
    close(opened);
}

void SftpLane::followLinks(const std::vector<std::string>& links, Entries& entries) {
    const Answers found = askAll(Request::Stat, links);
    const Answers targets = askAll(Request::RealPath, links);
    for (size_t i = 0; i < links.size(); ++i) {
        if (causeOf(found[i]) != 0) {
            entries.push_back({Kind::Unreadable, links[i], {}, causeOf(found[i])});
        } else if (const SftpClient::File& file = found[i].files.front(); file.type == Type::Regular) {
            entries.push_back({Kind::File, links[i], file.stamp});
        } else if (file.type == Type::Folder && causeOf(targets[i]) == 0) {
            entries.push_back({Kind::Link, links[i]});
            entries.push_back({Kind::Target, targets[i].files.front().name});
        }
    }
}

Entries SftpLane::scan(const ScanRequest& request) {
    Entries entries;
    std::vector<std::string> links;
    const std::span folders(request.folders);
    for (size_t first = 0; first < folders.size(); first += kOpenAtOnce)
        listFolders(folders.subspan(first, std::min(kOpenAtOnce, folders.size() - first)), entries, links);
    followLinks(links, entries);
    return entries;
}

void SftpLane::readFiles(std::span<const ReadRequest> files, const Answers& opened, Delivery& delivery) {
    constexpr size_t kInFlight = 256;
    std::vector<int> errors;
    std::ranges::transform(opened, std::back_inserter(errors), &SftpClient::Answer::error);
    std::optional<std::pair<size_t, size_t>> exhausted; // A file and a range that reached the end of the file.
    std::deque<Block> asked;
    for (Blocks blocks(files); !stream().isBroken() && (!blocks.atEnd() || !asked.empty()); asked.pop_front()) {
        while (!blocks.atEnd() && asked.size() < kInFlight) {
            Block& block = asked.emplace_back(blocks.next(errors[blocks.file()] != 0));
            if (block.length > 0)
                block.ticket = client_.read(opened[block.file].bytes, block.offset, block.length);
        }
        Block& block = asked.front();
        if (block.length == 0)
            delivery.finishFile(errors[block.file]);
        // A server may send less than was asked for.
        while (block.length > 0) {
            const SftpClient::Answer answer = client_.await(block.ticket);
            if (answer.error > 0)
                errors[block.file] = answer.error;
            if (answer.bytes.empty() || answer.bytes.size() > block.length)
                exhausted = {block.file, block.range};
            if (errors[block.file] != 0 || exhausted == std::pair(block.file, block.range))
                break;
            delivery.piece(block.range, block.offset, answer.bytes);
            block.offset += int64_t(answer.bytes.size());
            block.length -= uint32_t(answer.bytes.size());
            if (block.length > 0)
                block.ticket = client_.read(opened[block.file].bytes, block.offset, block.length);
        }
    }
}

void SftpLane::read(Delivery& delivery) {
    while (!delivery.isOver()) {
        const auto files = delivery.pending().first(std::min(kOpenAtOnce, delivery.pending().size()));
        std::vector<std::string> paths;
        std::ranges::transform(files, std::back_inserter(paths), &ReadRequest::path);
        const Answers opened = askAll(Request::Open, paths);
        readFiles(files, opened, delivery);
        close(opened);
    }
}

Result<CommandOutput> SftpLane::run(const Command& /*command*/) {
    return failure(Error::Kind::Unsupported, {}, tr("This account has only SFTP, and cannot run commands."));
}

} // namespace signalbox
