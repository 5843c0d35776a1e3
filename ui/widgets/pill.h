#pragma once

#include "ui/theme/theme.h"

#include <QWidget>

namespace signalbox {

/// A status in a rounded label: a coloured dot, and always a word.
class Pill : public QWidget {
    Q_OBJECT

public:
    explicit Pill(QWidget* parent = nullptr);

    void setStatus(const QString& text, QColor Theme::*colour);
    [[nodiscard]] const QString& text() const { return text_; }
    [[nodiscard]] QSize sizeHint() const override { return sizeFor(text_); }

    // For delegates.
    [[nodiscard]] static QSize sizeFor(const QString& text);
    static void paint(QPainter& painter, const QRect& place, const QString& text, QColor Theme::*tone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString text_;
    QColor Theme::*colour_ = &Theme::muted;
};

} // namespace signalbox
