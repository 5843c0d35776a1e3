#include "core/host/hosts_file.h"
#include "core/host/location.h"
#include "core/host/ssh_aliases.h"
#include "tests/core/property.h"
#include "tests/core/test_paths.h"
#include "tests/support/log_folder.h"
#include "tests/support/test_registry.h"

#include <QJsonDocument>
#include <QScopeGuard>
#include <QTest>

#include <thread>

namespace signalbox::testing {
namespace {

Profile profileOf(const QString& name, const QString& address) {
    Profile profile;
    profile.name = name;
    profile.address = address;
    return profile;
}

HostsFile::Change adding(const QString& name) {
    return [name](HostSettings& settings) { return settings.profiles.put(profileOf(name, name)).map([](auto&&) {}); };
}

} // namespace

/// Naming hosts and saving them. Nothing here connects.
class ProfilesTest : public QObject {
    Q_OBJECT

private slots:
    void parsesAddresses() {
        const std::vector<std::pair<QString, Address>> good{
            {"gpu1", {"", "gpu1", 0}},
            {"ann@gpu-1.example.org:2222", {"ann", "gpu-1.example.org", 2222}},
            {"ann@corp.example@gpu1", {"ann@corp.example", "gpu1", 0}},
            {"[::1]:65535", {"", "::1", 65535}},
            {"ann@fe80::1%eth0", {"ann", "fe80::1%eth0", 0}}};
        for (const auto& [text, address] : good)
            QVERIFY2(Address::parse(text) == address, qPrintable(text));
        for (const char* text : {"", "-oProxyCommand=x", "ann@-x", "-l@gpu1", "[-x]", "@gpu1", "ann@", "a b", "a;b",
                                 "$(x)", "`x`@gpu1", "gpu1\n", "gpu1:", "gpu1:0", "gpu1:65536", "gpu1:ssh", "a/b"})
            QVERIFY2(!Address::parse(text), text);
        QVERIFY(!Address::parse("ann:hunter2@gpu1").error().message().contains("hunter2"));
    }

    void neverTakesAnAddressForAnOption() {
        QVERIFY(holds([] {
            QString text;
            for (int left = pick(1, 5); left > 0; --left)
                text += pickFrom({"a", "a", "a", "7", "7", "-", "@", ":", "::", "[", "]", ".", " ", "$", "'", "\n"});
            const Result<Address> address = Address::parse(text);
            if (!address)
                return;
            for (const QString& part : {address->user, address->host}) {
                expect(!part.startsWith(u'-'), "No part is an option.");
                expect(part.toStdString().find_first_of(" $'\n[]") == std::string::npos, "No part is shell syntax.");
            }
            expect(Address::parse(address->toString()) == address, "It reads back the same.");
        }));
    }

    void parsesLocations_data() {
        QTest::addColumn<QString>("expected");
        const std::map<std::string, QString> cases{{"/a:b", "local /a:b"},
                                                   {"./a:b", "local " + QDir::currentPath() + "/a:b"},
                                                   {"local:/a", "local /a"},
                                                   {"file:///a%20b", "local /a b"},
                                                   {"gpu1:", "ssh/gpu1 ~"},
                                                   {"gpu1:runs/./a/", "ssh/gpu1 ~/runs/a"},
                                                   {"bo@gpu1:/a/../b:c", "ssh/bo@gpu1 /a/../b:c"},
                                                   {"[::1]:/a", "ssh/%5B%3A%3A1%5D /a"},
                                                   {"box:/", "ssh/ann@far /"},
                                                   {"ann@far:~bo/a", "ssh/ann@far ~bo/a"},
                                                   {"bo@box:a", "ssh/bo@far/ssh%2Fann%40far ~/a"},
                                                   {"ssh://gpu1:2222/~/100%", "ssh/gpu1%3A2222 ~/100%"},
                                                   {"sftp://box/a%20b", "ssh/ann@far /a b"},
                                                   {"gs://bucket/runs", "refused"},
                                                   {"S3://bucket//runs/a%20b/", "s3:// /bucket/runs/a%20b"},
                                                   {"s3://lab@bucket", "s3://lab@ /bucket"},
                                                   {"s3:///runs", "refused"},
                                                   {"s3://bucket/../other", "refused"},
                                                   {"s3://key:se/cret@bucket/runs", "refused"},
                                                   {"-oProxyCommand=x:/a", "refused"},
                                                   {"ssh://ann:secret@gpu1/a", "refused"}};
        for (const auto& [text, expected] : cases)
            QTest::newRow(text.c_str()) << expected;
    }
    void parsesLocations() {
        Profiles profiles;
        QVERIFY(profiles.put(profileOf("box", "ann@far")));
        const Result<Location> location = Location::parse(QTest::currentDataTag(), profiles);
        QTEST(location ? location->host + u' ' + location->path : QString("refused"), "expected");
    }

    void keepsIdThroughSavingAndEdits() {
        Profiles profiles;
        const Profile madeUp = profiles.lookUp("ann@gpu1:2222").value();
        QVERIFY(!madeUp.id.contains(u':'));
        QVERIFY(profiles.recall(madeUp.id) == madeUp);
        QCOMPARE(profiles.put(profileOf("box", madeUp.address)).value(), madeUp.id);

        Profile edited = *profiles.named("box");
        edited.name = "renamed";
        edited.address = "gpu2";
        QCOMPARE(profiles.put(edited).value(), madeUp.id);
        QCOMPARE(profiles.all().size(), 2U);
        // The old address is now another host, which must not get this one's cache.
        QVERIFY(profiles.lookUp(madeUp.address)->id != madeUp.id);
        QVERIFY(profiles.remove(madeUp.id) && !profiles.named("renamed"));
        QVERIFY(!profiles.remove(kLocalId));
    }

    void keepsProfilesWayForAnotherUserOrPort() {
        Profiles profiles;
        Profile box = profileOf("box", "ann@far");
        box.keyFile = "/keys/a";
        box.jumpHost = "gate";
        box.transport = "openssh";
        box.id = profiles.put(box).value();
        for (const auto& [typed, address] : {std::pair("bo@box", "bo@far"), std::pair("box:2222", "ann@far:2222")}) {
            const Profile derived = profiles.lookUp(typed).value();
            Profile expected = box;
            expected.address = address;
            QVERIFY(derived.connectsLike(expected));
            QVERIFY(profiles.recall(derived.id) == derived);
        }
        QCOMPARE(profiles.lookUp("ann@box")->id, box.id);
        QCOMPARE(profiles.lookUp("bo@far")->keyFile, "");
    }

    void refusesUnusableProfiles() {
        Profiles profiles;
        QVERIFY(profiles.put(profileOf("box", "gpu1")));
        for (const char* name : {"box", "local", "", "a:b", "a/b", "-a", "~a", "a "})
            QVERIFY2(!profiles.put(profileOf(name, "gpu2")), name);
        Profile jumping = profileOf("far", "gpu2");
        jumping.jumpHost = "gate,-oProxyCommand=x";
        QVERIFY(!profiles.put(jumping) && !profiles.put(profileOf("far", "")));
        QCOMPARE(profiles.addAliases({"gpu1", "box", "-x"}), 1);
        QCOMPARE(profiles.named("box-2")->address, "box");
    }

    void opensFirstFormatWhole() {
        QFile fixture(QString(fixturesFolder()) + "/hosts-v1.json");
        QVERIFY(fixture.open(QIODevice::ReadOnly));
        const QByteArray text = fixture.readAll();
        LogFolder folder;
        folder.write("hosts.json", text.toStdString());
        const HostSettings settings =
            HostsFile(folder.path("hosts.json")).change([](HostSettings&) { return Result<void>(); }).value();
        QCOMPARE(settings.cacheLimit, int64_t(8) << 30);
        QCOMPARE(settings.profiles.named("cluster")->jumpHost, "gate.example.org,bo@inner.example.org");
        // Saving it loses nothing, and adds only the defaults of later fields.
        const QByteArray later = R"("bmc": "", "bmc_user": "", "power_sensor": "", "sudo": false,
            "setup": "", "secret_names": [], "region": "", "hourly_price": "", "start_command": "",
            "stop_command": "", "address":)";
        QCOMPARE(QJsonDocument::fromJson(folder.read("hosts.json")),
                 QJsonDocument::fromJson(QByteArray(text).replace(R"("address":)", later)));
    }

    void keepsPowerSettings() {
        Profiles profiles;
        const QString id = profiles.put(profileOf("box", "ann@far")).value();
        Profile edited = *profiles.withId(id);
        edited.bmc = "bmc.example.org:6230";
        edited.bmcUser = "operator";
        edited.powerSensor = "PS1 Input Power";
        edited.sudo = true;
        QVERIFY(Profile::fromJson(edited.toJson()) == edited);

        Profile stale = edited;
        stale.name = "former";
        QVERIFY(profiles.keepPowerSettings(stale));
        QVERIFY(*profiles.withId(id) == edited);
        for (const char* wrong : {"operator@bmc", "-x", "bmc:ipmi"}) {
            stale.bmc = wrong;
            QVERIFY2(!profiles.keepPowerSettings(stale), wrong);
        }
    }

    void keepsJobSettingsButNoSecretValue() {
        const LogFolder folder;
        const HostsFile file(folder.path("hosts.json"));
        for (Profile profile : {*Profiles().withId(kLocalId), profileOf("box", "ann@far")}) {
            profile.setup = "module load cuda\nexport A='größe \"b\"'";
            profile.secretNames = QStringList{"HF_TOKEN", "_key2"};
            const auto put = [&](HostSettings& settings) { return settings.profiles.put(profile).map([](auto&&) {}); };
            QVERIFY(file.change(put));
            const Profile stored = *file.read().value().profiles.named(profile.name);
            QCOMPARE(stored.setup, profile.setup);
            QCOMPARE(stored.secretNames, profile.secretNames);

            profile = stored;
            profile.secretNames.append("KEY=hunter2");
            const Result<HostSettings> refused = file.change(put);
            QVERIFY(!refused && !refused.error().message().contains("hunter2"));
            QVERIFY(!folder.read("hosts.json").contains("hunter2"));
        }
    }

    void keepsFileThatItCannotUnderstand() {
        LogFolder folder;
        const HostsFile file(folder.path("hosts.json"));
        QVERIFY(file.read() == HostSettings());
        folder.write("hosts.json", R"({"version": 2})");
        QVERIFY(!file.read() && !file.change(adding("a")));
        QCOMPARE(folder.read("hosts.json"), R"({"version": 2})");

        folder.write("hosts.json", "{cut");
        QVERIFY(!file.read() && !file.change(adding("a")));
        QVERIFY(file.change(adding("a")) && !file.change(adding("a")));
        QCOMPARE(folder.read("hosts.json.damaged"), "{cut");
        QCOMPARE(file.read()->profiles.all().size(), 2U);
    }

    void mendsProfilesEditedByHand() {
        LogFolder folder;
        folder.write("hosts.json", R"({"version": 1, "cache_limit": -5, "profiles":
            [{"address": "a"}, {"address": "a", "id": "ssh/a", "transport": 7}, 3]})");
        const HostSettings settings = HostsFile(folder.path("hosts.json")).read().value();
        QCOMPARE(settings.cacheLimit, 0);
        QCOMPARE(settings.profiles.all().size(), 3U);
        QCOMPARE(settings.profiles.named("a-2")->id, "ssh/a#2");
        QCOMPARE(settings.profiles.named("a-2")->transport, "auto");
    }

    void losesNoChangeMadeAtTheSameTime() {
        const LogFolder folder;
        const QString path = folder.path("new/hosts.json");
        std::vector<std::thread> writers;
        for (const char* name : {"a", "b", "c", "d"})
            writers.emplace_back([=] { (void)HostsFile(path).change(adding(name)); });
        std::ranges::for_each(writers, &std::thread::join);
        QCOMPARE(HostsFile(path).read()->profiles.all().size(), 5U);
    }

    void findsAliasesInSshConfig() {
        LogFolder home;
        const auto restore = qScopeGuard([former = qgetenv("HOME")] { qputenv("HOME", former); });
        qputenv("HOME", home.path().toUtf8());
        home.write("config",
                   "\xEF\xBB\xBFHost first second\r\n  HostName ignored\r\n# Host comment\n"
                   "host=equals\n\tHOST \"quoted\"\nHost * !not gpu? plain # note\nHost *.example.org\n"
                   "Host -oOption\nMatch host matched\nInclude conf.d/* \"~/my config\" missing\nHost first\n");
        home.write(".ssh/conf.d/a", "Host included\r\nInclude ~/config\r\n");
        home.write("my config", "Host last");
        QCOMPARE(sshAliases(home.path("config")).value().join(u' '), "first equals quoted plain included last");
        QCOMPARE(sshAliases(home.path("missing")).error().kind, Error::Kind::NotFound);
    }
};

SIGNALBOX_TEST(ProfilesTest);

} // namespace signalbox::testing

#include "profiles_test.moc"
