"""Jobs with the real toolkits. real_toolkits.sh installs them and runs this."""

import os
import re
import subprocess
import unittest
from pathlib import Path

from job_host import servers, start_server
from test_containers import UserTest
from test_ending import SAVES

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


class ClusterTest(UserTest):
    scheduler = "slurm"

    @classmethod
    def setUpClass(cls):
        cls.slurm = start_server(cls, servers.slurm())

    def setUp(self):
        super().setUp()
        self.environment |= self.slurm.environment

    def torch(self, command="", **variables):
        self.setup = f"export PATH={TOOLKITS}/torch/bin:$PATH GLOO_SOCKET_IFNAME=lo"
        return self.submit(command, {"train.py": TRAIN}, handler="train:handler", toolkit="pytorch", nodes=2,
                           gpus=1 if variables else 2, environment=variables)

    def test_a_handler_under_torchrun(self):
        output = self.succeeded(self.torch())
        self.assertEqual([output.count(f"{node} gradient 1.5") for node in ("n1", "n2")], [2, 2], output)

    def test_commands(self):
        self.assertEqual(self.succeeded(self.torch("torchrun train.py")).count("gradient 1.5"), 4)
        self.assertEqual(self.succeeded(self.torch("python train.py")).count("gradient 0.5"), 2)

    def test_the_failing_rank_is_named(self):
        self.assertEqual(self.ending(self.torch(FAILS="1")), ("failed", "exception", "ValueError: bad batch", 1))

    def test_a_cloud_node(self):
        self.assertEqual(self.succeeded(self.submit("echo $SLURMD_NODENAME", slurm={"partition": "burst"})), "c1\n")

    def test_slurms_own_time_limit(self):
        job = self.submit("sleep 600", slurm={"options": ["--time=1"]})
        self.wait_until(job, "running", "failed")
        self.assertEqual(self.ending(job)[:2], ("failed", "time_limit"))

    def test_mpi(self):
        self.setup = f"export PATH={TOOLKITS}/mpi/bin:$PATH"
        # The nodes have one address, at which mpirun would start everything itself.
        self.program("scontrol", '[[ $3 == n2 ]] && echo NodeAddr=second || exec /usr/bin/scontrol "$@"')
        for nodes, expected in (1, ["0 n1", "1 n1"]), (2, ["0 n1", "1 n1", "2 n2", "3 n2"]):
            job = self.submit("echo $OMPI_COMM_WORLD_RANK n$((SIGNALBOX_NODE_RANK + 1))", toolkit="mpi", nodes=nodes,
                              gpus=2)
            self.assertEqual(sorted(re.findall(r"(?m)^\d n\d$", self.succeeded(job))), expected)
            self.wait_for(lambda: not self.slurm.run("squeue", "--noheader"))


class HostTest(UserTest):
    def test_apptainer(self):
        self.setup = f"export PATH=$PATH:{TOOLKITS}/apptainer/bin APPTAINER_USERNS=1"
        image, podman = self.folder / "testbed.sif", self.enterContext(servers.podman())
        subprocess.run([TOOLKITS / "apptainer/bin/apptainer", "--silent", "build", image, podman.folder / "rootfs"],
                       env=self.environment | {"PATH": f"/usr/bin:{TOOLKITS}/apptainer/bin"}, check=True)
        (self.home / "data").mkdir()
        train = ("import os\ndef handler(context):\n    print(open('/etc/image').read(),"
                 "os.listdir(os.environ['HOME']), os.access(context.dataset_paths['d'], os.W_OK), os.environ['TOKEN'])")
        keys = {"runtime": "apptainer", "image": str(image)}
        job = self.submit(handler="train:handler", files={"train.py": train}, prepare="touch ~/prepared",
                          dataset_paths={"d": "~/data"}, secrets={"TOKEN": "t"}, **keys)
        self.assertIn("testbed\n ['prepared'] False t\n", self.succeeded(job))
        job = self.submit("python saves.py; echo never", {"saves.py": SAVES}, **keys)
        self.wait_for_output(job, "began")
        self.call("cancel", id=job["id"])
        self.assertIn("saved", self.finished(job)["last_lines"])
        self.wait_for(lambda: not self.processes(), self.processes)

    def test_a_handler_on_python_2(self):
        files = {"train.py": "def handler(context):\n    print context.datasets['a'], isinstance(context, dict)"}
        job = self.submit(f"{TOOLKITS}/py27/bin/python ../scripts/call_handler.py $HANDLER", files,
                          handler="train:handler", datasets={"a": "01"})
        self.assertEqual(self.succeeded(job), "01 True\n")


if __name__ == "__main__":
    unittest.main()
