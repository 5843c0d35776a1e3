#include "ui/config/data_rows.h"

#include "core/data/prospect.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_line.h"

#include <QActionGroup>

namespace signalbox {

class DataRows::Row : public QWidget {
public:
    Row(Launcher& launcher, size_t number)
        : ways_(new QActionGroup(this)), alias_(new TextLine), facts_(new TextLine(TextSize::Small)),
          ready_(new TextLine), outlook_(wrappedLabel({})), advice_(wrappedLabel({}, true)) {
        auto* menu = new QMenu(this);
        menu->setToolTipsVisible(true);
        for (const QString& way : Way::all()) {
            QAction* action = ways_->addAction(Way::title(way));
            action->setData(way);
            action->setToolTip(Way::help(way));
            action->setCheckable(true);
            connect(action, &QAction::triggered, this, [this, &launcher, way] { launcher.stage(alias_->text(), way); });
        }
        menu->addActions(ways_->actions());
        way_ = menuButton({}, menu);
        way_->setObjectName(QStringLiteral("dataWay%1").arg(number));
        outlook_->setObjectName(QStringLiteral("dataOutlook%1").arg(number));
        auto* line = new QHBoxLayout;
        line->setSpacing(12);
        line->addWidget(alias_);
        line->addWidget(facts_, 1);
        line->addWidget(way_);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(2);
        column->addLayout(line);
        for (QLabel* label : std::initializer_list<QLabel*>{ready_, outlook_, advice_})
            column->addWidget(label);
    }

    void present(const LaunchPlan::Data& row) {
        const bool isKnown = !row.way.isEmpty();
        alias_->set(row.alias);
        facts_->set(isKnown ? row.facts : row.id, &Theme::muted);
        way_->setText(Way::title(row.way));
        way_->setAccessibleName(DataRows::tr("Staging of %1").arg(row.alias));
        way_->setVisible(isKnown);
        for (QAction* action : ways_->actions()) {
            action->setVisible(row.possible.contains(action->data().toString()));
            action->setChecked(action->data() == row.way);
        }
        ready_->set(isKnown ? row.outlook : DataRows::tr("Not registered, so the job gets its id but no folder."),
                    isKnown ? &Theme::ok : &Theme::warning);
        ready_->setVisible(row.isReady || !isKnown);
        outlook_->setText(row.outlook);
        outlook_->setVisible(!row.isReady && !row.outlook.isEmpty());
        advice_->setText(Prospect::recommendation(row));
        advice_->setVisible(isKnown && !(row.isReady && row.way == row.recommended));
    }

private:
    QActionGroup* ways_;
    TextLine* alias_;
    TextLine* facts_;
    TextLine* ready_;
    QLabel* outlook_;
    QLabel* advice_;
    QPushButton* way_;
};

DataRows::DataRows(Launcher& launcher, QWidget* parent)
    : QWidget(parent), launcher_(launcher), column_(new QVBoxLayout(this)) {
    setObjectName("launchData");
    QLabel* heading = plainLabel(tr("Data"));
    heading->setFont(themeFont(TextSize::Body, true));
    column_->setContentsMargins(0, 0, 0, 8);
    column_->setSpacing(10);
    column_->addWidget(heading);
    hide();
    connect(&launcher, &Launcher::changed, this, &DataRows::refresh);
}

void DataRows::refresh() {
    constexpr size_t kMostRows = 100;
    const auto& plan = launcher_.plan();
    const std::vector<LaunchPlan::Data> all = plan && *plan ? (*plan)->data : std::vector<LaunchPlan::Data>();
    while (rows_.size() < std::min(all.size(), kMostRows))
        column_->addWidget(rows_.emplace_back(new Row(launcher_, rows_.size())));
    for (size_t i = 0; i < rows_.size(); ++i) {
        if (i < all.size())
            rows_[i]->present(all[i]);
        rows_[i]->setVisible(i < all.size());
    }
    setEnabled(!launcher_.progress());
    setVisible(!all.empty());
}

} // namespace signalbox
