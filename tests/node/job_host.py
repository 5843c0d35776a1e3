"""What the tests of the job scripts share: a scratch host, and the calls that a client makes to it."""

import base64
import contextlib
import functools
import io
import itertools
import json
import os
import signal
import subprocess
import sys
import tarfile
import tempfile
import time
import unittest
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SCRIPTS = ROOT / "resources/node"
SIGNALBOX = Path(os.environ.get("SIGNALBOX_BUILD", ROOT / "build/release")) / "bin/signalbox"
MODULES = (SCRIPTS / "job_modules.txt").read_text().split()
FINISHED = ("succeeded", "failed", "cancelled")

sys.path.append(str(ROOT / "tests/testbed"))
import servers  # noqa: E402
from gpus import Gpus  # noqa: E402
from sensors import IPMI_TOOLS, Sensors  # noqa: E402

# A job that runs until the test makes the file `go` in its project.
WAITS = "echo began; until [ -e go ]; do sleep 0.05; done"

# Kills the call just before its Nth change to a file, or start of a process, or before its answer.
CUT = """
import os
left = [%d]
def cut(event, arguments):
    writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR) and not str(arguments[0]).endswith(".py")
    is_draft = "/incoming/" in str(arguments[:1]) and ".new" in str(arguments[:1])
    if (writes or event in ("os.rename", "os.link", "os.remove", "subprocess.Popen", "answer")) and not is_draft:
        left[0] -= 1
        if left[0] == 0:
            os.killpg(0, 9)
sys.addaudithook(cut)
import atexit
atexit.register(sys.audit, "answer")
"""


@functools.cache
def loader():
    """As core/host/node_script.cpp sends the modules."""
    parts = [part for name in MODULES
             for part in ("__main__" if name == MODULES[-1] else name, (SCRIPTS / f"{name}.py").read_text())]
    packed = base64.b64encode(zlib.compress("\0".join(parts).encode())).decode()
    return f"""def load(packed):
    parts = zlib.decompress(binascii.a2b_base64(packed)).decode().split(chr(0))
    for name, source in zip(parts[::2], parts[1::2]):
        module = sys.modules[name] = type(sys)(name)
        module.__source__ = source
        exec(source, module.__dict__)
load({packed!r})"""


def script(prelude=""):
    return (f"exec python3 -I -S -B -c 'exec(open(3).read())' 3<<'END_OF_SCRIPT'\nimport binascii, sys, zlib\n"
            f"{prelude}\n{loader()}\nEND_OF_SCRIPT\n")


def archive(files, mode="w:gz"):
    """Each value is a text, or the attributes of an entry."""
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode=mode) as tar:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            attributes = {"text": content} if isinstance(content, str) else dict(content)
            text = attributes.pop("text", "").encode()
            for key, value in {"size": len(text), "mtime": time.time(), **attributes}.items():
                setattr(entry, key, value)
            tar.addfile(entry, io.BytesIO(text))
    return data.getvalue()


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def start_server(case, server):
    """For all tests of a class."""
    try:
        return case.enterClassContext(server)
    except servers.Unavailable as error:
        if os.environ.get("CI"):
            raise
        raise unittest.SkipTest(str(error))


class HostTest(unittest.TestCase):
    scheduler = "none"
    maxDiff = None

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.home, self.bin = self.folder / "home", self.folder / "bin"
        self.workdir = self.home / "signalbox"
        self.home.mkdir()
        # No test reads this machine's own sensors or GPUs.
        for name in (*IPMI_TOOLS, "nvidia-smi", "rocm-smi"):
            self.program(name, "exit 1")
        # Another Python than the system's can be tried by naming its folder.
        path = os.pathsep.join(filter(None, (str(self.bin), os.environ.get("SIGNALBOX_NODE_PYTHON"), "/usr/bin:/bin")))
        self.environment = {"PATH": path, "HOME": str(self.home), "SIGNALBOX_SYSFS": str(self.folder / "sys"),
                            "SIGNALBOX_GRACE_SECONDS": "20"}
        self.prefix, self.setup, self.numbers = [], "", itertools.count(1)
        self.addCleanup(self.end_processes)

    def processes(self):
        """Those that this test has started, which all have its folder in their environment."""
        found = {}
        for folder in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                if f"{self.folder}/".encode() in (folder / "environ").read_bytes():
                    found[int(folder.name)] = (folder / "cmdline").read_text(errors="replace")
        return found

    def end_processes(self):
        def are_gone():
            found = self.processes()
            # Stopped first, so that none sees another end.
            for number, pid in itertools.product((signal.SIGSTOP, signal.SIGKILL), found):
                with contextlib.suppress(ProcessLookupError):
                    os.kill(pid, number)
            return not found

        self.wait_for(are_gone)

    def program(self, name, text):
        Sensors.replace(self.bin / name, f"#!/bin/bash\n{text}", 0o755)

    def add_gpus(self, count):
        return Gpus(self.bin, count)

    def become(self, machine, boot="first"):
        """Further calls are made on that machine, which shares the files of this one."""
        system = self.folder / f"system-{machine}-{boot}"
        for name, text in {"proc/sys/kernel/hostname": machine, "etc/machine-id": machine,
                           "proc/sys/kernel/random/boot_id": f"{self.folder.name}-{machine}-{boot}"}.items():
            Sensors.replace(system / name, text)
        self.environment["SIGNALBOX_SYSTEM"] = str(system)
        return system

    def begin_call(self, verb, data=b"", prelude="", **request):
        request = {"verb": verb, "workdir": "~/signalbox", "scheduler": self.scheduler, "setup": self.setup, **request}
        with tempfile.TemporaryFile() as source:
            source.write(json.dumps(request, ensure_ascii=False).encode() + b"\n" + data)
            source.seek(0)
            return subprocess.Popen([*self.prefix, "sh", "-c", script(prelude)], env=self.environment, stdin=source,
                                    stdout=subprocess.PIPE, stderr=subprocess.PIPE, cwd="/", start_new_session=True)

    def answer_of(self, call):
        """It also waits for any process that has kept the call's output open."""
        out, errors = call.communicate(timeout=60)
        self.assertEqual((call.returncode, errors.decode()), (0, ""))
        return json.loads(out)

    def call(self, verb, data=b"", **request):
        answer = self.answer_of(self.begin_call(verb, data, **request))
        self.assertNotIn("error", answer)
        return answer

    def error(self, verb, data=b"", **request):
        return self.answer_of(self.begin_call(verb, data, **request))["error"]

    def spec(self, command="", **keys):
        return {"id": f"job-{next(self.numbers)}", "name": "test", "command": command, **keys}

    def submission(self, specs, files=None, **request):
        data = archive(files or {})
        return {"jobs": specs, "data": data, "token": specs[0]["id"], "offset": 0, "size": len(data), **request}

    def submit_all(self, specs, files=None, **request):
        answer = self.call("submit", **self.submission(specs, files, **request))
        self.assertEqual(answer["problems"], [])
        return answer["jobs"]

    def submit(self, command="", files=None, secrets=None, **keys):
        return self.submit_all([self.spec(command, **keys)], files, secrets=secrets)[0]

    def problems(self, *specs, **request):
        return {problem.pop("code"): problem for problem in self.call("plan", jobs=specs, **request)["problems"]}

    def statuses(self):
        return {job["id"]: job for job in self.call("list")["jobs"]}

    def status(self, job):
        return self.statuses()[job["id"]]

    def stored(self, job):
        """Cheaper than a call, for waiting."""
        return json.loads(Path(job["folder"], "state.json").read_text())

    def wait_for(self, condition, explain=str):
        deadline = time.monotonic() + 60
        while not (result := condition()):
            if time.monotonic() > deadline:
                self.fail(f"The condition never held. {explain()}")
            time.sleep(0.02)
        return result

    def wait_until(self, job, *states):
        self.wait_for(lambda: self.stored(job)["state"] in (*states, *FINISHED),
                      lambda: f"{self.stored(job)}\n{self.output(job)}")
        self.assertIn(self.stored(job)["state"], states, f"{self.stored(job)}\n{self.output(job)}")
        return self.stored(job)

    def finished(self, job):
        self.wait_until(job, *FINISHED)
        return self.status(job)

    def succeeded(self, job):
        """Returns its output."""
        self.wait_until(job, "succeeded")
        return self.output(job)

    def output(self, job):
        return Path(job["output"]).read_text(errors="replace")

    def wait_for_output(self, job, text, count=1):
        self.wait_for(lambda: self.output(job).count(text) >= count, lambda: self.output(job))

    def release(self, job):
        Path(job["folder"], "project/go").touch()

    def ending(self, job):
        status = self.finished(job)
        return status["state"], status["reason"], status["detail"], status["exit_code"]

    def cut_at_each_step(self, make_specs):
        """Kills a submit at its first step and repeats it, then another at its second, and so on. Returns the jobs."""
        jobs = []
        for step in itertools.count(1):
            submission = self.submission(make_specs())
            call = self.begin_call("submit", prelude=CUT % step, **submission)
            call.communicate(timeout=60)
            if step % 3 == 0:
                self.call("list")
            answer = self.call("submit", **submission)
            self.assertEqual((answer["problems"], len(answer["jobs"])), ([], len(submission["jobs"])), step)
            jobs += answer["jobs"]
            if call.returncode == 0:
                return jobs

    def recordings(self, job):
        return b"".join(path.read_bytes() for path in Path(job["folder"]).glob("events.out.tfevents.*"))

    def energy(self, job):
        """The mean watts of each sensor and scope, as the program reads them."""
        if not SIGNALBOX.exists() and not os.environ.get("CI"):
            self.skipTest("the program is not built")
        report = subprocess.run([SIGNALBOX, "energy", job["folder"], "--json"], env=self.environment, check=True,
                                capture_output=True)
        runs = json.loads(report.stdout)["runs"]
        return {f"{sensor['scope']}/{sensor['name']}": sensor for run in runs for sensor in run["sensors"]} | {
            scope: figures for run in runs for scope, figures in run["scopes"].items()}
