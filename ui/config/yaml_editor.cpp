#include "ui/config/yaml_editor.h"

#include "core/config/typing_help.h"
#include "core/config/yaml_scan.h"
#include "ui/config/yaml_completer.h"
#include "ui/config/yaml_highlighter.h"
#include "ui/theme/theme.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QTextBlock>
#include <QToolTip>

namespace signalbox {
namespace {

constexpr int kLineGap = 7;

/// The document would take a paragraph separator for a line end, so a code point that is no character stands in.
constexpr QChar kStandIn(0xFDEF);

QString forDocument(QString text) {
    return text.replace(QChar::ParagraphSeparator, kStandIn);
}

/// Leaves a gap below each line, for which plain text has no setting.
class SpacedLayout final : public QPlainTextDocumentLayout {
public:
    using QPlainTextDocumentLayout::QPlainTextDocumentLayout;

    [[nodiscard]] QRectF blockBoundingRect(const QTextBlock& block) const override {
        const QRectF tight = QPlainTextDocumentLayout::blockBoundingRect(block);
        return tight.isNull() ? tight : tight.adjusted(0, 0, 0, kLineGap);
    }
};

/// `span` counts from the start of the block, and may lie outside it. An empty one gets a short wave.
void paintWaves(QPainter& painter, const QTextLayout& block, QPointF corner, TextSpan span) {
    for (int i = 0; i < block.lineCount(); ++i) {
        const QTextLine line = block.lineAt(i);
        const int from = std::max(int(span.begin), line.textStart());
        const int to = std::min(int(span.end), line.textStart() + line.textLength());
        if (from > to || (from == to && from != span.begin))
            continue;
        const QPointF start = corner + QPointF(line.cursorToX(from), line.rect().bottom() - 1);
        const qreal width = std::max(line.cursorToX(to) - line.cursorToX(from), 8.0);
        QPolygonF wave;
        for (int x = 0; x <= width; x += 2)
            wave.append(start + QPointF(x, x % 4));
        painter.drawPolyline(wave);
    }
}

} // namespace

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
    : QPlainTextEdit(parent), gutter_(new Gutter(this)), completer_(new YamlCompleter(this)) {
    auto* spaced = new QTextDocument(this);
    spaced->setDocumentLayout(new SpacedLayout(spaced));
    setDocument(spaced);
    highlighter_ = new YamlHighlighter(spaced);
    setAccessibleName(tr("Text of the file"));
    setFrameShape(QFrame::NoFrame);
    setFont(codeFont());
    setAcceptDrops(false);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(u' '));
    document()->setDocumentMargin(10);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &YamlEditor::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
    placeGutter();
}

QString YamlEditor::text() const {
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, u'\n')
        .replace(kStandIn, QChar::ParagraphSeparator);
}

void YamlEditor::load(const QString& text) {
    setPlainText(forDocument(text));
}

void YamlEditor::changeTo(const QString& text, bool joinLast) {
    const TextEdit edit = TextEdit::between(this->text(), text);
    if (edit.span.size() == 0 && edit.text.isEmpty())
        return;
    QTextCursor cursor(document());
    cursor.setPosition(int(edit.span.begin));
    cursor.setPosition(int(edit.span.end), QTextCursor::KeepAnchor);
    joinLast ? cursor.joinPreviousEditBlock() : cursor.beginEditBlock();
    cursor.insertText(forDocument(edit.text));
    cursor.endEditBlock();
    if (!hasFocus())
        setTextCursor(cursor); // Which scrolls to what the form has changed.
}

void YamlEditor::inheritHistory(YamlEditor& from) {
    // Qt cannot copy a history, so it is played back. The texts on the way are nobody else's business.
    constexpr qsizetype kMostCharacters = 20'000'000;
    const QSignalBlocker quietThere(from);
    const QSignalBlocker quietHere(this);
    const qsizetype mostSteps = std::min<qsizetype>(kMostCharacters / document()->characterCount(), 500);
    const auto walk = [&](bool forwards) {
        QStringList texts;
        const QTextDocument& theirs = *from.document();
        while ((forwards ? theirs.isRedoAvailable() : theirs.isUndoAvailable()) && texts.size() < mostSteps) {
            forwards ? from.redo() : from.undo();
            texts.append(from.text());
        }
        return texts;
    };
    QStringList past = walk(false);
    for (qsizetype i = 0; i < past.size(); ++i)
        from.redo();
    const QStringList future = walk(true);
    past.prepend(text());
    load(past.takeLast());
    while (!past.isEmpty())
        changeTo(past.takeLast());
    const int present = document()->availableUndoSteps();
    for (const QString& later : future)
        changeTo(later);
    while (document()->availableUndoSteps() > present)
        undo();
    placeGutter();
}

void YamlEditor::mark(std::shared_ptr<const Checked> checked) {
    checked_ = std::move(checked);
    underlines_.clear();
    const int last = document()->characterCount() - 1;
    for (const Problem& problem : checked_->problems.all()) {
        QTextCursor range(document());
        range.setPosition(std::min(int(problem.span.begin), last));
        range.setPosition(std::min(int(problem.span.end), last), QTextCursor::KeepAnchor);
        underlines_.push_back({range, problem.severity});
    }
    std::ranges::stable_sort(underlines_, std::greater(), &Underline::severity);
    viewport()->update();
    gutter_->update();
}

YamlEditor::Matches YamlEditor::markMatches(const QString& sought) {
    constexpr int kMostShaded = 1000;
    const QString all = sought.isEmpty() ? QString() : text();
    const QTextCursor selection = textCursor();
    Matches matches;
    QList<QTextEdit::ExtraSelection> shades;
    for (qsizetype at = 0; at < all.size() && (at = all.indexOf(sought, at, Qt::CaseInsensitive)) >= 0;
         at += sought.size()) {
        ++matches.count;
        if (selection.hasSelection() && selection.selectionStart() == at)
            matches.current = matches.count;
        if (matches.count > kMostShaded)
            continue;
        QTextEdit::ExtraSelection shade{QTextCursor(document()), {}};
        shade.cursor.setPosition(int(at));
        shade.cursor.setPosition(int(at + sought.size()), QTextCursor::KeepAnchor);
        shade.format.setBackground(faded(Theme::dark().warning, 0.3));
        shades.append(shade);
    }
    setExtraSelections(shades);
    return matches;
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

QPointF YamlEditor::ontoLine(QPointF point) const {
    const QTextBlock block = cursorForPosition(point.toPoint()).block();
    const QRectF room = blockBoundingGeometry(block).translated(contentOffset());
    const qreal textEnd = room.top() + block.layout()->boundingRect().bottom();
    return point.y() >= textEnd - 1 && point.y() <= textEnd + kLineGap ? QPointF(point.x(), textEnd - 2) : point;
}

bool YamlEditor::viewportEvent(QEvent* event) {
    // Qt takes a point in the gap below a line for the end of that line.
    if (const auto* mouse = dynamic_cast<QMouseEvent*>(event)) {
        QMouseEvent moved(mouse->type(), ontoLine(mouse->position()), mouse->globalPosition(), mouse->button(),
                          mouse->buttons(), mouse->modifiers(), mouse->pointingDevice());
        const bool handled = QPlainTextEdit::viewportEvent(&moved);
        event->setAccepted(moved.isAccepted());
        return handled;
    }
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto* hover = static_cast<QHelpEvent*>(event);
    const QPoint point = ontoLine(hover->pos()).toPoint();
    const QTextCursor cursor = cursorForPosition(point);
    const bool isOverText = cursorRect(cursor).adjusted(-12, 0, 12, 0).contains(point);
    const QString help = isOverText ? helpAt(cursor.position()) : QString();
    QToolTip::showText(hover->globalPos(), help.isEmpty() ? help : plainToolTip(help), viewport());
    return true;
}

void YamlEditor::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && highlighter_)
        highlighter_->rehighlight();
}

void YamlEditor::paintEvent(QPaintEvent* event) {
    QPlainTextEdit::paintEvent(event);
    // Qt's own wave is squeezed into the descent of the font, where it can hardly be seen.
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QPointF corner = blockBoundingGeometry(block).translated(contentOffset()).topLeft();
        if (corner.y() > event->rect().bottom())
            break;
        for (const auto& [range, severity] : underlines_) {
            painter.setPen(QPen(colourOf(severity), 1.1));
            paintWaves(painter, *block.layout(), corner,
                       {range.selectionStart() - block.position(), range.selectionEnd() - block.position()});
        }
    }
}

void YamlEditor::inputMethodEvent(QInputMethodEvent* event) {
    // The list would take the Enter that confirms a conversion.
    if (!event->preeditString().isEmpty() || !event->commitString().isEmpty())
        completer_->popup()->hide();
    QPlainTextEdit::inputMethodEvent(event);
}

void YamlEditor::keyPressEvent(QKeyEvent* event) {
    if (completer_->takes(*event)) {
        event->ignore();
        return;
    }
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool isTab = event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab;
    if (isTab && event->modifiers().testFlag(Qt::ControlModifier)) {
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): a text edit's own version keeps the focus.
        QWidget::focusNextPrevChild(event->key() == Qt::Key_Tab);
    } else if (isTab) {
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
