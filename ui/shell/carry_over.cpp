#include "ui/shell/carry_over.h"

#include "ui/config/yaml_editor.h"
#include "ui/hosts/host_editor.h"
#include "ui/hosts/hosts_page.h"
#include "ui/metrics/chart_board.h"
#include "ui/widgets/status_cards.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>
#include <QScrollBar>
#include <QSplitter>

namespace signalbox {
namespace {

/// A stack raises the part that it shows, which reorders its children. So order counts only among the same kind.
template <typename Part>
std::map<QString, QList<Part*>> partsByKind(const QWidget& window) {
    std::map<QString, QList<Part*>> parts;
    for (Part* part : window.findChildren<Part*>()) {
        QString kind;
        for (const QWidget* step = part; step != &window; step = step->parentWidget())
            kind += step->metaObject()->className() + step->objectName();
        if (part->window() == &window)
            parts[kind].append(part);
    }
    return parts;
}

template <typename Part>
void forTwins(const QWidget& from, QWidget& to, const std::function<void(Part&, Part&)>& carry) {
    std::map<QString, QList<Part*>> twins = partsByKind<Part>(to);
    std::vector<std::pair<Part*, QPointer<Part>>> pairs;
    for (const auto& [kind, parts] : partsByKind<Part>(from)) {
        for (qsizetype i = 0; i < parts.size() && parts.size() == twins[kind].size(); ++i)
            pairs.emplace_back(parts[i], twins[kind][i]);
    }
    for (const auto& [old, next] : pairs) {
        if (next)
            carry(*old, *next);
    }
}

QModelIndex twinOf(const QModelIndex& index, const QAbstractItemModel& model) {
    return index.isValid() ? model.index(index.row(), index.column(), twinOf(index.parent(), model)) : QModelIndex();
}

void carryChoice(const QAbstractItemView& old, QAbstractItemView& next) {
    if (auto* cards = qobject_cast<StatusCards*>(&next)) {
        if (const QString id = static_cast<const StatusCards&>(old).chosen(); !id.isEmpty() && id != cards->chosen())
            cards->choose(id);
        return;
    }
    if (qobject_cast<QHeaderView*>(&next) || !old.model() || !next.model() ||
        old.model()->rowCount() != next.model()->rowCount() || !old.selectionModel()->hasSelection())
        return;
    QItemSelection chosen;
    for (const QItemSelectionRange& range : old.selectionModel()->selection())
        chosen.select(twinOf(range.topLeft(), *next.model()), twinOf(range.bottomRight(), *next.model()));
    next.selectionModel()->setCurrentIndex(twinOf(old.currentIndex(), *next.model()), QItemSelectionModel::NoUpdate);
    next.selectionModel()->select(chosen, QItemSelectionModel::ClearAndSelect);
}

void carryEditing(QPlainTextEdit& old, QPlainTextEdit& next) {
    if (old.document()->characterCount() != next.document()->characterCount())
        return;
    const int anchor = old.textCursor().anchor();
    const int position = old.textCursor().position();
    const int scrolled = old.verticalScrollBar()->value();
    if (auto* yaml = qobject_cast<YamlEditor*>(&next)) {
        yaml->inheritHistory(static_cast<YamlEditor&>(old));
        emit yaml->undoAvailable(yaml->document()->isUndoAvailable());
    }
    QTextCursor cursor(next.document());
    cursor.setPosition(anchor);
    cursor.setPosition(position, QTextCursor::KeepAnchor);
    next.setTextCursor(cursor);
    next.verticalScrollBar()->setValue(scrolled);
}

void carryCharts(const ChartBoard& old, ChartBoard& next) {
    for (const QString& tag : old.allTags())
        next.setZoom(tag, old.zoomOf(tag));
    next.setCurrent(old.current());
    if (const std::optional<QString>& tag = old.fullSize())
        next.toggleFullSize(*tag);
}

} // namespace

void carryOver(const QWidget& from, QWidget& to) {
    if (const auto* form = from.findChild<HostEditor*>()) {
        auto* hosts = to.findChild<HostsPage*>();
        const QSignalBlocker staysOnItsPage(hosts);
        hosts->edit(form->draft());
    }
    carryCharts(*from.findChild<ChartBoard*>(), *to.findChild<ChartBoard*>());
    forTwins<QPushButton>(from, to, [](const QPushButton& old, QPushButton& next) {
        if (old.objectName().endsWith(u"Tab") && old.isChecked() && !next.isChecked())
            next.click();
    });
    forTwins<QSplitter>(from, to, [](const QSplitter& old, QSplitter& next) {
        if (old.isVisible())
            next.setSizes(old.sizes());
    });
    forTwins<QLineEdit>(from, to, [](const QLineEdit& old, QLineEdit& next) {
        if (old.isModified() && next.text().isEmpty()) {
            next.setText(old.text());
            next.setModified(true);
        }
    });
    forTwins<QAbstractItemView>(from, to, carryChoice);
    forTwins<QPlainTextEdit>(from, to, carryEditing);
    forTwins<QWidget>(from, to, [&from](const QWidget& old, QWidget& next) {
        if (&old == from.focusWidget() && next.isVisible())
            next.setFocus();
    });
}

} // namespace signalbox
