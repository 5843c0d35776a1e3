#include "core/host/host.h"

namespace signalbox {

Result<void> Host::writeAt(const std::string& path, int64_t offset, std::string_view bytes, const CancelToken& cancel) {
    // The bytes travel as octal escapes in an argument, which has a limit on its size.
    constexpr size_t kBytesPerCommand = 16384;
    constexpr const char* kScript = R"sh(case $1 in '~'/*) p=$HOME${1#?} ;; *) p=$1 ;; esac
[ "$2" != 0 ] || mkdir -p -- "${p%/*}/" && printf "$3" | dd of="$p" bs=1 seek="$2" conv=notrunc)sh";
    for (size_t done = 0; done < bytes.size(); done += kBytesPerCommand) {
        std::string escaped;
        for (const char byte : bytes.substr(done, kBytesPerCommand))
            escaped += '\\' + QByteArray::number(uchar(byte), 8).toStdString();
        const auto output =
            run({{"sh", "-c", kScript, "sh", path, std::to_string(offset + int64_t(done)), escaped}}, cancel);
        if (!output)
            return failure(output.error());
        if (output->status != 0)
            return failure(Error::Kind::Io, QString::fromStdString(path),
                           QString::fromStdString(output->err).section(u'\n', 0, 0));
    }
    return {};
}

} // namespace signalbox
