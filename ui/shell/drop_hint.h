#pragma once

#include <QWidget>

namespace signalbox {

/// Covers the window while something that it can open is dragged over it.
class DropHint : public QWidget {
    Q_OBJECT

public:
    explicit DropHint(QWidget* parent);

    void cover();

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace signalbox
