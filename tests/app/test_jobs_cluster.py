"""Jobs on a real Slurm cluster and in real Podman, behind SSH."""

import subprocess

from jobs import RemoteJobTest
from needs import servers


class SlurmTest(RemoteJobTest):
    @classmethod
    def setUpClass(cls):
        cls.slurm = cls.start_server(servers.slurm())
        super().setUpClass(cls.slurm.sshd_line)

    def setUp(self):
        super().setUp()
        self.signalbox("host", "set", "box", "--scheduler", "slurm")

    def test_two_nodes_wait_with_slurms_reason_behind_a_job_from_elsewhere(self):
        other = subprocess.run(
            ["ssh", "-F", self.ssh_config, "testbed", "sbatch --parsable --job-name=by-hand --gres=gpu:2 "
             "--wrap='echo from elsewhere; exec sleep 600'"], check=True, capture_output=True, text=True,
            stdin=subprocess.DEVNULL).stdout.strip()
        self.wait_for(lambda: [path.read_text() for path in self.home.glob("slurm-*.out")] == ["from elsewhere\n"])
        file = self.project("echo $SLURMD_NODENAME $CUDA_VISIBLE_DEVICES", launch={"toolkit": "custom"})
        options = "--nodes", "2", "--gpus", "2", "--time-limit", "5m"
        plan = self.plan(file, *options)
        for text in "Slurm · gpu · 1 of 2 node", "--nodes=2", "--gres=gpu:2", "--time=5", " --chdir=… ":
            self.assertIn(text, plan)
        [job] = self.submit(file, *options)
        self.wait_for(lambda: "(Resources)" in self.jobs()[job]["reason"])
        self.assertEqual({name: (listed["name"], listed["state"], listed["by_signalbox"])
                          for name, listed in self.jobs().items()},
                         {other: ("by-hand", "running", False), job: ("test", "queued", True)})
        self.assertEqual(self.output(other), "from elsewhere\n")
        self.assertIn("did not launch", self.signalbox("job", "relaunch", other, status=1).stderr)
        self.signalbox("job", "cancel", other)
        self.assertCountEqual(self.succeeded(job).splitlines(), ["n1 0,1", "n2 0,1"])
        self.assertEqual(self.jobs()[other]["state"], "cancelled")

    def test_refusals_leave_nothing(self):
        self.assertIn("the job asks for 3, and the cluster has 2", self.refusal(self.project("true"), "--nodes", "3"))
        self.assertIn("no partition “none”. It has burst, gpu", self.refusal("project", "--partition", "none"))
        self.assertRegex(self.refusal(self.project("true", launch={"slurm": {"constraint": "none"}})),
                         "Slurm refused the job: .*Invalid feature")
        self.assertEqual([job for job in self.jobs().values() if job["by_signalbox"]], [])
        self.assertFalse((self.home / "signalbox").exists())


class PodmanTest(RemoteJobTest):
    def test_a_handler_runs_in_its_image(self):
        podman = self.start_server(servers.podman())
        (self.bin / "podman").symlink_to(podman.program)
        train = ("import os\ndef handler(context):\n    print(open('/etc/image').read().strip(), context.datasets)\n"
                 "    open(os.environ['SIGNALBOX_RESULT_DIR'] + '/model', 'w').close()")
        file = self.project(files={"train.py": train}, datasets={"a": "01"}, image=podman.IMAGE)
        self.assertRegex(self.refusal(file), r"Choose a runtime in the host’s profile \(it has .*podman")
        self.signalbox("host", "set", "box", "--runtime", "podman")
        [job] = self.signalbox("job", "submit", file, "--host", "box").stdout.split()
        self.assertEqual(self.succeeded(job), "testbed {'a': '01'}\n")
        self.assertEqual((self.folder_of(job) / "result/model").stat().st_uid, self.home.stat().st_uid)
