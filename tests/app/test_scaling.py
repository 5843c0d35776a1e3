"""Showing and scaling nodes: of a real Slurm cluster, and of a single machine, both behind SSH."""

import shutil

from jobs import WAITS, RemoteJobTest
from needs import servers
from program import ROOT, ProgramTest


class ProfileTest(ProgramTest):
    def test_the_fields_are_saved_listed_and_cleared(self):
        self.signalbox("host", "add", "box", "gpu", "--region", "eu-west", "--price", "2,50 €",
                       "--start-command", "up 'a b'", "--stop-command", "down")
        self.assertRegex(self.signalbox("host", "list").stdout, "auto +eu-west · 2,50 € per hour · starts and stops\n")
        self.signalbox("host", "set", "box", "--price=", "--region=us")
        box = self.json("host", "list")[1]
        self.assertEqual([box[key] for key in ("region", "hourly_price", "start_command", "stop_command")],
                         ["us", "", "up 'a b'", "down"])

    def test_stored_profiles_open_with_and_without_them(self):
        file = self.write("home/.config/signalbox/hosts.json", "")
        for fixture, expected in ("hosts-v1.json", ["", ""]), ("hosts-v1-scaling.json", ["$2.50", "cloud stop box"]):
            shutil.copy(ROOT / "tests/fixtures" / fixture, file)
            profile = self.json("host", "list")[1]
            self.assertEqual([profile["hourly_price"], profile["stop_command"]], expected)

    def test_what_makes_no_sense_is_refused(self):
        commands = "--start-command=a", "--stop-command=b"
        for options, text in (*(([f"--price={price}"], "is a number") for price in ("-1", "nan", "1e3", "$1 USD")),
                              (["--price=1,250"], "decimals or thousands"), (commands[:1], "Give both"),
                              ([*commands, "--scheduler=slurm"], "without a scheduler")):
            with self.subTest(options):
                self.assertIn(text, self.signalbox("host", "add", "box", "gpu", *options, status=1).stderr)
        for arguments in [], ["x"], ["1.5"], ["--", "-1"], ["0", "--after-jobs"]:
            self.signalbox("host", "scale", "local", *arguments, status=2)
        self.assertIn("cannot be scaled", self.signalbox("host", "scale", "local", "0", status=1).stderr)
        self.assertIn("no host with this name", self.signalbox("host", "scale", "none", "0", status=1).stderr)


class ScalingTest(RemoteJobTest):
    def scale(self, *arguments, status=0):
        result = self.signalbox("host", "scale", "box", *arguments, status=status)
        return result.stderr if status else result.stdout

    def states(self):
        return {node["name"]: node["state"] for node in self.json("host", "nodes", "box")["nodes"]}


class ClusterTest(ScalingTest):
    @classmethod
    def setUpClass(cls):
        cls.slurm = cls.start_server(servers.slurm(*cls.options))
        super().setUpClass(cls.slurm.sshd_line.replace("slurm.conf", cls.config))

    def setUp(self):
        super().setUp()
        self.signalbox("host", "set", "box", "--scheduler=slurm", "--price=2 USD")

    def sbatch(self, *options):
        return self.slurm.run("sbatch", "--parsable", "--partition=burst", "--job-name=theirs", "--output=/dev/null",
                              "--wrap=sleep 600", *options)

    def running(self):
        return sorted(self.slurm.run("squeue", "--noheader", "--states=RUNNING", "--format=%i").split())


class AdministratorTest(ClusterTest):
    # That PrivateData hides cloud nodes that are off.
    config, options = "admin.conf", ("admin", "SuspendTime=600", "PrivateData=usage")

    def test_only_the_confirmed_jobs_are_cancelled_on_the_way_to_zero(self):
        self.assertEqual(self.states(), {"c1": "off", "n1": "idle", "n2": "idle"})
        self.assertIn("already at 0 node", self.scale("0"))
        self.assertRegex(self.scale("1"), "starting c1.\n.*stops a node that has been idle for 10 min")
        self.wait_for(lambda: self.states()["c1"] == "idle")
        cost = self.json("host", "nodes", "box")["cost"]
        self.assertEqual([cost[key] for key in ("currency", "per_hour", "idle")], ["USD", 2, ["c1"]])
        self.assertIn("sitting idle for", self.signalbox("host", "nodes", "box").stderr)

        elsewhere, array = self.sbatch("--partition=gpu"), self.sbatch("--array=1-2")
        first, second = f"{array}_1", f"{array}_2"
        self.wait_for(lambda: len(self.running()) == 3)
        self.assertRegex(self.scale("0", status=1), rf"Job {first} · theirs · \S+ · c1\n")
        self.assertIn(f"Job {second}", self.scale("0", "--end-jobs", first, status=1))
        self.assertEqual(self.states()["c1"], "busy")
        self.assertIn("after the end of 2 job", self.scale("0", "--after-jobs"))
        self.assertEqual((self.states()["c1"], len(self.running())), ("finishing", 3))
        self.assertIn("must finish powering down", self.scale("1", status=1))
        self.assertIn("Cancelled 2 job", self.scale("0", "--end-jobs", f"{first},{second},{elsewhere}"))
        self.wait_for(lambda: self.states()["c1"] in ("stopping", "off"))
        self.assertEqual(self.running(), [elsewhere])


class OrdinaryUserTest(ClusterTest):
    config, options = "slurm.conf", ("SuspendTime=600",)

    def test_a_refusal_says_what_to_ask_for_and_ends_no_job(self):
        self.assertRegex(self.scale("1", status=1), "only its administrators.*sacctmgr modify user testbed set")
        self.assertEqual(self.states()["c1"], "off")
        self.submit(self.project(WAITS), "--partition", "burst")
        [slurm_id] = self.wait_for(lambda: self.slurm.run("squeue", "-h", "-tCF,R", "-o%i").split())
        self.assertIn("only its administrators", self.scale("0", "--end-jobs", slurm_id, status=1))
        self.assertIn(self.slurm.run("squeue", "-h", "-o%T"), ("CONFIGURING", "RUNNING"))


class MachineTest(ScalingTest):
    def setUp(self):
        super().setUp()
        self.stopped = self.folder / "stopped"
        self.signalbox("host", "set", "box", "--start-command", f"{self.link.script} up {self.link.folder}",
                       "--stop-command", f"touch {self.stopped}; {self.link.script} cut {self.link.folder}")

    def test_it_is_stopped_only_when_all_its_work_is_named(self):
        self.assertEqual(self.states(), {"box": "idle"})
        [job] = self.submit(self.project(WAITS))
        self.wait_until_it_began(job)
        self.add_gpus(1).compute(0)
        ours, theirs = self.json("host", "nodes", "box")["jobs"]
        self.assertEqual((ours["id"], ours["name"], theirs["kind"]), (job, "test", "process"))
        self.assertIn(f"--end-jobs {job},{theirs['id']} ", self.scale("0", "--end-jobs", job, status=1))
        self.assertFalse(self.stopped.exists())
        self.scale("0", "--end-jobs", f"{job},{theirs['id']}")
        self.stopped.unlink()
        self.assertIn("cannot be asked", self.scale("0", status=1))
        self.assertFalse(self.stopped.exists())
        self.assertIn("0 or 1", self.scale("2", status=1))
        self.assertEqual(self.scale("1"), "box is on.\n")
        self.assertEqual(self.states(), {"box": "busy"})

    def test_a_command_that_fails_is_quoted(self):
        self.signalbox("host", "set", "box", "--start-command", "echo AccessDenied >&2; exit 3",
                       "--stop-command", "false; true")
        self.assertRegex(self.scale("1", status=1), "exit code 3: AccessDenied.*ask its administrator")
        self.assertIn("may still be on", self.scale("0", status=1))
