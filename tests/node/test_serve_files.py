"""The script that serves a channel, when its link is lost."""

import json
import struct
import subprocess
import sys
import tempfile
import unittest
import zlib
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "resources/node/serve_files.py"


class ServeFilesTest(unittest.TestCase):
    def test_keeps_the_time_limit_of_a_command_after_a_cut(self) -> None:
        lock = str(Path(self.enterContext(tempfile.TemporaryDirectory()), "lock"))
        request = zlib.compress(json.dumps(["run", ["flock", lock, "sleep", "100"], 2, 0, False]).encode())
        with subprocess.Popen([sys.executable, SCRIPT, "mark"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as lane:
            assert lane.stdin and lane.stdout
            self.assertTrue(lane.stdout.readline().startswith(b"markpython"))
            lane.stdin.write(struct.pack(">I", len(request)) + request)
        self.assertEqual(lane.returncode, 0)
        self.assertEqual(subprocess.run(["flock", "--wait", "30", lock, "true"]).returncode, 0)
