#include "core/events/record_reader.h"

#include "core/events/crc32c.h"

#include <QtEndian>

#include <algorithm>
#include <array>

namespace signalbox {
namespace {

constexpr size_t kHeader = RecordReader::kHeaderBytes;
constexpr size_t kFraming = kHeader + RecordReader::kFooterBytes;

template <typename T>
std::string littleEndian(T value) {
    std::string bytes(sizeof value, '\0');
    qToLittleEndian(value, bytes.data());
    return bytes;
}

using ShortHeaders = std::array<uint32_t, 256>;

/// Nearly all records are short, so the checksums of their lengths are looked up.
const ShortHeaders& shortHeaders() {
    static const ShortHeaders table = [] {
        ShortHeaders checksums{};
        for (uint64_t length = 0; length < checksums.size(); ++length)
            checksums[length] = maskedCrc32c(littleEndian(length));
        return checksums;
    }();
    return table;
}

bool headerIsValid(const char* header, const ShortHeaders& table) {
    const auto length = qFromLittleEndian<uint64_t>(header);
    const uint32_t expected = length < table.size() ? table[length] : maskedCrc32c({header, 8});
    return qFromLittleEndian<uint32_t>(header + 8) == expected;
}

/// A block at a time, since a sparse file may have gigabytes of them.
size_t leadingZeros(std::string_view bytes) {
    static constexpr std::array<char, 256> kZeros{};
    size_t count = 0;
    while (bytes.substr(count).starts_with(std::string_view(kZeros.data(), kZeros.size())))
        count += kZeros.size();
    return std::min(bytes.find_first_not_of('\0', count), bytes.size());
}

} // namespace

size_t RecordReader::scan(std::string_view bytes, bool atEnd, Sink& sink) {
    const ShortHeaders& table = shortHeaders();
    std::string_view rest = bytes;
    wanted_ = kHeader;
    while (rest.size() >= kHeader) {
        const auto length = qFromLittleEndian<uint64_t>(rest.data());
        size_t used = 0;
        if (!headerIsValid(rest.data(), table)) [[unlikely]] {
            used = skipDamage(rest, Damage::Kind::Garbage, 0);
        } else if (length > kMaxRecordBytes) [[unlikely]] {
            used = skipDamage(rest, Damage::Kind::TooLong, 0);
        } else if (length + kFraming > rest.size()) [[unlikely]] {
            if (!atEnd) {
                wanted_ = length + kFraming;
                break;
            }
            // Still being written, unless good records turn up within the length that it claims.
            if (!damage_)
                startDamage(Damage::Kind::Garbage, true, -1);
            used = skipDamage(rest, Damage::Kind::Garbage, 0);
        } else {
            const std::string_view payload(rest.data() + kHeader, length);
            const auto checksum = qFromLittleEndian<uint32_t>(payload.data() + length);
            if (checksum != maskedCrc32c(payload)) [[unlikely]] {
                used = skipDamage(rest, Damage::Kind::BadChecksum, length + kFraming);
            } else {
                if (damage_) [[unlikely]] {
                    damage_->length = cursor_ - damage_->offset;
                    sink.damage(*damage_);
                    damage_.reset();
                }
                sink.record(payload, cursor_);
                used = length + kFraming;
                resume_ = lastEnd_ = cursor_ + int64_t(used);
                lastChecksum_ = checksum;
            }
        }
        cursor_ += int64_t(used);
        rest.remove_prefix(used);
    }
    return bytes.size() - rest.size();
}

void RecordReader::startDamage(Damage::Kind kind, bool mayBeUnfinished, int64_t zerosOnlyFrom) {
    damage_ = Damage{kind, cursor_, 0, {}};
    mayBeUnfinished_ = mayBeUnfinished;
    zerosOnlyFrom_ = zerosOnlyFrom;
    zeros_ = 0;
}

size_t RecordReader::skipDamage(std::string_view rest, Damage::Kind kind, uint64_t length) {
    if (!damage_) {
        // Space that was reserved and not yet filled reads as zeros, from any byte of a record onwards.
        const size_t lastByte = (kind == Damage::Kind::BadChecksum ? length : kHeader) - 1;
        startDamage(kind, kind != Damage::Kind::TooLong, cursor_ + int64_t(lastByte));
    }
    // Only a length below 4 GiB can start a record here, so most offsets need no checksum.
    size_t next = 1;
    for (; next + kHeader <= rest.size(); ++next) {
        if (qFromLittleEndian<uint32_t>(rest.data() + next + 4) != 0)
            continue;
        if (headerIsValid(rest.data() + next, shortHeaders()))
            break;
        // No header is all zeros, so a long run of them can be crossed at once.
        if (const size_t end = next + leadingZeros(rest.substr(next)); end > next + kHeader)
            next = end - kHeader;
    }
    noteSkipped(rest.substr(0, next));
    return next;
}

void RecordReader::noteSkipped(std::string_view bytes) {
    for (size_t i = 0; i < bytes.size(); ++i) {
        const int64_t offset = cursor_ + int64_t(i);
        if (bytes[i] != '\0') {
            zeros_ = 0;
            if (zerosOnlyFrom_ >= 0 && offset >= zerosOnlyFrom_)
                mayBeUnfinished_ = false;
        } else {
            const size_t more = leadingZeros(bytes.substr(i));
            if (zeros_ + more >= Damage::kHoleBytes && !damage_->hole)
                damage_->hole = offset - int64_t(zeros_);
            zeros_ += more;
            i += more - 1;
        }
    }
}

void RecordReader::feed(int64_t offset, std::string_view bytes, Sink& sink) {
    if (const int64_t fed = cursor_ + int64_t(carry_.size()); offset != fed) {
        // The records that were left out are good ones, so any damage before them is final.
        scan(carry_, true, sink);
        if (!damage_ && cursor_ < fed)
            startDamage(Damage::Kind::Garbage, false, -1);
        if (damage_) {
            damage_->length = fed - damage_->offset;
            sink.damage(*damage_);
        }
        abandon();
        resume_ = cursor_ = offset;
    }
    while (!carry_.empty() && !bytes.empty()) {
        const size_t carried = carry_.size();
        // Taking a header's worth more than is wanted lets a search through garbage move past the carried bytes.
        const size_t taken = std::min(bytes.size(), wanted_ - carried + kHeader);
        carry_.append(bytes.substr(0, taken));
        const size_t used = carry_.size() >= wanted_ ? scan(carry_, false, sink) : 0;
        if (used >= carried) {
            carry_.clear();
            bytes.remove_prefix(used - carried);
        } else {
            carry_.erase(0, used);
            bytes.remove_prefix(taken);
        }
    }
    if (carry_.empty())
        carry_ = bytes.substr(scan(bytes, false, sink));
}

std::optional<Damage> RecordReader::finish(Sink& sink) {
    const std::string_view rest = std::string_view(carry_).substr(scan(carry_, true, sink));
    std::optional<Damage> damage;
    if (damage_) {
        noteSkipped(rest);
        damage_->length = cursor_ + int64_t(rest.size()) - damage_->offset;
        if (!mayBeUnfinished_)
            damage = damage_;
    }
    abandon();
    return damage;
}

void RecordReader::abandon() {
    std::string().swap(carry_);
    damage_.reset();
    cursor_ = resume_;
}

std::string framedRecord(std::string_view payload) {
    std::string record = littleEndian(uint64_t(payload.size()));
    record += littleEndian(maskedCrc32c(record));
    record += payload;
    return record + littleEndian(maskedCrc32c(payload));
}

} // namespace signalbox
