"""What the tests of the built program share: a scratch folder, and a way to run it there."""

import contextlib
import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from needs import needed

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("SIGNALBOX_BUILD", ROOT / "build/release"))
SIGNALBOX = BUILD / "bin/signalbox"
SAMPLES = ROOT.parent / "shared/samples"
# Without service folders, the bus starts nothing of the desktop's.
BUS_CONFIG = """<busconfig><type>session</type><listen>unix:path={}/bus</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""


def processes_with(text):
    """The arguments, by pid, of the processes that have the text in their environment."""
    found = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if text.encode() in (folder / "environ").read_bytes():
                found[int(folder.name)] = os.fsdecode((folder / "cmdline").read_bytes()).split("\0")
    return found


class ProgramTest(unittest.TestCase):
    @classmethod
    def start_server(cls, server):
        """It runs until the class's last test ends."""
        with needed():
            return cls.enterClassContext(server)

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name).resolve()
        home = self.folder / "home"
        # Until a test names a server, ssh reaches no host and reads none of the user's files.
        self.ssh_config = self.write("ssh_config", f"ProxyCommand false\nUserKnownHostsFile {home}/known_hosts\n"
                                                   f"IdentityFile {home}/no_key\n")
        self.environment = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8",
                            "XDG_CONFIG_HOME": str(home / ".config"), "XDG_DATA_HOME": str(home / ".local/share"),
                            "XDG_CACHE_HOME": str(home / ".cache"), "SIGNALBOX_SSH_CONFIG": str(self.ssh_config)}

    def enter(self, context):
        """Enters a context manager, which may be a server, until the test ends."""
        with needed():
            return self.enterContext(context)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def signalbox(self, *arguments, status=0, input="", **environment):
        # In a session of its own it has no terminal to ask on, even when the tests have one.
        result = subprocess.run([SIGNALBOX, *arguments], cwd=self.folder, env=self.environment | environment,
                                input=input, capture_output=True, encoding="utf-8", timeout=120, start_new_session=True)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def json(self, *arguments, status=0):
        return json.loads(self.signalbox(*arguments, "--json", status=status).stdout)

    def start_signalbox(self, *arguments):
        process = self.enter(subprocess.Popen([SIGNALBOX, *arguments], cwd=self.folder, env=self.environment,
                                              stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8",
                                              start_new_session=True))
        self.addCleanup(process.kill)
        return process

    def wait_for(self, condition):
        deadline = time.monotonic() + 30
        while not (result := condition()):
            self.assertLess(time.monotonic(), deadline, "the condition never held")
            time.sleep(0.05)
        return result

    def processes(self):
        """Each live process that this test started, however indirectly."""
        return processes_with(f"SIGNALBOX_SSH_CONFIG={self.ssh_config}\0")

    def assert_kept_secret(self, secret):
        """It is in no file of this test, and in the arguments and environment of none of its processes."""
        for path in self.folder.rglob("*"):
            for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
                self.assertFalse(path.is_file() and secret.encode(encoding) in path.read_bytes(), path)
        for pid, arguments in self.processes().items():
            self.assertNotIn(secret, " ".join(arguments))
            with contextlib.suppress(OSError):
                self.assertNotIn(secret.encode(), Path(f"/proc/{pid}/environ").read_bytes())
