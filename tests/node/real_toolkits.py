"""Jobs with the real toolkits, launched by the program over SSH. real_toolkits.sh installs them and runs this."""

import os
import re
import subprocess
import sys
import unittest
from pathlib import Path

from job_host import ROOT, servers
from test_ending import SAVES

sys.path.append(str(ROOT / "tests/app"))
from jobs import RemoteJobTest  # noqa: E402

TOOLKITS = Path(os.environ["SIGNALBOX_TOOLKITS"])
TRAIN = """import os, torch, torch.distributed as dist
def handler(context):
    dist.init_process_group("gloo")
    if os.environ.get("FAILS") == str(dist.get_rank()):
        raise ValueError("bad batch")
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(1, 1))
    model(torch.tensor([float(dist.get_rank())])).sum().backward()
    os.write(1, f"{os.environ['SLURMD_NODENAME']} gradient {model.module.weight.grad.item()}\\n".encode())
    dist.destroy_process_group()
if __name__ == "__main__":
    handler({})
"""


class ToolkitTest(RemoteJobTest):
    def launch(self, *arguments, **keys):
        [job] = self.submit(self.project(*arguments, **keys))
        return job

    def failure(self, job):
        self.signalbox("job", "wait", job, status=1)
        return [self.jobs()[job][key] for key in ("state", "reason_code", "detail", "exit_code")]


class ClusterTest(ToolkitTest):
    @classmethod
    def setUpClass(cls):
        cls.slurm = cls.start_server(servers.slurm())
        super().setUpClass(cls.slurm.sshd_line)

    def setUp(self):
        super().setUp()
        self.signalbox("host", "set", "box", "--scheduler", "slurm")
        self.wait_for(lambda: not self.slurm.run("squeue", "--noheader"))

    def torch(self, command=None, **variables):
        self.signalbox("host", "set", "box", "--setup", f"export PATH={TOOLKITS}/torch/bin:$PATH GLOO_SOCKET_IFNAME=lo")
        return self.launch(command, {"train.py": TRAIN}, environment=variables,
                           launch={"toolkit": "pytorch", "nodes": 2, "gpus": 1 if variables else 2})

    def test_a_handler_under_torchrun(self):
        output = self.succeeded(self.torch())
        self.assertEqual([output.count(f"{node} gradient 1.5") for node in ("n1", "n2")], [2, 2], output)

    def test_commands(self):
        self.assertEqual(self.succeeded(self.torch("torchrun train.py")).count("gradient 1.5"), 4)
        self.assertEqual(self.succeeded(self.torch("python train.py")).count("gradient 0.5"), 2)

    def test_the_failing_rank_is_named(self):
        self.assertEqual(self.failure(self.torch(FAILS="1")), ["failed", "exception", "ValueError: bad batch", 1])

    def test_a_cloud_node(self):
        job = self.launch("echo $SLURMD_NODENAME", launch={"slurm": {"partition": "burst"}})
        self.assertEqual(self.succeeded(job), "c1\n")

    def test_slurms_own_time_limit(self):
        job = self.launch("sleep 600", launch={"slurm": {"options": ["--time=1"]}})
        self.assertEqual(self.failure(job)[:2], ["failed", "time_limit"])

    def test_mpi(self):
        self.signalbox("host", "set", "box", "--setup", f"export PATH={TOOLKITS}/mpi/bin:$PATH")
        # The nodes have one address, at which mpirun would start everything itself.
        self.program("scontrol", '[[ $3 == n2 ]] && echo NodeAddr=second || exec /usr/bin/scontrol "$@"')
        for nodes, expected in (1, ["0 n1", "1 n1"]), (2, ["0 n1", "1 n1", "2 n2", "3 n2"]):
            job = self.launch("echo $OMPI_COMM_WORLD_RANK n$((SIGNALBOX_NODE_RANK + 1))",
                              launch={"toolkit": "mpi", "nodes": nodes, "gpus": 2})
            self.assertEqual(sorted(re.findall(r"(?m)^\d n\d$", self.succeeded(job))), expected)


class HostTest(ToolkitTest):
    def test_apptainer(self):
        # It unpacks the image, since an ordinary user may not have FUSE.
        self.signalbox("host", "set", "box", "--runtime", "apptainer", "--secret", "TOKEN", "--setup",
                       f"export PATH=$PATH:{TOOLKITS}/apptainer/bin APPTAINER_USERNS=1 APPTAINER_UNSQUASH=1")
        self.environment["TOKEN"] = "t"
        image, podman = self.home / "testbed.sif", self.enterContext(servers.podman())
        subprocess.run([TOOLKITS / "apptainer/bin/apptainer", "--silent", "build", image, podman.folder / "rootfs"],
                       env=self.environment | {"PATH": f"/usr/bin:{TOOLKITS}/apptainer/bin"}, check=True)
        (self.home / "data/part").mkdir(parents=True)
        train = ("import os\ndef handler(context):\n    print(open('/etc/image').read(),"
                 "os.listdir(os.environ['HOME']), os.listdir(os.getenv('SIGNALBOX_INPUT_DATA')), os.getenv('TOKEN'))")
        job = self.launch(files={"train.py": train}, image=str(image),
                          launch={"prepare": "touch ~/prepared", "inputs": {"DATA": "~/data"}})
        self.assertIn("testbed\n ['prepared'] ['part'] t\n", self.succeeded(job))
        job = self.launch("python saves.py; echo never", {"saves.py": SAVES}, image=str(image))
        self.wait_until_it_began(job)
        self.signalbox("job", "cancel", job)
        self.assertIn("saved", self.jobs()[job]["last_lines"])
        self.wait_for(lambda: not self.processes_in(self.folder_of(job)))

    def test_a_handler_on_python_2(self):
        files = {"train.py": "def handler(context):\n    print context.datasets['a'], isinstance(context, dict)"}
        job = self.launch(f"{TOOLKITS}/py27/bin/python ../scripts/call_handler.py train:handler", files,
                          datasets={"a": "01"})
        self.assertEqual(self.succeeded(job), "01 True\n")


if __name__ == "__main__":
    unittest.main()
