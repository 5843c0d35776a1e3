#include "tests/core/oracles.h"

#include "core/base/plain_text.h"
#include "core/events/proto_decoder.h"
#include "core/events/scalar_shape.h"
#include "core/events/wire_decoder.h"

#include <algorithm>
#include <cmath>

namespace signalbox::testing {
namespace {

bool sameNumber(double left, double right) {
    return left == right || (std::isnan(left) && std::isnan(right));
}

bool sameValue(const EventValue& left, const EventValue& right) {
    return left.tag == right.tag && left.plugin == right.plugin && left.pluginContent == right.pluginContent &&
           left.kind == right.kind && sameNumber(left.number, right.number);
}

void spellOut(const Series& series, std::string& text) {
    text += series.tag.toStdString() + ':';
    for (const SegmentPtr& segment : series.segments) {
        for (size_t i = 0; i < segment->size(); ++i) {
            const Point point = segment->point(i);
            appendInteger(text += ' ', point.step);
            appendCsvNumber(text += '@', point.wallTime);
            appendCsvNumber(text += '=', point.value);
        }
        text += ';';
    }
    text += '\n';
}

/// Whether the shape learnt from a payload agrees with protobuf on it, and on each change of a byte that it accepts.
bool shapeAgrees(std::string_view payload, const Event& learnt) {
    ScalarShape shape;
    shape.learn(payload, learnt);
    if (!shape.match(payload))
        return true;
    ProtoDecoder decoder;
    const auto agrees = [&](std::string_view other) {
        const auto match = shape.match(other);
        if (!match)
            return true;
        EventValue value = learnt.values[0];
        value.number = match->value;
        Event slow;
        return decoder.decode(other, slow) && slow.values.size() == 1 && sameValue(slow.values[0], value) &&
               slow.step == match->step && sameNumber(slow.wallTime, match->wallTime) && !slow.startsSession;
    };
    for (size_t at = 0; at < std::min<size_t>(payload.size(), 100); ++at) {
        std::string changed(payload);
        changed[at] = char(changed[at] ^ (at % 2 == 0 ? 0x80 : 0x01));
        if (!agrees(changed) || !agrees(std::string(payload).insert(at, 1, char(0x81))) ||
            !agrees(std::string(payload).erase(at, 1)))
            return false;
    }
    return agrees(payload);
}

} // namespace

std::vector<Point> pointsOf(const Series& series) {
    std::vector<Point> points;
    points.reserve(series.size());
    for (const SegmentPtr& segment : series.segments) {
        for (size_t i = 0; i < segment->size(); ++i)
            points.push_back(segment->point(i));
    }
    return points;
}

FileContent readAsItGrows(LogFormat format, std::string_view bytes, std::vector<size_t> sizes, size_t pieceBytes) {
    const auto parser = makeParser(format);
    sizes.push_back(bytes.size());
    std::ranges::sort(sizes);
    FileContent content;
    for (const size_t size : sizes) {
        const std::string_view file = bytes.substr(0, size);
        do {
            for (auto offset = size_t(parser->resumeOffset()); offset < file.size();) {
                // A copy, so that the sanitizer sees any read beyond the piece or after the call.
                const std::string_view view = file.substr(offset, pieceBytes);
                const std::vector<char> piece(view.begin(), view.end());
                if (!parser->feed(int64_t(offset), {piece.data(), piece.size()}))
                    break;
                offset += piece.size();
            }
        } while (parser->endPass(true) == LogParser::Next::ReadAgain);
        content = parser->content();
    }
    return content;
}

std::string spelledOut(const FileContent& content) {
    std::string text;
    for (const SeriesPtr& series : content.series)
        spellOut(*series, text);
    for (const SeriesPtr& series : content.unclaimed)
        spellOut(*series, text += "unclaimed ");
    return text;
}

Agreement compareDecoders(std::string_view payload) {
    ProtoDecoder decoder;
    Event slow;
    const bool valid = decoder.decode(payload, slow);
    Event fast;
    if (!decodeFromWire(payload, fast))
        return Agreement::LeftToProtobuf;
    const bool same = valid && sameNumber(fast.wallTime, slow.wallTime) && fast.step == slow.step &&
                      fast.startsSession == slow.startsSession &&
                      std::ranges::equal(fast.values, slow.values, sameValue);
    return same && shapeAgrees(payload, fast) ? Agreement::Same : Agreement::Different;
}

} // namespace signalbox::testing
