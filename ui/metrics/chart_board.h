#pragma once

#include "core/workspace/workspace.h"
#include "ui/metrics/chart_source.h"

namespace signalbox {

/// What the page's cards share and what must outlive them, since cards are reused as the page scrolls:
/// their content, each tag's zoom, the crosshair, and which chart the menus act on.
class ChartBoard : public QObject {
    Q_OBJECT

public:
    explicit ChartBoard(Workspace& workspace, QObject* parent = nullptr);

    [[nodiscard]] Workspace& workspace() const { return workspace_; }
    [[nodiscard]] const ChartSettings& settings() const { return source_.charts; }
    /// The shown runs, and the baseline even if it is not one of them.
    [[nodiscard]] const ChartSource& source() const { return source_; }
    [[nodiscard]] ChartContent contentFor(const QString& tag) const;
    /// Of all open runs, whatever the search.
    [[nodiscard]] QStringList allTags() const;
    /// The line whose latest value a card's title gives: the selected run's, else the one written to last of those that
    /// are in no group.
    [[nodiscard]] const ChartLine* leadingLine(const ChartContent& content) const;

    [[nodiscard]] Zoom zoomOf(const QString& tag) const { return zooms_.value(tag); }
    void setZoom(const QString& tag, const Zoom& zoom);
    [[nodiscard]] bool anyZoom() const { return !zooms_.isEmpty(); }
    void resetZooms();

    void edit(const std::function<void(ChartSettings&)>& change);
    void editCard(const QString& tag, const std::function<void(CardLayout&)>& change);
    [[nodiscard]] bool canOverlay(const QString& tag, const QString& other) const;
    /// Adds `other` to the card of `tag`, or moves it to the other axis.
    void overlay(const QString& tag, const QString& other, bool onRight);
    void removeOverlaid(const QString& tag, const QStringList& others);
    /// With `toggles` they join the selection, or leave it if all of them are in it.
    void selectRuns(const QStringList& keys, bool toggles);
    /// An empty key unpins it.
    void setBaseline(const QString& key);

    [[nodiscard]] bool isPinned(const QString& tag) const;
    void togglePin(const QString& tag);

    /// The chart that was last clicked or reached by keyboard.
    [[nodiscard]] const std::optional<QString>& current() const { return current_; }
    void setCurrent(const std::optional<QString>& tag);
    /// The chart that fills the page.
    [[nodiscard]] const std::optional<QString>& fullSize() const { return fullSize_; }
    void toggleFullSize(const QString& tag);

signals:
    void contentChanged();
    /// A setting, a zoom, a pin, the current chart or the full-size one.
    void stateChanged();
    void crosshairMoved(std::optional<double> x);
    void menuRequested(QPoint globalPlace);
    /// Those of the current chart.
    void rangesRequested();

private:
    void followSettings();
    void gatherRuns();

    Workspace& workspace_;
    ChartSource source_;
    QHash<QString, Zoom> zooms_;
    std::optional<QString> current_;
    std::optional<QString> fullSize_;
    bool wasLoading_ = false; ///< Before the change of the locations that is being followed.
};

} // namespace signalbox
