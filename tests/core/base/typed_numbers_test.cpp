#include "core/base/typed_numbers.h"
#include "tests/support/test_registry.h"

#include <QScopeGuard>
#include <QTest>

namespace signalbox::testing {

class TypedNumbersTest : public QObject {
    Q_OBJECT

private slots:
    void takesEitherDecimalSignInEveryLocale() {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        for (const char* name : {"en_US", "ru_RU", "ja_JP", "pt_BR", "nl_NL"}) {
            QLocale::setDefault(QLocale(name));
            for (const auto& [text, value] : {std::pair("0,5", 0.5),
                                              {"0.5", 0.5},
                                              {" −0,125 ", -0.125},
                                              {"1.125", 1.125},
                                              {"０．５", 0.5},
                                              {"2,5e-3", 0.0025},
                                              {"12,75", 12.75}})
                QCOMPARE(numberTyped(text).value_or(0), value);
            QCOMPARE(numberTyped(QLocale().toString(12345.5, 'f', 1)).value_or(0), 12345.5);
            QCOMPARE(countTyped(QLocale().toString(10'000)).value_or(0), 10'000);
            QCOMPARE(countTyped("1e4").value_or(0), 10'000);
            QCOMPARE(countTyped("0.500").value_or(0), 0.5);
            for (const char* text : {"", "1,2,3", "nan", "inf", "1e999", "5 W"})
                QVERIFY2(!numberTyped(text), text);
        }
    }

    void leavesAnAmbiguousAmountAlone() {
        QCOMPARE(withDecimalPoint("1,5G"), "1.5G");
        QCOMPARE(withDecimalPoint("0,125h 2,25m"), "0.125h 2.25m");
        QCOMPARE(withDecimalPoint("1,000G"), "1,000G");
        QCOMPARE(withDecimalPoint("10,000M"), "10,000M");
    }
};

SIGNALBOX_TEST(TypedNumbersTest);

} // namespace signalbox::testing

#include "typed_numbers_test.moc"
