"""The rows about copying a dataset of many small files to an SSH host."""

import itertools
import os
import random
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from remote_rows import TRANSPORTS, Client, new_client, serving
from table import Row
from workloads import Workloads

FILES = 20_000
FOLDERS = 100


def write_files(folder: Path) -> None:
    """Of 1 to 4 kB, which do not compress."""
    generator = random.Random(1)
    for number in range(FILES):
        file = folder / f"class{number % FOLDERS:03}/{number:05}.jpg"
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(generator.randbytes(generator.randint(1000, 4000)))
    folder.chmod(0o755)


def first_and_second(work: Callable[[], object]) -> tuple[float, float]:
    marks = []
    os.sync()
    for _ in range(2):
        marks.append(time.perf_counter())
        work()
    return marks[1] - marks[0], time.perf_counter() - marks[1]


def time_copies(client: Client, folder: Path, name: str) -> tuple[float, float]:
    client.signalbox("dataset", "add", name, str(folder))
    return first_and_second(lambda: client.signalbox("dataset", "copy", name, "--host", "node"))


def time_rsync(ssh_config: Path, client: Client, folder: Path, name: str) -> tuple[float, float]:
    ssh = shlex.join(["ssh", "-F", str(ssh_config), "-p", str(client.link.port)])
    return first_and_second(lambda: subprocess.run(["rsync", "-a", "-e", ssh, folder, f"testbed:{name}"], check=True))


def small_files(_: Workloads, repeats: int) -> list[Row]:
    times: dict[str, list[tuple[float, float]]] = {name: [] for name in (*TRANSPORTS, "rsync")}
    with serving() as node, tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_files(folder)
        for repeat, kind in itertools.product(range(repeats), times):
            name = f"{kind}-{repeat}"
            with new_client(node, kind if kind in TRANSPORTS else "auto") as client:
                times[kind].append(time_copies(client, folder, name) if kind in TRANSPORTS
                                   else time_rsync(node.ssh_config, client, folder, name))
            copy = node.home / "signalbox/datasets" / name if kind in TRANSPORTS else node.home / name
            if sum(1 for _ in copy.rglob("*.jpg")) != FILES:
                sys.exit(f"Files are missing from the copy by {kind}")
    rows = []
    for index, work in enumerate((f"copying {FILES:,} small files", "the same again, with nothing changed,")):
        median = {kind: statistics.median(pair[index] for pair in samples) for kind, samples in times.items()}
        rows += [Row(
            work=f"{work} over {title}",
            ours=f"{median[transport]:.1f} s",
            peer=f"{median['rsync']:.1f} s (`rsync -a`)",
            ratio=f"{median['rsync'] / median[transport]:.1f}×",
            target="no slower",
            met=median[transport] <= median["rsync"],
        ) for transport, title in TRANSPORTS.items()]
    return rows
