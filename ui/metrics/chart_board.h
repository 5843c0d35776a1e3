#pragma once

#include "core/workspace/workspace.h"
#include "ui/charts/frame.h"

namespace signalbox {

/// What the page's cards share and what must outlive them, since cards are reused as the page scrolls:
/// their content, each tag's zoom, the crosshair, and which chart the menus act on.
class ChartBoard : public QObject {
    Q_OBJECT

public:
    explicit ChartBoard(Workspace& workspace, QObject* parent = nullptr);

    [[nodiscard]] Workspace& workspace() const { return workspace_; }
    [[nodiscard]] ChartContent contentFor(const QString& tag) const;
    /// The line whose latest value a card's title gives: the selected run's, else the one written to last.
    [[nodiscard]] const ChartLine* leadingLine(const ChartContent& content) const;

    [[nodiscard]] Zoom zoomOf(const QString& tag) const { return zooms_.value(tag); }
    void setZoom(const QString& tag, const Zoom& zoom);
    [[nodiscard]] bool anyZoom() const { return !zooms_.isEmpty(); }
    void resetZooms();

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
    /// A zoom, a pin, the current chart or the full-size one.
    void stateChanged();
    void crosshairMoved(std::optional<double> x);
    void menuRequested(QPoint globalPlace);

private:
    void followSettings();

    Workspace& workspace_;
    ChartSettings charts_;
    QHash<QString, Zoom> zooms_;
    std::optional<QString> current_;
    std::optional<QString> fullSize_;
};

} // namespace signalbox
