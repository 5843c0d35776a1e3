#pragma once

#include <QWidget>

class QProgressBar;

namespace signalbox {

class TextLine;

/// One line of words above a thin bar.
class ProgressStrip : public QWidget {
    Q_OBJECT

public:
    explicit ProgressStrip(QWidget* parent = nullptr);

    /// `part` runs from 0 to 1. Without it the bar only shows that something is going on.
    void set(const QString& text, std::optional<double> part);

private:
    TextLine* text_;
    QProgressBar* bar_;
};

} // namespace signalbox
