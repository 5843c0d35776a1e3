#include "core/logs/log_parser.h"

#include "core/logs/csv_rows.h"
#include "core/logs/event_log.h"
#include "core/logs/hparams_file.h"
#include "core/logs/json_document_log.h"
#include "core/logs/json_rows.h"
#include "core/logs/line_log.h"
#include "core/logs/powerboard_rows.h"

namespace signalbox {

std::unique_ptr<LogParser> makeParser(LogFormat format, bool mayBeDataset) {
    switch (format) {
    case LogFormat::Events: return std::make_unique<EventLog>();
    case LogFormat::Csv: return std::make_unique<LineLog>(std::make_unique<CsvRows>(), mayBeDataset);
    case LogFormat::JsonLines: return std::make_unique<LineLog>(std::make_unique<JsonLineRows>(), mayBeDataset);
    case LogFormat::JsonDocument: return std::make_unique<JsonDocumentLog>();
    case LogFormat::PowerBoard: return std::make_unique<LineLog>(std::make_unique<PowerBoardRows>(), false);
    case LogFormat::HparamsYaml:
    case LogFormat::HparamsJson:
    case LogFormat::JobConfig: return std::make_unique<HparamsFile>(format);
    }
    return nullptr;
}

} // namespace signalbox
