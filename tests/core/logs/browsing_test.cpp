#include "core/host/local_host.h"
#include "core/logs/browsing.h"
#include "tests/support/log_folder.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace signalbox::testing {
namespace {

/// "a* b+ c": logs here, logs below, and none seen.
QString spelled(const FolderView& view) {
    QStringList names;
    for (const FolderView::Subfolder& subfolder : view.subfolders)
        names.append(subfolder.name + QStringList{"", "+", "*"}[int(subfolder.logs)]);
    return names.join(u' ');
}

} // namespace

class BrowsingTest : public QObject {
    Q_OBJECT

private slots:
    void marksFoldersThatHoldLogs() {
        LogFolder folder;
        for (const char* run : {"run10", "run2/a/b", "deep/1/2/3/4", ".hidden"})
            folder.write(eventFile(run), "");
        folder.write("data/train.bin", "");
        folder.write("table/metrics.csv", "");
        folder.link("latest", "run10");
        LocalHost host;
        const FolderView view = FolderView::of(host, folder.path(), {}).value();
        QVERIFY(!view.holdsLogs);
        QCOMPARE(spelled(view), "data deep latest run2 run10 table .hidden");
        QCOMPARE(spelled(view.marked(host, {}).value()), "data deep latest* run2+ run10* table* .hidden");
    }

    void opensTheFolderOfFileOrLink() {
        LogFolder folder;
        folder.write(eventFile("run"), "");
        folder.link("latest", "run");
        LocalHost host;
        const FolderView view = FolderView::of(host, folder.path(eventFile("latest")), {}).value();
        QCOMPARE(view.path, folder.path("run"));
        QVERIFY(view.holdsLogs);
        QCOMPARE(FolderView::of(host, folder.path("missing"), {}).error().kind, Error::Kind::NotFound);
    }

    void findsLogsBesideLargeDataset() {
        LogFolder folder;
        for (int label = 0; label < 1100; ++label)
            QVERIFY(QDir(folder.path()).mkpath("dataset/" + QString::number(label)));
        folder.write(eventFile("runs/a"), "");
        LocalHost host;
        QCOMPARE(spelled(FolderView::of(host, folder.path(), {})->marked(host, {}).value()), "dataset runs+");
    }
};

SIGNALBOX_TEST(BrowsingTest);

} // namespace signalbox::testing

#include "browsing_test.moc"
