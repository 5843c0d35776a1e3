#include "core/logs/run.h"

#include "core/host/file_source.h"

#include <cmath>

namespace signalbox {
namespace {

const QString& tagOf(const SeriesPtr& series) {
    return series->tag;
}

SeriesPtr findIn(const std::vector<SeriesPtr>& sorted, const QString& tag) {
    const auto found = std::ranges::lower_bound(sorted, tag, {}, tagOf);
    return found != sorted.end() && (*found)->tag == tag ? *found : nullptr;
}

/// Joins neighbours that have the same tag.
void joinEqualTags(std::vector<SeriesPtr>& all) {
    std::vector<SeriesPtr> joined;
    joined.reserve(all.size());
    for (auto first = all.begin(); first != all.end();) {
        const auto end =
            std::find_if(first + 1, all.end(), [&](const SeriesPtr& s) { return s->tag != tagOf(*first); });
        if (end == first + 1) {
            joined.push_back(std::move(*first));
        } else {
            auto whole = std::make_shared<Series>(**first);
            for (auto part = first + 1; part != end; ++part)
                whole->segments.insert(whole->segments.end(), (*part)->segments.begin(), (*part)->segments.end());
            joined.push_back(std::move(whole));
        }
        first = end;
    }
    all = std::move(joined);
}

} // namespace

std::string Run::folder() const {
    const std::string path = key.section(u':', 1).toStdString();
    return paths.size() == 1 && paths[0] == path ? parentOf(path) : path;
}

SeriesPtr Run::find(const QString& tag) const {
    return findIn(series, tag);
}

bool Run::hasSameTags(const Run& other) const {
    return std::ranges::equal(series, other.series, {}, tagOf, tagOf);
}

void Run::gather(const std::vector<const FileContent*>& files) {
    for (const FileContent* file : files) {
        series.insert(series.end(), file->series.begin(), file->series.end());
        for (const SeriesPtr& unclaimed : file->unclaimed) {
            if (std::ranges::any_of(files, [&](const FileContent* f) { return !!findIn(f->series, unclaimed->tag); }))
                series.push_back(unclaimed);
        }
        if (!file->hparams.isEmpty())
            hparams.insert(file->hparams);
    }
    if (files.size() > 1)
        std::ranges::stable_sort(series, {}, tagOf);
    joinEqualTags(series);

    Interval times;
    Interval trained;
    for (const SeriesPtr& one : series) {
        for (const SegmentPtr& segment : one->segments) {
            points += segment->size();
            if (!isMachineTag(one->tag) || isClockTime(segment->wallTimes().low))
                times.include(segment->wallTimes());
            if (!isMachineTag(one->tag))
                trained.include(segment->wallTimes());
        }
        if (!isMachineTag(one->tag))
            lastStep = std::fmax(lastStep, double(one->newest().step));
        if (!std::isfinite(one->newest().value) && one->tag.contains(u"loss", Qt::CaseInsensitive) &&
            !isMachineTag(one->tag))
            lossIsBroken = true;
    }
    startTime = times.empty() ? kNaN : times.low;
    if (const Interval& span = trained.empty() ? times : trained; !span.empty())
        duration = span.high - span.low;
}

} // namespace signalbox
