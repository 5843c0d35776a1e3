#include "core/remote/shell_lane.h"

#include <QRegularExpression>

#include <unordered_set>

namespace signalbox {
namespace {

/// The scripts in variables are also run by find, in shells of their own. `pwd -P` goes straight to the output,
/// because $(…) would drop the newlines that end a name. For the same reason a path is kept with a dot after it.
constexpr const char* kSetUp = R"sh(
for tool in find stat dd head; do command -v $tool >/dev/null || exit; done
stat -c %s / >/dev/null || exit
case $(stat -c %.9Y /) in [0-9]*[.,][0-9]*) time=%.9Y ;; *) time=%Y ;; esac
export SIGNALBOX_STAMP="f %s $time %i %n
//"
unset CDPATH
folders='for p; do
    if [ ! -d "$p" ]; then continue; elif [ -r "$p" ] && [ -x "$p" ]; then r=; else r=1; fi
    printf "d %s\n//\n" "$p" && [ "$r" ] && printf "E 13 %s\n//\n" "$p"
done; :'
links='for p; do
    if [ -d "$p" ]; then (cd -P "$p" && printf "l %s\n//\nt " "$p" && pwd -P && echo //)
    elif [ -f "$p" ]; then stat -L -c "$SIGNALBOX_STAMP" "$p"
    elif [ ! -e "$p" ]; then printf "e 2 %s\n//\n" "$p"; fi
done; :'
mark() { printf %s "$mark"; }
cause() {
    case $(LC_ALL=C stat -L "$1" 2>&1) in *denied) echo 13 ;; *"No such"* | *"Not a dir"*) echo 2 ;; *) echo "$2" ;; esac
}
resolve() {
    if [ -d "$1" ]; then (cd -P "$1" && printf 'd ' && pwd -P && echo //) || printf 'E 13 \n//\n'
    elif [ -f "$1" ]; then
        p=$(cd -P "${1%/*}/" && pwd -P && echo .) && p=${p%??} && stat -L -c "$SIGNALBOX_STAMP" "${p%/}/${1##*/}"
    elif [ -e "$1" ]; then printf 's \n//\n'
    else printf 'E %s \n//\n' "$(cause "$1" 2)"; fi
}
stamps() { for p; do shift; [ -f "$p" ] && set -- "$@" "$p"; done; [ $# = 0 ] || stat -L -c "$SIGNALBOX_STAMP" "$@"; }
part() { [ "$1" = 0 ] || dd bs=1 skip="$1" count=0; head -c "$2"; }
send() {
    p=$1 failed=0 && shift
    [ -f "$p" ] && [ -r "$p" ] || failed=$(cause "$p" 13)
    while [ $# != 0 ]; do
        [ "$failed" != 0 ] || [ "$2" = 0 ] || part "$1" "$2" <"$p" || failed=5
        mark && shift 2
    done
    printf %s "$failed" && mark
}
run() {
    limit=$1 && shift
    command -v "$1" >/dev/null || set -- sh -c 'exit 127'
    if timeout 9 true; then set -- timeout -s KILL "$limit" "$@"; fi
    { err=$( (exec "$@") 2>&1 >&3 3>&-; echo ".$?"); } 3>&1
    mark && printf %s "${err%.*}" && mark && printf %s "${err##*.}"
}
printf '%sshell %s\n' "$mark" "$(date +%s)"
)sh";

/// The most paths in one command, which keeps it far below the system's limit on arguments.
constexpr size_t kPathsPerCommand = 200;

/// What `command` makes of each group of paths, as quoted words.
std::string inGroups(std::span<const std::string> paths,
                     const std::function<std::string(const std::string&)>& command) {
    std::string script;
    for (size_t first = 0; first < paths.size(); first += kPathsPerCommand) {
        const auto group = paths.subspan(first, std::min(kPathsPerCommand, paths.size() - first));
        script += command(shellWords({group.begin(), group.end()})) + '\n';
    }
    return script + ':';
}

/// A word in which only a leading ~ or ~user means anything to the shell.
std::string pathWord(const std::string& path) {
    static const QRegularExpression home(QStringLiteral(R"(\A~[\w.-]*(/|\z))"));
    const auto length = size_t(home.match(QString::fromLatin1(path.c_str())).capturedLength());
    if (length == 0)
        return shellQuoted(path.starts_with('/') ? path : "./" + path);
    return path.substr(0, length) + (length < path.size() ? shellQuoted(path.substr(length)) : "");
}

/// The start of a pipeline that prints these bytes. printf is part of the shell, so they are in no process's arguments.
std::string feeding(std::string_view input) {
    constexpr size_t kBytesPerLine = 4096;
    std::string script;
    for (size_t done = 0; done < input.size(); done += kBytesPerLine) {
        script += "printf '";
        for (const char byte : input.substr(done, kBytesPerLine)) {
            if (uchar(byte) < 0x80 && QChar::isLetterOrNumber(char32_t(byte)))
                script += byte;
            else
                script += {'\\', char('0' + (uchar(byte) >> 6)), char('0' + (byte >> 3 & 7)), char('0' + (byte & 7))};
        }
        script += "'\n";
    }
    return script.empty() ? script : "{ " + script + "} | ";
}

/// find does not say which folders it entered, but they are those within reach of a folder that it was given.
void markListed(Entries& entries, const ScanRequest& request) {
    const std::unordered_set<std::string_view> roots(request.folders.begin(), request.folders.end());
    for (size_t i = 0, count = entries.size(); i < count; ++i) {
        if (entries[i].kind != Entry::Kind::Folder)
            continue;
        std::string above = entries[i].path;
        for (int depth = 0; depth < request.extraDepth && !roots.contains(above); ++depth)
            above = parentOf(above);
        if (roots.contains(above))
            entries.push_back({Entry::Kind::Listed, entries[i].path});
    }
}

} // namespace

std::string ShellLane::starter(const std::string& mark) {
    return "mark=" + mark + kSetUp;
}

void ShellLane::send(const std::string& script) {
    // The braces make sh read all of it first, and no command can then take the next request for its input.
    stream().write("{\n" + script + "\n} </dev/null 2>/dev/null\n");
}

std::string ShellLane::ask(const std::string& script) {
    send(script + "\nmark");
    return stream().takeUntil(mark_);
}

void ShellLane::ping() {
    std::ignore = ask(":");
}

Entries ShellLane::resolve(const std::string& path) {
    return parseEntries(ask("resolve " + pathWord(path)));
}

Entries ShellLane::stamps(std::span<const std::string> paths) {
    return parseEntries(ask(inGroups(paths, [](const std::string& words) { return "stamps" + words; })));
}

Entries ShellLane::scan(const ScanRequest& request) {
    std::string wanted;
    for (const std::string& pattern : request.patterns)
        wanted += (wanted.empty() ? " -o -type f \\( -iname " : " -o -iname ") + shellQuoted(pattern);
    if (!wanted.empty())
        wanted += R"( \) -exec stat -c "$SIGNALBOX_STAMP" {} +)";
    const std::string script = inGroups(request.folders, [&](const std::string& words) {
        return "set --" + words + R"(; eval "$folders"; find "$@" -mindepth 1 -maxdepth )" +
               std::to_string(request.extraDepth + 1) +
               R"( -name .git -prune -o -type d -exec sh -c "$folders" sh {} +)" +
               R"( -o -type l -exec sh -c "$links" sh {} +)" + wanted;
    });
    // find cannot count folders. If it says too much, the folders are fetched one level at a time.
    constexpr size_t kBytesPerFolder = 400;
    const size_t limit = request.extraDepth > 0 ? (request.extraFolders + 1) * kBytesPerFolder : Stream::kLargestReply;
    const std::string text = ask("{ " + script + "; } | head -c " + std::to_string(limit));
    if (text.size() >= limit && request.extraDepth > 0)
        return scan({request.folders, request.patterns});
    Entries entries = parseEntries(text);
    markListed(entries, request);
    return entries;
}

void ShellLane::read(Delivery& delivery) {
    std::string script = ":";
    for (const ReadRequest& request : delivery.pending()) {
        script += "\nsend " + shellQuoted(request.path);
        for (const ByteRange& range : request.ranges)
            script += ' ' + std::to_string(range.offset) + ' ' + std::to_string(range.length);
    }
    send(script);
    while (!delivery.isOver()) {
        const std::vector<ByteRange>& ranges = delivery.pending().front().ranges;
        for (size_t index = 0; !delivery.isOver() && index < ranges.size(); ++index) {
            int64_t offset = ranges[index].offset;
            stream().passUntil(mark_, [&](std::string_view bytes) {
                delivery.piece(index, std::exchange(offset, offset + int64_t(bytes.size())), bytes);
            });
        }
        delivery.finishFile(QByteArray::fromStdString(stream().takeUntil(mark_)).toInt());
    }
}

Result<CommandOutput> ShellLane::run(const Command& command) {
    // The host ends it a second after we have stopped waiting.
    stream().limit(Stream::Clock::now() + command.timeLimit);
    CommandOutput output;
    output.out = ask(feeding(command.input) + "run " + std::to_string(command.timeLimit.count() + 1) +
                     shellWords(command.arguments));
    output.err = stream().takeUntil(mark_);
    output.status = QByteArray::fromStdString(stream().takeUntil(mark_)).toInt();
    if (stream().isBroken())
        return failure(command.timedOut());
    return output;
}

} // namespace signalbox
