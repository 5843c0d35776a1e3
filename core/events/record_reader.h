#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace signalbox {

/// The largest payload that is read. A longer record is reported and skipped.
inline constexpr uint64_t kMaxRecordBytes = uint64_t(512) << 20;

/// Bytes of a file that gave no record.
struct Damage {
    enum class Kind { Garbage, BadChecksum, TooLong };

    Kind kind = Kind::Garbage;
    int64_t offset = 0;
    int64_t length = 0;
    /// Where kHoleBytes zero bytes begin, if anywhere. On NFS that may be a page that has yet to arrive.
    std::optional<int64_t> hole;

    static constexpr size_t kHoleBytes = 16;
};

/// Splits a growing byte stream into records with correct checksums.
///
/// A pass feeds the bytes from resumeOffset() to the file's end, and then calls finish(). What follows the last
/// good record is never given up: the next pass reads it again, because it may be completed or overwritten.
class RecordReader {
public:
    class Sink {
    public:
        virtual ~Sink() = default;
        /// The payload is valid during the call. `offset` is that of the record's header.
        virtual void record(std::string_view payload, int64_t offset) = 0;
        /// Damage that is final, because a good record follows it.
        virtual void damage(const Damage& damage) = 0;
    };

    /// A piece that starts beyond the last one means that the source left out whole records in between.
    void feed(int64_t offset, std::string_view bytes, Sink& sink);
    /// Ends a pass at the file's end. Returns the damage there, unless it may be a record still being written.
    std::optional<Damage> finish(Sink& sink);
    /// Ends a pass that stopped early.
    void abandon();

    [[nodiscard]] int64_t resumeOffset() const { return resume_; }
    /// The checksum that ends the last good record, and the offset just after it (0 before the first record).
    [[nodiscard]] std::pair<int64_t, uint32_t> lastChecksum() const { return {lastEnd_, lastChecksum_}; }

    static constexpr size_t kHeaderBytes = 12;
    static constexpr size_t kFooterBytes = 4;

private:
    /// Consumes what it can of bytes that start at cursor_, and returns how many.
    size_t scan(std::string_view bytes, bool atEnd, Sink& sink);
    void startDamage(Damage::Kind kind, bool mayBeUnfinished, int64_t zerosOnlyFrom);
    size_t skipDamage(std::string_view rest, Damage::Kind kind, uint64_t length);
    void noteSkipped(std::string_view bytes);

    int64_t resume_ = 0;
    int64_t cursor_ = 0; ///< The offset of carry_, or of the next piece.
    std::string carry_;  ///< The start of a record that the pieces so far have not completed.
    size_t wanted_ = 0;  ///< How long carry_ must be for scanning to get further.
    std::optional<Damage> damage_;
    bool mayBeUnfinished_ = false;
    /// If not negative, damage_ is an unfinished record only while zeros follow from here.
    int64_t zerosOnlyFrom_ = -1;
    size_t zeros_ = 0; ///< How many of the last bytes skipped were zero.
    int64_t lastEnd_ = 0;
    uint32_t lastChecksum_ = 0;
};

/// The bytes of one record.
[[nodiscard]] std::string framedRecord(std::string_view payload);

} // namespace signalbox
