#include "tests/support/test_registry.h"

#include <QCoreApplication>
#include <QLocale>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    // Messages hold numbers, which the tests expect in one form.
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    return signalbox::testing::runRegisteredTests();
}
