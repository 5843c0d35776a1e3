#pragma once

#include "ui/theme/theme.h"

#include <QLabel>

namespace signalbox {

/// One line of plain text in a colour of the theme. Where it does not fit it is shortened, and has a tooltip.
class TextLine : public QLabel {
    Q_OBJECT

public:
    explicit TextLine(TextSize size = TextSize::Body, QWidget* parent = nullptr);

    void set(const QString& text, QColor Theme::*colour = &Theme::text);
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QColor Theme::*colour_ = &Theme::text;
};

} // namespace signalbox
