#include "core/config/batch_ai.h"
#include "core/config/config_source.h"
#include "core/config/template_project.h"
#include "core/config/upload_summary.h"
#include "core/host/local_host.h"
#include "tests/core/config/spelled_problems.h"
#include "tests/core/test_paths.h"
#include "tests/support/log_folder.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTest>

namespace signalbox::testing {
namespace {

constexpr const char* kHandler = "def handler(context):\n    pass\n";

Problems problemsOf(const QString& path) {
    LocalHost host;
    return ConfigSource::read(host, path.toStdString(), {}).value().check(host, {}).value();
}

Project scanned(const LogFolder& folder, const QStringList& ignores = {}) {
    LocalHost host;
    return Project::scan(host, {folder.path().toStdString(), ignores, {}}, {}).value();
}

/// A job that runs a command, with further properties.
QString jobWith(const QString& properties) {
    return R"({"properties": {"customToolkitSettings": {"commandLine": "run"},)" + (u'\n' + properties) + "}}";
}

} // namespace

/// Files in their folders: projects, Batch AI jobs and the template.
class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void judgesSamples_data() {
        QTest::addColumn<QString>("expected");
        QTest::newRow("samples-chainer-d528f4f") << "2:10 no-project note";
        QTest::newRow("readme-object-detection-template") << "2:10 no-project note";
        QTest::newRow("cli-init-template") << "1:1 missing-key|1:1 missing-key";
        QTest::newRow("readme-segnet") << "1:7 wrong-type|2:10 no-project note|7:1 deprecated-params warning";
        QTest::newRow("readme-ssd") << "1:7 wrong-type|2:10 no-project note|8:1 deprecated-params warning";
    }
    void judgesSamples() {
        const QString path = QString("%1/training-yaml/%2.yaml").arg(samplesFolder(), QTest::currentDataTag());
        if (!QFile::exists(path))
            QSKIP("There are no real files to read. The CMake option SIGNALBOX_SAMPLES names their folder.");
        QTEST(spelled(problemsOf(path)), "expected");
    }

    void importsSamples_data() {
        QTest::addColumn<QString>("expected");
        QTest::addColumn<bool>("mounts");
        QTest::newRow("cntk-brainscript") << "cntk 1+0 microsoft/cntk, 2 in, 1 out" << false;
        QTest::newRow("custom-mpi-scoring") << "mpi 2+0 tensorflow/tensorflow, 3 in, 1 out" << true;
        QTest::newRow("horovod-tensorflow") << "mpi 2+0 tensorflow/tensorflow, 0 in, 0 out" << true;
        QTest::newRow("pytorch-gloo") << "pytorch 2+0 pytorch/pytorch, 0 in, 0 out" << true;
        QTest::newRow("tensorflow-distributed") << "tensorflow 2+1 tensorflow/tensorflow, 0 in, 2 out" << true;
    }
    void importsSamples() {
        QFETCH(bool, mounts);
        const QString path = QString("%1/batchai/%2/job.json").arg(samplesFolder(), QTest::currentDataTag());
        if (!QFile::exists(path))
            QSKIP("There are no real jobs to read. The CMake option SIGNALBOX_SAMPLES names their folder.");
        LocalHost host;
        const ConfigSource source = ConfigSource::read(host, path.toStdString(), {}).value();
        QCOMPARE(spelled(source.problems).section(u' ', 1), mounts ? "not-imported warning" : "");
        QCOMPARE(source.yaml.startsWith("# “mountVolumes”"), mounts);
        const Checked file = checked(source.yaml);
        QCOMPARE(spelled(file.problems), "");
        const Training& job = file.training;
        QCOMPARE(job.name, QTest::currentDataTag());
        QCOMPARE(job.gpus, Training::kAllGpus);
        QTEST(QString("%1 %2+%3 %4, %5 in, %6 out")
                  .arg(job.toolkit)
                  .arg(job.nodes)
                  .arg(job.parameterServers)
                  .arg(job.image.section(u':', 0, 0))
                  .arg(job.inputs.size())
                  .arg(job.outputs.size()),
              "expected");
        const QString json = source.file->text();
        const auto holds = [&](const char* key, const QString& value) {
            return value.isEmpty() ? !json.contains(key) : json.contains(key + ("\": \"" + value) + u'"');
        };
        QVERIFY(holds("image", job.image) && holds("PathPrefix", job.stdoutDir));
        QVERIFY(holds("configFilePath", job.configFile) && holds("ommandLineArgs", job.arguments));
        QVERIFY(holds("ServerCommandLineArgs", job.parameterServerArguments));
        QVERIFY(job.command.isEmpty() || holds("commandLine", job.command) ||
                holds("ScriptFilePath", job.command.mid(qsizetype(qstrlen("python ")))));
        QVERIFY(!json.contains("jobPreparation") || holds("commandLine", job.prepare));
    }

    void importsEveryProperty() {
        const BatchAiImport job = BatchAiImport::of(R"({"name": "7", "properties": {"NodeCount":2, "priority": -5,
	"experimentName": "a\/b \ud83d\ude00", "constraints": {"maxWallClockTime": "P1DT2H30M"},
	"environmentVariables": [{"name": "A", "value": "true"}, {"name": "B", "value": null}],
	"tensorFlowSettings": {"pythonScriptFilePath": "$X/a b.py", "pythonInterpreterPath": "py3", "workerCount": 2,
	  "masterCommandLineArgs": "-a", "parameterServerCount": 1, "parameterServerCommandLineArgs": "-b"},
	"jobPreparation": {"commandLine": "a\nb"}, "stdOutErrPathPrefix": "/logs",
	"containerSettings": {"imageSourceRegistry": {"image": "a/b:1"}}, "inputDirectories": [{"id": "I", "path": "/i"}],
	"outputDirectories": [{"id": "O", "pathPrefix": "/o", "pathSuffix": "m"}]}})",
                                                    "unused");
        QCOMPARE(spelled(job.problems), "");
        QCOMPARE(job.yaml, R"(name: "7"
image: a/b:1
environment:
  A: "true"
  B: ""
launch:
  experiment: a/b 😀
  nodes: 2
  gpus: all
  priority: low
  time_limit: 1d2h30m
  toolkit: tensorflow
  command: py3 "$X/a b.py"
  arguments: -a
  parameter_servers: 1
  parameter_server_arguments: -b
  prepare: "a\nb"
  inputs:
    I: /i
  outputs:
    O: /o/$SIGNALBOX_JOB_ID/m
  stdout_dir: /logs
)");
    }

    void saysWhatIsWrongWithAJob_data() {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("expected");
        QTest::newRow("unknown") << jobWith(R"("a": "\ud83d\ude00", "b": 1)")
                                 << "2:1 not-imported warning|2:22 not-imported warning";
        QTest::newRow("unknown inside") << jobWith(R"("constraints": {"a": 1})") << "2:17 not-imported warning";
        QTest::newRow("wrong shape") << jobWith(R"("nodeCount": [1])") << "2:1 not-imported warning";
        QTest::newRow("wrong value") << jobWith(R"("nodeCount": 0)") << "2:14 invalid-value";
        QTest::newRow("wrong priority") << jobWith(R"("priority": "soon")") << "2:13 invalid-value";
        QTest::newRow("extra comma") << jobWith("") << "2:1 syntax";
        QTest::newRow("no properties") << "[]"
                                       << "1:1 not-a-job";
        QTest::newRow("no program") << R"({"properties": {}})"
                                    << "1:2 nothing-to-run";
        QTest::newRow("blank program") << R"({"properties": {"cntkSettings": {"pythonScriptFilePath": ""}}})"
                                       << "1:2 nothing-to-run";
    }
    void saysWhatIsWrongWithAJob() {
        QFETCH(QString, json);
        QTEST(spelled(BatchAiImport::of(json, "job").problems), "expected");
    }

    void checksHandler_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("fixed");
        const auto row = [](const char* text, const char* expected, const char* fixed = nullptr) {
            const QString head = "name: a\nimage: none\nhandler: ";
            QTest::newRow(QByteArray(text).simplified())
                << head + text << expected << (fixed ? head + fixed : QString());
        };
        row("src.train:handler", "");
        row("src.train", "");
        row("package:handler", "");
        row("package", "");
        row("linked.train:handler", "");
        row("star:anything", "");
        row("missing:handler", "3:10 module-not-found");
        row("src.trian:handler", "3:10 module-not-found", "src.train:handler");
        row("src.train.handler", "3:10 module-not-found", "src.train:handler");
        row("'src.train:handlr'", "3:21 function-not-found warning", "'src.train:handler'");
        row("src.train\nignores: [a, src/]", "4:14 handler-ignored", "src.train\nignores: [a]");
        row("src.train\nignores:\n- '*.py'\n", "5:3 handler-ignored", "src.train\nignores:\n");
    }
    void checksHandler() {
        QFETCH(QString, text);
        LogFolder folder;
        folder.write("src/train.py", kHandler);
        folder.write("package/__init__.py", "from .a import b as handler\n");
        folder.write("package/__main__.py", "");
        folder.write("star.py", "from a import *\n");
        folder.link("linked", "src");
        folder.write("training.yaml", text.toStdString());
        const Problems problems = problemsOf(folder.path());
        QTEST(spelled(problems), "expected");
        QTEST(afterFirstFix(text, problems), "fixed");
    }

    void readsPythonWithoutRunningIt() {
        for (const char* source :
             {"async def handler(c): pass", "@a\ndef handler(\n  c,\n):\n  pass", "handler = wrap(f)", "handler: T = f",
              "a, handler = b", "class handler: pass", "\uFEFFdef handler(c):\r\n  pass",
              "import a\rdef handler(c):\r  pass", "from a import (b,\n  handler)", "if a:\n  def handler(c): pass",
              "try:\n  import a as handler\nexcept E: pass", "a = '''\\''''\nhandler = 1", "def __getattr__(n): pass"})
            QVERIFY2(PythonModule::read(source).mayDefine("handler"), source);
        for (const char* source :
             {"# def handler(c): pass", "'''\ndef handler(c): pass\n'''", "class A:\n  def handler(s): pass",
              "def a():\n\n  handler = 1", "a.handler = 1", "a(handler=1)", "def handler2(c): pass"})
            QVERIFY2(!PythonModule::read(source).mayDefine("handler"), source);
    }

    void suggestsHandlers() {
        LogFolder folder;
        folder.write("a/b.py", kHandler);
        folder.write("train.py", "def fit(ctx, n=(1, 2)): pass\ndef two(context, b): pass\ndef handler(c): pass\n");
        folder.write("script.py", "if __name__ == '__main__':\n  pass\n");
        folder.write(".venv/c.py", kHandler);
        QCOMPARE(scanned(folder).handlers(), QStringList({"train:handler", "a.b:handler", "train:fit", "script"}));
    }

    void matchesIgnores() {
        const auto leaves = [](const QString& entry, const char* path) { return Ignores({entry}).leaveOut(path); };
        QVERIFY(leaves("data", "data/a") && leaves("./data/", "data") && leaves("/data//raw", "data/raw/a"));
        QVERIFY(!leaves("data", "database") && !leaves("data", "src/data") && !leaves("", "a") && !leaves(".", "a"));
        QVERIFY(leaves("*.pyc", "a/b.pyc") && leaves("**/cache", "cache/a") && leaves("a/**/c?", "a/b/b/c1/d"));
        QVERIFY(!leaves("a/*.c", "a/b/c.c") && !leaves("./*.c", "a/b.c") && leaves("a[1]", "a[1]"));
        const QString entry = Ignores::entryFor("a*[1]");
        QVERIFY(leaves(entry, "a*[1]") && !leaves(entry, "ab1") && !leaves(entry, "b/a*[1]"));
    }

    void scansWhatWouldBeSent() {
        LogFolder folder;
        for (const char* name : {"a.py", "src/b.py", "src/b.pyc", "data/raw/c", "data/d", ".git/HEAD"})
            folder.write(name, "123");
        folder.link("loop", ".");
        const Project project = scanned(folder, {"data/raw", "*.pyc"});
        QStringList paths;
        for (const Project::File& file : project.files)
            paths.append(QString::fromStdString(file.path));
        QCOMPARE(paths.join(u' '), "a.py data/d loop src/b.py");
        QCOMPARE(project.bytes(), 9);
        QCOMPARE(project.ignored, 2);
        LocalHost host;
        QVERIFY(!Project::scan(host, {folder.path("missing").toStdString(), {}, {}}, {}));
    }

    void flagsSecretsAndBulk() {
        LogFolder folder;
        for (const char* name :
             {".env", ".env.example", "a/id_rsa", "a/id_rsa.pub", "data/a", "data/b", "src/a.py", "src/weights/w"})
            folder.write(name, "1");
        folder.write("deploy", "-----BEGIN OPENSSH PRIVATE KEY-----\n" + std::string(100, 'a'));
        folder.write("ca.pem", "-----BEGIN CERTIFICATE-----\n" + std::string(100, 'a'));
        QVERIFY(QFile::resize(folder.path("data/a"), 2 * UploadSummary::kLargeBytes));
        QVERIFY(QFile::resize(folder.path("src/weights/w"), UploadSummary::kLargeBytes));
        const Project project = scanned(folder);
        const UploadSummary summary = UploadSummary::of(project);
        QCOMPARE(summary.root.bytes, project.bytes());
        QCOMPARE(summary.root.files, 10);
        QCOMPARE(summary.root.children.front().path, "data");
        QStringList flags;
        QStringList ignores;
        for (const UploadSummary::Flag& flag : summary.flags) {
            flags.append((flag.kind == UploadSummary::Flag::Kind::Secret ? "secret " : "large ") + flag.path);
            ignores.append(Ignores::entryFor(flag.path));
        }
        QCOMPARE(flags.join(u'|'), "secret .env|secret a/id_rsa|secret deploy|large data|large src/weights");
        QVERIFY(UploadSummary::of(scanned(folder, ignores)).flags.empty());
    }

    void writesValidTemplateAndReplacesNothing() {
        LogFolder folder;
        LocalHost host;
        const auto write = [&](const char* name) { return writeTemplate(host, folder.path(name).toStdString(), {}); };
        QCOMPARE(write("new/2024").value().size(), 2U);
        QCOMPARE(spelled(problemsOf(folder.path("new/2024"))), "");
        QCOMPARE(checked(folder.read("new/2024/training.yaml")).training.name, "2024");
        QVERIFY(!write("new/2024"));

        for (const auto& [source, handler] :
             {std::pair("def fit(context): pass", "train:fit"), {"print(1)", "train"}}) {
            folder.write("own/train.py", source);
            QCOMPARE(write("own").value().size(), 1U);
            QCOMPARE(folder.read("own/train.py"), source);
            QCOMPARE(spelled(problemsOf(folder.path("own"))), "");
            QCOMPARE(checked(folder.read("own/training.yaml")).training.handler, handler);
            folder.remove("own");
        }
    }
};

SIGNALBOX_TEST(ProjectTest);

} // namespace signalbox::testing

#include "project_test.moc"
