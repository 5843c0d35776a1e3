#include "core/host/host.h"

#include <cerrno>

namespace signalbox {
namespace {

/// The same error as for a local file, where the tools' words name a known cause.
Error errorOfWriting(const QString& path, const QString& said) {
    for (const auto& [words, number] : {std::pair{"Permission denied", EACCES},
                                        {"No such file", ENOENT},
                                        {"Directory nonexistent", ENOENT},
                                        {"nonexistent directory", ENOENT},
                                        {"Not a directory", ENOTDIR},
                                        {"No space left", ENOSPC},
                                        {"quota exceeded", EDQUOT}}) {
        if (said.contains(QLatin1String(words), Qt::CaseInsensitive))
            return Error::fromErrno(number, path);
    }
    return {Error::Kind::Io, path, said.section(u'\n', 0, 0)};
}

/// Runs a script that finds `path` in $p, and `argument` in $2.
Result<void> change(Host& host, const char* script, const std::string& path, const std::string& argument,
                    std::string_view input, const CancelToken& cancel) {
    const std::string start = R"sh(export LC_ALL=C
case $1 in '~') p=$HOME ;; '~'/*) p=$HOME${1#?} ;; /*) p=$1 ;; *) p=./$1 ;; esac
)sh";
    const Command command{
        {"sh", "-c", start + script, "sh", path, argument}, std::chrono::minutes(2), std::string(input)};
    return host.run(command, cancel).and_then([&](const CommandOutput& output) -> Result<void> {
        if (output.status != 0)
            return failure(errorOfWriting(QString::fromStdString(path), QString::fromStdString(output.err)));
        return {};
    });
}

} // namespace

Result<void> Host::writeAt(const std::string& path, int64_t offset, std::string_view bytes, const CancelToken& cancel) {
    // The first dd only seeks, because blocks of one byte are slow. It would fill a file that has gone with zeros up to
    // the offset, so ls must find it first.
    constexpr const char* kScript = R"sh(if [ "$2" = 0 ]; then mkdir -p "${p%/*}/"; else ls -dL "$p" >/dev/null; fi &&
{ dd bs=1 seek="$2" count=0 conv=notrunc 2>/dev/null </dev/null && cat; } 1<>"$p")sh";
    return change(*this, kScript, path, std::to_string(offset), bytes, cancel);
}

Result<void> Host::replaceFile(const std::string& path, QByteArrayView bytes, const CancelToken& cancel) {
    // The copy gives the new file the old one's permissions. The size tells a whole input from one that was cut.
    // BusyBox's readlink -f looks for a missing target in the working directory, so links are followed one by one.
    constexpr const char* kScript = R"sh(links=0
while [ -L "$p" ] && [ $((links += 1)) -le 40 ] && to=$(readlink "$p" && echo .); do
    case $to in /*) p=${to%??} ;; *) p=${p%/*}/${to%??} ;; esac
done
if [ -e "$p" ] && [ ! -w "$p" ]; then echo 'Permission denied' >&2; exit 1; fi
if [ -L "$p" ] || { [ -e "$p" ] && [ ! -f "$p" ]; }; then echo 'Not a regular file' >&2; exit 1; fi
new=${p%/*}/.signalbox-save-$$
trap 'rm -f "$new"' EXIT
trap 'exit 1' HUP TERM PIPE
{ [ ! -e "$p" ] || cp -p "$p" "$new"; } && cat >"$new" && [ $(wc -c <"$new") = "$2" ] && mv -f "$new" "$p")sh";
    return change(*this, kScript, path, std::to_string(bytes.size()), {bytes.data(), size_t(bytes.size())}, cancel);
}

Result<void> Host::moveFile(const std::string& from, const std::string& to, const CancelToken& cancel) {
    constexpr const char* kScript = R"sh(if [ -d "$p" ]; then echo 'Is a directory' >&2; exit 1; fi
if [ -e "$2" ] || [ ! -e "$p" ]; then mv -f -- "$2" "$p"; fi)sh";
    return change(*this, kScript, to, from, {}, cancel);
}

Result<void> Host::makeFolder(const std::string& path, const CancelToken& cancel) {
    return change(*this, R"(mkdir -p "$p")", path, {}, {}, cancel);
}

} // namespace signalbox
