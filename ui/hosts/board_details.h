#pragma once

#include "core/boards/board.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QScrollArea>

class QLabel;
class QLineEdit;
class QMenu;
class QPlainTextEdit;

namespace signalbox {

class FactList;
class Pill;
class Section;
class TextLine;

/// One TensorBoard instance: its state, its URL, its settings and its output.
class BoardDetails : public QScrollArea {
    Q_OBJECT

public:
    BoardDetails(const QList<QAction*>& buttons, QAction* copy, QMenu* more, QWidget* parent = nullptr);

    void present(const Board& board, const QString& host, const QString& url, bool isBusy);
    [[nodiscard]] static QColor Theme::*toneOf(const Board& board);

private:
    QVBoxLayout* column_;
    QVBoxLayout* cards_ = new QVBoxLayout;
    TextLine* name_;
    Pill* state_;
    TextLine* place_;
    QLabel* explanation_;
    QWidget* more_ = nullptr;
    QWidget* link_ = new QWidget;
    QLineEdit* url_;
    FactList* facts_;
    Section* outputCard_;
    QPlainTextEdit* output_;
};

} // namespace signalbox
