#include "core/jobs/project_archive.h"

#include "core/base/clock.h"
#include "core/jobs/read_in_pieces.h"

#include <QFile>

#include <archive.h>
#include <archive_entry.h>
#include <sys/stat.h>

namespace signalbox {
namespace {

class Packer {
    Q_DECLARE_TR_FUNCTIONS(Packer)

public:
    Packer(Host& host, const Project& project, QFile& file, const CancelToken& cancel)
        : host_(host), project_(project), file_(file), cancel_(cancel) {}

    Result<void> pack() {
        archive_write_set_format_gnutar(tar_.get());
        archive_write_add_filter_gzip(tar_.get());
        archive_write_set_options(tar_.get(), "gzip:compression-level=1");
        Result<void> result = check(archive_write_open_fd(tar_.get(), file_.handle()));
        for (const std::string& folder : project_.folders)
            result = result.and_then([&] { return begin(folder, S_IFDIR | 0755, 0); });
        std::vector<WantedFile> files;
        for (const Project::File& file : project_.files) {
            if (file.isFolderLink)
                result = result.and_then([&] { return addLink(file.path); });
            else
                files.push_back({pathOf(file.path), file.size});
        }
        const size_t prefix = pathOf({}).size();
        const auto add = [&](const WantedFile& file, int64_t offset, const QByteArray& bytes) {
            const bool runs = bytes.startsWith("#!") || bytes.startsWith("\177ELF");
            const int64_t size = std::max<int64_t>(file.size, bytes.size());
            return (offset > 0 ? Result<void>() : begin(file.path.substr(prefix), S_IFREG | (runs ? 0755 : 0644), size))
                .and_then([&] { return check(archive_write_data(tar_.get(), bytes.data(), size_t(bytes.size()))); });
        };
        return result.and_then([&] { return readInPieces(host_, files, add, cancel_); }).and_then([&] {
            return check(archive_write_close(tar_.get()));
        });
    }

private:
    [[nodiscard]] std::string pathOf(const std::string& name) const { return joinPath(project_.request.folder, name); }

    Result<void> check(int64_t status) const {
        if (status >= 0 || status == ARCHIVE_WARN)
            return {};
        return failure(Error::fromErrno(archive_errno(tar_.get()), file_.fileName()));
    }

    Result<void> begin(const std::string& name, mode_t mode, int64_t size, const std::string& target = {}) {
        struct stat status {};
        const bool isKnown = host_.id() == kLocalId && !S_ISLNK(mode) && stat(pathOf(name).c_str(), &status) == 0;
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_copy_pathname(entry.get(), name.c_str());
        archive_entry_set_mode(entry.get(), isKnown ? (mode & S_IFMT) | (status.st_mode & 0777) : mode);
        archive_entry_set_mtime(entry.get(), isKnown ? status.st_mtime : time_t(secondsSince1970()), 0);
        archive_entry_set_size(entry.get(), size);
        if (S_ISLNK(mode))
            archive_entry_copy_symlink(entry.get(), target.c_str());
        return check(archive_write_header(tar_.get(), entry.get()));
    }

    Result<void> addLink(const std::string& name) {
        return host_.run({{"readlink", pathOf(name)}}, cancel_).and_then([&](const CommandOutput& output) {
            if (output.status != 0 || output.out.empty())
                return Result<void>(
                    failure(host_.located(Error::fromErrno(ENOENT, QString::fromStdString(pathOf(name))))));
            return begin(name, S_IFLNK | 0777, 0, output.out.substr(0, output.out.size() - 1));
        });
    }

    Host& host_;
    const Project& project_;
    QFile& file_;
    const CancelToken& cancel_;
    std::unique_ptr<archive, decltype(&archive_write_free)> tar_{archive_write_new(), archive_write_free};
};

} // namespace

Result<void> packProject(Host& host, const Project& project, QFile& file, const CancelToken& cancel) {
    return Packer(host, project, file, cancel).pack();
}

} // namespace signalbox
