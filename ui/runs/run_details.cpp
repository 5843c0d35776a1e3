#include "ui/runs/run_details.h"

#include "core/workspace/comparison.h"
#include "core/workspace/workspace.h"
#include "ui/attention/run_status_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_line.h"

#include <QPlainTextEdit>

namespace signalbox {

RunDetails::RunDetails(Workspace& workspace, QAction* clone, QWidget* parent)
    : QWidget(parent), workspace_(workspace),
      hint_(plainLabel(tr("Select a run to see how it stands, and to write a note on it."), TextSize::Body, true)),
      content_(new QWidget), name_(new TextLine), status_(new RunStatusView(workspace)), note_(new QPlainTextEdit) {
    hint_->setAlignment(Qt::AlignCenter);
    hint_->setWordWrap(true);
    name_->setFont(themeFont(TextSize::Body, true));
    note_->setObjectName("runNote");
    note_->setProperty("field", true);
    note_->setTabChangesFocus(true);
    note_->setAcceptDrops(false);
    note_->setMinimumHeight(32);
    note_->setPlaceholderText(tr("Kept on this computer, and never in the log folder"));

    status_->addTitle(name_);
    auto* right = new QVBoxLayout;
    right->setSpacing(8);
    right->addLayout(labelled(tr("Note"), note_), 1);
    right->addWidget(actionButton(clone), 0, Qt::AlignRight);
    auto* row = new QHBoxLayout(content_);
    row->setContentsMargins({});
    row->setSpacing(24);
    row->addWidget(status_, 2);
    row->addLayout(right, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 16, 8);
    column->addWidget(hint_);
    column->addWidget(content_);

    saving_.setSingleShot(true);
    connect(&saving_, &QTimer::timeout, this, &RunDetails::saveNote);
    connect(note_, &QPlainTextEdit::textChanged, this, [this] { saving_.start(400); });
    connect(&workspace.runs(), &RunSelection::changed, this, &RunDetails::refresh);
    // Another window may have written it.
    connect(&workspace.comparison(), &Comparison::notesChanged, this, [this] {
        if (const QString text = workspace_.comparison().noteOf(key_).text;
            !note_->document()->isModified() && text != note_->toPlainText()) {
            note_->setPlainText(text);
            note_->document()->setModified(false);
        }
    });
    refresh();
}

void RunDetails::editNote() {
    note_->setFocus();
    note_->moveCursor(QTextCursor::End);
}

void RunDetails::hideEvent(QHideEvent* /*event*/) {
    saveNote();
}

void RunDetails::saveNote() {
    saving_.stop();
    Comparison& comparison = workspace_.comparison();
    const QString text = note_->toPlainText().left(NotesFile::kMostCharacters);
    if (key_.isEmpty() || !note_->document()->isModified())
        return;
    if (note_->document()->characterCount() > text.size() + 1) {
        note_->setPlainText(text);
        note_->moveCursor(QTextCursor::End);
        emit comparison.done(tr("A note has at most %L1 characters.").arg(NotesFile::kMostCharacters));
    }
    note_->document()->setModified(false);
    comparison.annotate({key_}, [text](RunNote& note) { note.text = text; });
}

void RunDetails::refresh() {
    const auto selected = [this] { return workspace_.runs().selectedOrOnly(); };
    if (const QString key = selected() ? selected()->run->key : QString(); key != key_) {
        saveNote();
        key_ = key;
        status_->setRun(key);
        note_->setPlainText(workspace_.comparison().noteOf(key).text);
        note_->document()->setModified(false);
    }
    name_->set(selected() ? selected()->fullLabel : QString());
    hint_->setVisible(key_.isEmpty());
    content_->setVisible(!key_.isEmpty());
}

} // namespace signalbox
