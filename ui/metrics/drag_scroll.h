#pragma once

#include <QAbstractScrollArea>
#include <QTimer>

namespace signalbox {

/// For as long as it exists, scrolls an area while something is dragged near its upper or lower edge, so that a card
/// can be dropped on one that was out of view.
class DragScroll : public QObject {
    Q_OBJECT

public:
    explicit DragScroll(QAbstractScrollArea& area);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QAbstractScrollArea& area_;
    QTimer timer_;
    int speed_ = 0; ///< In pixels a tick.
};

} // namespace signalbox
