#include "tests/support/test_registry.h"

#include <QCoreApplication>
#include <QTest>

#include <cstdio>
#include <map>

namespace signalbox::testing {
namespace {

std::multimap<QString, TestFactory>& registry() {
    static std::multimap<QString, TestFactory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* sourceFile, TestFactory factory) {
    registry().emplace(QString::fromUtf8(sourceFile).section(u'/', -1).section(u'.', 0, 0), factory);
    return true;
}

int runRegisteredTests() {
    QStringList arguments = QCoreApplication::arguments();
    const QString wanted = arguments.size() > 1 && !arguments[1].startsWith(u'-') ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !registry().contains(wanted)) {
        std::fprintf(stderr, "There is no test named %s. These exist:\n", qPrintable(wanted));
        for (const auto& [name, factory] : registry())
            std::fprintf(stderr, "  %s\n", qPrintable(name));
        return 2;
    }
    int status = 0;
    for (const auto& [name, factory] : registry()) {
        if ((wanted.isEmpty() || name == wanted) && QTest::qExec(factory().get(), arguments) != 0)
            status = 1;
    }
    return status;
}

} // namespace signalbox::testing
