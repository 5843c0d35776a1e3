#pragma once

#include "core/events/proto_decoder.h"
#include "core/events/record_reader.h"
#include "core/logs/log_parser.h"
#include "core/logs/tag_table.h"

namespace signalbox {

/// Reads a TensorBoard event file.
class EventLog final : private RecordReader::Sink, public LogParser {
    Q_DECLARE_TR_FUNCTIONS(EventLog)

public:
    [[nodiscard]] int64_t resumeOffset() const override { return records_.resumeOffset(); }
    bool feed(int64_t offset, std::string_view bytes) override;
    Next endPass(bool complete) override;
    [[nodiscard]] std::vector<Probe> probes() const override;
    [[nodiscard]] FileContent content() override;

private:
    void record(std::string_view payload, int64_t offset) override;
    void damage(const Damage& damage) override;
    [[gnu::noinline]] void decode(std::string_view payload, int64_t offset);
    void add(const EventValue& value, std::string_view payload);
    [[nodiscard]] QString describe(const Damage& damage) const;

    RecordReader records_;
    ProtoDecoder decoder_;
    Event event_;
    TagTable tags_;
    QVariantMap hparams_;
    Warnings warnings_;
    std::optional<Damage> damagedEnd_;
    std::vector<Probe> holes_;
    int64_t fedEnd_ = 0;
};

} // namespace signalbox
