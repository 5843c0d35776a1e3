#include "core/compare/run_table.h"
#include "core/logs/masked_value.h"
#include "core/workspace/run_groups.h"
#include "tests/core/loaded_logs.h"
#include "tests/support/event_records.h"
#include "tests/support/test_registry.h"

#include <QBuffer>
#include <QTest>

namespace signalbox::testing {

class HparamsTest : public QObject {
    Q_OBJECT

    static std::string pluginRecord(const char* name, double value) {
        const std::string content =
            bytesField(3, bytesField(1, bytesField(1, name) + bytesField(2, doubleField(2, value))));
        return summaryRecord(
            0, kStartTime,
            tensorValue("_hparams_/session_start_info", integerField(1, 1) + floatField(5, 0), "hparams", content));
    }

    static LogText beside(const QString& name, std::string_view bytes) {
        LogFolder folder;
        folder.write(eventFile(), valueRecords("loss", {1}));
        folder.write(name, bytes);
        return LogText(LoadedLogs(folder).snapshot());
    }

private slots:
    void readsPythonTagsAsData() {
        const LogText logs = beside("hparams.yaml", R"(args: !!python/object:argparse.Namespace
  lr: 1e-3
  betas: !!python/tuple [0.9, 0.99]
act: !!python/name:torch.nn.modules.activation.ReLU ''
run: !!python/object/apply:os.system [echo]
root: !!python/object/apply:pathlib.PosixPath [/, data, cifar]
model: &m !!python/object/new:easydict.EasyDict
  dictitems: {depth: 50, amp: true, tag: '007'}
  state: {depth: 50}
teacher: *m
layers: [{width: 8}, {width: 16}]
seed: 12345678901234567891
resume: null
limit: .inf
wandb_api_key: abc
)");
        QCOMPARE(logs.warnings(), "");
        QCOMPARE(logs.run()->hparams, (QVariantMap{{"args.lr", 0.001},
                                                   {"args.betas", "[0.9, 0.99]"},
                                                   {"act", "torch.nn.modules.activation.ReLU"},
                                                   {"run", "[echo]"},
                                                   {"root", "/data/cifar"},
                                                   {"model.depth", 50.0},
                                                   {"model.amp", true},
                                                   {"model.tag", "007"},
                                                   {"teacher.depth", 50.0},
                                                   {"teacher.amp", true},
                                                   {"teacher.tag", "007"},
                                                   {"layers.0.width", 8.0},
                                                   {"layers.1.width", 16.0},
                                                   {"seed", "12345678901234567891"},
                                                   {"resume", QVariant()},
                                                   {"limit", kInfinity},
                                                   {"wandb_api_key", QVariant::fromValue(MaskedValue())}}));
        QCOMPARE(unmasked(logs.run()->hparams["wandb_api_key"]).toString(), "•••");
    }

    void masksThePluginsCredentialsWhereverRunsAreCompared() {
        LogFolder folder;
        folder.write(eventFile("a"), pluginRecord("logger/token", 4711) + pluginRecord("pad_token", 2));
        folder.write(eventFile("b"), pluginRecord("logger/token", 4712) + pluginRecord("pad_token", 2));
        const LoadedLogs logs(folder);
        RunRows rows(2);
        rows[0].run = logs.run("a");
        rows[1].run = logs.run("b");
        QBuffer csv;
        QVERIFY(csv.open(QIODevice::WriteOnly));
        QVERIFY(RunTable::make(rows, {}, {}).writeCsv(csv));
        QCOMPARE(csv.data().count(",•••,2,false,false\n"), 2);
        QVERIFY(!compareConfigs(rows).front().differs);
        RunGroups groups({{"logger/token"}, {}});
        groups.add("a", rows[0].run->hparams);
        QCOMPARE(groups.groups().front().label, "logger/token = •••");
        QCOMPARE(unmasked(rows[0].run->hparams["logger/token"]), 4711.0);
    }

    void readsJsonAsPythonWritesIt() {
        const LogText logs = beside(
            "params.json",
            "\xEF\xBB\xBF{\"a\": {\"lr\": 1e-05, \"clip\": -Infinity},\r\n\t\"s\": \"\\ud83d\\ude80\", \"n\": \"1\"}");
        QCOMPARE(logs.run()->hparams, (QVariantMap{{"a.lr", 1e-5}, {"a.clip", -kInfinity}, {"s", "🚀"}, {"n", "1"}}));
    }

    void givesEachRunTheFilesAboveIt() {
        LogFolder folder;
        for (const char* run : {"out/tb/version_0", "out/tb/version_1", "other", "job/result/logs"})
            folder.write(eventFile(run), valueRecords("loss", {1}));
        folder.write("out/.hydra/config.yaml", "lr: 1\nmodel: {depth: 18}\n");
        folder.write("out/tb/version_1/hparams.yaml", "lr: 2\n");
        folder.append(eventFile("out/tb/version_0"), pluginRecord("lr", 3));
        folder.write("job/.signalbox-upload", "");
        folder.write("job/training.yaml", "name: a\nenvironment: {LR: '3e-4'}\nparams: {LR: 1}\nlaunch: {gpus: 2}\n");
        for (const char* source : {"hparams.yaml", "other/config.yaml", "other/training.yaml"})
            folder.write(source, "stray: 1\n");
        const LoadedLogs logs(folder);
        QCOMPARE(logs.runs(), "job/result/logs|other|out/tb/version_0|out/tb/version_1");
        QCOMPARE(logs.run("out/tb/version_0")->hparams, (QVariantMap{{"lr", 3.0}, {"model.depth", 18.0}}));
        QCOMPARE(logs.run("out/tb/version_1")->hparams, (QVariantMap{{"lr", 2.0}, {"model.depth", 18.0}}));
        QCOMPARE(logs.run("job/result/logs")->hparams, (QVariantMap{{"LR", 3e-4}, {"launch.gpus", 2.0}}));
        QCOMPARE(logs.run("other")->hparams, QVariantMap());
    }

    void joinsWhatPyTorchAndKerasLogInOtherFolders() {
        LogFolder folder;
        folder.write(eventFile("torch"), valueRecords("loss", {1}));
        folder.write(eventFile("torch/1700000000.25"), pluginRecord("lr", 1));
        folder.write(eventFile("keras"), pluginRecord("lr", 2));
        folder.write(eventFile("keras/validation"), valueRecords("loss", {1}));
        const LoadedLogs logs(folder);
        QCOMPARE(logs.run("torch")->hparams["lr"], 1.0);
        QCOMPARE(logs.run("keras/validation")->hparams["lr"], 2.0);
    }

    void followsAFileThatComesChangesAndGoes() {
        LogFolder folder;
        folder.write(eventFile("a"), valueRecords("loss", {1}));
        LoadedLogs logs(folder);
        const double written = logs.run("a")->modifiedTime;
        for (const char* text : {"lr: 1", "lr: 2"}) {
            folder.write(".hydra/config.yaml", text);
            QVERIFY(logs.refresh());
            QCOMPARE(logs.run("a")->hparams["lr"].toString(), QString(text).right(1));
        }
        QCOMPARE(logs.run("a")->modifiedTime, written);
        QVERIFY(!logs.refresh());
        folder.remove(".hydra");
        QVERIFY(logs.refresh());
        QCOMPARE(logs.run("a")->hparams, QVariantMap());
    }

    void warnsAndKeepsTheRun_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("warning");
        QByteArray bomb = "a0: &a0 [x, x, x, x]\n";
        QByteArray many;
        for (int i = 1; i < 30; ++i)
            bomb += QString("a%1: &a%1 [*a%2, *a%2, *a%2, *a%2]\n").arg(i).arg(i - 1).toUtf8();
        for (int i = 0; i < 2001; ++i)
            many += "k" + QByteArray::number(i) + ": 1\n";
        QTest::newRow("syntax") << "hparams.yaml" << QByteArray("a: 1\nb: [2}\n") << "line 2";
        QTest::newRow("json") << "params.json" << QByteArray("{\n\"a\": 1,\nb}") << "line 3";
        QTest::newRow("aliases") << "hparams.yaml" << bomb << "more than";
        QTest::newRow("cycle") << "hparams.yaml" << QByteArray("a: &a {b: *a}") << "its own anchor";
        QTest::newRow("deep") << "params.json" << QByteArray(100'000, '[') << "64 levels";
        QTest::newRow("large") << "hparams.yaml" << QByteArray(2 << 20, '#') << "1 MiB";
        QTest::newRow("many") << "hparams.yaml" << many << "hyperparameters are read from a file";
        QTest::newRow("list") << "params.json" << QByteArray("[1]") << "no names";
    }
    void warnsAndKeepsTheRun() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, warning);
        const LogText logs = beside(name, bytes.toStdString());
        QCOMPARE(logs.points("loss"), "0=1");
        VERIFY_CONTAINS(logs.warnings(), warning);
        QVERIFY(logs.snapshot().warnings.at(0).subject.endsWith(name));
    }
};

SIGNALBOX_TEST(HparamsTest);

} // namespace signalbox::testing

#include "hparams_test.moc"
