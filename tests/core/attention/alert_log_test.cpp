#include "core/workspace/alert_log.h"
#include "tests/core/loaded_logs.h"
#include "tests/core/test_paths.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <QJsonArray>
#include <QJsonDocument>
#include <QScopeGuard>
#include <QSignalSpy>

namespace signalbox::testing {

class AlertLogTest : public QObject {
    Q_OBJECT

    static QByteArray fixture() {
        QFile file(QString(fixturesFolder()) + "/attention-v1.json");
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private slots:
    void opensVersion1() {
        LogFolder state;
        state.write("attention.json", fixture().toStdString());
        const AlertLog log(state.path());
        QCOMPARE(log.settings(),
                 (AlertSettings{{Alert::Kind::GpuIdle}, {{"loss", AlertRule::Test::FallsBelow, 0.5}}, false, true}));
        QCOMPARE(log.alerts().at(0).headline(), "größe has diverged");
        QCOMPARE(log.alerts().at(0).detail.text(), "loss has been NaN since step 10.");
        QCOMPARE(log.book().departure,
                 (Departure{1700000060, {{"local:/logs/b", RunState::Running}}, {{"val/accuracy", 0.75}}}));
        QJsonObject json = log.book().toJson();
        json["version"] = AlertBook::kVersion;
        QCOMPARE(json, QJsonDocument::fromJson(fixture()).object());
    }

    void wordsAStoredAlertAnew() {
        Alert alert{Alert::Kind::Threshold, "one"};
        alert.detail = Explanation(Explanation::Says::RoseAbove, QString("%2"), 0.5, 12'000, kInfinity);
        QJsonObject json = alert.toJson();
        QCOMPARE(json["facts"].toArray(),
                 QJsonArray{QJsonValue(QJsonArray{"rose_above", "%2", "0.5", "12000", "inf"})});
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale("nl"));
        QVERIFY(Alert::fromJson(json).value_or(Alert()).detail.text().startsWith("%2 rose above 0,5 at step 12.000,"));
        json["facts"] = QJsonArray{QJsonValue(QJsonArray{"of_a_later_release"})};
        QCOMPARE(Alert::fromJson(json).value_or(Alert()).detail.text(), json["detail"].toString());
    }

    void raisesEachAlertOnceAcrossRestartsAndWindows() {
        const LogFolder state;
        const Alert one{Alert::Kind::Stalled, "one"};
        const Alert two{Alert::Kind::Failed, "two"};
        {
            AlertLog first(state.path());
            AlertLog second(state.path());
            first.raise({one, one});
            second.raise({two});
            QCOMPARE(first.alerts(), Alerts{one});
            first.clear();
        }
        AlertLog log(state.path());
        log.clear();
        log.configure({{Alert::Kind::DiskFull}, {}});
        log.raise({one, two, {Alert::Kind::DiskFull, "off"}});
        QCOMPARE(log.alerts(), Alerts());
        log.rearm("two");
        log.raise({one, two});
        QCOMPARE(log.alerts(), Alerts{two});
    }

    void keepsOnlySoManyAlertsAndRules() {
        Alerts many;
        for (int i = 0; i <= 10'000; ++i)
            many.push_back({Alert::Kind::Stalled, QString::number(i)});
        AlertBook book;
        book.add(many);
        book.settings.rules.assign(51, {"loss", AlertRule::Test::FallsBelow, 0.5});
        QCOMPARE(book.alerts.size(), 200U);
        QCOMPARE(book.alerts.front().id, "10000");
        QCOMPARE(book.raised.front(), "1");
        QCOMPARE(AlertBook::fromJson(book.toJson()).settings.rules.size(), 50U);
    }

    void keepsAndReportsWhatItCannotRead_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("keptAs");
        QTest::newRow("damaged") << fixture().left(200) << "attention.json.damaged";
        QTest::newRow("newer") << fixture().replace("\"version\": 1", "\"version\": 2") << "attention.json";
    }

    void keepsAndReportsWhatItCannotRead() {
        QFETCH(QByteArray, text);
        QFETCH(QString, keptAs);
        LogFolder state;
        state.write("attention.json", text.toStdString());
        AlertLog log(state.path());
        const QSignalSpy failed(&log, &AlertLog::failed);
        log.raise({{Alert::Kind::Stalled, "one"}});
        log.finish();
        QCoreApplication::processEvents();
        QCOMPARE(failed.size(), 1);
        QCOMPARE(log.alerts().size(), 1U);
        QCOMPARE(state.read(keptAs), text);
    }
};

SIGNALBOX_TEST(AlertLogTest);

} // namespace signalbox::testing

#include "alert_log_test.moc"
