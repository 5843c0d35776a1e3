#include "tests/ui/jobs/jobs_window.h"

#include "tests/support/slurm_testbed.h"
#include "tests/support/ssh_testbed.h"
#include "ui/widgets/status_cards.h"

#include <QDirIterator>
#include <QProcess>

namespace signalbox::testing {
namespace {

constexpr const char* kYaml = "name: net\nhandler: train:handler\nimage: none\n";

/// It starts a worker, logs 3 points, waits for the file ~/go, and logs 2 more.
constexpr const char* kGatedHandler = R"(import os, subprocess, time

def handler(context):
    worker = subprocess.Popen(["sleep", "600"], start_new_session=True)
    print("worker", worker.pid, "on", os.environ["CUDA_VISIBLE_DEVICES"])
    with open(os.environ["SIGNALBOX_LOG_DIR"] + "/metrics.csv", "w", buffering=1) as log:
        log.write("step,loss\n1,9\n2,8\n3,7\n")
        while not os.path.exists(os.path.expanduser("~/go")):
            time.sleep(0.05)
        log.write("4,6\n5,0.5\n")
    worker.kill()
)";

} // namespace

/// From the launch panel to a job on a real SSH host.
class LaunchingTest : public QObject {
    Q_OBJECT

    /// Two, of which a colleague holds the second.
    static int addGpus(const SshTestbed& node) {
        return QProcess::execute("python3", {"-Bc",
                                             "import pathlib, sys; sys.path.insert(0, sys.argv[1]); import gpus; "
                                             "gpus.Gpus(pathlib.Path(sys.argv[2]), 2).compute(1)",
                                             SIGNALBOX_TESTBED, node.bin()});
    }

    static void letJobsFinish(const SshTestbed& node) {
        QVERIFY(QFile(node.home() + "/go").open(QIODevice::WriteOnly));
    }

    static QString shell(JobsWindow& ui, const QString& host, const QString& line) {
        const auto done = ui.hosts().monitor(host).host()->run({{"sh", "-c", line.toStdString()}}, {});
        return done ? QString::fromStdString(done->out).trimmed() : done.error().message();
    }

    static size_t lossPoints(JobsWindow& ui) {
        size_t count = 0;
        for (const RunItem& item : ui.workspace().runs().items()) {
            if (const SeriesPtr loss = item.run->find("loss"))
                count += loss->size();
        }
        return count;
    }

private slots:
    void runsASweepThatOutlivesTheWindow() {
        const SshTestbed node;
        REQUIRE_TESTBED(node);
        QCOMPARE(addGpus(node), 0);
        ConfigFolders folders(kYaml + std::string("launch:\n  sweep: {SEED: [1, 2, 3]}\n"));
        folders.project.write("train.py", kGatedHandler);
        {
            JobsWindow ui(folders);
            ui.add(SshTestbed::profile("testbed"));
            ui.chooseHost("testbed");
            AWAIT(ui.canLaunch());
            QCOMPARE(ui.find<StatusCards>("launchHosts").cards().back().detail, "2 × H100 80GB HBM3 · 1 free");
            QCOMPARE(ui.planned("3 jobs"), "SEED=1\nSEED=2\nSEED=3");
            QCOMPARE(ui.planned("Hardware"), "1 GPU\n2 jobs will wait for GPUs.");
            QCOMPARE(ui.find<QLabel>("launchNote").text(), "2 jobs will wait for GPUs.");
            QVERIFY(!QFile::exists(node.home() + "/signalbox"));
            for (int click = 0; click < 2; ++click)
                QTest::mouseClick(&ui.find<QPushButton>("launch"), Qt::LeftButton);
            AWAIT_EQUAL(ui.states(), "Queued Queued Running");
            ui.clickJob("Queued");
            QVERIFY(ui.explanation().startsWith("It waits for free GPUs"));
            QVERIFY(!ui.find<QAction>("showJobCharts").isEnabled());
            AWAIT_EQUAL(lossPoints(ui), 3U);
            AWAIT(ui.column(JobTable::Metric).join(u' ').contains("loss  7"));
            QCOMPARE(ui.window().page(), Page::Jobs);
        }
        letJobsFinish(node);
        const auto models = [&] {
            int count = 0;
            for (QDirIterator file(node.home(), {"metrics.csv"}, QDir::Files, QDirIterator::Subdirectories);
                 file.hasNext();)
                count += int(QFileInfo(file.next()).size() > 22);
            return count;
        };
        AWAIT_EQUAL(models(), 3);

        JobsWindow ui(folders.state);
        ui.trigger("showJobs");
        AWAIT_EQUAL(ui.states(), "Succeeded Succeeded Succeeded");
        AWAIT_EQUAL(lossPoints(ui), 15U);
        AWAIT_EQUAL(ui.column(JobTable::Metric), QStringList(3, "loss  0.5000"));
        AWAIT(ui.column(JobTable::Energy).value(0).endsWith("Wh"));
        QCOMPARE(ui.column(JobTable::Gpus), QStringList(3, "1"));
        QFile snapshot(ui.jobs().at(0).folder + "/training.yaml");
        QVERIFY(snapshot.open(QIODevice::ReadOnly));
        QCOMPARE(snapshot.readAll(), kYaml + QByteArray("environment:\n  SEED: 1\n"));
        // The first job lasted long enough for its power to be recorded, which has the colour of its run.
        AWAIT(ui.workspace().runs().items().size() > 3);
        QSet<int> colours;
        for (const RunItem& item : ui.workspace().runs().items())
            colours.insert(item.style.colour);
        QCOMPARE(colours.size(), 3);
    }

    void leadsToThePlanInALowWindow() {
        ConfigFolders folders(kYaml + std::string("launch: {gpus: 0}\n"));
        folders.project.write("train.py", kGatedHandler);
        JobsWindow ui(folders);
        ui.window().resize(960, 600);
        ui.chooseHost("This computer");
        ui.find<QPushButton>("moreLaunchSettings").click();
        auto& link = ui.find<QPushButton>("showPlan");
        const auto& plan = ui.find<QWidget>("launchPlan");
        AWAIT(ui.canLaunch() && link.isVisible() && plan.visibleRegion().isEmpty());
        link.click();
        AWAIT(plan.visibleRegion().contains(QPoint(0, 0)) && !link.isVisible());
    }

    void keepsTheKeyboardForLaunchWhileItIsDisabled() {
        ConfigFolders folders(kYaml + std::string("launch: {gpus: 0}\n"));
        folders.project.write("train.py", kGatedHandler);
        JobsWindow ui(folders);
        ui.chooseHost("This computer");
        auto& launch = ui.find<QPushButton>("launch");
        AWAIT(ui.canLaunch());
        ui.workspace().launcher().replan();
        QVERIFY(!ui.canLaunch());
        ui.find<QAction>("launchConfig").trigger();
        AWAIT(launch.hasFocus());
        ui.workspace().launcher().replan();
        QVERIFY(!launch.hasFocus() && !ui.editor().hasFocus());
        AWAIT(launch.hasFocus());
    }

    void cancelsAllOfAJobAndNothingElse() {
        SshTestbed node;
        REQUIRE_TESTBED(node);
        node.startProxy();
        ConfigFolders folders(kYaml);
        folders.project.write("train.py", kGatedHandler);
        JobsWindow ui(folders);
        const Profile profile = node.profileViaProxy("testbed");
        const QString host = ui.add(profile);
        ui.chooseHost(profile.name);
        AWAIT_EQUAL(ui.planned("Hardware"), "CPU only");
        QVERIFY(ui.launch());
        AWAIT(ui.output().startsWith("worker "));
        const QString worker = ui.output().section(u' ', 1, 1);
        const QString colleague = shell(ui, host, "setsid sleep 600 </dev/null >/dev/null 2>&1 & echo $!");
        const QString alive =
            QString("for p in %1 %2; do kill -0 $p 2>/dev/null && echo $p; done").arg(worker, colleague);
        QCOMPARE(shell(ui, host, alive), worker + u'\n' + colleague);

        node.proxy("cut");
        AWAIT_EQUAL(ui.states(), "Unknown");
        node.proxy("up");
        AWAIT_EQUAL(ui.states(), "Running");

        ui.confirm("cancelJob");
        AWAIT_EQUAL(ui.states(), "Cancelled");
        QCOMPARE(shell(ui, host, alive), colleague);
    }

    void showsWhySlurmWaits() {
        const SlurmTestbed cluster;
        REQUIRE_TESTBED(cluster);
        const SshTestbed node({cluster.sshdLine()});
        REQUIRE_TESTBED(node);
        const ConfigFolders folders(kYaml + std::string("launch:\n  toolkit: custom\n  command: echo trained\n"));
        JobsWindow ui(folders);
        ui.add(SshTestbed::profile("testbed"));
        ui.chooseHost("testbed");
        ui.type("launch.nodes", "2");
        AWAIT(ui.find<QLabel>("launchNote").text().contains("on the login node itself.\nMore than one node"));
        ui.find<QPushButton>("useSlurm").click();
        AWAIT_EQUAL(ui.planned("Hardware"), "2 nodes, each: 1 GPU");
        Profile profile = SshTestbed::profile("password");
        profile.scheduler = "slurm";
        const QString host = ui.add(profile);
        ui.chooseHost("password");
        Questions& questions = ui.hosts().questions();
        AWAIT(questions.current());
        questions.answer(questions.current().value_or(Questions::Asked()).number, Answer{node.password().toUtf8()});
        AWAIT(ui.canLaunch());
        ui.hosts().remove(ui.hosts().profiles().named("testbed")->id);
        shell(ui, host, "sbatch --nodes 2 --exclusive --job-name by-hand --wrap 'echo held; sleep 600'");

        QVERIFY(ui.launch());
        AWAIT_EQUAL(ui.states(), "Queued Running");
        AWAIT_EQUAL(ui.explanation(), "Slurm is waiting for resources to become free (Resources).");
        ui.clickJob("by-hand");
        AWAIT_EQUAL(ui.output().trimmed(), "held");
        ui.confirm("cancelJob");
        AWAIT(ui.states().contains("Succeeded"));
        QVERIFY(!questions.current());
        QVERIFY2(!folders.onDisk().contains("nodes"), "The panel changed the file");
    }

    void clonesARunThatNoJobMade() {
        ConfigFolders folders;
        folders.project.write("metrics.csv", "step,loss\n1,2\n");
        JobsWindow ui(folders.state);
        QVERIFY(ui.open(folders.project.path()));
        ui.trigger("showRuns");
        AWAIT(ui.find<QAction>("cloneRun").isEnabled());
        ui.trigger("cloneRun");
        AWAIT_EQUAL(ui.window().page(), Page::Config);
        QCOMPARE(ui.file().text(), kConfig);
        QVERIFY(ui.file().isNew() && ui.file().location().path.endsWith("/training-copy.yaml"));
    }

    void saysWhatStandsInTheWay() {
        const SshTestbed node;
        REQUIRE_TESTBED(node);
        const ConfigFolders folders("name: net\nhandler: train:handler\nimage: team/net:1\n");
        JobsWindow ui(folders);
        ui.add(SshTestbed::profile("testbed"));
        const auto note = [&] { return ui.find<QLabel>("launchNote").text(); };
        ui.chooseHost("testbed");
        AWAIT(ui.find<QPushButton>("withoutImage").isVisible());
        QVERIFY(!ui.canLaunch());
        ui.click("withoutImage");
        AWAIT(ui.canLaunch());

        ui.fill("launch.gpus", "4");
        AWAIT(note().contains("GPU"));
        QVERIFY(!ui.canLaunch());
        ui.fill("launch.gpus", "0");
        AWAIT(ui.canLaunch());

        ui.selectText("handler: train:handler");
        ui.editor().setFocus();
        ui.press(Qt::Key_Delete);
        AWAIT(note().startsWith("Fix 1 error to launch."));
        QVERIFY(!ui.canLaunch());
        QVERIFY(!QFile::exists(node.home() + "/signalbox"));
    }
};

SIGNALBOX_TEST(LaunchingTest);

} // namespace signalbox::testing

#include "launching_test.moc"
