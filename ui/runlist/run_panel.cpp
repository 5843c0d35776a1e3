#include "ui/runlist/run_panel.h"

#include "ui/runlist/filter_field.h"
#include "ui/theme/icons.h"
#include "ui/theme/numbers.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QColorDialog>

namespace signalbox {

RunPanel::RunPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), search_(new FilterField(workspace)), view_(new RunView(workspace)),
      count_(plainLabel({}, TextSize::Small, true)), menu_(new QMenu(tr("&Runs"), this)) {
    count_->setObjectName("runCount");
    count_->setWordWrap(true);
    count_->setContentsMargins(14, 6, 8, 10);
    buildMenu();
    QToolButton* more = moreButton(menu_, tr("Show, hide, rename or recolour runs"));

    more->setFixedHeight(32);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(12, 12, 8, 6);
    top->setSpacing(4);
    top->addWidget(search_);
    top->addWidget(more, 0, Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(view_, 1);
    column->addWidget(count_);
    setMinimumWidth(180);

    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view_, &QWidget::customContextMenuRequested, this, &RunPanel::showContextMenu);
    connect(&workspace.runs(), &RunSelection::changed, this, &RunPanel::refresh);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RunPanel::refresh);
    refresh();
}

void RunPanel::buildMenu() {
    RunSelection& runs = workspace_.runs();
    auto* colours = new QMenu(tr("&Colour"), menu_);
    connect(colours, &QMenu::aboutToShow, this, [this, colours] { buildColourMenu(*colours); });
    needSelection_ = {
        makeAction(this, "toggleRun", tr("Show or &hide"), Qt::CTRL | Qt::Key_H, [this] { view_->toggleSelected(); }),
        makeAction(this, "soloRun", tr("Show &only this"), Qt::CTRL | Qt::Key_I,
                   [this, &runs] { runs.solo(view_->selectedKeys()); }),
        makeAction(this, "renameRun", tr("&Rename"), Qt::Key_F2,
                   [this, &runs] {
                       if (isVisible())
                           view_->edit(view_->runs().indexOf(runs.selected()));
                   }),
        colours->menuAction()};
    menu_->addActions(needSelection_);
    menu_->addSeparator();
    menu_->addActions({makeAction(this, "showAllRuns", tr("Show &all"), Qt::CTRL | Qt::SHIFT | Qt::Key_A,
                                  [&runs] { runs.setAllHidden(false); }),
                       makeAction(this, "hideAllRuns", tr("Hi&de all"), Qt::CTRL | Qt::SHIFT | Qt::Key_H,
                                  [&runs] { runs.setAllHidden(true); }),
                       makeAction(this, "findRuns", tr("&Filter runs"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, [this] {
                           if (isVisible())
                               search_->startTyping();
                       })});
}

void RunPanel::buildColourMenu(QMenu& menu) {
    menu.clear();
    const RunItem* item = workspace_.runs().find(workspace_.runs().selected());
    const Theme& theme = Theme::current();
    for (int colour = 0; colour < int(theme.runs.size()); ++colour) {
        QAction* action =
            menu.addAction(swatchIcon(theme.runColour(colour)), tr("Colour &%1").arg(colour + 1), this, [this, colour] {
                for (const QString& key : view_->selectedKeys())
                    workspace_.runs().setColour(key, colour);
            });
        if (item && item->style.colour == colour && item->style.customColour.isEmpty())
            menu.setDefaultAction(action);
    }
    menu.addSeparator();
    menu.addAction(tr("&Other…"), this, &RunPanel::chooseColour);
}

void RunPanel::chooseColour() {
    const RunItem* item = workspace_.runs().find(workspace_.runs().selected());
    if (!item)
        return;
    auto* dialog = new QColorDialog(Theme::current().runColour(item->style.colour, item->style.customColour), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(item->label);
    connect(dialog, &QColorDialog::colorSelected, this,
            [this, keys = view_->selectedKeys(), place = item->style.colour](const QColor& colour) {
                for (const QString& key : keys)
                    workspace_.runs().setColour(key, place, colour.name());
            });
    dialog->show();
}

void RunPanel::showContextMenu(QPoint place) {
    const QModelIndex index = view_->indexAt(place);
    const QPoint global = view_->viewport()->mapToGlobal(place);
    if (!index.isValid() || !view_->runs().row(index).isLocation) {
        menu_->popup(global);
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Close this location"), this,
                    [this, location = workspace_.locations().location(view_->runs().row(index).location)] {
                        workspace_.locations().close(location);
                    });
    menu->popup(global);
}

void RunPanel::refresh() {
    const RunSelection& runs = workspace_.runs();
    size_t points = 0;
    for (const RunItem* item : runs.shown())
        points += item->run->points;
    const QString shown = tr("%L1 of %Ln run(s)", nullptr, int(runs.items().size()))
                              .arg(std::ranges::count_if(runs.items(), &RunItem::shown));
    // Counts that are shortened to 12.4k take the plural form of a round number.
    const QString total =
        tr("%1 point(s)", nullptr, int(std::min<size_t>(points, 10'000))).arg(Numbers::count(double(points)));
    count_->setText(runs.items().empty() ? QString() : shown + " · " + total);
    const bool anySelected = !view_->selectedKeys().isEmpty();
    for (QAction* action : std::as_const(needSelection_))
        action->setEnabled(anySelected);
}

} // namespace signalbox
