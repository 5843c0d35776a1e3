#pragma once

#include "ui/charts/chart_view.h"
#include "ui/metrics/chart_board.h"

#include <QToolButton>

namespace signalbox {

/// One tag's chart and those overlaid on it, with its title, its latest value and its buttons.
class Card : public QWidget {
    Q_OBJECT

public:
    enum class Kind { InGrid, FullSize };

    Card(ChartBoard& board, Kind kind, QWidget* parent = nullptr);

    /// Nothing while the card waits to be reused.
    [[nodiscard]] const std::optional<QString>& tag() const { return tag_; }
    void setTag(const std::optional<QString>& tag);
    /// Shows that the keyboard is on this card.
    void setFocused(bool focused);

    [[nodiscard]] ChartView& chart() const { return *chart_; }
    [[nodiscard]] const QString& latestValue() const { return latestValue_; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QToolButton* addButton(const char* name, const QString& icon, const QString& purpose,
                           const std::function<void()>& act);
    void makeCurrent();
    void refreshContent();
    void refreshState();
    void placeButtons();
    /// Below the names of the overlaid tags.
    void placeChart();
    void paintName(QPainter& painter, qsizetype tag, QRect box) const;
    [[nodiscard]] QRect header() const;

    ChartBoard& board_;
    Kind kind_;
    std::optional<QString> tag_;
    QString title_;
    QStringList tagNames_; ///< Its own and those overlaid on it.
    QList<QRect> overlaidBoxes_;
    QString latestValue_;
    QString latestRun_;
    QColor latestColour_;
    bool focused_ = false;
    bool current_ = false;
    bool pinned_ = false;
    int buttonsWidth_ = 0;
    ChartView* chart_;
    QToolButton* resetZoom_;
    QToolButton* ranges_;
    QToolButton* oldTail_;
    QToolButton* pin_;
    QToolButton* size_;
    QToolButton* more_;
};

} // namespace signalbox
