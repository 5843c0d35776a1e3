#include "core/workspace/views.h"
#include "tests/core/test_paths.h"
#include "tests/support/log_folder.h"
#include "tests/support/test_registry.h"

#include <QFile>
#include <QStringEncoder>
#include <QTest>

namespace signalbox::testing {

class ViewTest : public QObject {
    Q_OBJECT

    static QByteArray fixture(const QString& name) {
        QFile file(QString(fixturesFolder()) + u'/' + name);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static Profiles withHost(const QString& id, const QString& address) {
        Profile profile;
        profile.id = id;
        profile.name = "private-name";
        profile.address = address;
        profile.keyFile = "/keys/private-key";
        profile.setup = "export TOKEN=private-token";
        Profiles profiles;
        if (!profiles.put(profile))
            qFatal("The profile was refused.");
        return profiles;
    }

private slots:
    void opensAFileOfVersion1() {
        const Result<View> view = View::fromFile(fixture("view-v1.signalbox-view"), {}, {});
        QVERIFY(view);
        QCOMPARE(view->name, "Learning rates");
        QCOMPARE(view->locations.size(), 3U);
        QCOMPARE(view->locations[0], Location::local("/data/runs", "baseline"));
        QCOMPARE(view->locations[1].fullPath(), "lab@127.0.0.1:2222:/scratch/runs");
        QCOMPARE(view->locations[2].fullPath(), "s3://logs/vit");
        const WorkspaceState state = view->appliedTo({});
        QCOMPARE(state.runSearch, "resnet");
        QCOMPARE(state.charts.smoothing, 0.9);
        QVERIFY(state.runs["local:/data/runs/a"].hidden);
        QCOMPARE(state.runs[view->locations[1].host + ":/scratch/runs/b"].alias, "wide");
    }

    void opensAListOfVersion1() {
        LogFolder data;
        data.write("views.json", fixture("views-v1.json").toStdString());
        const Result<View> view = Views::stored(data.path(), "Losses");
        QVERIFY(view);
        QCOMPARE(view->locations, std::vector{Location::local("/data/runs")});
        QVERIFY(view->appliedTo({}).charts.logY);
    }

    void namesHostsByAddressAndFindsTheReadersProfile() {
        WorkspaceState state;
        state.runs["private-id:/runs/a"].alias = "best";
        state.charts.baseline = "private-id:/runs/a";
        const View own{
            "v", {{"private-id", "/runs", {}}, Location::inStorage("logs", "private-store")}, state.toJson()};
        const QByteArray file = own.toFile(withHost("private-id", "one@127.0.0.1:2222"));
        QVERIFY2(!file.contains("private"), file.constData());

        const Result<View> read = View::fromFile(file, {}, withHost("theirs", "two@127.0.0.1:2222"));
        QVERIFY(read);
        QCOMPARE(read->locations[0].host, "theirs");
        QCOMPARE(read->appliedTo({}).runs["theirs:/runs/a"].alias, "best");
        QCOMPARE(read->appliedTo({}).charts.baseline, "theirs:/runs/a");
    }

    void cannotChangeWhatIsPersonal() {
        const QByteArray file = fixture("view-v1.signalbox-view")
                                    .replace(R"("layout": {)", R"("layout": {"watched_hosts": ["x"], "language": "ja",
                                        "config_is_open": true, "locations": [{"host": "x", "path": "/"}],)");
        WorkspaceState state;
        state.language = "nl";
        state.runs["local:/other"].alias = "kept";
        const WorkspaceState next = View::fromFile(file, {}, {})->appliedTo(state);
        QCOMPARE(next.language, "nl");
        QCOMPARE(next.runs["local:/other"].alias, "kept");
        QVERIFY(next.watchedHosts.isEmpty() && next.locations.empty() && !next.configIsOpen);
    }

    void cutsALongNameAndACardWithTooManyTags() {
        const QByteArray file = fixture("view-v1.signalbox-view")
                                    .replace("Learning", QByteArray(100, 'x'))
                                    .replace(R"("log_y")", R"("cards": {"a": {"overlaid":
                                        ["b", "c", "d", "e", "f", "g", "h", "i"]}}, "log_y")");
        const View view = View::fromFile(file, {}, {}).value();
        QCOMPARE(view.name.size(), 80);
        QCOMPARE(view.appliedTo({}).charts.cards.value("a").overlaid.join(QString()), "bcdefgh");
    }

    void readsWhatAnEditorOnWindowsSaves() {
        const QByteArray plain = fixture("view-v1.signalbox-view");
        const QString text = QString::fromUtf8(plain).replace("\n", "\r\n");
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            const QByteArray saved = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
            QVERIFY(View::fromFile(saved, {}, {}) == View::fromFile(plain, {}, {}));
        }
    }

    void saysWhyAFileIsRefused_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("why");
        const auto row = [](const char* name, const QByteArray& from, const QByteArray& to, const QString& why) {
            QTest::newRow(name) << from << to << why;
        };
        row("syntax", R"("Learning rates",)", "Learning,", "line 4");
        row("newer", R"("version": 1)", R"("version": 2)", "newer Signalbox");
        row("other JSON", R"("format")", R"("kind")", "not a view");
        row("relative path", R"("/data/runs",)", R"("runs",)", "Location 1");
        row("option for a host", "ssh://lab@127.0.0.1:2222\"", "ssh://-v\"", "Location 2");
        row("unknown kind of host", "s3://", "ftp://", "Location 3");
        row("many locations", R"("locations": [)", R"("locations": [)" + QByteArray("{},").repeated(100), "up to 100");
        row("many values", R"("val/loss")", QByteArray("0,").repeated(500'000) + '0', "more values");
        row("large", "Learning", QByteArray(View::kMaxFileBytes, 'x'), "up to 8");
    }

    void saysWhyAFileIsRefused() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, why);
        const Result<View> view = View::fromFile(fixture("view-v1.signalbox-view").replace(from, to), "/a/file", {});
        QVERIFY(!view);
        QCOMPARE(view.error().subject, "/a/file");
        QVERIFY2(view.error().detail.contains(why), qUtf8Printable(view.error().detail));
    }
};

SIGNALBOX_TEST(ViewTest);

} // namespace signalbox::testing

#include "view_test.moc"
