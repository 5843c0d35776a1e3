"""Jobs in real Podman, and what Docker, Apptainer, mpirun and CNTK are told, which stand-ins take down."""

import os
import signal

from job_host import WAITS, HostTest, servers, start_server
from test_ending import SAVES

ORDINARY_USER = 61000
TRAIN = """import os
def handler(context):
    print(open("/etc/image").read().strip(), open("/etc/prepared").read().strip(), os.environ["TOKEN"])
    print(os.listdir(os.environ["SIGNALBOX_INPUT_IN"]), os.access(context.dataset_paths["d"], os.W_OK))
    print(os.path.exists(os.environ["HIDDEN"]), os.statvfs("/dev/shm").f_blocks * os.statvfs("/dev/shm").f_frsize)
    open(os.environ["SIGNALBOX_OUTPUT_M"] + "/model", "w").close()
"""


class UserTest(HostTest):
    def drop_root(self):
        """Whatever root makes belongs to root, so it would prove nothing about ownership."""
        if os.getuid() == 0:
            self.folder.chmod(0o755)
            for path in self.home, *self.home.rglob("*"):
                os.chown(path, ORDINARY_USER, ORDINARY_USER)
            self.prefix = ["setpriv", f"--reuid={ORDINARY_USER}", f"--regid={ORDINARY_USER}", "--clear-groups"]
        return self.home.stat().st_uid


class PodmanTest(UserTest):
    @classmethod
    def setUpClass(cls):
        cls.podman = start_server(cls, servers.podman())

    def setUp(self):
        super().setUp()
        self.program("podman", f'echo "$@" >>~/arguments; exec {self.podman.program} "$@"')

    def submit(self, *arguments, image=servers.Podman.IMAGE, **keys):
        return super().submit(*arguments, runtime="podman", image=image, **keys)

    def test_mounts_prepare_and_ownership(self):
        for name in "in/a", "data", "hidden":
            (self.home / name).mkdir(parents=True)
        user = self.drop_root()
        job = self.submit(handler="train:handler", files={"train.py": TRAIN}, prepare="echo prepared >/etc/prepared",
                          inputs={"IN": "~/in"}, outputs={"M": "~/out"}, dataset_paths={"d": "~/data"}, memory=1 << 30,
                          environment={"HIDDEN": f"{self.home}/hidden"}, secrets={"TOKEN": "hf_secret"})
        self.assertEqual(self.succeeded(job), f"testbed prepared hf_secret\n['a'] False\nFalse {1 << 30}\n")
        self.assertEqual((self.home / "out/model").stat().st_uid, user)
        self.assertNotIn("hf_secret", (self.home / "arguments").read_text())

    def test_cancel_gently_and_by_force(self):
        saves = self.submit("python saves.py; echo never", {"saves.py": SAVES})
        self.environment["SIGNALBOX_GRACE_SECONDS"] = "0.3"
        deaf = self.submit(f"trap '' TERM; env -i sleep 600 & {WAITS}")
        for job in saves, deaf:
            self.wait_for_output(job, "began")
            self.call("cancel", id=job["id"])
        self.assertEqual([self.finished(job)["state"] for job in (saves, deaf)], ["cancelled"] * 2)
        self.assertIn("saved", self.output(saves))
        self.assertEqual(self.podman.containers(), [])

    def test_a_killed_job_takes_its_container_along(self):
        job = self.submit(WAITS)
        self.wait_for_output(job, "began")
        for pid, command in self.processes().items():
            if "job_node.py" in command:
                os.kill(pid, signal.SIGKILL)
        self.assertEqual(self.finished(job)["reason"], "lost")
        self.wait_for(lambda: not self.podman.containers())

    def test_a_missing_image_and_a_failing_command(self):
        missing, failing = self.submit("echo never", image="localhost/none"), self.submit("python -c 1/0")
        self.assertEqual(self.ending(missing), ("failed", "container_failed", "", 125))
        self.assertIn("image not known", self.output(missing))
        self.assertEqual(self.ending(failing), ("failed", "exception", "ZeroDivisionError: division by zero", 1))


class StandInTest(UserTest):
    def test_docker(self):
        gpus = self.add_gpus(2)
        self.program("docker", 'echo "$@" >>~/arguments; case $1 in run) exec sh -c "${@: -1}";; '
                               'exec) [[ ${@: -1} != sh ]] || exec sh;; esac')
        user = self.drop_root()
        job = self.submit("echo $CUDA_VISIBLE_DEVICES $HOME", runtime="docker", image="a/b:1", gpus=2, prepare="true")
        self.assertEqual(self.succeeded(job), f"{','.join(gpus.uuids)} {job['folder']}/home/0\n")
        _, run, prepare, chown, work = (self.home / "arguments").read_text().splitlines()
        self.assertIn(f'--volume={job["folder"]}:{job["folder"]} --gpus "device={",".join(gpus.uuids)}"', run)
        self.assertIn("--user=0:0", prepare)
        self.assertIn(f"chown -h {user}:", chown)
        self.assertIn(f"--user={user}:", work)

    def test_apptainer(self):
        self.add_gpus(1)
        self.program("apptainer", 'echo "$@" >~/arguments; exec sh')
        job = self.submit("true", runtime="apptainer", image="a/b:1")
        self.succeeded(job)
        self.assertIn(f"--nv --bind={job['folder']}:{job['folder']} docker://a/b:1 sh",
                      (self.home / "arguments").read_text())

    def test_toolkits(self):
        self.add_gpus(2)
        for name in "cntk", "mpirun":
            self.program(name, f'printf "%s|" {name} "$@"')
        torch = {"torch/__init__.py": "", "torch/distributed/run.py": "import sys; print(*sys.argv[1:4], end='')"}
        config = self.home / "a b.cntk"
        config.touch()
        for keys, expected in (
                ({"toolkit": "cntk", "config_file": "$SIGNALBOX_INPUT_C/a b.cntk", "inputs": {"C": "~"},
                  "arguments": "data=$AZ_BATCHAI_INPUT_C"}, f"cntk|configFile={config}|data={self.home}|"),
                ({"toolkit": "cntk", "config_file": "x.py", "files": {"x.py": "print(end='python')"}}, "python"),
                ({"toolkit": "mpi", "command": "./a $RANK", "gpus": 2}, "mpirun|-np|2|sh|-c|./a $RANK|"),
                ({"toolkit": "mpi", "command": "mpirun -np 7 a"}, "mpirun|-np|7|a|"),
                ({"toolkit": "pytorch", "handler": "a:b", "gpus": 2, "files": torch,
                  "environment": {"PYTHONPATH": "."}}, "--nnodes=1 --nproc_per_node=2 --node_rank=0")):
            self.assertEqual(self.succeeded(self.submit(**keys)), expected)
