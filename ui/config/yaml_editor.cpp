#include "ui/config/yaml_editor.h"

#include "core/config/typing_help.h"
#include "core/config/yaml_scan.h"
#include "ui/config/yaml_completer.h"
#include "ui/config/yaml_highlighter.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QTextBlock>
#include <QToolTip>

namespace signalbox {

QColor colourOf(Problem::Severity severity) {
    const Theme& theme = Theme::current();
    return std::array{theme.error, theme.warning, theme.muted}.at(size_t(severity));
}

class YamlEditor::Gutter final : public QWidget {
public:
    explicit Gutter(YamlEditor* editor) : QWidget(editor), editor_(editor) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override { editor_->paintGutter(); }

private:
    YamlEditor* editor_;
};

YamlEditor::YamlEditor(QWidget* parent)
    : QPlainTextEdit(parent), gutter_(new Gutter(this)), highlighter_(new YamlHighlighter(document())),
      completer_(new YamlCompleter(this)) {
    setAccessibleName(tr("Text of the file"));
    setFrameShape(QFrame::NoFrame);
    setFont(codeFont());
    setAcceptDrops(false);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(u' '));
    document()->setDocumentMargin(8);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &YamlEditor::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
    placeGutter();
}

QString YamlEditor::text() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

void YamlEditor::changeTo(const QString& text, bool joinLast) {
    const TextEdit edit = TextEdit::between(this->text(), text);
    QTextCursor cursor(document());
    cursor.setPosition(int(edit.span.begin));
    cursor.setPosition(int(edit.span.end), QTextCursor::KeepAnchor);
    joinLast ? cursor.joinPreviousEditBlock() : cursor.beginEditBlock();
    cursor.insertText(edit.text);
    cursor.endEditBlock();
    if (!hasFocus())
        setTextCursor(cursor); // Which scrolls to what the form has changed.
}

void YamlEditor::mark(std::shared_ptr<const Checked> checked) {
    checked_ = std::move(checked);
    QList<QTextEdit::ExtraSelection> marks;
    const int last = document()->characterCount() - 1;
    for (const Problem& problem : checked_->problems.all()) {
        QTextEdit::ExtraSelection mark{QTextCursor(document()), {}};
        mark.cursor.setPosition(std::min(int(problem.span.begin), last));
        mark.cursor.setPosition(std::min(int(std::max(problem.span.end, problem.span.begin + 1)), last),
                                QTextCursor::KeepAnchor);
        mark.format.setUnderlineStyle(problem.severity == Problem::Severity::Note ? QTextCharFormat::DotLine
                                                                                  : QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(colourOf(problem.severity));
        marks.insert(problem.severity == Problem::Severity::Error ? marks.size() : 0, mark);
    }
    setExtraSelections(marks);
    gutter_->update();
}

void YamlEditor::select(TextSpan span) {
    const qsizetype last = document()->characterCount() - 1;
    QTextCursor cursor(document());
    cursor.setPosition(int(std::min(span.end, last)));
    cursor.setPosition(int(std::min(span.begin, last)), QTextCursor::KeepAnchor);
    setTextCursor(cursor);
    setFocus();
}

QString YamlEditor::helpAt(qsizetype position) const {
    QStringList parts;
    for (const Problem& problem : checked_->problems.all()) {
        if (problem.span.touches(position))
            parts.append(problem.message);
    }
    if (const Key* key = keyAt(checked_->document, position))
        parts.append(key->help() + u'\n' + key->name() + ": " + key->example);
    return parts.join(u"\n\n");
}

bool YamlEditor::findText(const QString& text, bool backwards, bool fromMatchStart) {
    const QTextDocument::FindFlags flags = backwards ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    QTextCursor from = textCursor();
    if (fromMatchStart)
        from.setPosition(from.selectionStart());
    QTextCursor found = document()->find(text, from, flags);
    if (found.isNull())
        found = document()->find(text, backwards ? document()->characterCount() - 1 : 0, flags);
    setTextCursor(found.isNull() ? from : found);
    return !found.isNull();
}

bool YamlEditor::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto* hover = static_cast<QHelpEvent*>(event);
    const QTextCursor cursor = cursorForPosition(hover->pos());
    const bool isOverText = cursorRect(cursor).adjusted(-12, 0, 12, 0).contains(hover->pos());
    const QString help = isOverText ? helpAt(cursor.position()) : QString();
    QToolTip::showText(hover->globalPos(), help.isEmpty() ? help : plainToolTip(help), viewport());
    return true;
}

void YamlEditor::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        highlighter_->rehighlight();
        mark(checked_);
    }
}

void YamlEditor::keyPressEvent(QKeyEvent* event) {
    if (completer_->takes(*event)) {
        event->ignore();
        return;
    }
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Tab && event->modifiers().testFlag(Qt::ControlModifier)) {
        QWidget::focusNextPrevChild(true);
    } else if (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab) {
        indent(event->key() == Qt::Key_Backtab);
    } else if (isEnter) {
        startLine();
    } else {
        QPlainTextEdit::keyPressEvent(event);
        completer_->follow(*event);
    }
}

void YamlEditor::indent(bool outwards) {
    QTextCursor cursor = textCursor();
    if (!outwards && !cursor.hasSelection()) {
        insertPlainText(QStringLiteral("  "));
        return;
    }
    const QTextBlock last = document()->findBlock(cursor.selectionEnd() - int(cursor.hasSelection()));
    cursor.beginEditBlock();
    for (QTextBlock line = document()->findBlock(cursor.selectionStart()); line.isValid() && !(last < line);
         line = line.next()) {
        QTextCursor start(line);
        const auto spaces = int(std::min<qsizetype>(YamlScan(line.text()).skip(0, u" "), 2));
        start.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor, outwards ? spaces : 0);
        start.insertText(outwards ? QString() : QStringLiteral("  "));
    }
    cursor.endEditBlock();
}

void YamlEditor::startLine() {
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    const bool opens = before.trimmed().endsWith(u':') && !before.contains(u'#');
    insertPlainText(u'\n' + QString(YamlScan(before).skip(0, u" ") + (opens ? 2 : 0), u' '));
    ensureCursorVisible();
}

void YamlEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void YamlEditor::placeGutter() {
    const int width = 28 + fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 10)));
    setViewportMargins(width, 0, 0, 0);
    gutter_->setGeometry(0, 0, width, height());
}

void YamlEditor::paintGutter() {
    const Theme& theme = Theme::current();
    QPainter painter(gutter_);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font());
    for (QTextBlock line = firstVisibleBlock(); line.isValid(); line = line.next()) {
        const qreal top = blockBoundingGeometry(line).translated(contentOffset()).top();
        if (top > height())
            break;
        const QRectF row(0, top, gutter_->width() - 6,
                         line.layout()->lineCount() > 0 ? line.layout()->lineAt(0).height() : fontMetrics().height());
        painter.setPen(line == textCursor().block() ? theme.text : theme.muted);
        painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, QString::number(line.blockNumber() + 1));
        std::optional<Problem::Severity> worst;
        for (const Problem& problem : checked_->problems.all()) {
            if (problem.line == line.blockNumber() + 1)
                worst = std::min(worst.value_or(problem.severity), problem.severity);
        }
        if (worst) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colourOf(*worst));
            painter.drawEllipse(QPointF(11, row.center().y()), 3.5, 3.5);
        }
    }
}

} // namespace signalbox
