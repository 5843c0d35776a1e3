#pragma once

#include "core/base/latest_job.h"
#include "core/jobs/output_lines.h"
#include "core/workspace/jobs.h"

namespace signalbox {

/// One page of a job's output, which may be gigabytes. The last page grows with the file.
class JobOutput : public QObject {
    Q_OBJECT

public:
    JobOutput(Jobs& jobs, Hosts& hosts, QObject* parent);

    /// An empty path shows nothing.
    void show(const QString& host, const QString& path);
    /// The file is looked at only while someone looks at it.
    void watch(bool watching);

    [[nodiscard]] const OutputLines& page() const { return page_; }
    [[nodiscard]] int64_t size() const { return size_; }
    [[nodiscard]] bool isLastPage() const { return follows_; }
    [[nodiscard]] bool isLoaded() const { return isLoaded_; }
    /// That the file does not exist yet is none.
    [[nodiscard]] const std::optional<Error>& problem() const { return problem_; }

    void showPageFrom(int64_t offset);
    void showPageBefore(int64_t offset);
    void showLastPage();
    /// Looks on the host, in the whole file and round its end. searched() follows, once the page has the match.
    void search(const QString& text, int64_t from, bool backwards);

    static constexpr int64_t kPageBytes = 256 << 10;
    static constexpr size_t kPageLines = 4000;

signals:
    void replaced();
    /// `dropped` lines have gone from the start, and then those from `first` on are new.
    void grew(size_t dropped, size_t first);
    void statusChanged();
    /// -1 if there is no match.
    void searched(qint64 offset);

private:
    struct Wish {
        enum class Kind { From, Around, Before, Last, More };
        Kind kind = Kind::Last;
        int64_t offset = 0;
        uint64_t identity = 0;
    };
    struct Piece {
        Wish wish;
        FileStamp stamp;
        int64_t offset = 0;
        QByteArray bytes;
    };

    [[nodiscard]] static Result<Piece> read(Host& host, const std::string& path, Wish wish, const CancelToken& cancel);
    void ask(Wish wish);
    void adopt(const Result<Piece>& piece);

    Jobs& jobs_;
    Hosts& hosts_;
    QString host_;
    QString path_;
    OutputLines page_;
    int64_t size_ = 0;
    uint64_t identity_ = 0;
    bool follows_ = true;
    bool isLoaded_ = false;
    std::optional<Error> problem_;
    QTimer nextLook_;
    std::optional<LatestJob<Result<Piece>>> reading_;
    std::optional<LatestJob<Result<std::optional<int64_t>>>> searching_;
};

} // namespace signalbox
