#include "ui/config/text_panel.h"

#include "ui/config/problem_list.h"
#include "ui/config/yaml_completer.h"
#include "ui/config/yaml_editor.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/find_bar.h"
#include "ui/widgets/focus_proxy.h"

#include <QTextBlock>

namespace signalbox {
namespace {

// The problems' share of the height.
constexpr double kUsualShare = 0.31;
constexpr double kLargestShare = 0.55;

} // namespace

TextPanel::TextPanel(ConfigFile& file, ConfigChecker& checker, QWidget* parent)
    : QSplitter(Qt::Vertical, parent), file_(file), checker_(checker), editor_(new YamlEditor), find_(new FindBar),
      problems_(new ProblemList) {
    auto* card = new Section({});
    card->body()->setContentsMargins(1, 5, 1, 5);
    card->body()->setSpacing(0);
    card->body()->addWidget(find_);
    card->body()->addWidget(editor_, 1);
    addWidget(card);
    addWidget(problems_);
    setUpCardSplitter(*this);
    shareHeight(kUsualShare);
    passFocusTo(*this, editor_);

    editor_->load(file.text());
    connect(editor_, &QPlainTextEdit::textChanged, this, [this] { file_.setText(editor_->text()); });
    connect(&file, &ConfigFile::opened, this, [this] { editor_->load(file_.text()); });
    connect(&file, &ConfigFile::reloaded, this, [this] { editor_->changeTo(QString(file_.text())); });
    connect(&checker, &ConfigChecker::checkedChanged, this, &TextPanel::present);
    // Queued, because the rows take several steps to find their places.
    connect(problems_, &ProblemList::overflowChanged, this, &TextPanel::makeRoomForProblems, Qt::QueuedConnection);
    connect(this, &QSplitter::splitterMoved, this, [this] { isSharedByUser_ = true; });
    connect(problems_, &ProblemList::chosen, this, &TextPanel::goTo);
    connect(problems_, &ProblemList::fixChosen, this, &TextPanel::fix);
    connect(find_, &FindBar::wanted, this, [this](FindBar::Step step) {
        editor_->findText(find_->text(), step == FindBar::Step::Previous, step == FindBar::Step::Here);
        presentMatches();
    });
    connect(find_, &FindBar::closed, this, [this] {
        presentMatches();
        editor_->setFocus();
    });
    connect(editor_, &QPlainTextEdit::selectionChanged, this, &TextPanel::presentMatches);
    connect(editor_, &QPlainTextEdit::undoAvailable, this, &TextPanel::enableActions);
    connect(editor_, &QPlainTextEdit::redoAvailable, this, &TextPanel::enableActions);
}

void TextPanel::addActionsTo(QMenu& menu) {
    actions_ = {makeAction(this, "undo", tr("&Undo"), QKeySequence::Undo, [this] { editor_->undo(); }),
                makeAction(this, "redo", tr("R&edo"), {}, [this] { editor_->redo(); }),
                makeAction(this, "findInConfig", tr("&Find…"), QKeySequence::Find,
                           [this] {
                               find_->open(
                                   editor_->textCursor().selectedText().section(QChar::ParagraphSeparator, 0, 0));
                               presentMatches();
                           }),
                makeAction(this, "complete", tr("Co&mplete"), Qt::CTRL | Qt::Key_Space,
                           [this] { editor_->completer().offer(); }),
                makeAction(this, "nextProblem", tr("Next &problem"), Qt::Key_F8, [this] { goToNextProblem(); }),
                makeAction(this, "fixHere", tr("Fi&x this line"), Qt::ALT | Qt::Key_Return, [this] { fixHere(); })};
    actions_[1]->setShortcuts(QKeySequence::Redo);
    menu.addActions(actions_);
    enableActions();
}

void TextPanel::enableActions() {
    for (QAction* action : actions_) {
        const QString name = action->objectName();
        action->setEnabled(isVisible() && (name != u"undo" || editor_->document()->isUndoAvailable()) &&
                           (name != u"redo" || editor_->document()->isRedoAvailable()));
    }
}

void TextPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && find_->isVisible())
        find_->dismiss();
    else
        QSplitter::keyPressEvent(event);
}

void TextPanel::showEvent(QShowEvent* event) {
    QSplitter::showEvent(event);
    enableActions();
}

void TextPanel::hideEvent(QHideEvent* /*event*/) {
    enableActions();
}

void TextPanel::present() {
    if (!checker_.isCurrent())
        return;
    editor_->mark(checker_.checked());
    problems_->present(checker_.checked()->problems);
    // No sooner, or each fix would move the next one away from under the pointer.
    if (checker_.checked()->problems.all().empty())
        shareHeight(kUsualShare);
    presentMatches();
}

void TextPanel::shareHeight(double ofProblems) {
    constexpr int kWhole = 10'000;
    if (!isSharedByUser_)
        setSizes({int((1 - ofProblems) * kWhole), int(ofProblems * kWhole)});
}

void TextPanel::makeRoomForProblems() {
    if (!isVisible() || problems_->overflow() == 0)
        return;
    const bool showsCursor = editor_->viewport()->rect().intersects(editor_->cursorRect());
    const double needed = problems_->height() + problems_->overflow() + 2;
    shareHeight(std::min(needed / (height() - handleWidth()), kLargestShare));
    if (showsCursor)
        editor_->ensureCursorVisible();
}

void TextPanel::presentMatches() {
    const auto [current, count] = editor_->markMatches(find_->isHidden() ? QString() : find_->text());
    find_->setMatches(current, count);
}

void TextPanel::goTo(size_t index) {
    if (const std::vector<Problem>& all = checker_.checked()->problems.all();
        checker_.isCurrent() && index < all.size())
        editor_->select(all[index].span);
}

void TextPanel::fix(size_t index) {
    const std::shared_ptr<const Checked> checked = checker_.checked();
    if (!checker_.isCurrent() || index >= checked->problems.all().size() || !checked->problems.all()[index].fix)
        return;
    const Problem& problem = checked->problems.all()[index];
    if (problem.code == u"encoding")
        file_.convertToUtf8();
    else
        editor_->changeTo(applied(file_.text(), problem.fix->edits));
    editor_->setFocus();
}

void TextPanel::goToNextProblem() {
    const std::vector<Problem>& all = checker_.checked()->problems.all();
    const auto next = std::ranges::find_if(
        all, [this](const Problem& problem) { return problem.span.begin > editor_->textCursor().position(); });
    goTo(next == all.end() ? 0 : size_t(next - all.begin()));
}

void TextPanel::fixHere() {
    const std::vector<Problem>& all = checker_.checked()->problems.all();
    const int line = editor_->textCursor().blockNumber() + 1;
    fix(size_t(
        std::ranges::find_if(all, [line](const Problem& problem) { return problem.line == line && problem.fix; }) -
        all.begin()));
}

} // namespace signalbox
