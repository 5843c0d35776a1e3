#include "core/data/dataset_copy.h"

#include "core/base/plain_text.h"
#include "core/data/local_pieces.h"
#include "core/jobs/job_specs.h"

namespace signalbox {

QString DatasetCopy::Done::sentence(const QString& id, const QString& host) const {
    return wasThere ? tr("%1 is up to date on %2. Nothing was sent.").arg(id, host)
                    : tr("%1 is on %2, with %Ln file(s). %3 of %4 had to be sent.", nullptr, files)
                          .arg(id, host, sizeText(sent), sizeText(bytes));
}

Result<QJsonObject> DatasetCopy::scan(const CancelToken& cancel, int seconds) const {
    return reader.call("scan", {{"source", source}, {"seconds", seconds}}, cancel);
}

Result<PieceBytes> DatasetCopy::read(const QJsonArray& pieces, const CancelToken& cancel) const {
    if (reader.profile().id == kLocalId && source.contains(u"folder")) {
        if (std::optional<PieceBytes> here = readLocalPieces(source["folder"].toString(), pieces))
            return std::move(*here);
    }
    std::string bytes;
    return reader.call("read", {{"source", source}, {"pieces", pieces}}, cancel, {}, &bytes)
        .map([&](const QJsonObject& answer) {
            return PieceBytes{std::move(bytes), answer["checksums"].toArray()};
        });
}

Result<DatasetCopy::Done> DatasetCopy::attempt(const QJsonObject& scanned, const QString& lease,
                                               const ReportProgress& report, const CancelToken& cancel) const {
    const bool isDirect = reader.profile().id == target.profile().id;
    const QJsonObject version{{"id", id}, {"version", scanned["version"]}, {"lease", lease}};
    const Result<QJsonObject> begun =
        target.call("begin", merged(version, {{"manifest", scanned["manifest"]}}), cancel);
    if (!begun)
        return failure(begun.error());
    Done done{(*begun)["path"].toString(), scanned["files"].toInt(), scanned["bytes"].toInteger()};
    done.wasThere = !done.path.isEmpty();
    if (done.wasThere)
        return done;

    const auto send = [&](const QJsonValue& pieces) {
        if (isDirect)
            return target.call("write", merged(version, {{"source", source}, {"pieces", pieces}}), cancel);
        return read(pieces.toArray(), cancel).and_then([&](const PieceBytes& some) {
            return target.call("write", merged(version, {{"pieces", pieces}, {"checksums", some.checksums}}), cancel,
                               some.bytes);
        });
    };
    const auto count = [&](const Progress& progress) {
        done.sent = progress.done;
        report(progress);
    };
    return forEachBatch((*begun)["batches"].toArray(), tr("Copying %1").arg(id), count, cancel, send)
        .and_then([&] {
            report({0, 0, tr("Verifying %1").arg(id)});
            return target.call("finish", version, cancel);
        })
        .map([&](const QJsonObject& finished) {
            done.path = finished["path"].toString();
            return done;
        });
}

Result<DatasetCopy::Done> DatasetCopy::run(const QString& lease, const ReportProgress& report,
                                           const CancelToken& cancel, QJsonObject scanned) const {
    for (int tries = 1;; ++tries) {
        report({0, 0, tr("Listing %1").arg(id)});
        const Result<QJsonObject> fresh = scanned.isEmpty() ? scan(cancel) : std::exchange(scanned, {});
        Result<Done> done = fresh.and_then([&](const QJsonObject& now) { return attempt(now, lease, report, cancel); });
        if (constexpr int kMostTries = 4; done || done.error().kind != Error::Kind::Corrupt || tries == kMostTries)
            return done;
    }
}

} // namespace signalbox
