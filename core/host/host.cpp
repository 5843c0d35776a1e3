#include "core/host/host.h"

#include <cerrno>

namespace signalbox {
namespace {

/// The same error as for a local file, where the tools' words name a known cause.
Error errorOfWriting(const QString& path, const QString& said) {
    for (const auto& [words, number] : {std::pair{"Permission denied", EACCES},
                                        {"No such file", ENOENT},
                                        {"Not a directory", ENOTDIR},
                                        {"No space left", ENOSPC},
                                        {"quota exceeded", EDQUOT}}) {
        if (said.contains(QLatin1String(words), Qt::CaseInsensitive))
            return Error::fromErrno(number, path);
    }
    return {Error::Kind::Io, path, said.section(u'\n', 0, 0)};
}

} // namespace

Result<void> Host::writeAt(const std::string& path, int64_t offset, std::string_view bytes, const CancelToken& cancel) {
    // The bytes travel as octal escapes in an argument, which has a limit on its size.
    constexpr size_t kBytesPerCommand = 16384;
    // dd would fill a file that has gone with zeros up to the offset, so ls must find it first.
    constexpr const char* kScript = R"sh(export LC_ALL=C
case $1 in '~'/*) p=$HOME${1#?} ;; /*) p=$1 ;; *) p=./$1 ;; esac
if [ "$2" = 0 ]; then mkdir -p "${p%/*}/"; else ls -dL "$p" >/dev/null; fi &&
printf "$3" | dd of="$p" bs=1 seek="$2" conv=notrunc)sh";
    for (size_t done = 0; done == 0 || done < bytes.size(); done += kBytesPerCommand) {
        std::string escaped;
        for (const char byte : bytes.substr(done, kBytesPerCommand))
            escaped += '\\' + QByteArray::number(uchar(byte), 8).toStdString();
        const auto output =
            run({{"sh", "-c", kScript, "sh", path, std::to_string(offset + int64_t(done)), escaped}}, cancel);
        if (!output)
            return failure(output.error());
        if (output->status != 0)
            return failure(errorOfWriting(QString::fromStdString(path), QString::fromStdString(output->err)));
    }
    return {};
}

} // namespace signalbox
