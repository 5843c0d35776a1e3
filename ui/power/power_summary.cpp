#include "ui/power/power_summary.h"

#include "ui/theme/numbers.h"
#include "ui/theme/quantities.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/section.h"
#include "ui/widgets/text_line.h"

#include <QGridLayout>

namespace signalbox {

class PowerSummary::Tile final : public Section {
public:
    explicit Tile(QWidget* parent) : Section({}, parent) {
        body()->setSpacing(2);
        body()->setContentsMargins(14, 10, 10, 10);
        note_->setFont(themeFont(TextSize::Small));
        note_->setAlignment(Qt::AlignTop);
        body()->addWidget(title_);
        body()->addWidget(figure_);
        body()->addWidget(note_, 1);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    void set(const QString& title, const QString& figure, const QString& note) {
        title_->set(title, &Theme::muted);
        figure_->set(figure);
        note_->setText(note);
        setAccessibleName(title + ": " + figure + ", " + note);
    }

private:
    TextLine* title_ = new TextLine(TextSize::Small);
    TextLine* figure_ = new TextLine(TextSize::Display);
    QLabel* note_ = wrappedLabel({}, true);
};

PowerSummary::PowerSummary(QWidget* parent) : QWidget(parent), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setSpacing(12);
    grid_->setSizeConstraint(QLayout::SetNoConstraint);
}

void PowerSummary::present(const PoweredRun& run, const RunFigures& figures, Scope scope, const Interval& window,
                           const Tariff& tariff, std::optional<Scope> live) {
    used_ = 0;
    const auto add = [this](const QString& title, const QString& figure, const QString& note) {
        if (used_ == tiles_.size())
            tiles_.push_back(new Tile(this));
        tiles_[used_++]->set(title, figure, note);
    };
    const RunPower& power = *run.power;
    const auto nameOf = [&](Scope one) {
        return one == Scope::Node && power.nodes() > 1 ? tr("%Ln node(s)", nullptr, int(power.nodes())) : titleOf(one);
    };
    const Scope widest = power.tracks().front().tag.scope;
    const EnergyFigures overall = power.figures(widest, window);
    if (const double now = live ? power.figures(*live).latestWatts : kNaN; live && window == RunPower::kAlways)
        add(tr("Now"), Quantities::watts(now),
            std::isnan(now) ? tr("%1 · no reading").arg(nameOf(*live)) : nameOf(*live));
    else
        add(tr("Mean power"), Quantities::watts(overall.meanWatts),
            nameOf(widest) + " · " + Numbers::duration(std::max(figures.span.high - figures.span.low, 0.0)));
    for (const Scope one : kScopes) {
        if (!power.has(one) || (one != widest && one != scope && one != Scope::Gpu))
            continue;
        const EnergyFigures energy = power.figures(one, window);
        add(tr("Energy · %1").arg(nameOf(one)), Quantities::energy(energy.seconds > 0 ? energy.joules : kNaN),
            tr("%1 coverage").arg(Quantities::share(energy.coverage)));
    }
    if (!run.trainers.empty())
        add(tr("Per step · %1").arg(nameOf(scope)), Quantities::smallEnergy(figures.joulesPerStep),
            !figures.hasScope ? tr("Not recorded for this run")
            : figures.steps.empty()
                ? tr("No steps in this time")
                : tr("Steps %L1 to %L2").arg(qint64(figures.steps.low)).arg(qint64(figures.steps.high)));
    const QString terms =
        tr("%1 and %2 per kWh")
            .arg(Quantities::money(tariff.price, tariff.currency), Quantities::mass(tariff.gramsPerKwh)) +
        (tariff.pue == 1 ? QString() : " × " + QLocale().toString(tariff.pue));
    add(tr("Cost · %1").arg(nameOf(scope)), Quantities::money(tariff.cost(figures.joules()), tariff.currency),
        figures.hasScope ? tr("%1 of CO₂e").arg(Quantities::mass(tariff.grams(figures.joules()))) + u'\n' + terms
                         : tr("Not recorded for this run"));
    arrange();
}

QSize PowerSummary::minimumSizeHint() const {
    return {0, QWidget::minimumSizeHint().height()};
}

void PowerSummary::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void PowerSummary::arrange() {
    constexpr int kNarrowest = 156;
    const auto fitting = size_t(std::max(width() / kNarrowest, 1));
    const size_t rows = std::max<size_t>((used_ + fitting - 1) / fitting, 1);
    const size_t columns = std::max<size_t>((used_ + rows - 1) / rows, 1);
    if (std::exchange(arranged_, {used_, columns}) == std::pair(used_, columns))
        return;
    for (size_t i = 0; i < tiles_.size(); ++i) {
        grid_->removeWidget(tiles_[i]);
        grid_->setColumnStretch(int(i), int(i < columns));
        if (i < used_) // The last one fills its row.
            grid_->addWidget(tiles_[i], int(i / columns), int(i % columns), 1,
                             i + 1 == used_ ? int(columns - i % columns) : 1);
        tiles_[i]->setVisible(i < used_);
    }
}

} // namespace signalbox
