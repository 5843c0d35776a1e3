#include "ui/widgets/suggesting_field.h"

#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStringListModel>
#include <QStyle>

namespace signalbox {

SuggestingField::SuggestingField(QWidget* parent) : QLineEdit(parent) {
    setAcceptDrops(false);
    setMaxLength(1 << 20);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QLineEdit::textEdited, this, &SuggestingField::edited);
}

QStringList SuggestingField::suggestions() const {
    return values_ ? values_->stringList() : QStringList();
}

void SuggestingField::setSuggestions(const QStringList& values) {
    if (values == suggestions())
        return;
    if (!values_) {
        values_ = new QStringListModel(this);
        setCompleter(new QCompleter(values_, this));
        completer()->setFilterMode(Qt::MatchContains);
        setUpCompleter(*completer());
        // The arrow keys put a value into the field as well, and it stays there if the list is left.
        connect(completer(), qOverload<const QString&>(&QCompleter::highlighted), this, &SuggestingField::edited);
        connect(completer(), qOverload<const QString&>(&QCompleter::activated), this, &SuggestingField::edited);
        arrow_ = addAction(themeIcon(QStringLiteral("chevron-down"), &Theme::edge), TrailingPosition);
        arrow_->setText(tr("Show suggestions"));
        connect(arrow_, &QAction::triggered, this, &SuggestingField::offerAll);
    }
    values_->setStringList(values);
    arrow_->setVisible(!values.isEmpty());
}

void SuggestingField::setProblem(const QString& problem, const QString& help) {
    const QString said = problem.isEmpty() ? help : problem;
    setToolTip(said.isEmpty() ? QString() : plainToolTip(said));
    setAccessibleDescription(said);
    if (property("error").toBool() == problem.isEmpty()) {
        setProperty("error", !problem.isEmpty());
        style()->polish(this);
    }
}

void SuggestingField::offerAll() {
    setFocus();
    completer()->setCompletionPrefix({});
    completer()->complete();
}

void SuggestingField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Down && values_) {
        offerAll();
        return;
    }
    QLineEdit::keyPressEvent(event);
    // A list of only what has been typed adds nothing, and would swallow the next click.
    if (values_ && completer()->completionCount() == 1 && completer()->currentCompletion() == text())
        completer()->popup()->hide();
}

} // namespace signalbox
