"""What the tests of the job subcommands share: projects, and hosts with no sensors and no GPUs but fake ones."""

import contextlib
import json
import os
import shutil
import signal
import time
from pathlib import Path

from needs import servers
from program import ProgramTest, processes_with
from gpus import Gpus
from sensors import IPMI_TOOLS, Sensors

# A job that runs until the test makes the file `go` in its project.
WAITS = "echo began; until [ -e go ]; do sleep 0.05; done"


def tree(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*"))


class JobTest(ProgramTest):
    """Jobs go to the profile `host`, whose home is `home` and which finds the programs in `bin` first."""

    host = "local"
    maxDiff = None

    def setUp(self):
        super().setUp()
        self.home, self.bin = Path(self.environment["HOME"]), self.folder / "bin"
        self.home.mkdir()
        self.hide_hardware()
        self.environment |= {"PATH": f"{self.bin}:/usr/bin:/bin", "SIGNALBOX_SYSFS": str(self.folder / "sys")}
        self.addCleanup(self.end_processes, self.folder)

    def hide_hardware(self):
        for name in (*IPMI_TOOLS, "nvidia-smi", "rocm-smi"):
            self.program(name, "exit 1")

    def program(self, name, text):
        Sensors.replace(self.bin / name, f"#!/bin/bash\n{text}", 0o755)

    def add_gpus(self, count):
        return Gpus(self.bin, count)

    def processes_in(self, folder):
        """The command lines, by pid, of those that name something in a folder of this test in their environment."""
        return {pid: "\0".join(arguments) for pid, arguments in processes_with(f"{folder}/").items()}

    def end_processes(self, folder):
        while found := self.processes_in(folder):
            for pid in found:
                with contextlib.suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
            time.sleep(0.02)

    def project(self, command=None, files=None, launch=None, **keys):
        """Writes `project/training.yaml`, as JSON, which is YAML too."""
        for name, text in (files or {}).items():
            self.write(f"project/{name}", text)
        launch = (launch or {}) | ({"command": command} if command else {})
        keys = {"name": "test", "image": "none"} | ({} if command else {"handler": "train:handler"}) | keys
        keys |= {"launch": launch} if launch else {}
        return self.write("project/training.yaml", "".join(f"{key}: {json.dumps(keys[key])}\n" for key in keys))

    def submit(self, file, *options, **environment):
        """Returns the ids."""
        result = self.signalbox("job", "submit", file, "--host", self.host, *options, **environment)
        self.assertEqual(result.stderr, "")
        return result.stdout.splitlines()

    def plan(self, file, *options, **environment):
        return "\n".join(self.submit(file, "--dry-run", *options, **environment))

    def refusal(self, file, *options, status=1):
        result = self.signalbox("job", "submit", file, "--host", self.host, *options, status=status)
        self.assertEqual(result.stdout, "")
        return result.stderr

    def jobs(self):
        jobs = self.json("job", "list")
        self.assertEqual(len({job["id"] for job in jobs}), len(jobs), jobs)
        return {job["id"]: job for job in jobs}

    def folder_of(self, job):
        return self.home / "signalbox/jobs" / job

    def output(self, job):
        return self.signalbox("job", "logs", job).stdout

    def succeeded(self, job):
        """Returns its output."""
        self.signalbox("job", "wait", job)
        return self.output(job)

    def wait_until_it_began(self, job, times=1):
        self.wait_for(lambda: (self.folder_of(job) / "output.log").read_text().count("began") >= times)

    def release(self, job):
        (self.folder_of(job) / "project/go").touch()

    def run_example(self):
        self.signalbox("init", "example")
        file = self.folder / "example/training.yaml"
        file.write_text(file.read_text().replace("STEPS: 300", "STEPS: 40"))
        [job] = self.submit(file)
        self.assertRegex(self.signalbox("job", "logs", job, "-f").stdout, r"\Astep 20  loss .*\nstep 40  loss .*\n\Z")
        self.signalbox("job", "wait", job)
        listed = self.jobs()[job]
        self.assertEqual([listed[key] for key in ("name", "host", "state", "exit_code", "reason")],
                         ["example", self.host, "succeeded", 0, ""])
        [run] = self.json("summary", listed["logs"])["runs"]
        self.assertEqual({tag["name"]: tag["points"] for tag in run["tags"]}, {"accuracy": 40, "loss": 40})


class RemoteJobTest(JobTest):
    """The profile `box` leads through the proxy `link` to the server `node`, whose home each test finds empty."""

    host = "box"

    @classmethod
    def setUpClass(cls, *config_lines):
        cls.node = cls.start_server(servers.sshd("SetEnv SIGNALBOX_SYSFS=/nonexistent", *config_lines))
        cls.link = cls.start_server(servers.proxy(cls.node))

    def setUp(self):
        super().setUp()
        self.home, self.bin = self.node.home, self.node.folder / "bin"
        self.hide_hardware()
        self.addCleanup(self.clear_host)
        self.link.tell("up")
        self.ssh_config.write_text(f"Port {self.link.port}\n{self.node.ssh_config.read_text()}")
        self.signalbox("host", "add", "box", "testbed")

    def clear_host(self):
        self.end_processes(self.bin.parent)
        for path in (*self.home.glob("[!.]*"), *self.bin.iterdir()):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
