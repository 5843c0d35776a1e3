#include "ui/power/tariff_bar.h"

#include "core/base/plain_text.h"
#include "core/base/typed_numbers.h"
#include "ui/theme/numbers.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_line.h"

#include <QLineEdit>

namespace signalbox {

TariffBar::TariffBar(Workspace& workspace, QWidget* parent)
    : QWidget(parent), settings_(workspace.settings()), row_(new QHBoxLayout), problem_(new TextLine(TextSize::Small)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(row_);
    column->addWidget(problem_);
    problem_->setObjectName("tariffProblem");
    problem_->hide();
    row_->setSpacing(8);
    auto* scopes = new QMenu(this);
    const auto offer = [&](const QString& text, std::optional<Scope> scope) {
        QAction* action =
            scopes->addAction(text, this, [this, scope] { settings_.set(&WorkspaceState::energyScope, scope); });
        action->setCheckable(true);
        connect(scopes, &QMenu::aboutToShow, action,
                [this, action, scope] { action->setChecked(settings_.state().energyScope == scope); });
    };
    offer(tr("The GPUs, or else the node"), std::nullopt);
    for (const Scope scope : kScopes)
        offer(titleOf(scope), scope);
    QPushButton* scope = menuButton(titleOf(workspace.energy().scope()), scopes);
    scope->setObjectName("energyScope");
    connect(&workspace.energy(), &Energy::changed, scope,
            [&workspace, scope] { scope->setText(titleOf(workspace.energy().scope())); });
    row_->addLayout(labelled(tr("Scope"), scope));
    addNumber("price", tr("Price per kWh"), &Tariff::price, 0);
    addField(
        "currency", tr("Currency"),
        [](Tariff& tariff, const QString& text) { tariff.currency = printable(text.trimmed().left(8)); },
        &Tariff::currency);
    addNumber("intensity", tr("g CO₂e per kWh"), &Tariff::gramsPerKwh, 0);
    addNumber("pue", tr("PUE"), &Tariff::pue, 1);
    findChild<QLineEdit*>("pue")->setToolTip(
        tr("What the building draws for each watt of its computers, 1 or more. It applies to cost and CO₂e only."));
    row_->addStretch();
}

void TariffBar::addField(const char* name, const QString& label,
                         const std::function<void(Tariff&, const QString&)>& apply,
                         const std::function<QString(const Tariff&)>& show) {
    auto* field = new QLineEdit(show(settings_.state().tariff));
    field->setObjectName(QLatin1String(name));
    field->setFixedWidth(std::max(72, QFontMetrics(themeFont(TextSize::Small)).horizontalAdvance(label) + 4));
    connect(field, &QLineEdit::editingFinished, this, [this, field, apply, show] {
        Tariff tariff = settings_.state().tariff;
        problem_->hide();
        apply(tariff, field->text());
        settings_.set(&WorkspaceState::tariff, tariff);
        field->setText(show(tariff));
    });
    row_->addLayout(labelled(label, field));
}

void TariffBar::addNumber(const char* name, const QString& label, double Tariff::*member, double least) {
    const auto apply = [this, label, member, least](Tariff& tariff, const QString& text) {
        const std::optional<double> value = numberTyped(text);
        if (value >= least && value < 1e9) {
            tariff.*member = *value;
        } else {
            problem_->set(label + " · " + tr("This takes a number of %L1 or more.").arg(least), &Theme::error);
            problem_->show();
        }
    };
    // Without grouping, which in some languages is a point.
    addField(name, label, apply, [member](const Tariff& tariff) { return Numbers::exact(tariff.*member); });
}

} // namespace signalbox
