#pragma once

#include "core/host/file_source.h"
#include "core/storage/storage_access.h"

namespace signalbox {

/// The objects of one location, as files at the paths /BUCKET/KEY. Each call takes a fixed number of rclone processes,
/// and looks up the profile anew, so that an edit counts from the next poll.
class BucketSource final : public FileSource {
public:
    /// `id` is the location's host.
    BucketSource(std::shared_ptr<StorageAccess> storage, QString id)
        : storage_(std::move(storage)), id_(std::move(id)) {}

    /// In the key of a run, a colon ends it.
    [[nodiscard]] QString id() const override { return QString(id_).remove(u':'); }
    [[nodiscard]] int lanes() const override { return 1; }
    [[nodiscard]] Pace pace() const override;
    [[nodiscard]] QString pathPrefix() const override { return QStringLiteral("s3:/"); }

    void connect() override { storage_->allowAsking(); }
    [[nodiscard]] Result<Listing> list(const ListRequest& request, const CancelToken& cancel) override;
    [[nodiscard]] Result<std::vector<std::optional<FileStamp>>> stamps(std::span<const std::string> paths,
                                                                       const CancelToken& cancel) override;
    void read(std::span<const ReadRequest> requests, const CancelToken& cancel) override;
    [[nodiscard]] std::unique_ptr<Watch> watch(const std::vector<std::string>& /*patterns*/,
                                               Watch::Notify /*notify*/) override {
        return nullptr;
    }

private:
    /// By their paths from the place that was listed.
    using Objects = std::map<std::string, FileStamp>;

    [[nodiscard]] Result<BucketAccess> reach(const std::string& path, const CancelToken& cancel) const;
    [[nodiscard]] Result<Objects> lsjson(const std::string& path, std::vector<std::string> flags,
                                         const std::string& input, const CancelToken& cancel) const;

    std::shared_ptr<StorageAccess> storage_;
    QString id_;
    std::atomic<bool> rootIsPrefix_ = false; ///< As far as the last listing showed.
};

} // namespace signalbox
