#include "tests/ui/test_window.h"

#include "ui/metrics/card_grid.h"
#include "ui/shell/rail.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/focus_proxy.h"
#include "ui/widgets/focus_ring.h"

#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>
#include <QSplitter>

namespace signalbox::testing {

class TabChainTest : public QObject {
    Q_OBJECT

    static QString nameOf(const QWidget* widget) {
        QStringList names;
        for (; widget; widget = widget->parentWidget())
            names.prepend(widget->metaObject()->className() + (' ' + widget->objectName()));
        return names.join(u" > ");
    }

private slots:
    void tabReachesEveryControlOfEachPage() {
        LogFolder logs;
        logs.write(eventFile("a"), scalarRecords("loss", 0, 9));
        TestWindow ui;
        QVERIFY(ui.open(logs.path()));
        QWidget& window = ui.window();
        for (const char* page : {"Metrics", "Runs", "Power", "Config", "Jobs", "Data", "Hosts", "Alerts"}) {
            ui.trigger(QString("show") + page);
            QVERIFY(ui.settle());
            QSet<const QWidget*> stops;
            QTest::keyClick(window.focusWidget(), Qt::Key_Tab);
            while (!stops.contains(window.focusWidget())) {
                stops.insert(window.focusWidget());
                QTest::keyClick(window.focusWidget(), Qt::Key_Tab);
            }
            QSet<const QWidget*> chain;
            for (const QWidget* link = &window; !chain.contains(link); link = link->nextInFocusChain())
                chain.insert(link);
            for (const QWidget* part : ui.window().centralWidget()->findChildren<QWidget*>()) {
                if (part->window() != &window || part->focusProxy() || (part->focusPolicy() & Qt::TabFocus) == 0)
                    continue;
                QVERIFY2(chain.contains(part), qPrintable(nameOf(part)));
                QVERIFY2(stops.contains(part) || !part->isVisible() || !part->isEnabled(), qPrintable(nameOf(part)));
            }
            const auto isItsButton = [&](const QWidget* stop) {
                return ui.find<Rail>().isAncestorOf(stop) && stop->property("checked").toBool();
            };
            QVERIFY2(std::ranges::any_of(stops, isItsButton), page);
        }
    }

    void downOpensAMenuButton() {
        TestWindow ui;
        auto* menu = new QMenu(&ui.window());
        menu->addAction("entry");
        QPushButton* button = menuButton("choice", menu);
        button->setParent(&ui.window());
        button->show();
        button->setFocus();
        connect(menu, &QMenu::aboutToShow, menu, &QWidget::close, Qt::QueuedConnection);
        const QSignalSpy shown(menu, &QMenu::aboutToShow);
        QTest::keyClick(button, Qt::Key_Down);
        QTRY_COMPARE(shown.size(), 1);
    }

    void aFocusProxyKeepsTheOrderOfASplittersParts() {
        QSplitter halves;
        auto* first = new QPushButton;
        halves.addWidget(first);
        halves.addWidget(new QPushButton);
        passFocusTo(halves, first);
        QCOMPARE(halves.nextInFocusChain(), first);
    }

    void aRingShowsOnlyFocusThatTheKeyboardBrought() {
        QWidget control;
        addFocusRing(control);
        const QWidget* ring = control.findChild<QWidget*>();
        const auto ringShowsAfter = [&](QEvent::Type type, Qt::FocusReason reason) {
            QFocusEvent event(type, reason);
            QCoreApplication::sendEvent(&control, &event);
            return !ring->isHidden();
        };
        QVERIFY(!ringShowsAfter(QEvent::FocusIn, Qt::MouseFocusReason));
        QVERIFY(ringShowsAfter(QEvent::FocusIn, Qt::TabFocusReason));
        QVERIFY(ringShowsAfter(QEvent::FocusOut, Qt::PopupFocusReason));
        QVERIFY(!ringShowsAfter(QEvent::FocusOut, Qt::TabFocusReason));
    }

    void aPagesShortcutFocusesItsContentAndEnterPressesAButton() {
        LogFolder logs;
        logs.write(eventFile("a"), scalarRecords("loss", 0, 9));
        TestWindow ui;
        QVERIFY(ui.open(logs.path()));
        QVERIFY(QTest::qWaitForWindowActive(&ui.window()));
        QTest::keyClick(&ui.window(), Qt::Key_5, Qt::AltModifier);
        const auto* button = qobject_cast<QPushButton*>(ui.window().focusWidget());
        QVERIFY(button);
        QCOMPARE(button->text(), "New job…");
        QTest::keyClick(ui.window().focusWidget(), Qt::Key_Return);
        QCOMPARE(ui.window().page(), Page::Config);
        QTest::keyClick(&ui.window(), Qt::Key_1, Qt::AltModifier);
        QCOMPARE(ui.window().focusWidget(), &ui.find<CardGrid>());
    }
};

SIGNALBOX_TEST(TabChainTest);

} // namespace signalbox::testing

#include "tab_chain_test.moc"
