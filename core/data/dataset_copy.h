#pragma once

#include "core/data/data_host.h"
#include "core/data/dataset.h"

namespace signalbox {

struct PieceBytes;

/// Brings a host's cached copy of a dataset up to date. Calls block.
struct DatasetCopy {
    Q_DECLARE_TR_FUNCTIONS(DatasetCopy)

public:
    QString id;
    DataHost reader; ///< The host that reads the dataset. What it reads passes through here, unless it is the target.
    QJsonObject source; ///< As the reader is told.
    DataHost target;

    struct Done {
        QString path;
        int files = 0;
        int64_t bytes = 0;
        int64_t sent = 0;
        bool wasThere = false;

        [[nodiscard]] QString sentence(const QString& id, const QString& host) const;
    };

    /// The manifest and its totals. With `seconds` it may be cut short.
    [[nodiscard]] Result<QJsonObject> scan(const CancelToken& cancel, int seconds = 0) const;
    /// Starts over, with what it has sent, if the source changes meanwhile. A `lease` keeps the copy from eviction
    /// until it is released. `scanned` spares the first scan.
    [[nodiscard]] Result<Done> run(const QString& lease, const ReportProgress& report, const CancelToken& cancel,
                                   QJsonObject scanned = {}) const;

private:
    [[nodiscard]] Result<PieceBytes> read(const QJsonArray& pieces, const CancelToken& cancel) const;
    [[nodiscard]] Result<Done> attempt(const QJsonObject& scanned, const QString& lease, const ReportProgress& report,
                                       const CancelToken& cancel) const;
};

} // namespace signalbox
