#include "ui/runlist/run_view.h"

#include "ui/runlist/run_delegate.h"
#include "ui/runlist/selected_rows.h"

#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace signalbox {

RunView::RunView(Workspace& workspace, QWidget* parent)
    : QListView(parent), workspace_(workspace), model_(new RunListModel(workspace, this)) {
    setModel(model_);
    setItemDelegate(new RunDelegate(this));
    setAccessibleName(tr("Runs"));
    setUniformItemSizes(true);
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(QAbstractItemView::ExtendedSelection);
    setEditTriggers(QAbstractItemView::DoubleClicked);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setAutoFillBackground(false);

    // Runs that appear above the visible ones must not move them.
    connect(model_, &RunListModel::layoutAboutToBeChanged, this, [this] {
        topRow_ = verticalScrollBar()->value() > 0 ? indexAt({8, 0}) : QModelIndex();
        topRowOffset_ = visualRect(topRow_).top();
    });
    connect(model_, &RunListModel::layoutChanged, this, &RunView::keepPlace);
    connect(&workspace.locations(), &OpenLocations::opened, this, &RunView::revealNewLocation);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { opening_ = QModelIndex(); });
    connect(model_, &RunListModel::dataChanged, this, [this] {
        if (opening_.isValid())
            keepPlace();
    });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &RunView::publishSelection);
    connect(&workspace.runs(), &RunSelection::changed, this, &RunView::followSelection);

    // A pointer that only crosses the list should not make the charts flicker.
    hoverDelay_.setSingleShot(true);
    hoverDelay_.setInterval(180);
    connect(&hoverDelay_, &QTimer::timeout, this, [this] { workspace_.runs().highlight(hovered_); });
    followSelection();
}

void RunView::revealNewLocation() {
    const QModelIndex last = model_->index(model_->rowCount() - 1);
    executeDelayedItemsLayout();
    if (last.isValid() && model_->row(last).isLocation && visualRect(last).top() > viewport()->height() / 2) {
        opening_ = last;
        keepPlace();
    }
}

void RunView::keepPlace() {
    if (opening_.isValid()) {
        executeDelayedItemsLayout();
        scrollTo(opening_, PositionAtTop);
        if (model_->row(opening_).status != RunListModel::Status::Loading)
            opening_ = QModelIndex();
    } else if (topRow_.isValid()) {
        executeDelayedItemsLayout();
        verticalScrollBar()->setValue(verticalScrollBar()->value() + visualRect(topRow_).top() - topRowOffset_);
    }
}

QStringList RunView::selectedKeys() const {
    QStringList keys;
    for (const int place : selectedRowsOf(*selectionModel())) {
        if (const RunListModel::Row& row = model_->row(model_->index(place)); !row.isLocation)
            keys.append(row.key);
    }
    return keys;
}

void RunView::publishSelection() {
    if (isFollowing_)
        return;
    opening_ = QModelIndex();
    followed_ = selectedKeys();
    followed_.removeDuplicates();
    workspace_.runs().choose(followed_, currentIndex().isValid() ? model_->row(currentIndex()).key : QString());
}

void RunView::followSelection() {
    const QStringList keys = workspace_.runs().chosen();
    // The filter may bring back a selected run.
    if (std::exchange(followed_, keys) == keys && selectedKeys().size() >= keys.size())
        return;
    const QScopedValueRollback quiet(isFollowing_, true);
    QSet<QString> wanted(keys.begin(), keys.end());
    std::vector<int> rows;
    for (int place = 0; place < model_->rowCount() && !wanted.isEmpty(); ++place) {
        if (wanted.remove(model_->row(model_->index(place)).key))
            rows.push_back(place);
    }
    selectRows(*selectionModel(), std::move(rows), model_->indexOf(workspace_.runs().selected()));
}

void RunView::toggleSelected() {
    if (!selectionModel()->hasSelection())
        selectionModel()->select(currentIndex(), QItemSelectionModel::Select);
    const auto shown = [this](const QModelIndex& index) {
        return index.data(Qt::CheckStateRole) == QVariant(Qt::Checked);
    };
    workspace_.runs().setHidden(selectedKeys(), std::ranges::any_of(selectedIndexes(), shown));
}

bool RunView::handleClick(const QMouseEvent& event) {
    const QModelIndex index = indexAt(event.pos());
    if (!index.isValid() || event.button() != Qt::LeftButton)
        return false;
    const RunListModel::Row row = model_->row(index);
    if (row.isLocation) {
        // The second click of a double click would close the location that has moved up.
        if (RunDelegate::closeArea(visualRect(index)).contains(event.pos()) && event.type() == QEvent::MouseButtonPress)
            workspace_.locations().close(Location(workspace_.locations().location(row.location)));
        return true;
    }
    if (!RunDelegate::swatchArea(visualRect(index)).contains(event.pos()))
        return false;
    if (event.modifiers().testAnyFlags(Qt::AltModifier | Qt::ControlModifier))
        workspace_.runs().solo({row.key});
    else
        workspace_.runs().setHidden({row.key}, !row.style.hidden);
    return true;
}

void RunView::mousePressEvent(QMouseEvent* event) {
    pressHandled_ = handleClick(*event);
    if (!pressHandled_)
        QListView::mousePressEvent(event);
}

void RunView::mouseDoubleClickEvent(QMouseEvent* event) {
    pressHandled_ = handleClick(*event);
    if (!pressHandled_)
        QListView::mouseDoubleClickEvent(event);
}

void RunView::mouseMoveEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    const QString key = index.isValid() ? model_->row(index).key : QString();
    if (std::exchange(hovered_, key) != key)
        hoverDelay_.start();
    if (!pressHandled_ || event->buttons() == Qt::NoButton)
        QListView::mouseMoveEvent(event);
}

bool RunView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        hovered_.clear();
        workspace_.runs().highlight({});
    }
    return QListView::viewportEvent(event);
}

void RunView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && event->modifiers() == Qt::NoModifier)
        toggleSelected();
    else if (event->key() == Qt::Key_Escape && selectionModel()->hasSelection())
        clearSelection();
    else
        QListView::keyPressEvent(event);
}

} // namespace signalbox
