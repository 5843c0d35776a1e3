#include "ui/metrics/toolbar.h"

#include "core/base/typed_numbers.h"
#include "ui/metrics/group_menu.h"
#include "ui/theme/numbers.h"
#include "ui/widgets/controls.h"

#include <cmath>

namespace signalbox {
namespace {

QPushButton* toggleFor(QAction* action, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(action->objectName());
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(action->toolTip());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

Toolbar::Toolbar(Settings& settings, AxisActions& axes, QMenu* groupMenu, QMenu* exportMenu, QWidget* parent)
    : QWidget(parent), settings_(settings), axes_(axes), search_(searchField(tr("Search tags"))),
      slider_(new QSlider(Qt::Horizontal)), weight_(new QLineEdit), group_(menuButton({}, groupMenu)),
      logY_(toggleFor(axes.logY, tr("Log y"))), rows_(new QHBoxLayout(this)), first_(new QHBoxLayout),
      second_(new QHBoxLayout) {
    search_->setObjectName("tagSearch");
    search_->setToolTip(tr("Part of a name, or a regular expression"));
    search_->setMinimumWidth(130);
    search_->setMaximumWidth(320);
    search_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    slider_->setRange(0, AxisActions::kSliderSteps);
    slider_->setFixedWidth(128);
    slider_->setFocusPolicy(Qt::TabFocus);
    slider_->setAccessibleName(tr("Smoothing"));
    weight_->setObjectName("smoothingWeight");
    weight_->setProperty("bare", true);
    weight_->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("0.999999")) + 10);
    weight_->setAccessibleName(tr("Smoothing weight"));
    weight_->setToolTip(
        tr("The weight of the moving average, from 0 to %1").arg(Numbers::exact(ChartSettings::kMaxSmoothing)));
    group_->setObjectName("groupRuns");

    auto* xMenu = new QMenu(this);
    xMenu->addActions(axes.xAxes);
    xMenu->addSeparator();
    xMenu->addActions({axes.logX, axes.ignoreOutliers, axes.showReplaced});
    xAxis_ = menuButton({}, xMenu);

    first_->setSpacing(8);
    first_->addWidget(search_, 100);
    first_->addSpacing(8);
    first_->addWidget(plainLabel(tr("Smoothing"), TextSize::Body, true));
    first_->addWidget(slider_);
    first_->addWidget(weight_);
    first_->addStretch(1);
    second_->setSpacing(8);
    second_->addWidget(xAxis_);
    second_->addWidget(group_);
    second_->addWidget(logY_);
    second_->addStretch();
    second_->addWidget(menuButton(tr("Export"), exportMenu));
    rows_->setContentsMargins(16, 12, 16, 8);
    rows_->setSpacing(8);
    rows_->addLayout(first_, 1);
    rows_->addLayout(second_);

    refresh();
    connect(&settings, &Settings::changed, this, &Toolbar::refresh);
    connect(search_, &QLineEdit::textChanged, this,
            [this](const QString& text) { settings_.set(&WorkspaceState::tagSearch, text); });
    connect(slider_, &QSlider::valueChanged, this,
            [this](int position) { axes_.setSmoothing(AxisActions::weightAt(position)); });
    connect(search_, &QLineEdit::returnPressed, this, &Toolbar::searchEntered);
    connect(weight_, &QLineEdit::editingFinished, this, &Toolbar::applyTypedWeight);
}

void Toolbar::focusSearch() {
    search_->setFocus(Qt::ShortcutFocusReason);
    search_->selectAll();
}

void Toolbar::setEnergyScope(Scope scope) {
    if (std::exchange(energyScope_, scope) != scope)
        refresh();
}

void Toolbar::applyTypedWeight() {
    const std::optional<double> weight = numberTyped(weight_->text());
    weight_->setModified(false);
    axes_.setSmoothing(weight.value_or(settings_.state().charts.smoothing));
}

void Toolbar::refresh() {
    const WorkspaceState& state = settings_.state();
    if (search_->text() != state.tagSearch)
        search_->setText(state.tagSearch);
    const QSignalBlocker quiet(slider_);
    slider_->setValue(AxisActions::positionOf(state.charts.smoothing));
    const QString exact = Numbers::exact(state.charts.smoothing);
    const QString weight = exact.size() < 4 ? QLocale().toString(state.charts.smoothing, 'f', 2) : exact;
    if (!weight_->isModified() && weight_->text() != weight)
        weight_->setText(weight);
    const auto name = [this](QPushButton* button, const QString& text) {
        button->setText(withoutMnemonic(fontMetrics().elidedText(text, Qt::ElideMiddle, 150)));
        button->setAccessibleName(text);
    };
    name(xAxis_, AxisActions::describeX(state.charts, energyScope_));
    name(group_, GroupMenu::describe(state.charts.grouping));
    logY_->setChecked(state.charts.logY);
    chooseRows();
}

QSize Toolbar::minimumSizeHint() const {
    const QMargins margins = rows_->contentsMargins();
    return {std::max(first_->minimumSize().width(), second_->minimumSize().width()) + margins.left() + margins.right(),
            rows_->minimumSize().height()};
}

void Toolbar::resizeEvent(QResizeEvent* /*event*/) {
    chooseRows();
}

void Toolbar::chooseRows() {
    const QMargins margins = rows_->contentsMargins();
    const int needed = first_->minimumSize().width() + second_->sizeHint().width() + rows_->spacing() + margins.left() +
                       margins.right();
    if (const auto direction = width() >= needed ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom;
        direction != rows_->direction())
        rows_->setDirection(direction);
}

} // namespace signalbox
