#include "ui/runs/table_painting.h"

#include "ui/attention/run_status_view.h"
#include "ui/runs/run_table_model.h"
#include "ui/theme/icons.h"
#include "ui/widgets/pill.h"

#include <QLineEdit>
#include <QPainter>

namespace signalbox {
namespace {

QRect squareIn(const QRect& area, int side) {
    QRect square(0, 0, side, side);
    square.moveCenter(area.center());
    return square;
}

} // namespace

void RunCellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const auto& model = *static_cast<const RunTableModel*>(index.model());
    const RunRow& row = model.row(index.row());
    const RunField& field = model.field(index.column());
    const Theme& theme = Theme::current();
    painter->save();
    painter->fillRect(option.rect, option.state.testFlag(QStyle::State_Selected) ? theme.selection : theme.card);
    painter->setRenderHint(QPainter::Antialiasing);
    if (option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange)) {
        painter->setPen(theme.accent);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 6, 6);
    }
    QRect room = option.rect.adjusted(index.column() == 0 ? kBeforeName : kPadding, 0, -kPadding, 0);
    if (index.column() == 0) {
        themeIcon(row.note.starred ? "starred" : "star", row.note.starred ? &Theme::warning : &Theme::edge)
            .paint(painter, squareIn(starArea(option.rect), 16));
        painter->setPen(row.hidden ? QPen(theme.edge) : QPen(Qt::NoPen));
        painter->setBrush(row.hidden ? QBrush() : QBrush(theme.runColour(row.colour, row.customColour)));
        const double inset = row.hidden ? 0.5 : 0;
        painter->drawRoundedRect(QRectF(squareIn(swatchArea(option.rect), 14)).adjusted(inset, inset, -inset, -inset),
                                 3.5, 3.5);
    }
    if (index.column() == 0 && row.note.archived) {
        const QString word = RunField{RunField::Kind::Archived}.title();
        painter->setFont(themeFont(TextSize::Small));
        painter->setPen(theme.muted);
        painter->drawText(room, Qt::AlignVCenter | Qt::AlignRight, word);
        room.setRight(room.right() - painter->fontMetrics().horizontalAdvance(word) - 8);
    }
    const QString text = index.data().toString();
    if (field.kind == RunField::Kind::State) {
        QRect place({}, Pill::sizeFor(text));
        place.moveCenter(room.center());
        place.moveLeft(room.left());
        painter->setClipRect(option.rect);
        Pill::paint(*painter, place, text, toneOf(row.state));
    } else {
        const bool isMissing = text.isEmpty() && field.kind != RunField::Kind::Note;
        const bool isBroken = field.isMetric() && !isMissing && !std::isfinite(numberIn(field.of(row)));
        painter->setFont(option.font);
        painter->setPen(isMissing                         ? theme.edge
                        : isBroken                        ? theme.error
                        : row.hidden || row.note.archived ? theme.muted
                                                          : theme.text);
        painter->drawText(room, index.data(Qt::TextAlignmentRole).toInt() | Qt::TextSingleLine,
                          isMissing ? QStringLiteral("–")
                                    : option.fontMetrics.elidedText(
                                          text, index.column() == 0 ? Qt::ElideMiddle : Qt::ElideRight, room.width()));
    }
    painter->restore();
}

void RunCellDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                           const QModelIndex& /*index*/) const {
    editor->setGeometry(option.rect.adjusted(kBeforeName - 6, 2, -2, -2));
}

void RunCellDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    if (const auto* field = qobject_cast<QLineEdit*>(editor); !field || !field->isModified())
        QStyledItemDelegate::setEditorData(editor, index);
}

RunTableHeader::RunTableHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {
    setSectionsClickable(true);
    setMinimumSectionSize(48);
    setContextMenuPolicy(Qt::CustomContextMenu);
}

void RunTableHeader::showSorting(int column, bool descending) {
    sorted_ = column;
    descending_ = descending;
    viewport()->update();
}

QSize RunTableHeader::sizeHint() const {
    return {0, std::max(34, fontMetrics().height() + 14)};
}

void RunTableHeader::paintEvent(QPaintEvent* event) {
    QHeaderView::paintEvent(event);
    QPainter(viewport()).fillRect(0, height() - 1, width(), 1, Theme::current().divider);
}

void RunTableHeader::paintSection(QPainter* painter, const QRect& rect, int column) const {
    const Theme& theme = Theme::current();
    painter->fillRect(rect, theme.card);
    constexpr int kPadding = RunCellDelegate::kPadding;
    const QRect room = rect.adjusted(column == 0 ? RunCellDelegate::kBeforeName : kPadding, 0, -kPadding, -1);
    const int alignment = model()->headerData(column, Qt::Horizontal, Qt::TextAlignmentRole).toInt();
    const QString title = fontMetrics().elidedText(model()->headerData(column, Qt::Horizontal).toString(),
                                                   Qt::ElideLeft, room.width() - (column == sorted_ ? kArrow - 6 : 0));
    painter->setFont(font());
    painter->setPen(column == sorted_ ? theme.text : theme.muted);
    QRect taken;
    painter->drawText(room, alignment | Qt::TextSingleLine, title, &taken);
    if (column != sorted_)
        return;
    const QRect beside(alignment & Qt::AlignRight ? taken.left() - kArrow : taken.right() + 2, room.top(), kArrow,
                       room.height());
    themeIcon(descending_ ? "chevron-down" : "chevron-up", &Theme::text).paint(painter, squareIn(beside, 12));
}

} // namespace signalbox
