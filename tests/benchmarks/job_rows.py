"""The rows about launching a job on an SSH host, which is a real sshd behind a proxy that delays."""

import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from programs import ROOT
from remote_rows import ROUND_TRIP_MS, TRANSPORTS, new_client, serving
from table import Row
from workloads import Workloads

sys.path.append(str(ROOT / "tests/testbed"))
import servers  # noqa: E402

MAX_SECONDS = 2
# The host is this machine, so the handler reads the same clock.
HANDLER = """import os, time
def handler(context):
    now = time.time()
    with open(os.path.expanduser("~/began"), "w") as file:
        print(now, file=file)
"""


def make_project(folder: Path) -> None:
    """A hundred modules of 10 kB that compress as source code does."""
    (folder / "training.yaml").write_text("name: benchmark\nhandler: train:handler\nimage: none\n")
    (folder / "train.py").write_text(HANDLER)
    source = Path(subprocess.__file__).read_bytes()
    for number in range(100):
        start = number * 40_000 % (len(source) - 10_000)
        (folder / f"module{number}.py").write_bytes(source[start:start + 10_000])


def seconds_until_handler(node: servers.Sshd, launch: Callable[[], object]) -> float:
    note, start = node.home / "began", time.time()
    launch()
    while not (note.exists() and note.read_text()):
        if time.time() > start + 60:
            sys.exit("The handler was never called")
        time.sleep(0.05)
    began = float(note.read_text())
    note.unlink()
    return began - start


def time_signalbox(node: servers.Sshd, project: Path, transport: str) -> float:
    with new_client(node, transport) as client:
        ids: list[bytes] = []
        seconds = seconds_until_handler(
            node, lambda: ids.append(client.signalbox("job", "submit", str(project), "--host", "node")))
        client.signalbox("job", "wait", ids[0].decode().strip())
    return seconds


def launch_by_hand(ssh: list[str], project: Path, folder: str) -> None:
    subprocess.run(["rsync", "-az", "-e", shlex.join(ssh), f"{project}/", f"testbed:{folder}"], check=True)
    start = f"cd {folder}; nohup python3 -c 'import train; train.handler({{}})' >output.log 2>&1 &"
    subprocess.run([*ssh, "-n", "testbed", start], check=True)


def time_by_hand(node: servers.Sshd, project: Path, folder: str) -> float:
    with servers.proxy(node, ROUND_TRIP_MS) as link:
        ssh = ["ssh", "-F", str(node.ssh_config), "-p", str(link.port)]
        return seconds_until_handler(node, partial(launch_by_hand, ssh, project, folder))


def launch(_: Workloads, repeats: int) -> list[Row]:
    times: dict[str, list[float]] = {name: [] for name in (*TRANSPORTS, "by hand")}
    with serving() as node, tempfile.TemporaryDirectory() as project:
        make_project(Path(project))
        for number in range(repeats):
            for transport in TRANSPORTS:
                times[transport].append(time_signalbox(node, Path(project), transport))
            times["by hand"].append(time_by_hand(node, Path(project), f"run{number}"))
    median = {name: statistics.median(samples) for name, samples in times.items()}
    return [Row(
        work=f"launch to the handler's first line over {name}",
        ours=f"{median[transport]:.2f} s",
        peer=f"{median['by hand']:.2f} s (`rsync -az`, then `ssh`)",
        ratio=f"{median['by hand'] / median[transport]:.1f}×",
        target=f"aim at {MAX_SECONDS} s",
        met=median[transport] <= MAX_SECONDS,
    ) for transport, name in TRANSPORTS.items()]
