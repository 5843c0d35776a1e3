#include "ui/power/figure_table.h"

#include "ui/theme/theme.h"
#include "ui/widgets/focus_ring.h"

#include <QHeaderView>
#include <QPainter>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>

#include <cmath>
#include <numeric>

namespace signalbox {
namespace {

constexpr int kKeyRole = Qt::UserRole;
constexpr int kOrderRole = Qt::UserRole + 1;
constexpr int kColourRole = Qt::UserRole + 2;
constexpr int kRowHeight = 30;
constexpr int kDotRoom = 18;

class FigureDelegate final : public QStyledItemDelegate {
public:
    FigureDelegate(bool hasBars, QObject* parent) : QStyledItemDelegate(parent), barColumn_(hasBars ? 1 : -1) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        const int text = steadyWidth(QFontMetrics(themeFont(TextSize::Body, true)), index.data().toString());
        return {index.column() == 0 ? std::min(text, 170) + kDotRoom + 16 : text + 16, kRowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        const auto colour = index.siblingAtColumn(0).data(kColourRole).value<QColor>();
        painter->save();
        painter->fillRect(option.rect, option.state.testFlag(QStyle::State_Selected) ? theme.selection : theme.card);
        painter->fillRect(option.rect.left(), option.rect.top(), option.rect.width(), 1, theme.divider);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(colour.isValid() ? colour : Qt::transparent);
        QRect text = option.rect.adjusted(6, 0, -6, 0);
        if (index.column() == 0) {
            painter->drawEllipse(QPointF(text.left() + 5, text.center().y() + 1), 4, 4);
            text.setLeft(text.left() + kDotRoom);
        } else if (const double part = index.data(kOrderRole).toDouble(); index.column() == barColumn_ && part > 0) {
            painter->drawRoundedRect(QRectF(text.left(), text.center().y() - 6, std::max(text.width() * part, 2.0), 14),
                                     3, 3);
        }
        painter->setFont(themeFont(TextSize::Body, !colour.isValid()));
        painter->setPen(theme.text);
        painter->drawText(text, Qt::AlignVCenter | (index.column() == 0 ? Qt::AlignLeft : Qt::AlignRight),
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideMiddle, text.width()));
        painter->restore();
    }

private:
    int barColumn_;
};

} // namespace

FigureTable::FigureTable(const QStringList& titles, bool hasBars, QList<int> dispensable, QWidget* parent)
    : QTreeView(parent), rows_(new QStandardItemModel(this)), hasBars_(hasBars), dispensable_(std::move(dispensable)) {
    rows_->setHorizontalHeaderLabels(titles);
    for (int column = 1; column < titles.size(); ++column)
        rows_->horizontalHeaderItem(column)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(rows_);
    sorted->setSortRole(kOrderRole);
    setModel(sorted);
    setItemDelegate(new FigureDelegate(hasBars, this));
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setEditTriggers(NoEditTriggers);
    setMouseTracking(true);
    addFocusRing(*this);
    header()->setFont(themeFont(TextSize::Small));
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setMinimumSectionSize(64);
    header()->setResizeContentsPrecision(50);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    if (hasBars) {
        sortByColumn(-1, Qt::AscendingOrder);
        setSortingEnabled(true);
    } else {
        setSelectionMode(NoSelection);
    }
    connect(this, &QTreeView::entered, this,
            [this](const QModelIndex& index) { emit pointedAt(index.siblingAtColumn(0).data(kKeyRole).toString()); });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& selection) {
        if (!filling_ && !selection.isEmpty())
            emit chosen(selection.indexes().front().siblingAtColumn(0).data(kKeyRole).toString());
    });
}

void FigureTable::setRows(const std::vector<Row>& rows, const QString& selected) {
    filling_ = true;
    rows_->setRowCount(int(rows.size()));
    const auto cellAt = [this](int row, int column) {
        if (!rows_->item(row, column))
            rows_->setItem(row, column, new QStandardItem);
        return rows_->item(row, column);
    };
    for (int row = 0; row < std::ssize(rows); ++row) {
        const Row& given = rows[size_t(row)];
        QStandardItem* name = cellAt(row, 0);
        name->setText(given.name);
        name->setToolTip(plainToolTip(given.name));
        name->setData(given.key, kKeyRole);
        name->setData(row, kOrderRole);
        name->setData(given.colour, kColourRole);
        for (int column = 1; column <= std::ssize(given.cells); ++column) {
            const Cell& cell = given.cells[size_t(column - 1)];
            cellAt(row, column)->setText(cell.text);
            cellAt(row, column)->setData(std::isnan(cell.value) ? -1 : cell.value, kOrderRole);
        }
    }
    const QModelIndex wanted = model()->match(model()->index(0, 0), kKeyRole, selected, 1, Qt::MatchExactly).value(0);
    if (!selected.isEmpty() && !selectionModel()->isSelected(wanted))
        selectionModel()->setCurrentIndex(wanted, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    filling_ = false;
    constexpr int kMostRows = 16;
    constexpr int kScrollBarRoom = 12;
    setFixedHeight(header()->sizeHint().height() + std::min(int(rows.size()), kMostRows) * kRowHeight + kScrollBarRoom);
    fitColumns();
}

void FigureTable::fitColumns() {
    constexpr int kShortName = 140;
    for (const int column : std::as_const(dispensable_))
        showColumn(column);
    QList<int> widths(header()->count());
    for (int column = 0; column < widths.size(); ++column) {
        if (!isColumnHidden(column))
            widths[column] = std::max(sizeHintForColumn(column), header()->sectionSizeHint(column));
    }
    const int wholeName = std::exchange(widths[0], std::min(widths[0], kShortName));
    int spare = viewport()->width() - std::accumulate(widths.begin(), widths.end(), 0);
    for (auto column = dispensable_.cbegin(); spare < 0 && column != dispensable_.cend(); ++column) {
        spare += widths[*column];
        hideColumn(*column);
    }
    spare = std::max(spare, 0);
    const int forName = hasBars_ && !isColumnHidden(1) ? std::min(spare, wholeName - widths[0]) : spare;
    widths[0] += forName;
    widths[1] += spare - forName;
    for (int column = 0; column < widths.size(); ++column) {
        if (!isColumnHidden(column))
            setColumnWidth(column, widths[column]);
    }
}

void FigureTable::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    fitColumns();
}

QStringList FigureTable::lines() const {
    QStringList all;
    for (int row = -1; row < model()->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model()->columnCount(); ++column)
            cells.append((row < 0 ? model()->headerData(column, Qt::Horizontal) : model()->index(row, column).data())
                             .toString());
        all.append(cells.join(u'\t'));
    }
    return all;
}

void FigureTable::leaveEvent(QEvent* event) {
    emit pointedAt({});
    QTreeView::leaveEvent(event);
}

} // namespace signalbox
