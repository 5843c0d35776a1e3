#pragma once

#include "core/events/scalar_shape.h"
#include "core/logs/run.h"
#include "core/logs/warnings.h"

#include <unordered_map>

namespace signalbox {

/// The tags of one file, each with the points read so far.
class TagTable {
    Q_DECLARE_TR_FUNCTIONS(TagTable)

public:
    class Tag {
    public:
        enum class Plugin : uint8_t { Unnamed, Scalars, Other };

        void append(const Point& point) {
            open_.append(point);
            changed_ = true;
        }
        /// A point for the next snapshot only.
        void appendProvisional(const Point& point) { provisional_ = point; }

        Plugin plugin = Plugin::Unnamed;
        ScalarShape shape;

    private:
        friend class TagTable;
        [[nodiscard]] SeriesPtr snapshot();

        bool changed_ = false;
        Tag* next_ = nullptr; ///< The tag that followed this one last time.
        std::string bytes_;
        SegmentBuilder open_;
        std::vector<SegmentPtr> closed_;
        std::optional<Point> provisional_;
        QString name_;
        SeriesPtr series_;
    };

    TagTable() = default;
    TagTable(TagTable&&) noexcept = default;
    TagTable& operator=(TagTable&&) noexcept = default;

    /// The tag that is likely to come next, or null. Trainers log their tags in the same order at each step.
    [[nodiscard]] Tag* expected() const { return last_ ? last_->next_ : nullptr; }
    /// Tells that it did come.
    void advance() { last_ = last_->next_; }

    /// Null, with a warning, for a tag past the limits.
    [[nodiscard]] Tag* find(std::string_view name, Warnings& warnings) {
        if (Tag* tag = expected(); tag && tag->bytes_ == name) [[likely]]
            return last_ = tag;
        return lookUp(name, warnings);
    }

    /// The points that follow belong to a new start of the training.
    void startSession();
    void snapshotInto(FileContent& content);

private:
    Tag* lookUp(std::string_view name, Warnings& warnings);

    std::vector<std::unique_ptr<Tag>> tags_;
    size_t sorted_ = 0; ///< How many of tags_ are in order.
    std::unordered_map<std::string_view, Tag*> byName_;
    Tag* last_ = nullptr;
    bool reportedFull_ = false;
};

} // namespace signalbox
