#pragma once

#include "ui/metrics/chart_board.h"

#include <QWidget>

class QMimeData;

namespace signalbox {

class Card;

/// Lets a card be dragged by its title onto another, which then overlays its tag. As a widget it is the hint that
/// covers the card meanwhile, with one part for each of the two y axes.
class CardDrops : public QWidget {
    Q_OBJECT

public:
    CardDrops(ChartBoard& board, Card& card);

    /// What a drag of the tag's card carries.
    [[nodiscard]] static std::unique_ptr<QMimeData> mimeFor(const QString& tag);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void startDrag();
    [[nodiscard]] bool receive(QDropEvent& event);
    [[nodiscard]] QRect rightPart() const { return rect().adjusted(width() * 2 / 3, 0, 0, 0); }

    ChartBoard& board_;
    Card& card_;
    std::optional<QPointF> pressed_;
    bool onRight_ = false;
};

} // namespace signalbox
