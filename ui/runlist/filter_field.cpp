#include "ui/runlist/filter_field.h"

#include "core/workspace/comparison.h"
#include "core/workspace/workspace.h"
#include "ui/widgets/controls.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QStringListModel>
#include <QStyle>

namespace signalbox {
namespace {

/// Lies over a field, and underlines the filter's problem.
class ProblemMark final : public QWidget {
public:
    ProblemMark(const Comparison& comparison, QLineEdit& line) : QWidget(&line), comparison_(comparison), line_(line) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        auto* cover = new QVBoxLayout(&line);
        cover->setContentsMargins(6, 0, 28, 0);
        cover->addWidget(this);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const std::optional<FilterProblem>& problem = comparison_.filterProblem();
        if (!problem)
            return;
        // Only the cursor tells how far the text has scrolled.
        const QRect cursor = line_.inputMethodQuery(Qt::ImCursorRectangle).toRect().translated(-pos());
        const auto advance = [this](qsizetype count) {
            return fontMetrics().horizontalAdvance(line_.text().left(count));
        };
        const int start = cursor.center().x() + 1 - advance(line_.cursorPosition());
        const int left = start + advance(problem->begin);
        QPolygonF wave;
        for (int x = left; x <= std::max(start + advance(problem->end), left + 8); x += 2)
            wave.append(QPointF(x, cursor.bottom() + ((x - left) % 4 == 0 ? 2 : 0)));
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Theme::current().error, 1.3));
        painter.drawPolyline(wave);
    }

private:
    const Comparison& comparison_;
    QLineEdit& line_;
};

} // namespace

FilterField::FilterField(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), line_(searchField(tr("Filter runs"))),
      mark_(new ProblemMark(workspace.comparison(), *line_)), problem_(wrappedLabel({})),
      choices_(new QStringListModel(this)), completer_(new QCompleter(choices_, this)) {
    line_->setObjectName("runSearch");
    line_->setPlaceholderText(tr("Filter runs: %1").arg(u"lr < 1e-3"));
    line_->setToolTip(plainToolTip(tr("Part of a name, a regular expression, or conditions such as “%1”. "
                                      "Ctrl+Space completes.")
                                       .arg(u"lr < 1e-3 and state = running best 10 by min(val/loss)")));
    problem_->setObjectName("filterProblem");
    problem_->setProperty("error", true);
    problem_->setFont(themeFont(TextSize::Small));
    problem_->setIndent(2);
    completer_->setWidget(line_);
    completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    setUpCompleter(*completer_);
    line_->installEventFilter(this);
    completer_->popup()->installEventFilter(this);
    QAction* completion =
        makeAction(this, "completeFilter", tr("Complete"), Qt::CTRL | Qt::Key_Space, [this] { offer(); });
    completion->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    addAction(completion);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(line_);
    column->addWidget(problem_);

    refresh();
    connect(line_, &QLineEdit::textChanged, this, [this](const QString& text) {
        if (text != workspace_.comparison().filter().text())
            workspace_.runs().search(text);
    });
    connect(line_, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text.isEmpty())
            completer_->popup()->hide();
        else
            offer();
    });
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, &FilterField::complete);
    connect(&workspace.comparison(), &Comparison::filterChanged, this, &FilterField::refresh);
}

void FilterField::startTyping() {
    line_->setFocus(Qt::ShortcutFocusReason);
    line_->selectAll();
}

bool FilterField::eventFilter(QObject* /*watched*/, QEvent* event) {
    // Escape closes the list first, and only then reaches the shortcut that clears the field.
    const bool closesList = event->type() == QEvent::ShortcutOverride && completer_->popup()->isVisible() &&
                            static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
    if (closesList)
        event->accept();
    return closesList;
}

void FilterField::refresh() {
    const Comparison& comparison = workspace_.comparison();
    const QString& text = comparison.filter().text();
    if (line_->text() != text) {
        line_->setText(text);
        line_->setCursorPosition(line_->hasFocus() ? int(text.size()) : 0);
    }
    const std::optional<FilterProblem>& problem = comparison.filterProblem();
    problem_->setText(
        problem ? tr("Character %L1: %2").arg(text.left(problem->begin).toUcs4().size() + 1).arg(problem->message)
                : "");
    problem_->setVisible(problem.has_value());
    line_->setAccessibleDescription(problem_->text());
    if (line_->property("error").toBool() != problem.has_value()) {
        line_->setProperty("error", problem.has_value());
        line_->style()->polish(line_);
    }
    mark_->update();
}

void FilterField::offer() {
    const QStringList choices = workspace_.comparison().completionsAt(line_->text(), line_->cursorPosition()).choices;
    choices_->setStringList(choices);
    if (choices.isEmpty() || !line_->hasFocus()) {
        completer_->popup()->hide();
        return;
    }
    // Below the problem, which must stay readable.
    layout()->activate();
    completer_->complete(QRect(0, 0, std::min(width(), 360), std::max(heightForWidth(width()), line_->height()) + 2));
    completer_->popup()->setCurrentIndex({});
}

void FilterField::complete(const QString& choice) {
    const FilterCompletions place = workspace_.comparison().completionsAt(line_->text(), line_->cursorPosition());
    line_->setCursorPosition(int(place.begin));
    line_->setSelection(int(place.begin), int(place.end - place.begin));
    line_->insert(line_->text().mid(place.end).startsWith(u' ') ? choice : choice + u' ');
    completer_->popup()->hide();
}

} // namespace signalbox
