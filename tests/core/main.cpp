#include "core/ssh/askpass.h"
#include "tests/support/test_registry.h"

#include <QCoreApplication>
#include <QLocale>

int main(int argc, char** argv) {
    if (const auto status = signalbox::actAsAskpass(argc, argv))
        return *status;
    const QCoreApplication application(argc, argv);
    // Messages hold numbers, which the tests expect in one form.
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    return signalbox::testing::runRegisteredTests();
}
