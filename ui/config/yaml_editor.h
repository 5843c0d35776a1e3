#pragma once

#include "core/config/check.h"

#include <QPlainTextEdit>

namespace signalbox {

class YamlCompleter;
class YamlHighlighter;

/// The text of a training.yaml, with line numbers, marks under its problems, and help on hover.
class YamlEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit YamlEditor(QWidget* parent = nullptr);

    /// Exactly as typed: toPlainText() would change no-break spaces.
    [[nodiscard]] QString text() const;
    /// Starts a new undo history.
    void load(const QString& text);
    /// Changes only what differs, as one step of the undo history, or as part of the last one.
    void changeTo(const QString& text, bool joinLast = false);
    /// Takes over the undo and redo history of an editor with the same text, which is about to go.
    void inheritHistory(YamlEditor& from);
    /// `checked` is of the present text.
    void mark(std::shared_ptr<const Checked> checked);
    void select(TextSpan span);
    /// The problems at a place, then the help for its key.
    [[nodiscard]] QString helpAt(qsizetype position) const;
    /// Goes round the end of the text.
    bool findText(const QString& text, bool backwards, bool fromMatchStart);
    struct Matches {
        int current = 0; ///< The selected one, from 1.
        int count = 0;
    };
    /// Shades the places where `sought` stands, until the next call.
    Matches markMatches(const QString& sought);
    [[nodiscard]] YamlCompleter& completer() const { return *completer_; }

protected:
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Gutter;
    struct Underline {
        QTextCursor range; ///< It follows the text until the next check.
        Problem::Severity severity;
    };

    [[nodiscard]] QPointF ontoLine(QPointF point) const;
    void paintGutter();
    void placeGutter();
    void indent(bool outwards);
    void startLine();

    std::vector<Underline> underlines_; ///< The worst last, so that it lies on top.
    Gutter* gutter_;
    YamlHighlighter* highlighter_ = nullptr;
    YamlCompleter* completer_;
    std::shared_ptr<const Checked> checked_ = std::make_shared<Checked>();
};

[[nodiscard]] QColor colourOf(Problem::Severity severity);

} // namespace signalbox
