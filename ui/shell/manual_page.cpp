#include "ui/shell/manual_page.h"

#include "ui/shell/language.h"
#include "ui/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QDir>
#include <QEvent>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace signalbox {
namespace {

QString manualFile(const QString& page) {
    return ":/docs/" + page;
}

QString manualText(const QString& page) {
    QFile file(manualFile(page));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// Selects each stretch of one format. They are collected first, since changing a format joins and splits them.
std::vector<QTextCursor> stretchesOf(QTextDocument* document) {
    std::vector<QTextCursor> stretches;
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            QTextCursor& cursor = stretches.emplace_back(document);
            cursor.setPosition(part.fragment().position());
            cursor.setPosition(part.fragment().position() + part.fragment().length(), QTextCursor::KeepAnchor);
        }
    }
    return stretches;
}

} // namespace

ManualPage::ManualPage(QWidget* parent) : QTextBrowser(parent) {
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setTextInteractionFlags(Qt::TextBrowserInteraction);
    document()->setDocumentMargin(24);
    document()->setIndentWidth(20);
}

QString ManualPage::guide() {
    const QString own = "guide/" + Language::inUse() + ".md";
    return exists(own) ? own : "guide/en.md";
}

QStringList ManualPage::references() {
    return QDir(manualFile({})).entryList({"*.md"});
}

QString ManualPage::titleOf(const QString& page) {
    return manualText(page).section(u'\n', 0, 0).remove(u'#').remove(u'`').trimmed();
}

bool ManualPage::exists(const QString& page) {
    return page.endsWith(u".md") && QFile::exists(manualFile(page));
}

QString ManualPage::targetOf(const QUrl& link) const {
    return link.path().isEmpty() ? page_ : QDir::cleanPath(page_ + "/../" + link.path());
}

QVariant ManualPage::loadResource(int type, const QUrl& name) {
    return type == QTextDocument::ImageResource ? QImage(manualFile(targetOf(name))) : QVariant();
}

void ManualPage::load(const QString& page) {
    page_ = page;
    document()->setMarkdown(manualText(page), {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    QTextCursor edit(document());
    edit.beginEditBlock();
    styleBlocks();
    styleTables();
    styleText();
    fitImages();
    edit.endEditBlock();
    document()->documentLayout()->documentSize(); // Lays it all out, so that any place can be scrolled to.
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(0);
}

void ManualPage::styleBlocks() {
    static const QRegularExpression punctuation(QStringLiteral(R"([^\p{L}\p{N}_ -])"));
    headings_.clear();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        const int level = format.headingLevel();
        const bool isCode = format.hasProperty(QTextFormat::BlockCodeLanguage);
        const bool isTight = isCode || cursor.currentTable();
        format.setTopMargin(level > 1 ? 22 : 0);
        format.setBottomMargin(isTight ? 0 : cursor.currentList() ? 6 : 10);
        format.setLineHeight(isTight ? 100 : 120, QTextBlockFormat::ProportionalHeight);
        if (isCode) {
            format.setBackground(Theme::current().window);
            format.setNonBreakableLines(false);
            format.setBottomMargin(block.next().blockFormat().hasProperty(QTextFormat::BlockCodeLanguage) ? 0 : 12);
        }
        cursor.setBlockFormat(format);
        if (level == 0)
            continue;
        const QString anchor = block.text().toLower().remove(punctuation).replace(u' ', u'-');
        headings_.insert(headings_.contains(anchor) ? anchor + "-1" : anchor, block.position());
        QTextCharFormat look;
        look.setFont(themeFont(level == 1 ? TextSize::Display : level == 2 ? TextSize::Heading : TextSize::Body, true));
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.setCharFormat(look);
    }
}

void ManualPage::styleTables() {
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        auto* table = qobject_cast<QTextTable*>(frame);
        if (!table)
            continue;
        QTextTableFormat format = table->format();
        format.setBorder(0);
        format.setBorderCollapse(true);
        format.setCellSpacing(0);
        format.setCellPadding(6);
        format.setBottomMargin(14);
        table->setFormat(format);
        for (int i = 0; i < table->rows() * table->columns(); ++i) {
            QTextTableCell cell = table->cellAt(i / table->columns(), i % table->columns());
            QTextTableCellFormat look = cell.format().toTableCellFormat();
            look.setBottomBorder(1);
            look.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            look.setBottomBorderBrush(Theme::current().divider);
            cell.setFormat(look);
        }
    }
}

void ManualPage::styleText() {
    for (QTextCursor& stretch : stretchesOf(document())) {
        QTextCharFormat format = stretch.charFormat();
        if (format.fontFixedPitch() || stretch.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage))
            format.setFont(codeFont());
        const QUrl link(format.anchorHref());
        if (format.isAnchor() && (link.scheme() == u"https" || (link.isRelative() && exists(targetOf(link))))) {
            format.setForeground(Theme::current().accent);
        } else if (format.isAnchor()) { // It leads into the source tree.
            format.setAnchor(false);
            format.clearProperty(QTextFormat::AnchorHref);
            format.setFontUnderline(false);
            format.clearForeground();
        }
        stretch.setCharFormat(format);
    }
}

void ManualPage::fitImages() {
    for (QTextCursor& stretch : stretchesOf(document())) {
        if (QTextImageFormat format = stretch.charFormat().toImageFormat(); format.isValid()) {
            QImage& image = images_[targetOf(format.name())];
            if (image.isNull())
                image.load(manualFile(targetOf(format.name())));
            if (image.isNull())
                continue;
            const int width = std::min(image.width(), viewport()->width() - 2 * int(document()->documentMargin()));
            // The document would scale it by dropping pixels, which ruins the text in a screenshot.
            document()->addResource(QTextDocument::ImageResource, format.name(),
                                    image.scaledToWidth(qRound(width * devicePixelRatioF()), Qt::SmoothTransformation));
            format.setWidth(width);
            stretch.setCharFormat(format);
            QTextBlockFormat line;
            line.setLineHeight(100, QTextBlockFormat::ProportionalHeight);
            stretch.mergeBlockFormat(line);
        }
    }
}

bool ManualPage::showHeading(const QString& anchor) {
    if (!headings_.contains(anchor))
        return false;
    const QTextCursor cursor(document()->findBlock(headings_[anchor]));
    setTextCursor(cursor);
    verticalScrollBar()->setValue(verticalScrollBar()->value() + cursorRect().top() - 12);
    return true;
}

void ManualPage::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && isVisible()) {
        const int scrolled = verticalScrollBar()->value();
        load(page_);
        verticalScrollBar()->setValue(scrolled);
    }
}

void ManualPage::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fitImages();
}

} // namespace signalbox
