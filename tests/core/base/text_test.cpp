#include "core/base/names.h"
#include "core/base/plain_text.h"
#include "tests/core/property.h"
#include "tests/support/test_registry.h"

#include <QJsonDocument>
#include <QTest>

#include <bit>
#include <cmath>
#include <limits>
#include <random>
#include <string>

namespace signalbox::testing {

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void writesNumbers_data() {
        QTest::addColumn<double>("value");
        QTest::addColumn<QString>("json");
        using Limits = std::numeric_limits<double>;
        for (const char* text : {"0.0", "-2.0", "0.1", "0.0001", "1e-05", "1700000000.25", "1e+16", "5e-324"})
            QTest::newRow(text) << QByteArray(text).toDouble() << text;
        QTest::newRow("nan") << -Limits::quiet_NaN() << "\"NaN\"";
        QTest::newRow("inf") << Limits::infinity() << "\"Infinity\"";
        QTest::newRow("-inf") << -Limits::infinity() << "\"-Infinity\"";
    }
    void writesNumbers() {
        QFETCH(double, value);
        QFETCH(QString, json);
        std::string text;
        appendCsvNumber(text, value);
        QCOMPARE(text.c_str(), QTest::currentDataTag());
        text.clear();
        appendJsonNumber(text, value);
        QCOMPARE(text.c_str(), json);
    }

    void numbersReadBackExactly() {
        QVERIFY(holds([] {
            const uint64_t bits = std::mt19937_64(pickSeed())();
            const double value = oneIn(2) ? std::bit_cast<double>(bits) : std::ldexp(double(bits), -pick(8, 80));
            std::string text;
            appendCsvNumber(text, value);
            expect(std::isnan(value) || QByteArray::fromStdString(text).toDouble() == value, "the same number");
        }));
    }

    void quotesCsvCellsAndDisarmsFormulas() {
        QCOMPARE(csvCell("学習 a-b"), "学習 a-b");
        QCOMPARE(csvCell("a,\"b\"\n"), "\"a,\"\"b\"\"\n\"");
        for (const char start : {'=', '+', '-', '@', '\t'})
            QCOMPARE(csvCell(QChar::fromLatin1(start)), std::string("'") + start);
        QCOMPARE(csvCell("\rx"), "\"'\rx\"");
    }

    void jsonStringsReadBackExactly() {
        QString text = "学🚀";
        for (char16_t unit = 0; unit < 0x100; ++unit)
            text += QChar(unit);
        QCOMPARE(QJsonDocument::fromJson(QByteArray::fromStdString('[' + jsonString(text) + ']'))[0].toString(), text);
    }

    void makesControlCharactersVisible() { QCOMPARE(printable("a\n\x1b[2J\u009b学"), "a␊␛[2J\ufffd学"); }

    void ordersNamesNaturally() {
        const QStringList ordered{"a",       "a/b",      "a-b",      "B",       "b",     "layer_02",
                                  "layer_2", "layer_10", "lr=0.001", "lr=0.01", "lr=0.1"};
        for (qsizetype i = 1; i < ordered.size(); ++i)
            QVERIFY2(naturalKey(ordered[i - 1]) < naturalKey(ordered[i]), qPrintable(ordered[i]));
    }

    void searchesNames_data() {
        QTest::addColumn<QString>("search");
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("matches");
        QTest::newRow("empty") << ""
                               << "loss" << true;
        QTest::newRow("other case, padded") << " LOSS "
                                            << "train/loss" << true;
        QTest::newRow("absent") << "acc"
                                << "loss" << false;
        QTest::newRow("pattern") << "^val.*(loss|acc)$"
                                 << "val/Acc" << true;
        QTest::newRow("text that looks like a pattern") << "total (mean)"
                                                        << "Reward / total (mean)" << true;
        QTest::newRow("invalid pattern") << "(me"
                                         << "(mean)" << true;
        QTest::newRow("pattern that backtracks without end") << "(a+)+$" << QString(200, u'a') + '!' << false;
    }
    void searchesNames() {
        QFETCH(QString, search);
        QFETCH(QString, name);
        QTEST(NameSearch(search).matches(name), "matches");
    }
};

SIGNALBOX_TEST(TextTest);

} // namespace signalbox::testing

#include "text_test.moc"
