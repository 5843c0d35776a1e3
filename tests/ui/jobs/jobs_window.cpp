#include "tests/ui/jobs/jobs_window.h"

#include "ui/widgets/fact_list.h"
#include "ui/widgets/status_cards.h"

namespace signalbox::testing {

void JobsWindow::chooseHost(const QString& name) {
    trigger("launchConfig");
    catchUp();
    auto& cards = find<StatusCards>("launchHosts");
    const QListWidgetItem* card = cards.findItems(name, Qt::MatchExactly).value(0);
    if (!card)
        qFatal("There is no host named %s.", qUtf8Printable(name));
    QTest::mouseClick(cards.viewport(), Qt::LeftButton, {}, cards.visualItemRect(card).center());
}

QString JobsWindow::planned(const QString& label) {
    const FactList::Facts& facts = find<FactList>("launchPlan").facts();
    const auto found = std::ranges::find(facts, label, &FactList::Facts::value_type::first);
    return found == facts.end() ? QString() : found->second;
}

bool JobsWindow::launch() {
    if (!QTest::qWaitFor([this] { return canLaunch(); }, 60'000))
        return false;
    QTest::mouseClick(&find<QPushButton>("launch"), Qt::LeftButton);
    return QTest::qWaitFor([this] { return window().page() == Page::Jobs; }, 60'000);
}

QStringList JobsWindow::column(JobTable::Column column) {
    QStringList cells;
    for (QTreeWidgetItemIterator row(&find<JobTable>(), QTreeWidgetItemIterator::NoChildren); *row; ++row)
        cells.append((*row)->text(column));
    return cells;
}

QString JobsWindow::states() {
    QStringList words = column(JobTable::State);
    words.sort();
    return words.join(u' ');
}

void JobsWindow::clickJob(const QString& text) {
    auto& table = find<JobTable>();
    for (int i = 0; i < table.columnCount(); ++i) {
        if (const QTreeWidgetItem* row = table.findItems(text, Qt::MatchExactly | Qt::MatchRecursive, i).value(0)) {
            table.scrollToItem(row);
            QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualItemRect(row).center());
            return;
        }
    }
    qFatal("No job has “%s” in its row.", qUtf8Printable(text));
}

void JobsWindow::confirm(const QString& action) {
    trigger(action);
    find<QPushButton>("confirm").click();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace signalbox::testing
