#include "tests/ui/test_window.h"

#include "core/base/plain_text.h"
#include "core/base/sentences.h"
#include "ui/metrics/small_dialog.h"
#include "ui/theme/numbers.h"

#include <QScopeGuard>

#include <random>

namespace signalbox::testing {

class LabelsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale("en")); }

    void labelsAxes_data() {
        QTest::addColumn<double>("low");
        QTest::addColumn<double>("high");
        QTest::addColumn<AxisUnit>("unit");
        QTest::addColumn<bool>("log");
        QTest::addColumn<QString>("labels");
        QTest::newRow("thousands") << 0.0 << 80e3 << AxisUnit::Step << false << "0|20k|40k|60k|80k";
        QTest::newRow("a million") << 0.0 << 1e6 << AxisUnit::Step << false << "0|250k|500k|750k|1M";
        QTest::newRow("whole steps") << 0.0 << 2.0 << AxisUnit::Step << false << "0|1|2";
        QTest::newRow("close up") << 618030.0 << 618036.0 << AxisUnit::Step << false
                                  << "618,030|618,032|618,034|618,036";
        QTest::newRow("rates") << 0.0 << 1e-3 << AxisUnit::Number << false << "0|2.5e-4|5e-4|7.5e-4|1e-3";
        QTest::newRow("signs") << -0.2 << 0.2 << AxisUnit::Number << false << "−0.2|−0.1|0|0.1|0.2";
        QTest::newRow("decades") << 1e-3 << 10.0 << AxisUnit::Number << true << "1e-3|0.01|0.1|1|10";
        QTest::newRow("hours") << 0.0 << 5400.0 << AxisUnit::Duration << false << "0 s|30 min|1 h|1 h 30 min";
    }
    void labelsAxes() {
        QFETCH(double, low);
        QFETCH(double, high);
        QFETCH(AxisUnit, unit);
        QFETCH(bool, log);
        QStringList labels;
        for (const Tick& tick : ticksFor(Scale({low, high}, log, 400), unit, 4))
            labels.append(tick.label);
        QTEST(labels.join(u'|'), "labels");
    }

    void everyRangeGetsDistinctTicksAndHoldsItsValues() {
        std::mt19937 random(7);
        std::uniform_real_distribution<double> exponent(-30, 30);
        for (int i = 0; i < 2000; ++i) {
            const bool log = i % 2 == 0;
            const double low = std::pow(10, exponent(random)) * (log || i % 3 == 0 ? 1 : -1);
            const Interval values{low, low + std::abs(low) * std::pow(10, exponent(random) / 3)};
            const Scale scale(roundRange(values, log, 5), log, 1000);
            const QByteArray range =
                QString("%1 to %2").arg(values.low, 0, 'g', 17).arg(values.high, 0, 'g', 17).toUtf8();
            QVERIFY2(scale.position(values.low) > -0.5 && scale.position(values.high) < 1000.5, range);
            const std::vector<Tick> ticks = ticksFor(scale, AxisUnit::Number, 6);
            QVERIFY2(ticks.size() >= 2 && ticks.size() <= 12, range);
            QVERIFY2(std::ranges::adjacent_find(ticks, {}, &Tick::label) == ticks.end(), range);
        }
    }

    void writesNumbers() {
        QCOMPARE(Numbers::exact(double(0.1F)), "0.1");
        QCOMPARE(Numbers::exact(0.1 + 0.2), "0.30000000000000004");
        QCOMPARE(Numbers::exact(1.5e-7), "1.5e-7");
        QCOMPARE(Numbers::rounded(0.41), "0.4100");
        QCOMPARE(Numbers::rounded(-kInfinity), "−∞");
        QCOMPARE(Numbers::rounded(100'000), "100,000");
        QCOMPARE(Numbers::rounded(-12'345.6), "−12,346");
        QCOMPARE(Numbers::rounded(-0.0), "0");
        QCOMPARE(Numbers::count(12'440'000), "12.4M");
        QCOMPARE(Numbers::count(999'999), "1M");
        QCOMPARE(Numbers::duration(3 * 3600 + 12 * 60 + 5), "3 h 12 min");
        QCOMPARE(Numbers::duration(3599.7), "1 h");
        QCOMPARE(Numbers::roughDuration(119), "1 min");
    }

    void keepsASizeWithItsUnit() {
        QCOMPARE(sizeText(1536), "1.5 KiB");
        QCOMPARE(sizeText((1 << 20) - 1), "1.0 MiB");
        QCOMPARE(sizeText(int64_t(3) << 40), "3.0 TiB");
    }

    void putsNoSpaceAfterAJapaneseFullStop() {
        QCOMPARE(paragraphOf({"", "One.", "", "Two."}), "One. Two.");
        QCOMPARE(paragraphOf({"一。", "二。"}), "一。二。");
    }

    void readsGroupedDigitsInAnAxisRange() {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale("nl_NL"));
        QCOMPARE(typedAmount("10.000", false), 10'000);
        QCOMPARE(typedAmount("1.500", true), 1500);
        QCOMPARE(typedAmount("1.500", false), 1.5);
        QCOMPARE(typedAmount("1.500k", true), 1500);
        QCOMPARE(typedAmount("-0.125", true), -0.125);
    }
};

SIGNALBOX_TEST(LabelsTest);

} // namespace signalbox::testing

#include "labels_test.moc"
