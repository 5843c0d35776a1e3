#include "core/logs/tag_table.h"

#include "core/logs/limits.h"

namespace signalbox {

SeriesPtr TagTable::Tag::snapshot() {
    if (!changed_ && !provisional_)
        return series_;
    auto series = std::make_shared<Series>(Series{name_, closed_});
    if (SegmentPtr open = provisional_ ? open_.snapshotWith(*provisional_) : open_.snapshot())
        series->segments.push_back(std::move(open));
    changed_ = provisional_.has_value();
    provisional_.reset();
    series_ = series->segments.empty() ? nullptr : std::move(series);
    return series_;
}

TagTable::Tag* TagTable::lookUp(std::string_view name, Warnings& warnings) {
    Tag* tag = nullptr;
    if (const auto found = byName_.find(name); found != byName_.end()) {
        tag = found->second;
    } else if (name.size() > limits::kTagBytes) {
        warnings.add(tr("The tag “%2” is longer than %L1 bytes and was left out.")
                         .arg(limits::kTagBytes)
                         .arg(Warnings::excerpt(name)));
        return nullptr;
    } else if (tags_.size() == limits::kTagsPerFile) {
        if (!std::exchange(reportedFull_, true))
            warnings.add(tr("It has more than %L1 tags, and the rest were left out.").arg(limits::kTagsPerFile));
        return nullptr;
    } else {
        tag = tags_.emplace_back(std::make_unique<Tag>()).get();
        tag->bytes_ = name;
        tag->name_ = QString::fromStdString(tag->bytes_);
        if (tag->name_.contains(QChar::ReplacementCharacter) && tag->name_.toStdString() != name) {
            // Latin-1 is right for Western names, and keeps all other names distinct.
            tag->name_ = QString::fromLatin1(name.data(), qsizetype(name.size()));
            warnings.add(tr("Some names are not UTF-8 and were read as Latin-1. Save the file as UTF-8."));
        }
        byName_.emplace(tag->bytes_, tag);
    }
    if (last_)
        last_->next_ = tag;
    return last_ = tag;
}

void TagTable::startSession() {
    for (const auto& tag : tags_) {
        if (SegmentPtr segment = tag->open_.snapshot()) {
            tag->closed_.push_back(std::move(segment));
            tag->open_ = SegmentBuilder(true);
        }
    }
}

void TagTable::snapshotInto(FileContent& content) {
    if (std::exchange(sorted_, tags_.size()) != tags_.size())
        std::ranges::stable_sort(tags_, {}, [](const auto& tag) -> const QString& { return tag->name_; });
    content.series.reserve(tags_.size());
    for (const auto& tag : tags_) {
        if (SeriesPtr series = tag->plugin == Tag::Plugin::Other ? nullptr : tag->snapshot())
            (tag->plugin == Tag::Plugin::Scalars ? content.series : content.unclaimed).push_back(std::move(series));
    }
}

} // namespace signalbox
