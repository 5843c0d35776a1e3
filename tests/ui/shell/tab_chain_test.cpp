#include "tests/ui/test_window.h"

#include "ui/shell/rail.h"

namespace signalbox::testing {

class TabChainTest : public QObject {
    Q_OBJECT

private slots:
    void tabLeadsFromEachPageToTheRailAndBack() {
        LogFolder logs;
        logs.write(eventFile("a"), scalarRecords("loss", 0, 9));
        TestWindow ui;
        QVERIFY(ui.open(logs.path()));
        for (const QWidget* part : ui.window().findChildren<QWidget*>()) {
            const auto* first = part->findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly);
            QVERIFY2(!part->focusProxy() || !first || !first->isWindow(), part->metaObject()->className());
        }
        for (const char* page : {"Metrics", "Runs", "Power", "Config", "Jobs", "Data", "Hosts", "Alerts"}) {
            ui.trigger(QString("show") + page);
            QVERIFY(ui.settle());
            const QWidget* start = ui.window().focusWidget();
            QSet<const QWidget*> stops;
            for (int press = 0; press < 200; ++press) {
                QTest::keyClick(ui.window().focusWidget(), Qt::Key_Tab);
                stops.insert(ui.window().focusWidget());
            }
            const auto isOnRail = [&](const QWidget* stop) { return ui.find<Rail>().isAncestorOf(stop); };
            QVERIFY2(std::ranges::any_of(stops, isOnRail), page);
            QVERIFY2(stops.contains(start) || !start->isVisible() || start->focusPolicy() == Qt::NoFocus, page);
        }
    }
};

SIGNALBOX_TEST(TabChainTest);

} // namespace signalbox::testing

#include "tab_chain_test.moc"
