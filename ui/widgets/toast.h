#pragma once

#include <QTimer>
#include <QWidget>

namespace signalbox {

/// A short confirmation that floats at the bottom of its parent and goes by itself.
class Toast : public QWidget {
    Q_OBJECT

public:
    explicit Toast(QWidget* parent);

    void say(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString text_;
    QTimer timer_;
};

} // namespace signalbox
