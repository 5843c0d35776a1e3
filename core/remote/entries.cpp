#include "core/remote/entries.h"

#include "core/host/tree_walk.h"

#include <charconv>
#include <unordered_set>

namespace signalbox {
namespace {

using Kind = Entry::Kind;

std::string_view takeWord(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    return word;
}

template <typename T>
T numberIn(std::string_view word) {
    T number = 0;
    std::from_chars(word.data(), word.data() + word.size(), number);
    return number;
}

FileStamp takeStamp(std::string_view& text) {
    const int64_t size = std::max<int64_t>(numberIn<int64_t>(takeWord(text)), 0);
    const std::string_view time = takeWord(text);
    const size_t point = time.find_first_of(".,");
    const int64_t fraction = point == std::string_view::npos ? 0 : numberIn<int64_t>(time.substr(point + 1));
    return {size, nanoseconds(numberIn<int64_t>(time), fraction), numberIn<uint64_t>(takeWord(text))};
}

Error errorOf(const Entry& entry) {
    return Error::fromErrno(entry.error, QString::fromStdString(entry.path));
}

} // namespace

Entries parseEntries(std::string_view text) {
    Entries entries;
    for (size_t end = 0; (end = text.find(kEntryEnd)) != std::string_view::npos;
         text.remove_prefix(end + kEntryEnd.size())) {
        std::string_view line = text.substr(0, end);
        const std::string_view letter = takeWord(line);
        if (letter.size() != 1)
            continue;
        Entry& entry = entries.emplace_back();
        entry.kind = Kind(letter[0]);
        if (entry.kind == Kind::File)
            entry.stamp = takeStamp(line);
        else if (entry.kind == Kind::Unlistable || entry.kind == Kind::Unreadable)
            entry.error = numberIn<int>(takeWord(line));
        entry.path = line;
    }
    return entries;
}

Result<Place> placeFrom(const Entries& entries, const std::string& path) {
    const Entry entry = entries.empty() ? Entry{Kind::Unlistable, {}, {}, EIO} : entries.front();
    switch (entry.kind) {
    case Kind::Folder: return Place{entry.path, {}};
    case Kind::File: return Place{parentOf(entry.path), Listing::File{nameOf(entry.path), entry.stamp}};
    case Kind::Special: return failure(neitherFolderNorFile(path));
    default: return failure(Error::fromErrno(entry.error, QString::fromStdString(path)));
    }
}

Folders foldersFrom(const Entries& entries, const ScanRequest& request) {
    Folders folders;
    for (const Entry& entry : entries) {
        if (entry.kind == Kind::Listed)
            folders.try_emplace(entry.path);
        else if (entry.kind == Kind::Unlistable)
            folders[entry.path].failure = errorOf(entry);
    }
    // Where one of the folders asked for lies within another, its contents come twice.
    std::unordered_set<std::string_view> seen;
    for (size_t i = 0; i < entries.size(); ++i) {
        const Entry& entry = entries[i];
        if (entry.kind == Kind::Listed || entry.kind == Kind::Unlistable || entry.kind == Kind::Target)
            continue;
        const auto parent = folders.find(parentOf(entry.path));
        std::string name = nameOf(entry.path);
        if (parent == folders.end() || isSkipped(name) || !seen.insert(entry.path).second)
            continue;
        FolderContents& contents = parent->second;
        if (entry.kind == Kind::Folder)
            contents.folders.push_back(std::move(name));
        else if (entry.kind == Kind::Link && i + 1 < entries.size() && entries[i + 1].kind == Kind::Target)
            contents.links.push_back({std::move(name), entries[i + 1].path});
        else if (entry.kind == Kind::File && matchesAny(request.patterns, name.c_str()))
            contents.files.push_back({std::move(name), entry.stamp});
        else if (entry.kind == Kind::Unreadable && matchesAny(request.patterns, name.c_str()))
            contents.problems.push_back(errorOf(entry));
    }
    for (const std::string& path : request.folders) {
        if (!folders.contains(path))
            folders[path].failure = Error::fromErrno(ENOENT, QString::fromStdString(path));
    }
    return folders;
}

std::vector<std::optional<FileStamp>> stampsFrom(const Entries& entries, std::span<const std::string> paths) {
    std::unordered_map<std::string_view, std::optional<FileStamp>> byPath;
    for (const Entry& entry : entries) {
        if (entry.kind == Kind::File)
            byPath[entry.path] = entry.stamp;
    }
    std::vector<std::optional<FileStamp>> stamps;
    stamps.reserve(paths.size());
    for (const std::string& path : paths)
        stamps.push_back(byPath[path]);
    return stamps;
}

} // namespace signalbox
