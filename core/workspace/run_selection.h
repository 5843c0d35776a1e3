#pragma once

#include "core/workspace/open_locations.h"

#include <QSet>

#include <cmath>

namespace signalbox {

/// One run as the user sees it.
struct RunItem {
    RunPtr run;
    size_t location = 0;
    QString label;     ///< In the list, under its location: the alias, or the run's name.
    QString fullLabel; ///< In charts, where it must differ from those of other locations.
    QString exportName;
    RunStyle style;
    bool matches = true; ///< The filter keeps it.

    [[nodiscard]] bool shown() const { return matches && !style.hidden; }
};

/// Whether the run's files were written to in the minute before `now`, in seconds since 1970.
[[nodiscard]] inline bool isLive(const Run& run, double now) {
    return std::abs(now - run.modifiedTime) < 60;
}

/// The runs of all open locations, and which of them the charts show.
class RunSelection : public QObject {
    Q_OBJECT

public:
    RunSelection(OpenLocations& locations, Settings& settings);

    /// Grouped by location. A run that two locations share is here twice, with one style.
    [[nodiscard]] const std::vector<RunItem>& items() const { return items_; }
    /// The runs to chart, each once. The pointers are valid until the next signal.
    [[nodiscard]] const std::vector<const RunItem*>& shown() const { return shown_; }
    /// Null if no such run is open.
    [[nodiscard]] const RunItem* find(const QString& key) const;

    /// Sets RunItem::matches, and returns whether new points could change the outcome.
    using Filter = std::function<bool(std::vector<RunItem>&)>;
    void setFilter(Filter filter);
    /// Sets the text of the filter.
    void search(const QString& text);
    /// Asks the filter again, because something that it looks at has changed.
    void refilter();
    void setHidden(const QStringList& keys, bool hidden);
    /// Shows or hides every run that the search finds.
    void setAllHidden(bool hidden);
    /// Shows only these runs, or all of them again if that is already so.
    void solo(const QStringList& keys);
    /// An empty alias restores the run's own name.
    void rename(const QString& key, const QString& alias);
    void setColour(const QString& key, int colour, const QString& customColour = {});

    /// The run whose values the cards' titles give. Empty for none.
    [[nodiscard]] QString selected() const { return settings_.state().selectedRun; }
    void select(const QString& key);
    /// All the selected runs, of which selected() is the foremost.
    [[nodiscard]] QStringList chosen() const;
    /// If `foremost` is none of them, the first takes its place.
    void choose(const QStringList& keys, const QString& foremost);
    /// Null if there are several runs and none is selected.
    [[nodiscard]] const RunItem* selectedOrOnly() const {
        return items_.size() == 1 ? items_.data() : find(selected());
    }
    /// The run under the pointer, which the charts bring forward. Empty for none.
    [[nodiscard]] const QString& highlighted() const { return highlighted_; }
    void highlight(const QString& key);

signals:
    /// Runs came or went, or the search changed. It comes before the others.
    void listChanged();
    /// The tags of the shown runs may be different.
    void tagsChanged();
    /// Anything changed: points, styles, the list, the selection or the highlight.
    void changed();

private:
    void update();
    void rebuild();
    /// `listed` are the keys of the runs that the user already sees, which keep their colours.
    void assignColours(const QSet<QString>& listed);
    void restyle(const std::function<void(QHash<QString, RunStyle>&)>& change);
    void applyStyles();
    /// True if it keeps other runs than before.
    bool applyFilter();

    OpenLocations& locations_;
    Settings& settings_;
    std::vector<Location> builtFor_;
    std::vector<RunItem> items_;
    std::vector<const RunItem*> shown_;
    QHash<QString, size_t> places_; ///< In items_, by key.
    Filter filter_;
    bool filterFollowsPoints_ = false;
    QStringList chosen_;
    QString highlighted_;
};

} // namespace signalbox
