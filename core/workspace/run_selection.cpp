#include "core/workspace/run_selection.h"

#include "core/base/plain_text.h"
#include "core/workspace/point_export.h"

#include <array>

namespace signalbox {
namespace {

/// With or without the recording of its power.
bool isOneJobsRun(const LogSnapshot& logs) {
    const auto isPowerAtTop = [](const RunPtr& run) {
        return run->name == u"." && std::ranges::all_of(run->series, isMachineTag, &Series::tag);
    };
    if (logs.runs.size() == 1)
        return logs.runs.front()->name == u"result/logs";
    return logs.runs.size() == 2 && std::ranges::any_of(logs.runs, isPowerAtTop);
}

/// The job's one run, if `run` is the recording of that job's power. They share a colour, of which there are few.
const Run* recordedBy(const Run& run, const Location& location, const LogSnapshot& logs) {
    const bool records = run.name == u"." && !location.name.isEmpty() && logs.runs.size() == 2 && isOneJobsRun(logs);
    return records ? logs.runs[size_t(logs.runs.front()->name == u".")].get() : nullptr;
}

} // namespace

RunSelection::RunSelection(OpenLocations& locations, Settings& settings) : locations_(locations), settings_(settings) {
    connect(&locations, &OpenLocations::changed, this, &RunSelection::update);
    rebuild();
}

const RunItem* RunSelection::find(const QString& key) const {
    const auto found = places_.constFind(key);
    return found == places_.cend() ? nullptr : &items_[*found];
}

void RunSelection::update() {
    bool sameList = builtFor_ == locations_.all();
    bool sameTags = true;
    bool samePoints = true;
    size_t count = 0;
    for (size_t location = 0; location < locations_.size() && sameList; ++location) {
        for (const RunPtr& run : locations_.logs(location).runs) {
            RunItem* item = count < items_.size() ? &items_[count++] : nullptr;
            sameList = item && item->location == location && item->run->key == run->key && item->run->name == run->name;
            if (!sameList)
                break;
            if (item->run == run)
                continue;
            samePoints = false;
            sameTags = sameTags && item->run->hasSameTags(*run);
            item->run = run;
        }
    }
    if (!sameList || count != items_.size()) {
        rebuild();
        return;
    }
    const bool keepsOthers = !samePoints && filterFollowsPoints_ && applyFilter();
    if (keepsOthers)
        emit listChanged();
    if (!sameTags || keepsOthers)
        emit tagsChanged();
    if (!samePoints)
        emit changed();
}

void RunSelection::rebuild() {
    builtFor_ = locations_.all();
    const QStringList prefixes = runPrefixes(builtFor_);
    QSet<QString> listed;
    for (const RunItem& item : items_)
        listed.insert(item.run->key);
    items_.clear();
    shown_.clear();
    for (size_t location = 0; location < locations_.size(); ++location) {
        for (const RunPtr& run : locations_.logs(location).runs)
            items_.push_back({run, location, {}, {}, prefixedName(prefixes[qsizetype(location)], run->name), {}, true});
    }
    places_.clear();
    for (size_t place = items_.size(); place-- > 0;)
        places_[items_[place].run->key] = place;
    assignColours(listed);
    applyStyles();
    emit listChanged();
    emit tagsChanged();
    emit changed();
}

void RunSelection::assignColours(const QSet<QString>& listed) {
    const auto& styles = settings_.state().runs;
    std::array<int, RunStyle::kColours> uses{};
    QStringList uncoloured;
    QSet<QString> open;
    const bool enoughColours = items_.size() <= uses.size();
    for (const bool settled : {true, false}) {
        for (const RunItem& item : items_) {
            const QString& key = item.run->key;
            const RunStyle style = styles.value(key);
            if (settled != (listed.contains(key) || style.colourChosen) || open.contains(key))
                continue;
            open.insert(key);
            if (!style.colourChosen && recordedBy(*item.run, builtFor_[item.location], locations_.logs(item.location)))
                continue;
            if (style.colour < 0 || (!settled && enoughColours && uses[size_t(style.colour)] > 0))
                uncoloured.append(key);
            else
                ++uses[size_t(style.colour)];
        }
    }
    if (uncoloured.isEmpty())
        return;
    settings_.edit([&](WorkspaceState& state) {
        // The colours of runs that are closed and were never touched are forgotten, once there are very many.
        if (constexpr qsizetype kRemembered = 20'000; state.runs.size() > qsizetype(items_.size()) + kRemembered) {
            state.runs.removeIf([&](QHash<QString, RunStyle>::iterator run) {
                return *run == RunStyle{run->colour, {}, {}, false} && !open.contains(run.key());
            });
        }
        for (const QString& key : uncoloured) {
            auto* rarest = std::ranges::min_element(uses);
            state.runs[key].colour = int(rarest - uses.begin());
            ++*rarest;
        }
    });
}

void RunSelection::applyStyles() {
    const QStringList places = distinctLabels(builtFor_);
    for (RunItem& item : items_) {
        item.style = settings_.state().runs.value(item.run->key);
        if (const Run* recorded = recordedBy(*item.run, builtFor_[item.location], locations_.logs(item.location));
            recorded && !item.style.colourChosen) {
            const RunStyle theirs = settings_.state().runs.value(recorded->key);
            item.style.colour = theirs.colour;
            item.style.customColour = theirs.customColour;
        }
        const QString& place = places[qsizetype(item.location)];
        const bool isTop = item.run->name == u".";
        // A job's power is recorded at the top of its folder, and its curves, which deserve its name, lie deeper.
        const bool isJob = !builtFor_[item.location].name.isEmpty() && isOneJobsRun(locations_.logs(item.location));
        const QString name = isTop && isJob ? tr("%1 · power").arg(place) : isTop || isJob ? place : item.run->name;
        const bool renamed = !item.style.alias.isEmpty();
        item.label = printable(renamed ? item.style.alias : name);
        item.fullLabel = renamed || isTop || isJob ? item.label : printable(item.exportName);
    }
    applyFilter();
}

bool RunSelection::applyFilter() {
    std::vector<bool> before;
    std::ranges::transform(items_, std::back_inserter(before), &RunItem::matches);
    filterFollowsPoints_ = filter_ && filter_(items_);
    QSet<QString> charted;
    shown_.clear();
    for (const RunItem& item : items_) {
        if (item.shown() && (builtFor_.size() == 1 || !charted.contains(item.run->key)))
            shown_.push_back(&item);
        if (item.shown() && builtFor_.size() > 1)
            charted.insert(item.run->key);
    }
    return !std::ranges::equal(items_, before, {}, &RunItem::matches);
}

void RunSelection::setFilter(Filter filter) {
    filter_ = std::move(filter);
    refilter();
}

void RunSelection::refilter() {
    if (!applyFilter())
        return;
    emit listChanged();
    emit tagsChanged();
    emit changed();
}

void RunSelection::restyle(const std::function<void(QHash<QString, RunStyle>&)>& change) {
    const auto matching = [this] { return std::ranges::count_if(items_, &RunItem::matches); };
    const auto before = matching();
    settings_.edit([&](WorkspaceState& state) { change(state.runs); });
    applyStyles();
    if (matching() != before)
        emit listChanged();
    emit tagsChanged();
    emit changed();
}

void RunSelection::search(const QString& text) {
    settings_.set(&WorkspaceState::runSearch, text);
    applyFilter();
    emit listChanged();
    emit tagsChanged();
    emit changed();
}

void RunSelection::setHidden(const QStringList& keys, bool hidden) {
    restyle([&](auto& styles) {
        for (const QString& key : keys)
            styles[key].hidden = hidden;
    });
}

void RunSelection::setAllHidden(bool hidden) {
    QStringList keys;
    for (const RunItem& item : items_) {
        if (item.matches)
            keys.append(item.run->key);
    }
    setHidden(keys, hidden);
}

void RunSelection::solo(const QStringList& keys) {
    const QSet<QString> chosen(keys.begin(), keys.end());
    const bool already = std::ranges::all_of(
        items_, [&](const RunItem& item) { return item.style.hidden != chosen.contains(item.run->key); });
    restyle([&](auto& styles) {
        for (const RunItem& item : items_)
            styles[item.run->key].hidden = !already && !chosen.contains(item.run->key);
    });
}

void RunSelection::rename(const QString& key, const QString& alias) {
    const RunItem* item = find(key);
    const QString trimmed = alias.trimmed();
    restyle([&](auto& styles) { styles[key].alias = item && trimmed == item->run->name ? QString() : trimmed; });
}

void RunSelection::setColour(const QString& key, int colour, const QString& customColour) {
    restyle([&](auto& styles) {
        styles[key].colour = colour;
        styles[key].colourChosen = true;
        styles[key].customColour = customColour;
    });
}

void RunSelection::select(const QString& key) {
    choose(key.isEmpty() ? QStringList() : QStringList{key}, key);
}

QStringList RunSelection::chosen() const {
    return selected().isEmpty() ? QStringList() : chosen_.contains(selected()) ? chosen_ : QStringList{selected()};
}

void RunSelection::choose(const QStringList& keys, const QString& foremost) {
    const QString key = keys.contains(foremost) ? foremost : keys.value(0);
    if (key == selected() && keys == chosen())
        return;
    chosen_ = keys;
    settings_.set(&WorkspaceState::selectedRun, key);
    emit changed();
}

void RunSelection::highlight(const QString& key) {
    if (std::exchange(highlighted_, key) != key)
        emit changed();
}

} // namespace signalbox
