#include "core/logs/event_log.h"

#include "core/events/wire_decoder.h"
#include "core/logs/limits.h"
#include "core/logs/masked_value.h"

#include <QtEndian>

#include <cmath>

namespace signalbox {
namespace {

Point pointOf(int64_t step, double wallTime, double value) {
    return {step, std::isfinite(wallTime) ? wallTime : kNaN, value};
}

} // namespace

bool EventLog::feed(int64_t offset, std::string_view bytes) {
    records_.feed(offset, bytes, *this);
    fedEnd_ = offset + int64_t(bytes.size());
    return true;
}

LogParser::Next EventLog::endPass(bool complete) {
    if (!complete) {
        records_.abandon();
        return Next::WaitForChange;
    }
    damagedEnd_ = records_.finish(*this);
    const bool unfinished = std::exchange(fedEnd_, 0) > resumeOffset() && (!damagedEnd_ || damagedEnd_->hole);
    return unfinished || !holes_.empty() ? Next::RetrySoon : Next::WaitForChange;
}

std::vector<Probe> EventLog::probes() const {
    std::vector<Probe> probes = holes_;
    if (const auto [end, checksum] = records_.lastChecksum(); end > 0) {
        Probe& last = probes.emplace_back(Probe{end - int64_t(sizeof checksum), std::string(sizeof checksum, '\0')});
        qToLittleEndian(checksum, last.bytes.data());
    }
    return probes;
}

FileContent EventLog::content() {
    FileContent content;
    tags_.snapshotInto(content);
    content.hparams = hparams_;
    content.warnings = warnings_.list();
    if (damagedEnd_)
        content.warnings.append(describe(*damagedEnd_));
    return content;
}

// Inlining all that it calls keeps the point in registers.
[[gnu::flatten]] void EventLog::record(std::string_view payload, int64_t offset) {
    TagTable::Tag* tag = tags_.expected();
    if (const auto match = tag ? tag->shape.match(payload) : std::nullopt) [[likely]] {
        tags_.advance();
        tag->append(pointOf(match->step, match->wallTime, match->value));
    } else {
        decode(payload, offset);
    }
}

void EventLog::decode(std::string_view payload, int64_t offset) {
    if (!decodeFromWire(payload, event_) && !decoder_.decode(payload, event_)) [[unlikely]] {
        warnings_.add(tr("The record at offset %1 is not an event and was skipped.").arg(offset));
        return;
    }
    if (event_.startsSession) [[unlikely]]
        tags_.startSession();
    for (const EventValue& value : event_.values)
        add(value, payload);
}

void EventLog::add(const EventValue& value, std::string_view payload) {
    using Plugin = TagTable::Tag::Plugin;
    const bool simple = value.kind == EventValue::Kind::Simple;
    if (!simple && value.plugin == "hparams")
        hparams_.insert(withCredentialsMasked(decodeHparams(value.pluginContent), LoggedValue::Keep));
    if (value.kind == EventValue::Kind::Other && value.plugin.empty())
        return;
    TagTable::Tag* tag = tags_.find(value.tag, warnings_);
    if (!tag)
        return;
    if (simple || value.plugin == "scalars")
        tag->plugin = Plugin::Scalars;
    else if (!value.plugin.empty() && tag->plugin == Plugin::Unnamed)
        tag->plugin = Plugin::Other;
    const bool scalar = simple || value.plugin == "scalars" || (value.plugin.empty() && tag->plugin != Plugin::Other);
    if (!scalar || value.kind == EventValue::Kind::Other)
        return;
    tag->append(pointOf(event_.step, event_.wallTime, value.number));
    if (tag->plugin == Plugin::Scalars)
        tag->shape.learn(payload, event_);
}

void EventLog::damage(const Damage& damage) {
    warnings_.add(describe(damage));
    // If the hole is ever filled, the probe fails and the file is read anew.
    if (damage.hole && holes_.size() < limits::kWarningsPerFile)
        holes_.push_back({*damage.hole, std::string(Damage::kHoleBytes, '\0')});
}

QString EventLog::describe(const Damage& damage) const {
    switch (damage.kind) {
    case Damage::Kind::BadChecksum:
        return tr("The record at offset %1 has a wrong checksum. Bytes skipped: %L2.")
            .arg(damage.offset)
            .arg(damage.length);
    case Damage::Kind::TooLong:
        return tr("The record at offset %1 claims to be longer than the limit of %L2 MiB and was skipped.")
            .arg(damage.offset)
            .arg(kMaxRecordBytes >> 20);
    case Damage::Kind::Garbage: break;
    }
    if (resumeOffset() == 0 && damagedEnd_ && &damage == &*damagedEnd_)
        return tr("It is not an event file: there is no valid record from offset 0 on.");
    return tr("There is no valid record at offset %1. Bytes skipped: %L2.").arg(damage.offset).arg(damage.length);
}

} // namespace signalbox
