#include "core/config/batch_ai.h"
#include "core/config/check.h"
#include "core/jobs/job_specs.h"
#include "core/jobs/overrides.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace signalbox::testing {
namespace {

constexpr const char* kStart = "name: unet\nhandler: train:fit\nimage: none\n";

constexpr const char* kBatchAiJob = R"({"properties": {
    "nodeCount": 2, "stdOutErrPathPrefix": "$AZ_BATCHAI_MOUNT_ROOT/out",
    "inputDirectories": [{"id": "DATA", "path": "$AZ_BATCHAI_MOUNT_ROOT/mnist"}],
    "outputDirectories": [{"id": "MODEL", "pathPrefix": "/share", "pathSuffix": "models"}],
    "cntkSettings": {"configFilePath": "net.cntk", "commandLineArgs": "dir=$AZ_BATCHAI_INPUT_DATA"}}})";

/// None if the text has errors.
std::vector<QJsonObject> specsOf(const QString& text, const Profile& profile = {}) {
    const Checked checked = Checked::of(YamlDocument::parse(text));
    return checked.isValid() ? jobSpecs(checked.training, text, profile, "tok") : std::vector<QJsonObject>();
}

/// These keys of a spec, as JSON with apostrophes for quotes.
QString spelled(const QJsonObject& spec, const QStringList& keys) {
    QJsonArray values;
    for (const QString& key : keys)
        values.append(spec.value(key));
    return QString::fromUtf8(QJsonDocument(values).toJson(QJsonDocument::Compact)).replace(u'"', u'\'');
}

} // namespace

/// From a training.yaml and its overrides to the job.json of each job.
class JobSpecsTest : public QObject {
    Q_OBJECT

private slots:
    void overridesOnlyWhatIsAsked() {
        Overrides overrides;
        overrides.set({"name"}, QStringLiteral("2024"));
        overrides.set({"launch", "gpus"}, QStringLiteral("4"));
        overrides.set({"launch", "slurm", "partition"}, QStringLiteral("gpu"));
        overrides.set({"launch", "sweep", "LR"}, QStringList{"1e-3", "010"});
        overrides.remove({"launch", "cpus"});
        overrides.remove({"launch", "never there"});
        const QString text =
            overrides.appliedTo(QString(kStart) + "launch:\n  gpus: 1 # mine\n  cpus: 2\n").value_or("refused");
        QVERIFY2(text.contains("handler: train:fit\nimage: none\nlaunch:\n  gpus: 4 # mine\n"), qPrintable(text));
        QCOMPARE(spelled(specsOf(text).at(1), {"name", "gpus", "cpus", "slurm", "sweep"}),
                 "['2024',4,0,{'options':[],'partition':'gpu'},{'LR':'010'}]");
    }

    void overridesInAnyLayout_data() {
        QTest::addColumn<QString>("text");
        const QString start = kStart;
        QTest::newRow("no section") << start.trimmed();
        QTest::newRow("empty section") << start + "launch:\n";
        QTest::newRow("flow") << start + "launch: {gpus: 1, arguments: old}\n";
        QTest::newRow("JSON") << R"({"name": "unet", "handler": "train:fit", "image": "none"})";
        QTest::newRow("merged") << start + "base: &base {gpus: 1}\nlaunch:\n  <<: *base\n";
        QTest::newRow("block scalar") << start + "launch:\n  arguments: |\n    --a\n    --b\n  gpus: 1\n";
    }
    void overridesInAnyLayout() {
        QFETCH(QString, text);
        const QString arguments = "--note \"a: b\" #1 {x}, 'it' \\ $HOME";
        Overrides overrides;
        overrides.set({"launch", "gpus"}, QStringLiteral("all"));
        overrides.set({"launch", "arguments"}, arguments);
        const std::vector<QJsonObject> specs = specsOf(overrides.appliedTo(text).value_or(""));
        QCOMPARE(specs.size(), 1U);
        QCOMPARE(specs[0]["gpus"].toString(), "all");
        QCOMPARE(specs[0]["arguments"].toString(), arguments);
    }

    void refusesToRemoveAnchorInUse() {
        Overrides overrides;
        overrides.remove({"launch", "gpus"});
        QVERIFY(!overrides.appliedTo(QString(kStart) + "launch:\n  gpus: &n 2\n  cpus: *n\n"));
    }

    void carriesPanelsChangesOverToEditedFile() {
        const std::vector<const Key*> keys = Key::below({"launch"});
        const QString start = QString(kStart) + "launch:\n";
        const QString file = start + "  gpus: 1\n  cpus: 2\n  nodes: 2\n  sweep: {A: [1, 2], B: [3]}\n";
        QVERIFY(Overrides::between(file, file + "# a note\n", keys).isEmpty());
        const Overrides panel =
            Overrides::between(file, start + "  gpus: 8\n  cpus:\n  nodes: 2\n  sweep: {A: [5], C: [6]}\n", keys);
        const std::vector<QJsonObject> specs =
            specsOf(panel.appliedTo(QString(file).replace("nodes: 2", "nodes: 3")).value_or(""));
        QCOMPARE(specs.size(), 1U);
        QCOMPARE(spelled(specs[0], {"gpus", "cpus", "nodes", "sweep"}), "[8,0,3,{'A':'5','C':'6'}]");
    }

    void carriesFileAndProfile() {
        Profile profile;
        profile.runtime = "podman";
        profile.setup = "module load cuda";
        profile.shared = "/share";
        profile.secretNames = QStringList{"HF_TOKEN"};
        const QString text = QString(kStart) + "datasets: {tiles: 0042000000017}\n"
                                               "launch:\n  memory: 32G\n  time_limit: 1h30m\n  inputs: {DATA: ~/data}\n"
                                               "  slurm: {qos: long, options: '--comment=\"a b\" --exclusive'}\n";
        const QJsonObject spec = specsOf(text, profile).at(0);
        QCOMPARE(spelled(spec, {"id", "experiment", "toolkit", "priority", "nodes", "image", "memory", "time_limit"}),
                 "['unet-tok','unet','python','normal',1,'',34359738368,5400]");
        QCOMPARE(
            spelled(spec, {"datasets", "inputs", "slurm"}),
            "[{'tiles':'0042000000017'},{'DATA':'~/data'},{'options':['--comment=a b','--exclusive'],'qos':'long'}]");
        QCOMPARE(spelled(spec, {"runtime", "setup", "shared"}), "['podman','module load cuda','/share']");
        QCOMPARE(spec["config"].toString(), text);
        QVERIFY2(!spec.contains("gpus"), "The host decides");
        QVERIFY(!QJsonDocument(spec).toJson().contains("HF_TOKEN"));
    }

    void makesOneJobForEachCombination() {
        const std::vector<QJsonObject> specs =
            specsOf(QString(kStart) +
                    "environment: {SEED: 0, EPOCHS: 9}\nlaunch:\n  sweep: {SEED: [1, 2, 3], LR: [a, b, c, d]}\n");
        QStringList jobs;
        for (const QJsonObject& spec : specs)
            jobs.append(spec["sweep"]["SEED"].toString() + spec["sweep"]["LR"].toString());
        QCOMPARE(jobs.join(u' '), "1a 1b 1c 1d 2a 2b 2c 2d 3a 3b 3c 3d");
        QCOMPARE(spelled(specs[1], {"id", "experiment", "environment"}),
                 "['unet-tok-02','unet',{'EPOCHS':'9','LR':'b','SEED':'1'}]");
        QCOMPARE(specs.back()["id"].toString(), "unet-tok-12");
    }

    void passesValuesAsTyped_data() {
        QTest::addColumn<QString>("variables");
        QTest::newRow("environment") << "environment:\n  V: old # a note\n  KEPT: 1\n";
        QTest::newRow("params") << "params: {KEPT: 1}\n";
        QTest::newRow("alias") << "base: &base {V: old, KEPT: 1}\nenvironment: *base\n";
    }
    void passesValuesAsTyped() {
        QFETCH(QString, variables);
        QStringList values;
        for (const QJsonObject& spec : specsOf(
                 kStart + variables +
                 "launch: {sweep: {V: [3e-4, 010, no, true, 'true', ~, 'null', 'a, b: #c', ' ', \"x\\ny\", 学]}}")) {
            values.append(spec["environment"]["V"].toString());
            // A clone of the job launches just that job.
            const std::vector<QJsonObject> again = specsOf(spec["config"].toString());
            QCOMPARE(again.size(), 1U);
            QCOMPARE(spelled(again[0], {"environment"}), spelled(spec, {"environment"}));
            QCOMPARE(spec["environment"]["KEPT"].toString(), "1");
        }
        QCOMPARE(values.join(u'|'), "3e-4|010|no|True|true||null|a, b: #c| |x\ny|学");
    }

    void followsAbejasImagesToTheirNewOwner() {
        for (const auto& [image, wanted] : {std::pair("abeja-inc/all-gpu:19.04", "abeja/all-gpu:19.04"),
                                            {"example.org/abeja-inc/all", "example.org/abeja-inc/all"}})
            QCOMPARE(specsOf(QString(kStart).replace("none", image)).at(0)["image"].toString(), wanted);
        QCOMPARE(specsOf(QString(kStart) + "instance_type: gpu:b-4\n").at(0)["gpus"].toInt(), 4);
    }

    void submitsBatchAiJob() {
        const QJsonObject spec = specsOf(BatchAiImport::of(kBatchAiJob, "mnist").yaml).at(0);
        QCOMPARE(spelled(spec, {"id", "nodes", "gpus", "toolkit", "config_file", "arguments"}),
                 "['mnist-tok',2,'all','cntk','net.cntk','dir=$AZ_BATCHAI_INPUT_DATA']");
        QCOMPARE(spelled(spec, {"inputs", "outputs", "stdout_dir"}),
                 "[{'DATA':'$AZ_BATCHAI_MOUNT_ROOT/mnist'},{'MODEL':'/share/$SIGNALBOX_JOB_ID/models'},"
                 "'$AZ_BATCHAI_MOUNT_ROOT/out']");
    }

    void makesIdsThatSuitAnyFolder() {
        QCOMPARE(jobIdFor("../My U-Net (v2) ", "tok"), "my-u-net-v2-tok");
        QCOMPARE(jobIdFor("学習", "tok"), "job-tok");
        QCOMPARE(jobIdFor(QString(500, u'a'), "tok").size(), 44);
        QCOMPARE(jobIdFor(newLaunchToken(), "tok").size(), 10);
    }
};

SIGNALBOX_TEST(JobSpecsTest);

} // namespace signalbox::testing

#include "job_specs_test.moc"
