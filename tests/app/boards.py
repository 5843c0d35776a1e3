"""What the tests of TensorBoard instances share: a TensorBoard that every account can run, and a way to read one."""

import atexit
import contextlib
import functools
import http.client
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from jobs import JobTest
from needs import unavailable

WRITER = """import sys, tensorboardX
with tensorboardX.SummaryWriter(sys.argv[1]) as writer:
    for step in range(3):
        writer.add_scalar("loss", 8 / 2**step, step)
"""
LOSS = [8, 4, 2]


@functools.cache
def tensorboard():
    """A folder with `env` and `logs`. The environment is linked there, since it usually lies in a private home."""
    python = os.environ.get("SIGNALBOX_TENSORBOARD_PYTHON") or unavailable("TensorBoard is not installed.")
    folder = Path(tempfile.mkdtemp(prefix="tensorboard-")).resolve()
    atexit.register(shutil.rmtree, folder)
    source = Path(python).parents[1]
    if subprocess.run(["cp", "-al", source, folder / "env"], stderr=subprocess.DEVNULL).returncode != 0:
        shutil.rmtree(folder / "env", ignore_errors=True)
        subprocess.run(["cp", "-a", source, folder / "env"], check=True)
    subprocess.run([python, "-c", WRITER, folder / "logs/first"], check=True)
    folder.chmod(0o755)
    subprocess.run(["chmod", "-R", "a+rX", folder / "logs"], check=True)
    return folder


def get(url):
    """The status and the body. It follows no redirection."""
    parts = urlsplit(url)
    assert parts.hostname == "127.0.0.1", url
    connection = http.client.HTTPConnection(parts.netloc, timeout=60)
    try:
        connection.request("GET", url.split(parts.netloc, 1)[1])
        response = connection.getresponse()
        return response.status, response.read()
    finally:
        connection.close()


class BoardTest(JobTest):
    def setUp(self):
        self.logs = tensorboard() / "logs"
        self.setup_line = f"export PATH={tensorboard()}/env/bin:$PATH"
        super().setUp()
        self.signalbox("host", "set", self.host, "--setup", self.setup_line)

    def start(self, name, *options, status=0, **environment):
        logdir = () if "--logdir" in options else ("--logdir", self.logs)
        return self.signalbox("board", "start", name, "--host", self.host, *logdir, *options, status=status,
                              **environment)

    def boards(self, host=None):
        return {board["name"]: board for board in self.json("board", "list", "--host", host or self.host)}

    def record(self, name, file="state.json"):
        return json.loads((self.home / "signalbox/boards" / name / file).read_text())

    def open(self, name, host=None, *options):
        """Returns the process that holds the tunnel, and the URL."""
        process = self.start_signalbox("board", "open", name, "--host", host or self.host, *options)
        url = process.stdout.readline().strip()
        self.assertRegex(url, r"\Ahttp://127\.0\.0\.1:\d+/[0-9a-f]{48}/\Z", url or process.stderr.read())
        return process, url

    def assert_serves_loss(self, url, run="first"):
        path = f"{url}data/plugin/scalars/scalars?run={run}&tag=loss"
        self.wait_for(lambda: (answer := get(path))[0] == 200 and len(json.loads(answer[1])) == len(LOSS))
        self.assertEqual([point[2] for point in json.loads(get(path)[1])], LOSS)

    def listening(self, pids):
        """The addresses on which those processes listen for TCP."""
        sockets = set()
        for link in (link for pid in pids for link in Path(f"/proc/{pid}").glob("fd/*")):
            with contextlib.suppress(OSError):
                sockets.add(os.readlink(link))
        rows = [line.split() for table in Path("/proc/net").glob("tcp*") for line in table.read_text().splitlines()]
        found = [row[1].split(":") for row in rows if row[3] == "0A" and f"socket:[{row[9]}]" in sockets]
        return [f"{'127.0.0.1' if address == '0100007F' else address}:{int(port, 16)}" for address, port in found]
