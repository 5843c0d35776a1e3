#include "tests/ui/hosts/remote_window.h"

#include "core/workspace/clusters.h"
#include "tests/support/slurm_testbed.h"
#include "tests/ui/jobs/jobs_window.h"
#include "ui/hosts/cluster_banner.h"
#include "ui/hosts/cluster_panel.h"
#include "ui/hosts/cluster_question.h"
#include "ui/widgets/pill.h"

#include <QLabel>

namespace signalbox::testing {

/// Scaling a real Slurm cluster and a single machine, both behind SSH, from the Hosts page.
class ScalingTest : public QObject {
    Q_OBJECT

    static QString states(RemoteWindow& ui) {
        QStringList words;
        for (const Pill* pill : ui.find<ClusterPanel>().findChildren<Pill*>()) {
            if (pill->isVisible())
                words.append(pill->text());
        }
        return words.join(u", ");
    }

    static QString text(RemoteWindow& ui, const QString& label) { return ui.find<QLabel>(label).text(); }

    /// Empty until the question is asked.
    static QString inTheWay(RemoteWindow& ui) {
        const auto* list = ui.window().findChild<QPlainTextEdit*>("jobsInTheWay");
        return list ? list->toPlainText() : QString();
    }

    static void choose(RemoteWindow& ui, const QString& button) {
        ui.find<QPushButton>(button).click();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private slots:
    void takesTheCloudNodeUpAndBackToZero() {
        const SlurmTestbed cluster({"admin", "SuspendTime=600", "SuspendTimeout=1"});
        REQUIRE_TESTBED(cluster);
        const SshTestbed login({cluster.sshdLine()});
        REQUIRE_TESTBED(login);
        const LogFolder state;
        RemoteWindow ui(state);
        ui.workspace().clusters().setIdlePatience({});
        Profile profile = SshTestbed::profile("testbed");
        profile.scheduler = "slurm";
        profile.hourlyPrice = "$2.50";
        ui.add(profile);
        ui.trigger("showHosts");
        ui.clickHost("testbed");
        AWAIT_EQUAL(states(ui), "Idle, Off");
        QVERIFY(text(ui, "nodeSummary").startsWith("0 of 1 scalable node"));
        QCOMPARE(text(ui, "nodeCost"), "No paid node is on.");
        const auto& warning = ui.find<ClusterBanner>();
        QVERIFY(!warning.isVisible());

        ui.type("nodeTarget", "2\r");
        AWAIT(text(ui, "scalingProblem").startsWith("At most 1 node"));
        ui.type("nodeTarget", "1\r");
        AWAIT_EQUAL(states(ui), "Idle");
        QVERIFY(text(ui, "nodeCost").startsWith("$2.50 per hour for 1 paid node"));
        ui.trigger("showMetrics");
        QVERIFY(warning.isVisible());
        QVERIFY(warning.messages().value(0).startsWith("testbed has had 1 paid node"));

        const QString job = cluster.run({"sbatch", "--parsable", "--partition=burst", "--job-name=<b>theirs",
                                         "--output=/dev/null", "--wrap=sleep 600"});
        const auto jobState = [&] { return cluster.run({"squeue", "-h", "-tall", "-o%T", "-j" + job}); };
        AWAIT_EQUAL(jobState(), "RUNNING");
        emit ui.find<ClusterBanner>().actionTriggered();
        AWAIT_EQUAL(states(ui), "Busy, Idle");
        QVERIFY(!warning.isVisible());

        ui.trigger("scaleToZero");
        AWAIT(inTheWay(ui).startsWith("Job " + job + " · <b>theirs · "));
        QTest::keyClick(&ui.find<ClusterQuestion>(), Qt::Key_Return);
        AWAIT(inTheWay(ui).isEmpty());
        QCOMPARE(cluster.run({"sinfo", "-h", "-pburst", "-o%t"}), "mix");

        ui.trigger("scaleToZero");
        AWAIT(!inTheWay(ui).isEmpty());
        choose(ui, "waitForJobs");
        AWAIT_EQUAL(states(ui), "Idle, Finishing jobs");
        QCOMPARE(jobState(), "RUNNING");

        ui.trigger("scaleToZero");
        AWAIT(!inTheWay(ui).isEmpty());
        choose(ui, "endJobs");
        AWAIT_EQUAL(states(ui), "Idle, Off");
        QCOMPARE(jobState(), "CANCELLED");
        QCOMPARE(text(ui, "nodeCost"), "No paid node is on.");
    }

    void startsAndStopsAMachineWithTheUsersCommands() {
        SshTestbed box;
        REQUIRE_TESTBED(box);
        box.startProxy();
        box.proxy("cut");
        const LogFolder state;
        RemoteWindow ui(state);
        ui.workspace().clusters().setIdlePatience({});
        ui.trigger("addHost");
        const auto link = [&](const QString& verb) {
            return SIGNALBOX_TESTBED "/proxy.sh " + verb + u' ' + QDir::cleanPath(box.path("../link"));
        };
        ui.type("address", box.profileViaProxy("testbed").address);
        ui.type("region", "eu-west");
        ui.type("hourlyPrice", "1,20 EUR");
        ui.type("startCommand", link("up") + u'\r');
        AWAIT(text(ui, "problem").endsWith("Give both a start and a stop command, or neither."));
        ui.type("stopCommand", link("cut") + u'\r');
        AWAIT_EQUAL(states(ui), "Unknown");
        QCOMPARE(ui.hosts().profiles().all().back().region, "eu-west");

        ui.trigger("stopMachine");
        AWAIT(inTheWay(ui).startsWith("The machine cannot be asked"));
        choose(ui, "endJobs");
        AWAIT_EQUAL(states(ui), "Off");
        ui.trigger("startMachine");
        AWAIT_EQUAL(states(ui), "Idle");
        QVERIFY(ui.find<ClusterBanner>().messages().value(0).endsWith("at 1.20 EUR per hour."));
        ui.trigger("stopMachine");
        AWAIT_EQUAL(states(ui), "Off");
        AWAIT(!ui.find<ClusterBanner>().isVisible());
    }
};

SIGNALBOX_TEST(ScalingTest);

} // namespace signalbox::testing

#include "scaling_test.moc"
