"""What the tests of the built program share: a scratch folder, and a way to run it there."""

import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("SIGNALBOX_BUILD", ROOT / "build/release"))
SIGNALBOX = BUILD / "bin/signalbox"
SAMPLES = ROOT.parent / "shared/samples"
# Without service folders, the bus starts nothing of the desktop's.
BUS_CONFIG = """<busconfig><type>session</type><listen>unix:path={}/bus</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""


class ProgramTest(unittest.TestCase):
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
        """Enters a context manager until the test ends."""
        value = context.__enter__()
        self.addCleanup(context.__exit__, None, None, None)
        return value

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
