#include "ui/metrics/layout_actions.h"

#include "core/base/plain_text.h"
#include "ui/metrics/name_picker.h"
#include "ui/metrics/range_dialog.h"
#include "ui/widgets/controls.h"

namespace signalbox {

LayoutActions::LayoutActions(ChartBoard& board, QWidget* page)
    : QObject(page), board_(board), page_(page), overlaid_(new QMenu(tr("Over&laid tags"), page)),
      baseline_(new QMenu(tr("&Baseline"), page)) {
    overlay_ =
        makeAction(this, "overlayTag", tr("&Overlay a tag…"), Qt::CTRL | Qt::ALT | Qt::Key_O, [this] { askOverlay(); });
    ranges_ = makeAction(this, "axisRanges", tr("Axis &ranges…"), Qt::CTRL | Qt::ALT | Qt::Key_R,
                         [this] { (new RangeDialog(board_, *board_.current(), page_))->show(); });
    pinSelected_ = makeAction(this, "pinBaseline", tr("&Pin the selected run"), Qt::CTRL | Qt::ALT | Qt::Key_B,
                              [this] { board_.setBaseline(board_.workspace().runs().selected()); });
    subtract_ = makeAction(this, "subtractBaseline", tr("Draw &differences from the baseline"), {}, [this] {
        board_.edit([](ChartSettings& charts) { charts.subtractBaseline = !charts.subtractBaseline; });
    });
    subtract_->setCheckable(true);
    unpin_ = makeAction(this, "unpinBaseline", tr("&Unpin"), {}, [this] { board_.setBaseline({}); });
    baseline_->addActions({pinSelected_,
                           makeAction(this, "chooseBaseline", tr("&Choose a run…"), {}, [this] { askBaseline(); }),
                           subtract_, unpin_});
    overlaid_->setObjectName("overlaidTags");
    connect(overlaid_, &QMenu::aboutToShow, this, &LayoutActions::listOverlaid);
    connect(&board, &ChartBoard::rangesRequested, ranges_, &QAction::trigger);
    connect(&board, &ChartBoard::stateChanged, this, &LayoutActions::refresh);
    connect(&board, &ChartBoard::contentChanged, this, &LayoutActions::refresh);
    refresh();
}

void LayoutActions::addTo(QMenu& menu) const {
    menu.addActions({overlay_, overlaid_->menuAction(), ranges_, baseline_->menuAction()});
}

void LayoutActions::refresh() {
    const ChartSettings& charts = board_.settings();
    const std::optional<QString>& tag = board_.current();
    const qsizetype overlaid = tag ? charts.cards.value(*tag).overlaid.size() : 0;
    overlay_->setEnabled(tag && overlaid < CardLayout::kMaxOverlaid);
    overlaid_->menuAction()->setVisible(overlaid > 0);
    ranges_->setEnabled(tag.has_value());
    const QString selected = board_.workspace().runs().selected();
    pinSelected_->setEnabled(!selected.isEmpty() && selected != charts.baseline);
    subtract_->setEnabled(!charts.baseline.isEmpty());
    subtract_->setChecked(charts.subtractBaseline);
    unpin_->setEnabled(!charts.baseline.isEmpty());
}

void LayoutActions::askOverlay() {
    const QString tag = *board_.current();
    QStringList tags = board_.allTags();
    tags.removeIf([&](const QString& other) { return !board_.canOverlay(tag, other); });
    auto onRight = std::make_shared<bool>(false);
    auto* picker =
        new NamePicker(tr("Overlay a tag on %1").arg(printable(tag)), tr("Overlay"), tags, page_,
                       [this, tag, tags, onRight](qsizetype index) { board_.overlay(tag, tags[index], *onRight); });
    connect(picker->addOption(tr("On a &second axis")), &QCheckBox::toggled, picker,
            [onRight](bool on) { *onRight = on; });
    picker->show();
}

void LayoutActions::listOverlaid() {
    qDeleteAll(overlaid_->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    overlaid_->clear();
    const QString tag = board_.current().value_or(QString());
    const CardLayout card = board_.settings().cards.value(tag);
    for (const QString& other : card.overlaid) {
        QMenu* menu = overlaid_->addMenu(
            withoutMnemonic(page_->fontMetrics().elidedText(printable(other), Qt::ElideMiddle, 280)));
        QAction* side = menu->addAction(tr("On a &second axis"), this,
                                        [this, tag, other](bool onRight) { board_.overlay(tag, other, onRight); });
        side->setCheckable(true);
        side->setChecked(card.onRight.contains(other));
        menu->addAction(tr("&Remove"), this, [this, tag, other] { board_.removeOverlaid(tag, {other}); });
    }
    overlaid_->addSeparator();
    overlaid_->addAction(tr("Remove &all"), this,
                         [this, tag, all = card.overlaid] { board_.removeOverlaid(tag, all); });
}

void LayoutActions::askBaseline() {
    QStringList keys;
    QStringList labels;
    for (const RunItem& item : board_.workspace().runs().items()) {
        keys.append(item.run->key);
        labels.append(item.fullLabel);
    }
    const auto chosen = [this, keys](qsizetype index) { board_.setBaseline(keys[index]); };
    (new NamePicker(tr("Choose the baseline"), tr("Pin"), labels, page_, chosen))->show();
}

} // namespace signalbox
