#include "ui/jobs/job_table.h"

#include "core/base/clock.h"
#include "core/base/names.h"
#include "core/base/plain_text.h"
#include "ui/theme/numbers.h"
#include "ui/theme/quantities.h"
#include "ui/widgets/pill.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace signalbox {
namespace {

constexpr int kKeyRole = Qt::UserRole;
constexpr int kStateRole = Qt::UserRole + 1;
constexpr int kRemarkRole = Qt::UserRole + 2;

QColor Theme::*toneFor(Job::State state) {
    switch (state) {
    case Job::State::Preparing:
    case Job::State::Running: return &Theme::accent;
    case Job::State::Succeeded: return &Theme::ok;
    case Job::State::Failed: return &Theme::error;
    case Job::State::Unknown: return &Theme::warning;
    default: return &Theme::muted;
    }
}

/// Draws the state as a pill, and a remark in the room that the name leaves.
class RowDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {QStyledItemDelegate::sizeHint(option, index).width(), std::max(32, option.fontMetrics.height() + 12)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        // The text keeps as far from the cell's edges as that of the header.
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, Theme::current().selection);
        QStyleOptionViewItem inner = option;
        inner.rect.adjust(3, 0, -3, 0);
        QStyledItemDelegate::paint(painter, inner, index);
        if (const QString remark = index.data(kRemarkRole).toString(); !remark.isEmpty()) {
            const QRect room =
                inner.rect.adjusted(option.fontMetrics.horizontalAdvance(index.data().toString()) + 16, 0, -8, 0);
            painter->setPen(Theme::current().muted);
            painter->setFont(option.font);
            if (room.width() > 48)
                painter->drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                                  option.fontMetrics.elidedText(remark, Qt::ElideRight, room.width()));
        }
        if (option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange)) {
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(Theme::current().accent);
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 1.5, -1.5, -1.5), 6, 6);
            painter->restore();
        }
        if (const QVariant state = index.data(kStateRole); state.isValid()) {
            const QString word = index.data().toString();
            QRect place({}, Pill::sizeFor(word));
            place.moveCenter(option.rect.center());
            place.moveLeft(option.rect.left() + 4);
            Pill::paint(*painter, place, word, toneFor(Job::State(state.toInt())));
        }
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->state &= ~QStyle::State_HasFocus;
        if (index.data(kStateRole).isValid())
            option->text.clear();
    }
};

} // namespace

JobTable::JobTable(Workspace& workspace, QWidget* parent) : QTreeWidget(parent), workspace_(workspace) {
    setObjectName("jobTable");
    setAccessibleName(tr("Jobs"));
    setHeaderLabels({tr("Job"), tr("State"), tr("Host"), tr("Elapsed"), tr("GPUs"), tr("Latest metric"), tr("Energy")});
    for (const Column column : {Elapsed, Gpus, Metric, Energy})
        headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    setItemDelegate(new RowDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIndentation(16);
    connect(this, &QTreeWidget::itemSelectionChanged, this, &JobTable::chosenChanged);
}

void JobTable::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    fitColumns();
}

void JobTable::fitColumns() {
    // A figure counts as the widest of its kind, so that the columns stand still while it changes.
    const auto widest = [this](Column column, const QString& figure, int most) {
        QSet<QString> labels;
        for (const QTreeWidgetItem* row : std::as_const(rows_))
            labels.insert(figure.isEmpty() ? row->text(column) : row->text(column).section("  ", 0, -2));
        int needed = 0;
        for (const QString& label : labels)
            needed = std::max(needed, fontMetrics().horizontalAdvance(label + figure) + 16);
        return std::min(needed, most);
    };
    const auto fit = [this](Column column, int least) {
        setColumnWidth(column,
                       std::max(least, header()->fontMetrics().horizontalAdvance(headerItem()->text(column)) + 16));
    };
    int pill = Pill::sizeFor(tr("Cancelling")).width();
    using enum Job::State;
    for (Job job; const Job::State state : {Preparing, Queued, Running, Succeeded, Failed, Cancelled, Unknown}) {
        job.state = state;
        pill = std::max(pill, Pill::sizeFor(job.stateWord()).width());
    }
    fit(State, pill + 16);
    fit(Host, widest(Host, {}, width() / 8));
    fit(Elapsed, 96);
    fit(Gpus, 52);
    fit(Metric, widest(Metric, "  0.0000000", width() / 6));
    fit(Energy, widest(Energy, "  " + Quantities::energy(1e3), width() / 5) + 8);
}

void JobTable::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(Theme::current().muted);
    painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("No job matches the search."));
}

QString JobTable::stateText(const Job& job, const Jobs& jobs) {
    if (job.origin == Job::Origin::LinkedRun)
        return {};
    const Jobs::Change change = jobs.changeOf(job);
    if (change == Jobs::Change::None || change == Jobs::Change::Relaunch || job.state == Job::State::Unknown)
        return job.stateWord();
    return change == Jobs::Change::Cancel ? tr("Cancelling") : tr("Working…");
}

QString JobTable::groupOf(const Job& job) {
    switch (job.origin) {
    case Job::Origin::Slurm: return tr("Other Slurm jobs");
    case Job::Origin::LinkedRun: return tr("Linked runs");
    case Job::Origin::Signalbox: break;
    }
    return printable(job.experiment.isEmpty() ? job.title() : job.experiment);
}

QString JobTable::hostName(const Job& job) const {
    return job.host == kLocalId ? tr("This computer") : printable(workspace_.hosts().profile(job.host).name);
}

void JobTable::search(const QString& text) {
    search_ = text;
    refresh();
}

void JobTable::refresh() {
    const NameSearch wanted(search_);
    Groups groups;
    QHash<QString, size_t> places;
    for (const Job& job : workspace_.jobs().all()) {
        const QString group = groupOf(job);
        if (!search_.isEmpty() &&
            std::ranges::none_of(QStringList{job.title(), job.id, group, hostName(job), job.stateWord()},
                                 [&](const QString& text) { return wanted.matches(text); }))
            continue;
        if (!places.contains(group)) {
            places[group] = groups.size();
            groups.emplace_back(group, QStringList());
        }
        groups[places[group]].second.append(job.key());
    }
    const bool differs = groups != groups_;
    if (differs)
        rebuild(groups);
    const double now = secondsSince1970();
    // The energy of one job's GPUs must not pass for less than that of another's whole node.
    QSet<QString> scopes;
    for (const Job& job : workspace_.jobs().all())
        scopes.insert(workspace_.jobRuns().figures(job).scope);
    scopes.remove({});
    for (const Job& job : workspace_.jobs().all()) {
        if (QTreeWidgetItem* row = rowOf(job.key()))
            fill(*row, job, now, scopes.size() > 1);
    }
    fitColumns();
    if (differs)
        emit chosenChanged();
}

void JobTable::rebuild(const Groups& groups) {
    const QSignalBlocker quiet(this);
    const auto nameOfRow = [](const QTreeWidgetItem* row) { return row->data(Name, kKeyRole).toString(); };
    QSet<QString> selected;
    QSet<QString> collapsed;
    for (const QTreeWidgetItem* row : selectedItems())
        selected.insert(nameOfRow(row));
    for (int i = 0; i < topLevelItemCount(); ++i)
        collapsed.insert(topLevelItem(i)->isExpanded() ? QString() : nameOfRow(topLevelItem(i)));
    const int scrolled = verticalScrollBar()->value();

    clear();
    rows_.clear();
    groups_ = groups;
    const auto restore = [&](QTreeWidgetItem* row, const QString& key) {
        row->setData(Name, kKeyRole, key);
        if (selected.contains(key))
            setCurrentItem(row, 0, QItemSelectionModel::Select | QItemSelectionModel::Rows);
    };
    for (const auto& [title, keys] : groups) {
        auto* group = new QTreeWidgetItem(this, {title + "  ·  " + tr("%Ln job(s)", nullptr, int(keys.size()))});
        group->setFont(Name, themeFont(TextSize::Body, true));
        group->setFirstColumnSpanned(true);
        restore(group, u'\n' + title);
        for (const QString& key : keys) {
            QTreeWidgetItem* row = rows_[key] = new QTreeWidgetItem(group);
            for (const Column column : {Elapsed, Gpus, Metric, Energy})
                row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
            restore(row, key);
        }
        group->setExpanded(!collapsed.contains(u'\n' + title));
    }
    if (selectedItems().isEmpty() && !groups.empty())
        setCurrentItem(topLevelItem(0)->child(0));
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void JobTable::fill(QTreeWidgetItem& row, const Job& job, double now, bool namesScope) const {
    const JobFigures figures = workspace_.jobRuns().figures(job);
    const std::optional<double> elapsed = job.elapsed(now);
    const std::optional<Scope> scope = scopeWithKey(figures.scope);
    const bool isJob = job.origin != Job::Origin::LinkedRun;
    const QString gpus =
        job.nodes > 1 ? QStringLiteral("%L1 × %L2").arg(job.nodes).arg(job.gpus) : QLocale().toString(job.gpus);
    const QString measured = scope && namesScope ? titleOf(*scope) + "  " : QString();
    const QStringList cells{printable(job.title()),
                            stateText(job, workspace_.jobs()),
                            hostName(job),
                            elapsed ? Numbers::duration(std::floor(*elapsed)) : QString(),
                            !isJob         ? QString()
                            : job.gpus > 0 ? gpus
                                           : QStringLiteral("–"),
                            figures.tag.isEmpty() ? QString()
                                                  : printable(figures.tag) + "  " + Numbers::rounded(figures.value),
                            scope ? measured + Quantities::energy(figures.joules) : QString()};
    for (int column = 0; column < cells.size(); ++column)
        row.setText(column, cells[column]);
    row.setData(State, kStateRole, isJob ? QVariant(int(job.state)) : QVariant());
    const bool needsWords = !job.reason.isEmpty() && job.state != Job::State::Cancelled;
    row.setData(Name, kRemarkRole, !isJob ? QString() : printable(needsWords ? job.explanation().left(200) : job.id));
    row.setToolTip(Name, plainToolTip(cells[Name] + u'\n' + printable(job.id) +
                                      (needsWords ? u'\n' + printable(job.explanation().left(400)) : QString())));
    row.setToolTip(State, job.reason.isEmpty() ? QString() : plainToolTip(printable(job.explanation())));
    row.setToolTip(Energy, scope ? titleOf(*scope) : QString());
}

void JobTable::choose(const QString& key) {
    refresh();
    if (QTreeWidgetItem* row = rowOf(key)) {
        setCurrentItem(row, 0, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        scrollToItem(row);
    }
}

JobList JobTable::chosen() const {
    JobList jobs;
    std::ranges::copy_if(workspace_.jobs().all(), std::back_inserter(jobs), [this](const Job& job) {
        const QTreeWidgetItem* row = rowOf(job.key());
        return row && (row->isSelected() || row->parent()->isSelected());
    });
    return jobs;
}

} // namespace signalbox
