#pragma once

#include "core/logs/log_parser.h"

#include <QCoreApplication>

namespace signalbox {

/// Reads a JSON file that is written anew each time, such as Hugging Face's trainer_state.json.
/// While the file is half written, the series of its last whole version stay.
class JsonDocumentLog final : public LogParser {
    Q_DECLARE_TR_FUNCTIONS(JsonDocumentLog)

public:
    [[nodiscard]] int64_t resumeOffset() const override { return 0; }
    bool feed(int64_t offset, std::string_view bytes) override;
    Next endPass(bool complete) override;
    [[nodiscard]] std::vector<Probe> probes() const override { return {}; }
    [[nodiscard]] FileContent content() override { return content_; }

private:
    std::string bytes_;
    bool tooLong_ = false;
    FileContent content_;
};

} // namespace signalbox
