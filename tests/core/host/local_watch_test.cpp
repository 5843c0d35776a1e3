#include "core/base/mailbox.h"
#include "core/host/local_host.h"
#include "tests/support/log_folder.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <string>

namespace signalbox::testing {

class LocalWatchTest : public QObject {
    Q_OBJECT

private slots:
    void hintsAtWritesAndNewFolders() {
        LogFolder folder;
        folder.write("a/x.log", "");
        QString hinted = "nothing";
        const Mailbox<std::string> mailbox([&](const std::string& path) { hinted = QString::fromStdString(path); });
        LocalHost host;
        const auto watch = host.watch({"*.log"}, mailbox.sender());
        if (!watch)
            QSKIP("This system has no inotify, or none to spare.");
        const Listing listing = host.list({folder.path().toStdString(), {"*.log"}, 9, 9}, {}).value();
        QVERIFY(watch->follow(listing));
        QVERIFY(!watch->follow(listing));
        folder.append("a/x.log", "more");
        QTRY_COMPARE_WITH_TIMEOUT(hinted, folder.path("a/x.log"), 40'000);
        folder.write("b/x.log", "");
        QTRY_COMPARE_WITH_TIMEOUT(hinted, "", 40'000);
    }
};

SIGNALBOX_TEST(LocalWatchTest);

} // namespace signalbox::testing

#include "local_watch_test.moc"
