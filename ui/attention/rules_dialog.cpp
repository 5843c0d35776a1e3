#include "ui/attention/rules_dialog.h"

#include "core/base/typed_numbers.h"
#include "core/workspace/alert_log.h"
#include "core/workspace/attention.h"
#include "core/workspace/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/suggesting_field.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

#include <set>

namespace signalbox {

/// One rule: a tag, a test and a number.
class RulesDialog::Row : public QWidget {
public:
    Row(const AlertRule& rule, const QStringList& tags) : remove(iconButton(QStringLiteral("close"), {})) {
        const QStringList titles{RulesDialog::tr("Rises above"), RulesDialog::tr("Falls below"),
                                 RulesDialog::tr("No new low for"), RulesDialog::tr("No new high for")};
        auto* menu = new QMenu(this);
        QPushButton* choice = menuButton({}, menu);
        QLabel* unit = plainLabel(RulesDialog::tr("steps"), TextSize::Body, true);
        int widest = 0;
        for (int i = 0; i < titles.size(); ++i) {
            menu->addAction(titles[i], this, [=, this] {
                test_ = AlertRule::Test(i);
                choice->setText(titles[i]);
                unit->setVisible(AlertRule{{}, test_}.countsSteps());
            });
            widest = std::max(widest, fontMetrics().horizontalAdvance(titles[i]));
        }
        choice->setObjectName("ruleTest");
        choice->setAccessibleName(RulesDialog::tr("Condition"));
        choice->setAutoDefault(false);
        choice->setFixedWidth(widest + 48);
        tag->setObjectName("ruleTag");
        tag->setPlaceholderText(RulesDialog::tr("Tag"));
        tag->setAccessibleName(tag->placeholderText());
        tag->setSuggestions(tags);
        tag->setText(rule.tag);
        number_->setObjectName("ruleNumber");
        number_->setPlaceholderText(RulesDialog::tr("Number"));
        number_->setAccessibleName(number_->placeholderText());
        number_->setAlignment(Qt::AlignRight);
        QLocale locale;
        locale.setNumberOptions(QLocale::OmitGroupSeparator);
        if (!rule.tag.isEmpty())
            number_->setText(
                locale.toString(rule.number, rule.countsSteps() ? 'f' : 'g', QLocale::FloatingPointShortest));
        remove->setObjectName("removeRule");
        remove->setToolTip(RulesDialog::tr("Remove this rule"));
        remove->setAccessibleName(remove->toolTip());
        auto* amount = new QWidget;
        amount->setFixedWidth(150);
        auto* pair = new QHBoxLayout(amount);
        pair->setContentsMargins({});
        pair->addWidget(number_, 1);
        pair->addWidget(unit);
        menu->actions().at(qsizetype(rule.test))->trigger();
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(8);
        row->addWidget(tag, 1);
        row->addWidget(choice);
        row->addWidget(amount);
        row->addWidget(remove);
    }

    [[nodiscard]] bool isBlank() const { return tag->text().isEmpty() && number_->text().trimmed().isEmpty(); }

    /// Otherwise it marks the field, and says what is wrong.
    [[nodiscard]] tl::expected<AlertRule, QString> rule() const {
        const auto typed = AlertRule{{}, test_, 0}.countsSteps() ? countTyped : numberTyped;
        const AlertRule rule{tag->text(), test_, typed(number_->text()).value_or(kNaN)};
        const QString problem = rule.tag.isEmpty()   ? RulesDialog::tr("Name the tag that the rule is about.")
                                : rule.isValid()     ? QString()
                                : rule.countsSteps() ? RulesDialog::tr("Give a whole number of steps, 1 or more.")
                                                     : RulesDialog::tr("Give a number, such as 0.5 or 1e-3.");
        tag->setProblem(rule.tag.isEmpty() ? problem : QString(), {});
        number_->setProblem(rule.tag.isEmpty() ? QString() : problem, {});
        if (problem.isEmpty())
            return rule;
        (rule.tag.isEmpty() ? tag : number_)->setFocus();
        return tl::unexpected(problem);
    }

    SuggestingField* tag = new SuggestingField;
    QToolButton* remove;

private:
    AlertRule::Test test_ = AlertRule::Test::RisesAbove;
    SuggestingField* number_ = new SuggestingField;
};

RulesDialog::RulesDialog(Workspace& workspace, QWidget* window)
    : QDialog(window), workspace_(workspace), notifies_(new QCheckBox(tr("Show alerts as desktop notifications"))),
      area_(new QScrollArea), rows_(new QVBoxLayout), add_(new QPushButton(tr("Add a rule"))),
      problem_(wrappedLabel({})) {
    using enum Alert::Kind;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Alert rules"));
    const AlertSettings& settings = workspace.attention().log().settings();
    constexpr size_t kMostLooks = 100'000;
    std::set<QString> tags;
    for (size_t looks = 0; const RunItem& item : workspace.runs().items()) {
        for (size_t i = 0; i < item.run->series.size() && looks < kMostLooks; ++i, ++looks)
            tags.insert(item.run->series[i]->tag);
    }
    tags_ = {tags.begin(), tags.end()};

    QVBoxLayout* form = scrolledColumn(*area_);
    form->setContentsMargins(24, 20, 24, 16);
    form->setSpacing(8);
    form->addWidget(plainLabel(windowTitle(), TextSize::Heading));
    form->addWidget(plainLabel(tr("Built in"), TextSize::Small, true));
    for (const auto& [kind, text] : {std::pair(Diverged, tr("A loss becomes NaN or infinite")),
                                     {Stalled, tr("A run falls silent")},
                                     {Failed, tr("A job or a run fails")},
                                     {GpuIdle, tr("A job’s GPU is idle for ten minutes")},
                                     {DiskFull, tr("A disk that a run writes to is nearly full")}}) {
        QCheckBox* box = switches_.emplace_back(kind, new QCheckBox(text)).second;
        box->setObjectName("alert_" + Alert::idOf(kind));
        box->setChecked(settings.wants(kind));
        form->addWidget(box);
    }
    form->addSpacing(8);
    form->addWidget(plainLabel(tr("Your rules, for every run that has the tag"), TextSize::Small, true));
    form->addLayout(rows_);
    form->addWidget(add_, 0, Qt::AlignLeft);
    form->addSpacing(8);
    form->addWidget(notifies_);
    form->addStretch();
    notifies_->setObjectName("notifiesDesktop");
    notifies_->setChecked(settings.notifies);
    add_->setObjectName("addRule");
    add_->setAutoDefault(false);
    problem_->setObjectName("ruleProblem");
    problem_->setProperty("error", true);

    auto* cancel = new QPushButton(tr("Cancel"));
    QPushButton* keep = primaryButton(tr("Save"));
    keep->setObjectName("saveRules");
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(24, 12, 24, 16);
    buttons->setSpacing(8);
    buttons->addWidget(problem_, 1);
    buttons->addWidget(cancel);
    buttons->addWidget(keep);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(area_, 1);
    column->addWidget(divider(Qt::Horizontal));
    column->addLayout(buttons);
    keep->setDefault(true);
    resize(QSize(620, 500).boundedTo(window->size()));
    connect(add_, &QPushButton::clicked, this, [this] { addRow({}); });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(keep, &QPushButton::clicked, this, &RulesDialog::save);
    for (const AlertRule& rule : settings.rules)
        addRow(rule);
}

void RulesDialog::start(bool withNewRule) {
    // A second one would save over the first.
    for (RulesDialog* other : parent()->findChildren<RulesDialog*>()) {
        if (other->isVisible()) {
            other->activateWindow();
            deleteLater();
            return;
        }
    }
    show();
    if (withNewRule)
        add_->click();
}

void RulesDialog::addRow(const AlertRule& rule) {
    auto* row = new Row(rule, tags_);
    rows_->addWidget(row);
    add_->setEnabled(size_t(rows_->count()) < AlertSettings::kMostRules);
    QWidget* before = rows_->count() > 1 ? static_cast<Row*>(rows_->itemAt(rows_->count() - 2)->widget())->remove
                                         : static_cast<QWidget*>(switches_.back().second);
    for (QWidget* control : {static_cast<QWidget*>(row->tag), row->findChild<QWidget*>("ruleTest"),
                             row->findChild<QWidget*>("ruleNumber"), static_cast<QWidget*>(row->remove)})
        setTabOrder(std::exchange(before, control), control);
    connect(row->remove, &QToolButton::clicked, this, [this, row] {
        rows_->removeWidget(row);
        row->hide();
        row->deleteLater();
        add_->setEnabled(true);
        add_->setFocus();
    });
    if (isVisible()) {
        row->show();
        row->tag->setFocus();
        QTimer::singleShot(0, this, [this] { area_->ensureWidgetVisible(add_); });
    }
}

void RulesDialog::save() {
    AlertLog& log = workspace_.attention().log();
    AlertSettings settings{
        .off = {}, .rules = {}, .notifies = notifies_->isChecked(), .staysInTray = log.settings().staysInTray};
    for (const auto& [kind, box] : switches_) {
        if (!box->isChecked())
            settings.off.push_back(kind);
    }
    for (int i = 0; i < rows_->count(); ++i) {
        auto* row = static_cast<Row*>(rows_->itemAt(i)->widget());
        if (row->isBlank())
            continue;
        const auto rule = row->rule();
        if (!rule) {
            problem_->setText(rule.error());
            area_->ensureWidgetVisible(row);
            return;
        }
        if (std::ranges::count(settings.rules, *rule) == 0)
            settings.rules.push_back(*rule);
    }
    log.configure(settings);
    accept();
}

} // namespace signalbox
