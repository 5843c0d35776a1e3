#include "ui/metrics/group_menu.h"

#include "core/base/plain_text.h"
#include "ui/metrics/name_picker.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>

namespace signalbox {
namespace {

/// Asks for a regular expression, and lists the groups that it gives.
class PatternDialog : public SmallDialog {
    Q_DECLARE_TR_FUNCTIONS(PatternDialog)

public:
    PatternDialog(ChartBoard& board, QWidget* page) : SmallDialog(tr("Group runs by a pattern"), tr("Group"), page) {
        for (const RunItem* item : board.workspace().runs().shown())
            names_.append(item->fullLabel);
        field_ = addField(form(), "groupPattern", tr("Regular expression"), board.settings().grouping.pattern);
        field_->setPlaceholderText(QStringLiteral("(.*)/seed"));
        field_->selectAll();
        form().addWidget(wrappedLabel(tr("Runs are grouped by what the parentheses capture in their names."), true));
        groups_->setAccessibleName(tr("Groups"));
        groups_->setSelectionMode(QAbstractItemView::NoSelection);
        form().addWidget(groups_, 1);
        connect(field_, &QLineEdit::textChanged, this, [this] { check(); });
        check();
    }

    [[nodiscard]] QString pattern() const { return field_->text(); }

private:
    void check() {
        groups_->clear();
        if (const QRegularExpression expression(pattern()); !expression.isValid()) {
            setStatus(tr("At character %L1: %2").arg(expression.patternErrorOffset() + 1).arg(expression.errorString()),
                      true);
            return;
        }
        RunGroups groups({{}, pattern()});
        const auto alone = std::ranges::count_if(names_, [&](const QString& name) { return groups.add(name, {}) < 0; });
        constexpr size_t kListed = 200;
        for (size_t i = 0; i < std::min(groups.groups().size(), kListed); ++i)
            groups_->addItem(ChartSource::labelOf(groups.groups()[i]));
        setStatus(alone == 0 || pattern().isEmpty() ? QString()
                                                    : tr("%Ln run(s) will not be in a group.", nullptr, int(alone)),
                  false);
    }

    QStringList names_;
    QLineEdit* field_;
    QListWidget* groups_ = new QListWidget;
};

} // namespace

template <typename T>
void GroupMenu::addChoices(T Grouping::*member, const std::vector<std::pair<const char*, QString>>& choices) {
    addSeparator();
    auto* group = new QActionGroup(this);
    for (const auto& [name, text] : choices) {
        const auto value = T(group->actions().size());
        QAction* action = makeAction(group, name, text, {}, [this, member, value] {
            board_.edit([&](ChartSettings& charts) { charts.grouping.*member = value; });
        });
        action->setCheckable(true);
        addAction(action);
    }
    const auto follow = [this, group, member] {
        group->actions().at(qsizetype(board_.settings().grouping.*member))->setChecked(true);
        for (QAction* action : group->actions())
            action->setEnabled(board_.settings().grouping.isOn());
    };
    connect(&board_, &ChartBoard::stateChanged, group, follow);
    follow();
}

GroupMenu::GroupMenu(ChartBoard& board, QWidget* page) : QMenu(tr("&Group runs"), page), board_(board), page_(page) {
    none_ = makeAction(this, "groupNone", tr("&No groups"), {}, [this] { groupBy({}, {}); });
    withoutSeed_ = makeAction(this, "groupWithoutSeed", tr("By name, without the &seed"), {},
                              [this] { groupBy({}, RunGroups::withoutSeed()); });
    pattern_ = makeAction(this, "groupByPattern", tr("By a &pattern…"), {}, [this] {
        refresh();
        auto* dialog = new PatternDialog(board_, page_);
        connect(dialog, &QDialog::accepted, this, [this, dialog] { groupBy({}, dialog->pattern()); });
        dialog->show();
    });
    another_ = makeAction(this, "groupByHparam", tr("By another &hyperparameter…"), {}, [this] {
        const QStringList names = hparamNames();
        const auto chosen = [this, names](qsizetype index) { toggleHparam(names[index]); };
        (new NamePicker(tr("Group runs by a hyperparameter"), tr("Group"), names, page_, chosen))->show();
    });
    for (QAction* action : {none_, withoutSeed_, pattern_}) {
        action->setCheckable(true);
        addAction(action);
    }
    addSeparator();
    addAction(another_);
    addChoices(&Grouping::centre, {{"groupMean", tr("&Mean")}, {"groupMedian", tr("M&edian")}});
    addChoices(&Grouping::spread, {{"bandDeviation", tr("Band of one standard &deviation")},
                                   {"bandRange", tr("Band from &lowest to highest")},
                                   {"bandNone", tr("No &band")}});
    connect(this, &QMenu::aboutToShow, this, &GroupMenu::listHparams);
    connect(&board, &ChartBoard::stateChanged, this, &GroupMenu::refresh);
    refresh();
}

QString GroupMenu::describe(const Grouping& grouping) {
    if (!grouping.hparams.isEmpty())
        return tr("Group: %1").arg(printable(grouping.hparams.join(u", ")));
    if (grouping.pattern == RunGroups::withoutSeed())
        return tr("Group: Name");
    return grouping.isOn() ? tr("Group: Pattern") : tr("Group: None");
}

void GroupMenu::groupBy(const QStringList& hparams, const QString& pattern) {
    board_.edit([&](ChartSettings& charts) {
        charts.grouping.hparams = hparams;
        charts.grouping.pattern = pattern;
    });
    refresh();
}

void GroupMenu::toggleHparam(const QString& name) {
    QStringList names = board_.settings().grouping.hparams;
    if (!names.removeOne(name))
        names.append(name);
    groupBy(names, {});
}

QStringList GroupMenu::hparamNames() const {
    std::vector<QVariantMap> runs;
    for (const RunItem* item : board_.workspace().runs().shown())
        runs.push_back(item->run->hparams);
    return hparamsToGroupBy(runs);
}

void GroupMenu::listHparams() {
    constexpr qsizetype kListed = 8;
    qDeleteAll(std::exchange(hparams_, {}));
    const QStringList chosen = board_.settings().grouping.hparams;
    const QStringList all = hparamNames();
    QStringList names = all.mid(0, kListed) + chosen;
    names.removeDuplicates();
    for (const QString& name : std::as_const(names)) {
        const QString text = withoutMnemonic(fontMetrics().elidedText(printable(name), Qt::ElideMiddle, 280));
        QAction* action =
            makeAction(this, "groupHparam", tr("By %1").arg(text), {}, [this, name] { toggleHparam(name); });
        action->setCheckable(true);
        action->setChecked(chosen.contains(name));
        hparams_.append(action);
    }
    insertActions(another_, hparams_);
    another_->setVisible(all.size() > kListed);
}

void GroupMenu::refresh() {
    const Grouping& grouping = board_.settings().grouping;
    const bool byName = grouping.isOn() && grouping.hparams.isEmpty();
    none_->setChecked(!grouping.isOn());
    withoutSeed_->setChecked(byName && grouping.pattern == RunGroups::withoutSeed());
    pattern_->setChecked(byName && !withoutSeed_->isChecked());
}

} // namespace signalbox
