#include "ui/config/problem_list.h"

#include "ui/widgets/controls.h"

#include <QScrollBar>
#include <QStyle>

namespace signalbox {
namespace {

/// Below this width a fix goes under its message.
constexpr int kWide = 640;

} // namespace

class ProblemList::Row final : public QWidget {
public:
    Row() {
        place->setObjectName("problemPlace");
        place->setFont(themeFont(TextSize::Small, true));
        fix->setObjectName("problemFix");
        message_->setObjectName("problemMessage");
        message_->setAlignment(Qt::AlignTop);
        grid_->setContentsMargins(0, 0, 0, 4);
        grid_->setSpacing(0);
        grid_->addWidget(divider(Qt::Horizontal), 0, 0, 1, 3);
        grid_->setRowMinimumHeight(1, 4);
        grid_->addWidget(place, 2, 0, Qt::AlignTop | Qt::AlignLeft);
        grid_->addWidget(fix, 2, 2, Qt::AlignTop);
        grid_->setColumnStretch(1, 1);
    }

    void present(const Problem& problem) {
        place->setText(QStringLiteral("%1 · %2:%3").arg(problem.severityWord()).arg(problem.line).arg(problem.column));
        place->setAccessibleDescription(problem.message);
        if (place->property("tone") != problem.severityKey()) {
            place->setProperty("tone", problem.severityKey());
            place->style()->polish(place);
        }
        message_->setText(problem.message);
        fix->setText(problem.fix ? withoutMnemonic(fontMetrics().elidedText(problem.fix->label, Qt::ElideRight, 250))
                                 : QString());
        fix->setVisible(problem.fix.has_value());
    }

    void arrange(bool wide, int placeWidth) {
        grid_->setColumnMinimumWidth(0, placeWidth);
        message_->setContentsMargins(9, wide ? 7 : 0, 8, 4);
        grid_->removeWidget(message_);
        grid_->addWidget(message_, wide ? 2 : 3, wide ? 1 : 0, 1, wide ? 1 : 3);
    }

    QPushButton* const place = linkButton({});
    QPushButton* const fix = linkButton({});

private:
    QLabel* message_ = wrappedLabel({});
    QGridLayout* grid_ = new QGridLayout(this);
};

ProblemList::ProblemList(QWidget* parent)
    : Section(tr("Problems"), parent), summary_(plainLabel({}, TextSize::Small, true)), area_(new QScrollArea) {
    summary_->setObjectName("problemSummary");
    heading()->addWidget(summary_, 1);
    heading()->setContentsMargins(15, 0, 15, 0);
    body()->setContentsMargins(1, 8, 1, 5);
    body()->setSpacing(6);
    column_ = cardColumn(*area_);
    column_->setContentsMargins(7, 0, 7, 0);
    column_->setSpacing(0);
    column_->addStretch();
    area_->setMinimumHeight(40);
    body()->addWidget(area_, 1);
    connect(area_->verticalScrollBar(), &QScrollBar::rangeChanged, this, &ProblemList::overflowChanged);
}

int ProblemList::overflow() const {
    return area_->verticalScrollBar()->maximum();
}

void ProblemList::present(const Problems& problems) {
    summary_->setText(problems.summary());
    for (; rows_.size() > problems.all().size(); rows_.pop_back()) {
        rows_.back()->hide();
        rows_.back()->setParent(nullptr);
        rows_.back()->deleteLater();
    }
    for (size_t i = 0; i < problems.all().size(); ++i) {
        if (i == rows_.size()) {
            rows_.push_back(new Row);
            column_->insertWidget(int(i), rows_[i]);
            connect(rows_[i]->place, &QPushButton::clicked, this, [this, i] { emit chosen(i); });
            connect(rows_[i]->fix, &QPushButton::clicked, this, [this, i] { emit fixChosen(i); });
        }
        rows_[i]->present(problems.all()[i]);
    }
    resizeEvent(nullptr);
}

void ProblemList::resizeEvent(QResizeEvent* /*event*/) {
    int widest = 0;
    for (const Row* row : rows_)
        widest = std::max(widest, row->place->sizeHint().width());
    for (Row* row : rows_)
        row->arrange(width() >= kWide, widest);
}

} // namespace signalbox
