#include "core/host/location.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QScopeGuard>
#include <QTest>

#include <vector>

namespace signalbox::testing {

class LocationTest : public QObject {
    Q_OBJECT

private slots:
    void makesTypedPathsAbsolute() {
        QCOMPARE(Location::local("/a//b/./c/").path, "/a/b/c");
        QCOMPARE(Location::local("logs").path, QDir::current().filePath("logs"));
        QCOMPARE(Location::local("~/logs").path, QDir::home().filePath("logs"));
        QCOMPARE(Location::local("~logs").path, QDir::current().filePath("~logs"));
        // To Qt, a path that starts with a colon is a resource.
        QCOMPARE(Location::local(":logs").path, QDir::currentPath() + "/:logs");
    }

    void shortensOnlyTheHomeFolder() {
        const QByteArray home = qgetenv("HOME");
        const auto restore = qScopeGuard([&] { qputenv("HOME", home); });
        qputenv("HOME", "/home/ann");
        QCOMPARE(Location::local("/home/ann/logs").shortPath(), "~/logs");
        QCOMPARE(Location::local("/home/anna").shortPath(), "/home/anna");
    }

    void readsLogdirSpec() {
        const std::vector<std::pair<QString, QString>> expected{
            {"base", "/a"}, {"", "/b:c"}, {"", "d"}, {"far", "gpu1:runs"}};
        QVERIFY(Location::splitLogdirSpec("base:/a,/b:c,,d,far:gpu1:runs") == expected);
    }

    void labelsLocationsDistinctly() {
        const auto local = [](const char* path, const char* name = "") { return Location::local(path, name); };
        QCOMPARE(distinctLabels({local("/x/a/logs"), local("/x/b/logs"), local("/x/c"), local("/")}),
                 (QStringList{"a/logs", "b/logs", "c", "/"}));
        QCOMPARE(distinctLabels({local("/a", "same"), local("/b", "same")}), (QStringList{"same", "same-2"}));
    }
};

SIGNALBOX_TEST(LocationTest);

} // namespace signalbox::testing

#include "location_test.moc"
