#include "ui/runs/config_diff.h"

#include "core/base/plain_text.h"
#include "core/workspace/workspace.h"
#include "ui/runs/run_table_model.h"
#include "ui/theme/icons.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace signalbox {

ConfigDiff::ConfigDiff(Workspace& workspace, QWidget* parent) : QTreeWidget(parent), workspace_(workspace) {
    setObjectName("configDiff");
    setAccessibleName(tr("Hyperparameters of the selected runs"));
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    setSelectionMode(ExtendedSelection);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setSectionsMovable(false);
    setHeaderHidden(true);
    connect(header(), &QHeaderView::sectionResized, this, &ConfigDiff::fitTitle, Qt::QueuedConnection);
    connect(&workspace.runs(), &RunSelection::changed, this, &ConfigDiff::refresh);
    connect(&workspace.comparison(), &Comparison::layoutChanged, this, &ConfigDiff::refresh);
}

void ConfigDiff::showEvent(QShowEvent* event) {
    QTreeWidget::showEvent(event);
    refresh();
}

void ConfigDiff::refresh() {
    if (!isVisible())
        return;
    RunRows rows;
    const QStringList chosen = workspace_.runs().chosen();
    for (const QString& key : chosen.mid(0, kMostRuns)) {
        if (const RunItem* item = workspace_.runs().find(key))
            rows.push_back(workspace_.comparison().rowOf(*item));
    }
    const auto looksSame = [](const RunRow& a, const RunRow& b) {
        return std::tie(a.label, a.colour, a.customColour) == std::tie(b.label, b.colour, b.customColour) &&
               (a.run == b.run || a.run->hparams == b.run->hparams);
    };
    const bool onlyDiffering = workspace_.comparison().layout().onlyDiffering && rows.size() > 1;
    const bool isCut = chosen.size() > kMostRuns;
    if (onlyDiffering == onlyDiffering_ && isCut == isCut_ && std::ranges::equal(rows, rows_, looksSame))
        return;
    onlyDiffering_ = onlyDiffering;
    isCut_ = isCut;
    rows_ = std::move(rows);
    clear();
    const std::vector<ConfigLine> lines = compareConfigs(rows_);
    const int differing = int(std::ranges::count(lines, true, &ConfigLine::differs));
    setColumnCount(int(rows_.size()) + 1);
    fitColumns();
    headerItem()->setText(0, rows_.size() < 2 ? tr("Hyperparameter")
                             : isCut          ? tr("The first %Ln run(s)", nullptr, kMostRuns)
                                              : tr("%Ln difference(s)", nullptr, differing));
    for (int column = 1; const RunRow& row : rows_) {
        fitTitle(column);
        headerItem()->setToolTip(column, plainToolTip(row.label));
        headerItem()->setIcon(column++, swatchIcon(Theme::current().runColour(row.colour, row.customColour)));
    }
    QList<QTreeWidgetItem*> items;
    for (const ConfigLine& line : std::span(lines).first(onlyDiffering ? size_t(differing) : lines.size())) {
        auto* item = items.emplace_back(new QTreeWidgetItem({printable(line.name)}));
        item->setSizeHint(0, {0, fontMetrics().height() + 12});
        item->setToolTip(0, plainToolTip(item->text(0)));
        for (int column = 1; const FieldValue& value : line.values) {
            item->setText(column, value ? RunTableModel::textOf(value) : QStringLiteral("–"));
            item->setToolTip(column, plainToolTip(item->text(column)));
            ++column;
        }
        for (int column = 0; line.differs && column < columnCount(); ++column) {
            item->setFont(column, themeFont(TextSize::Body, true));
            item->setBackground(column, faded(Theme::dark().warning, 0.16));
        }
    }
    addTopLevelItems(items);
    setHeaderHidden(items.isEmpty());
}

void ConfigDiff::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    fitColumns();
}

void ConfigDiff::fitColumns() {
    // In a wide window the values stay within a glance of their names. The last column takes the rest.
    constexpr int kWidest = 320;
    for (int column = 0; column < columnCount(); ++column)
        setColumnWidth(column, std::min(viewport()->width() / columnCount(), kWidest));
}

void ConfigDiff::fitTitle(int column) {
    // Under a style sheet a header cuts off the end, which is where the names of a sweep differ.
    constexpr int kSwatchAndPadding = 36;
    if (column > 0 && column <= std::ssize(rows_))
        headerItem()->setText(column, header()->fontMetrics().elidedText(rows_[size_t(column) - 1].label, Qt::ElideLeft,
                                                                         columnWidth(column) - kSwatchAndPadding));
}

void ConfigDiff::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() > 0)
        return;
    const auto hasAny = [](const RunRow& row) { return !row.run->hparams.isEmpty(); };
    QPainter painter(viewport());
    painter.setPen(Theme::current().muted);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                     rows_.empty() ? tr("Select a run to see its config, or two to see how they differ.")
                     : std::ranges::any_of(rows_, hasAny) ? tr("The configs are the same.")
                                                          : tr("No hyperparameters were found beside these logs."));
}

void ConfigDiff::keyPressEvent(QKeyEvent* event) {
    if (!event->matches(QKeySequence::Copy))
        return QTreeWidget::keyPressEvent(event);
    QString text;
    for (const QTreeWidgetItem* item : selectedItems()) {
        for (int column = 0; column < columnCount(); ++column)
            text += item->text(column) + (column + 1 < columnCount() ? u'\t' : u'\n');
    }
    QApplication::clipboard()->setText(text);
}

} // namespace signalbox
