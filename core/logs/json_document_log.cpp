#include "core/logs/json_document_log.h"

#include "core/logs/json_rows.h"
#include "core/logs/limits.h"

namespace signalbox {

bool JsonDocumentLog::feed(int64_t /*offset*/, std::string_view bytes) {
    tooLong_ = bytes_.size() + bytes.size() > limits::kJsonDocumentBytes;
    if (!tooLong_)
        bytes_ += bytes;
    return !tooLong_;
}

LogParser::Next JsonDocumentLog::endPass(bool complete) {
    const std::string bytes = std::exchange(bytes_, {});
    if (std::exchange(tooLong_, false)) {
        content_.warnings = {tr("It is larger than the limit of %L1 MiB for a JSON document and was not read.")
                                 .arg(limits::kJsonDocumentBytes >> 20)};
        return Next::WaitForChange;
    }
    TextDecoder decoder;
    const std::string_view text =
        bytes.size() < TextDecoder::kStartBytes ? std::string_view(bytes) : decoder.decode(bytes);
    const size_t start = text.find_first_not_of(" \t\r\n");
    if (!complete || start == std::string_view::npos)
        return Next::WaitForChange;
    if (text[start] == '\0') // Pages that have yet to arrive.
        return Next::RetrySoon;

    Table table(false);
    std::optional<JsonProblem> problem = addJsonRows(text, 1, false, table);
    while (table.needsRestart()) {
        table = table.restarted();
        problem = addJsonRows(text, 1, false, table);
    }
    FileContent fresh = table.content();
    if (problem) {
        fresh.warnings.append(tr("It was not read beyond line %1: %2.").arg(problem->line).arg(problem->cause));
        const auto points = [](const FileContent& content) {
            size_t count = 0;
            for (const SeriesPtr& series : content.series)
                count += series->size();
            return count;
        };
        if (points(fresh) < points(content_))
            fresh.series = content_.series;
    }
    content_ = std::move(fresh);
    return Next::WaitForChange;
}

} // namespace signalbox
