#include "core/ssh/askpass.h"
#include "tests/support/test_registry.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    if (const auto status = signalbox::actAsAskpass(argc, argv))
        return *status;
    const QTemporaryDir home;
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toUtf8());
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    return signalbox::testing::runRegisteredTests();
}
