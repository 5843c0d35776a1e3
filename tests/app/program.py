"""What the tests of the built program share: a scratch folder, and a way to run it there."""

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


class ProgramTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name).resolve()
        self.environment = {"PATH": os.environ["PATH"], "HOME": str(self.folder / "home"), "LANG": "C.UTF-8"}

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def signalbox(self, *arguments, status=0, **environment):
        result = subprocess.run([SIGNALBOX, *arguments], cwd=self.folder, env=self.environment | environment,
                                capture_output=True, encoding="utf-8", timeout=120)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def wait_for(self, condition):
        deadline = time.monotonic() + 30
        while not (result := condition()):
            self.assertLess(time.monotonic(), deadline, "the condition never held")
            time.sleep(0.05)
        return result
