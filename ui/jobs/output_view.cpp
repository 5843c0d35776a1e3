#include "ui/jobs/output_view.h"

#include "core/base/plain_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_line.h"

#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSlider>
#include <QTextBlock>

namespace signalbox {
namespace {

constexpr int kPlaces = 1000;

QTextCharFormat formatOf(const OutputLines::Style& style) {
    const Theme& theme = Theme::current();
    const std::array colours{theme.muted,  theme.error,   theme.ok,      theme.warning,
                             theme.accent, theme.runs[3], theme.runs[2], theme.text};
    QTextCharFormat format;
    if (style.colour >= 0)
        format.setForeground(colours.at(size_t(style.colour)));
    if (style.bold)
        format.setFontWeight(QFont::Bold);
    if (style.underlined)
        format.setFontUnderline(true);
    return format;
}

} // namespace

OutputView::OutputView(Workspace& workspace, QWidget* parent)
    : QWidget(parent), output_(new JobOutput(workspace.jobs(), workspace.hosts(), this)), find_(new FindBar),
      text_(new QPlainTextEdit), earlier_(linkButton(tr("Earlier"))), later_(linkButton(tr("Later"))),
      end_(linkButton(tr("To the end"))), place_(new QSlider(Qt::Horizontal)), range_(new TextLine(TextSize::Small)) {
    text_->setObjectName("jobOutput");
    text_->setAccessibleName(tr("Output"));
    text_->setReadOnly(true);
    text_->setUndoRedoEnabled(false);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    text_->setTabChangesFocus(true);
    text_->setFrameShape(QFrame::NoFrame);
    text_->setFont(codeFont());
    buildPager();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(11, 4, 1, 5);
    column->setSpacing(0);
    column->addWidget(find_);
    column->addWidget(text_, 1);
    column->addWidget(pager_);
    setFocusProxy(text_);

    // The range changes long after the text, as lines are wrapped, and also with the size of the view.
    QScrollBar* bar = text_->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar](int, int most) {
        if (sticksToEnd_)
            bar->setValue(most);
    });
    connect(bar, &QScrollBar::actionTriggered, this,
            [this, bar] { sticksToEnd_ = bar->sliderPosition() == bar->maximum(); });
    connect(text_, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        if (text_->hasFocus() && !isWriting_)
            sticksToEnd_ = text_->textCursor().atEnd() && !text_->textCursor().hasSelection();
    });
    // Each search reads the file on the host, so it waits for a pause in typing.
    typing_.setSingleShot(true);
    connect(&typing_, &QTimer::timeout, this, [this] { search(FindBar::Step::Here); });
    connect(find_, &FindBar::wanted, this,
            [this](FindBar::Step step) { step == FindBar::Step::Here ? typing_.start(300) : search(step); });
    connect(find_, &FindBar::closed, this, [this] {
        showMatch(-1);
        text_->setFocus();
    });
    connect(output_, &JobOutput::replaced, this, &OutputView::replace);
    connect(output_, &JobOutput::grew, this, &OutputView::grow);
    connect(output_, &JobOutput::statusChanged, this, &OutputView::refreshStatus);
    connect(output_, &JobOutput::searched, this, &OutputView::showMatch);
    refreshStatus();
}

void OutputView::buildPager() {
    earlier_->setObjectName("earlierOutput");
    later_->setObjectName("laterOutput");
    end_->setObjectName("endOfOutput");
    place_->setAccessibleName(tr("Place in the output"));
    place_->setRange(0, kPlaces);
    place_->setPageStep(kPlaces / 10);
    place_->setTracking(false);
    auto* row = new QHBoxLayout(pager_);
    row->setContentsMargins(0, 4, 10, 0);
    row->addWidget(earlier_);
    row->addWidget(place_, 1);
    row->addWidget(later_);
    row->addWidget(range_);
    row->addWidget(end_);
    const auto turn = [this](bool toTop, const std::function<void()>& ask) {
        startsAtTop_ = toTop;
        ask();
    };
    connect(earlier_, &QPushButton::clicked, this,
            [=, this] { turn(false, [this] { output_->showPageBefore(output_->page().begin()); }); });
    connect(later_, &QPushButton::clicked, this,
            [=, this] { turn(true, [this] { output_->showPageFrom(output_->page().end()); }); });
    connect(end_, &QPushButton::clicked, this, [=, this] { turn(false, [this] { output_->showLastPage(); }); });
    connect(place_, &QSlider::valueChanged, this, [=, this](int place) {
        turn(place < kPlaces, [=, this] {
            place < kPlaces ? output_->showPageFrom(output_->size() * place / kPlaces) : output_->showLastPage();
        });
    });
}

void OutputView::setJob(const Job& job) {
    if (job.key() != job_.key())
        match_ = -1;
    job_ = job;
    output_->show(job.host, job.output);
    refreshStatus();
}

void OutputView::openSearch() {
    find_->open(text_->textCursor().selectedText().section(QChar::ParagraphSeparator, 0, 0));
}

void OutputView::showEvent(QShowEvent* /*event*/) {
    output_->watch(true);
}

void OutputView::hideEvent(QHideEvent* /*event*/) {
    output_->watch(false);
}

void OutputView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        replace();
}

void OutputView::write(size_t first) {
    const std::deque<OutputLines::Line>& lines = output_->page().lines();
    QTextCursor cursor(text_->document()->findBlockByNumber(int(first)));
    cursor.beginEditBlock();
    cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    for (size_t i = first; i < lines.size(); ++i) {
        const OutputLines::Line& line = lines[i];
        if (i > first)
            cursor.insertBlock();
        for (auto from = line.styles.begin(), to = from; from != line.styles.end(); from = to) {
            to = std::find_if(from, line.styles.end(), [&](const OutputLines::Style& style) { return style != *from; });
            cursor.insertText(line.text.mid(from - line.styles.begin(), to - from), formatOf(*from));
        }
    }
    cursor.endEditBlock();
}

void OutputView::replace() {
    const QScopedValueRollback writing(isWriting_, true);
    sticksToEnd_ = !std::exchange(startsAtTop_, false);
    text_->setExtraSelections({});
    text_->clear();
    write(0);
    text_->moveCursor(sticksToEnd_ ? QTextCursor::End : QTextCursor::Start);
    text_->verticalScrollBar()->setValue(sticksToEnd_ ? text_->verticalScrollBar()->maximum() : 0);
}

void OutputView::grow(size_t dropped, size_t first) {
    QScrollBar& bar = *text_->verticalScrollBar();
    const QScopedValueRollback writing(isWriting_, true);
    const int keptAtTop = bar.value() - text_->document()->findBlockByNumber(int(dropped)).firstLineNumber();
    QTextCursor start(text_->document());
    start.movePosition(QTextCursor::NextBlock, QTextCursor::KeepAnchor, int(dropped));
    start.removeSelectedText();
    write(first);
    bar.setValue(sticksToEnd_ ? bar.maximum() : keptAtTop);
}

void OutputView::refreshStatus() {
    const OutputLines& page = output_->page();
    const std::optional<Error>& problem = output_->problem();
    text_->setPlaceholderText(problem ? (QStringList{printable(problem->message())} + job_.lastLines).join(u'\n')
                              : !output_->isLoaded() ? tr("Loading…")
                              : job_.isFinished()    ? tr("It printed nothing.")
                                                     : tr("It has printed nothing yet."));
    pager_->setVisible(page.begin() > 0 || !output_->isLastPage());
    earlier_->setEnabled(page.begin() > 0);
    later_->setEnabled(!output_->isLastPage());
    end_->setEnabled(!output_->isLastPage());
    range_->set(tr("%1 of %2").arg(sizeText(page.end()), sizeText(output_->size())), &Theme::muted);
    if (const QSignalBlocker quiet(place_); !place_->isSliderDown())
        place_->setValue(output_->isLastPage() ? kPlaces
                                               : int(page.begin() * kPlaces / std::max<int64_t>(output_->size(), 1)));
}

void OutputView::search(FindBar::Step step) {
    typing_.stop();
    if (find_->text().isEmpty()) {
        showMatch(-1);
        return;
    }
    // It goes line by line, since a progress bar repeats itself many times within one.
    const OutputLines& page = output_->page();
    const bool goesOn = match_ >= page.begin() && match_ < page.end();
    const size_t line = goesOn ? page.lineAt(match_) : size_t(text_->cursorForPosition({}).blockNumber());
    const size_t from = line + size_t(goesOn && step == FindBar::Step::Next);
    find_->setStatus(tr("Searching…"));
    output_->search(find_->text(), from < page.lines().size() ? page.lines()[from].offset : page.end(),
                    step == FindBar::Step::Previous);
}

void OutputView::showMatch(qint64 offset) {
    match_ = offset;
    find_->setFound(offset >= 0);
    QList<QTextEdit::ExtraSelection> marks;
    if (offset >= 0) {
        const QTextBlock block = text_->document()->findBlockByNumber(int(output_->page().lineAt(offset)));
        const QString wanted = find_->text();
        QTextCursor cursor(block);
        text_->setTextCursor(cursor);
        sticksToEnd_ = false;
        text_->centerCursor();
        QTextCharFormat format;
        format.setBackground(faded(Theme::current().warning, 0.35));
        for (qsizetype at = 0; !wanted.isEmpty() && (at = block.text().indexOf(wanted, at, Qt::CaseInsensitive)) >= 0;
             at += wanted.size()) {
            cursor.setPosition(block.position() + int(at));
            cursor.setPosition(cursor.position() + int(wanted.size()), QTextCursor::KeepAnchor);
            marks.append({cursor, format});
        }
    }
    text_->setExtraSelections(marks);
}

} // namespace signalbox
