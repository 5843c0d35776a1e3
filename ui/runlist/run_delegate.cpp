#include "ui/runlist/run_delegate.h"

#include "ui/attention/run_status_view.h"
#include "ui/runlist/run_list_model.h"
#include "ui/theme/icons.h"

#include <QLineEdit>
#include <QPainter>

namespace signalbox {
namespace {

using Status = RunListModel::Status;

QColor colourOf(const RunListModel::Row& row, const Theme& theme) {
    if (row.state)
        return theme.*toneOf(*row.state);
    const Status status = row.status;
    if (status == Status::Partial || status == Status::NoMatch || status == Status::Offline)
        return theme.warning;
    return status == Status::Failed ? theme.error : theme.muted;
}

/// That a run has ended quietly matters less than the part of its name that the word would displace.
QString wordBeside(const RunListModel::Row& row, int width) {
    const QString word = RunListModel::word(row);
    const bool isQuiet =
        row.status == Status::None && (row.state == RunState::Stopped || row.state == RunState::Finished);
    const int needed = QFontMetrics(themeFont(TextSize::Body)).horizontalAdvance(row.label) + 8 +
                       QFontMetrics(themeFont(TextSize::Small)).horizontalAdvance(word);
    return isQuiet && needed >= width ? QString() : word;
}

/// A path loses whole folders from its start, but not its host. A run's name loses its middle.
QString fitted(const RunListModel::Row& row, const QFontMetrics& metrics, int width) {
    if (!row.isLocation)
        return metrics.elidedText(row.label, Qt::ElideMiddle, width);
    const qsizetype start = row.label.section(u'/', 0, 0).lastIndexOf(u':') + 1;
    const QString host = metrics.elidedText(row.label.left(start), Qt::ElideMiddle, width * 2 / 3);
    const QString path = row.label.mid(start);
    const QString text = metrics.elidedText(path, Qt::ElideLeft, width - metrics.horizontalAdvance(host));
    const qsizetype slash = text.indexOf(u'/');
    return host + (text != path && slash > 0 ? u'…' + text.mid(slash) : text);
}

} // namespace

QRect RunDelegate::swatchArea(const QRect& row) {
    return {row.left(), row.top(), 38, row.height()};
}

QRect RunDelegate::closeArea(const QRect& row) {
    return {row.right() - 35, row.top(), 28, row.height()};
}

void RunDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const RunListModel::Row& row = static_cast<const RunListModel*>(index.model())->row(index);
    const Theme& theme = Theme::current();
    const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
    const bool selected = option.state.testFlag(QStyle::State_Selected) && !row.isLocation;
    const bool focused = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(focused ? QPen(theme.accent) : QPen(Qt::NoPen));
    painter->setBrush(faded(theme.selection, selected ? 1 : hovered && !row.isLocation ? 0.5 : 0));
    painter->drawRoundedRect(QRectF(option.rect).adjusted(6.5, 1.5, -6.5, -1.5), 6, 6);

    QRect text = option.rect.adjusted(row.isLocation ? 14 : 42, 0, row.isLocation ? -38 : -16, 0);
    if (row.isLocation) {
        QRect cross(0, 0, 14, 14);
        cross.moveCenter(closeArea(option.rect).center());
        themeIcon(QStringLiteral("close"), hovered ? &Theme::text : &Theme::edge).paint(painter, cross);
    } else {
        const QRectF swatch(option.rect.left() + 18, option.rect.center().y() - 6, 14, 14);
        painter->setPen(row.style.hidden ? QPen(theme.edge) : QPen(Qt::NoPen));
        painter->setBrush(row.style.hidden ? QBrush()
                                           : QBrush(theme.runColour(row.style.colour, row.style.customColour)));
        painter->drawRoundedRect(row.style.hidden ? swatch.adjusted(0.5, 0.5, -0.5, -0.5) : swatch, 3.5, 3.5);
    }
    if (const QString word = wordBeside(row, text.width() - (row.starred ? 16 : 0)); !word.isEmpty()) {
        painter->setFont(themeFont(TextSize::Small));
        painter->setPen(colourOf(row, theme));
        painter->drawText(text, Qt::AlignVCenter | Qt::AlignRight, word);
        text.setRight(text.right() - painter->fontMetrics().horizontalAdvance(word) - 8);
    }
    if (row.starred) {
        themeIcon(QStringLiteral("starred"), &Theme::warning)
            .paint(painter, {text.right() - 12, text.center().y() - 5, 12, 12});
        text.setRight(text.right() - 16);
    }
    painter->setFont(themeFont(row.isLocation ? TextSize::Small : TextSize::Body, row.isLocation));
    painter->setPen(row.isLocation || row.style.hidden ? theme.muted : theme.text);
    painter->drawText(text, Qt::AlignVCenter, fitted(row, painter->fontMetrics(), text.width()));
    painter->restore();
}

QSize RunDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return {120, std::max(32, option.fontMetrics.height() + 12)};
}

void RunDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                       const QModelIndex& /*index*/) const {
    editor->setGeometry(option.rect.adjusted(36, 2, -8, -2));
}

void RunDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    // The view calls this again whenever the row changes, which must not undo the user's typing.
    if (const auto* field = qobject_cast<QLineEdit*>(editor); !field || !field->isModified())
        QStyledItemDelegate::setEditorData(editor, index);
}

bool RunDelegate::editorEvent(QEvent* /*event*/, QAbstractItemModel* /*model*/, const QStyleOptionViewItem& /*option*/,
                              const QModelIndex& /*index*/) {
    return false; // The style's check box is not where the swatch is. RunView handles clicks and Space.
}

} // namespace signalbox
