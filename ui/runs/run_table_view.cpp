#include "ui/runs/run_table_view.h"

#include "core/workspace/workspace.h"
#include "ui/runlist/selected_rows.h"
#include "ui/runs/table_painting.h"
#include "ui/widgets/pill.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace signalbox {

RunTableView::RunTableView(Workspace& workspace, QWidget* parent)
    : QTableView(parent), workspace_(workspace), model_(new RunTableModel(workspace, this)),
      names_(new QTableView(this)) {
    setObjectName("runTable");
    setAccessibleName(tr("Runs"));
    setCornerWidget(new QWidget); // The style would draw a box there.
    setUp(*this);
    setUp(*names_);
    names_->setSelectionModel(selectionModel());
    names_->setAccessibleName(tr("Names of the runs"));
    names_->setFocusPolicy(Qt::NoFocus);
    names_->setFocusProxy(this); // So that it outlines the current cell.
    names_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    names_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    names_->setAutoScroll(false);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, names_->verticalScrollBar(), &QScrollBar::setValue);
    connect(names_->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this] { names_->verticalScrollBar()->setValue(verticalScrollBar()->value()); });

    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &RunTableView::publishSelection);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&workspace.runs(), &RunSelection::changed, this, [this] {
        if (workspace_.runs().chosen() == followed_)
            return;
        wasChosenElsewhere_ = !isVisible();
        followSelection(true);
    });
    connect(&workspace.comparison(), &Comparison::filterChanged, this, &QTableView::scrollToTop);
    connect(&workspace.comparison(), &Comparison::tableChanged, this, &RunTableView::refresh);
    connect(names_->itemDelegate(), &QAbstractItemDelegate::closeEditor, this, &RunTableView::refresh,
            Qt::QueuedConnection);
    connect(&ageing_, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
    ageing_.start(5000);
}

void RunTableView::setUp(QTableView& view) {
    auto* titles = new RunTableHeader;
    view.setHorizontalHeader(titles);
    view.setModel(model_);
    view.setItemDelegate(new RunCellDelegate(&view));
    view.setFrameShape(QFrame::NoFrame);
    view.setShowGrid(false);
    view.setTabKeyNavigation(false);
    view.setSelectionBehavior(SelectRows);
    view.setEditTriggers(NoEditTriggers);
    view.setHorizontalScrollMode(ScrollPerPixel);
    view.setVerticalScrollMode(ScrollPerPixel);
    view.verticalHeader()->hide();
    view.verticalHeader()->setDefaultSectionSize(std::max(32, fontMetrics().height() + 12));
    view.setContextMenuPolicy(Qt::CustomContextMenu);
    view.viewport()->installEventFilter(this);
    connect(&view, &QWidget::customContextMenuRequested, this,
            [this, &view](QPoint place) { emit rowMenuRequested(view.viewport()->mapToGlobal(place)); });
    connect(&view, &QTableView::doubleClicked, this, &RunTableView::opened);
    connect(titles, &QHeaderView::sectionClicked, this, [this](int column) { sortBy(model_->field(column)); });
    connect(titles, &QWidget::customContextMenuRequested, this, [this, titles](QPoint place) {
        if (const int column = titles->logicalIndexAt(place); column >= 0)
            emit columnMenuRequested(model_->field(column), titles->mapToGlobal(place));
    });
    connect(titles, &QHeaderView::sectionResized, this, [this](int column, int /*before*/, int width) {
        if (isFollowing_)
            return;
        setByUser_.insert(model_->field(column).id());
        widths_[model_->field(column).id()] = width;
        fitColumns();
    });
}

void RunTableView::sortBy(const RunField& field) {
    workspace_.comparison().editLayout([field](TableLayout& layout) {
        const bool bestIsHigh = field.isMetric() ? !field.lowerIsBetter() : field.kind == RunField::Kind::Updated;
        layout.descending = layout.sortedBy == field ? !layout.descending : bestIsHigh;
        layout.sortedBy = field;
    });
    scrollToTop();
}

void RunTableView::renameCurrent() {
    const QModelIndex name = model_->index(model_->rowOf(workspace_.runs().selected()), 0);
    scrollTo(name, EnsureVisible);
    if (name.isValid())
        names_->edit(name);
}

void RunTableView::enter() {
    setFocus(Qt::ShortcutFocusReason);
    if (!selectionModel()->hasSelection())
        selectRow(0);
}

void RunTableView::refresh() {
    if (names_->isPersistentEditorOpen(currentIndex().siblingAtColumn(0)))
        return; // New rows would end the user's typing.
    const QScopedValueRollback quiet(isFollowing_, true);
    const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
    // Runs that appear above the visible ones must not move them.
    const int top = scrolled.y() > 0 ? rowAt(0) : -1;
    const QString topKey = top < 0 ? QString() : model_->row(top).run->key;
    const int column = currentIndex().column();
    model_->setTable(workspace_.comparison().table());
    fitColumns();
    if (!currentIndex().isValid()) {
        updateGeometries();
        const int moved = model_->rowOf(topKey) < 0 ? 0 : model_->rowOf(topKey) - top;
        followSelection(false);
        if (const QModelIndex same = currentIndex().siblingAtColumn(column); same.isValid())
            selectionModel()->setCurrentIndex(same, QItemSelectionModel::NoUpdate);
        horizontalScrollBar()->setValue(scrolled.x());
        verticalScrollBar()->setValue(scrolled.y() + moved * verticalHeader()->defaultSectionSize());
    }
    if (isVisible() && std::exchange(wasChosenElsewhere_, false))
        followSelection(true);
}

void RunTableView::fitColumns() {
    constexpr int kSampled = 40;
    const QScopedValueRollback quiet(isFollowing_, true);
    const TableLayout& layout = workspace_.comparison().layout();
    int sorted = -1;
    for (int column = 0; column < model_->columnCount(); ++column) {
        const RunField& field = model_->field(column);
        const QString id = field.id();
        int& width = widths_[id];
        // Measuring hundreds of hyperparameters again for each key that is typed would be felt.
        if (!setByUser_.contains(id) && (width == 0 || column < kSampled)) {
            QString longest = field.title();
            for (int row = 0; row < model_->rowCount(); row += model_->rowCount() / kSampled + 1) {
                const QString text = RunTableModel::textOf(field, model_->row(row));
                longest = text.size() > longest.size() ? text : longest;
            }
            int needed = std::max(steadyWidth(fontMetrics(), longest.left(60)),
                                  fontMetrics().horizontalAdvance(field.title()) + 10);
            for (size_t i = 0; field.kind == RunField::Kind::State && i < kRunStates.size(); ++i)
                needed = std::max(needed, Pill::sizeFor(wordOf(kRunStates.at(i))).width());
            needed += column == 0 ? RunCellDelegate::kBeforeName + 24 : 2 * RunCellDelegate::kPadding + 2;
            width = std::max(width, std::clamp(needed, column == 0 ? 180 : 56, column == 0 ? 320 : 260));
        }
        setColumnWidth(column, width);
        sorted = field == layout.sortedBy ? column : sorted;
    }
    names_->setColumnWidth(0, columnWidth(0));
    for (QTableView* view : {static_cast<QTableView*>(this), names_})
        static_cast<RunTableHeader*>(view->horizontalHeader())->showSorting(sorted, layout.descending);
    updateGeometries();
}

int RunTableView::endOfColumns() const {
    return horizontalHeader()->length() - horizontalOffset();
}

QModelIndex RunTableView::indexAt(const QPoint& place) const {
    return QTableView::indexAt({std::min(place.x(), endOfColumns() - 1), place.y()});
}

void RunTableView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    const QRect rest = viewport()->rect().adjusted(endOfColumns(), 0, 0, 0);
    for (int row = std::max(rowAt(0), 0);
         rest.isValid() && row < model_->rowCount() && rowViewportPosition(row) < rest.height(); ++row) {
        if (selectionModel()->isSelected(model_->index(row, 0)))
            painter.fillRect(rest.left(), rowViewportPosition(row), rest.width(), rowHeight(row),
                             Theme::current().selection);
    }
}

void RunTableView::updateGeometries() {
    QTableView::updateGeometries();
    names_->setGeometry(0, 0, columnWidth(0), horizontalHeader()->height() + viewport()->height());
}

void RunTableView::scrollTo(const QModelIndex& index, ScrollHint hint) {
    const int before = horizontalScrollBar()->value();
    QTableView::scrollTo(index, hint);
    QScrollBar& bar = *horizontalScrollBar();
    const int covered = columnWidth(0) - visualRect(index).left();
    bar.setValue(index.column() <= 0 ? before : bar.value() - std::max(covered, 0));
}

void RunTableView::followSelection(bool reveal) {
    const QScopedValueRollback quiet(isFollowing_, true);
    followed_ = workspace_.runs().chosen();
    std::vector<int> rows;
    for (const QString& key : std::as_const(followed_))
        rows.push_back(model_->rowOf(key));
    const QModelIndex current =
        model_->index(model_->rowOf(workspace_.runs().selected()), std::max(currentIndex().column(), 0));
    selectRows(*selectionModel(), std::move(rows), current);
    if (reveal && current.isValid())
        scrollTo(current, EnsureVisible);
}

void RunTableView::publishSelection() {
    if (isFollowing_)
        return;
    followed_.clear();
    for (const int row : selectedRowsOf(*selectionModel()))
        followed_.append(model_->row(row).run->key);
    workspace_.runs().choose(followed_,
                             currentIndex().isValid() ? model_->row(currentIndex().row()).run->key : QString());
}

bool RunTableView::eventFilter(QObject* watched, QEvent* event) {
    if (watched != names_->viewport())
        return QTableView::eventFilter(watched, event);
    if (event->type() == QEvent::Wheel) {
        wheelEvent(static_cast<QWheelEvent*>(event));
        return true;
    }
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)
        return false;
    setFocus(Qt::MouseFocusReason);
    const auto& click = *static_cast<QMouseEvent*>(event);
    const QModelIndex index = names_->indexAt(click.pos());
    if (!index.isValid() || click.button() != Qt::LeftButton)
        return false;
    const QString key = model_->row(index.row()).run->key;
    const RunItem* item = workspace_.runs().find(key);
    if (RunCellDelegate::starArea(names_->visualRect(index)).contains(click.pos()))
        workspace_.comparison().annotate(
            {key}, [starred = !workspace_.comparison().noteOf(key).starred](RunNote& note) { note.starred = starred; });
    else if (!item || !RunCellDelegate::swatchArea(names_->visualRect(index)).contains(click.pos()))
        return false;
    else if (click.modifiers().testAnyFlags(Qt::AltModifier | Qt::ControlModifier))
        workspace_.runs().solo({key});
    else
        workspace_.runs().setHidden({key}, !item->style.hidden);
    return true;
}

void RunTableView::focusInEvent(QFocusEvent* event) {
    QTableView::focusInEvent(event);
    names_->viewport()->update();
}

void RunTableView::focusOutEvent(QFocusEvent* event) {
    QTableView::focusOutEvent(event);
    names_->viewport()->update();
}

void RunTableView::keyPressEvent(QKeyEvent* event) {
    const RunItem* item = workspace_.runs().find(workspace_.runs().selected());
    if (event->key() == Qt::Key_Space && event->modifiers() == Qt::NoModifier && item)
        workspace_.runs().setHidden(workspace_.runs().chosen(), !item->style.hidden);
    else if (event->key() == Qt::Key_Escape && selectionModel()->hasSelection())
        clearSelection();
    else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && item && hasFocus())
        emit opened();
    else
        QTableView::keyPressEvent(event);
}

} // namespace signalbox
