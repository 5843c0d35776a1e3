"""Generates the benchmark logs with make_logs, and keeps them for the next time."""

import hashlib
import json
import os
import shutil
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from programs import HERE, MAKE_LOGS, figures_from


@dataclass(frozen=True)
class Workload:
    """A folder of logs, and what make_logs wrote into it."""

    path: Path
    runs: int
    series: int
    points: int


@dataclass(frozen=True)
class Workloads:
    """The folder that holds the workloads, and a factor on the size of them all."""

    folder: Path
    scale: float

    def get(self, preset: str, scale: float = 1) -> Workload:
        """Returns a workload whose files are in the page cache."""
        size = f"{scale * self.scale:g}"
        generator = hashlib.sha256((HERE / "make_logs.cpp").read_bytes()).hexdigest()[:8]
        path = self.folder / f"{preset}-{size}-{generator}"
        # Written last, so that its absence marks an interrupted attempt.
        manifest = self.folder / f"{path.name}.json"
        if not (manifest.exists() and path.is_dir()):
            print(f"Writing {path}", file=sys.stderr)
            manifest.unlink(missing_ok=True)
            shutil.rmtree(path, ignore_errors=True)
            manifest.write_text(json.dumps(figures_from([MAKE_LOGS, preset, path, size])))
            os.sync()  # Writing back a gigabyte would disturb the first timings.

        for file in path.glob("*/*"):
            with file.open("rb") as stream:
                while stream.read(1 << 20):
                    pass
        written = json.loads(manifest.read_text())
        return Workload(path, written["runs"], written["runs"] * written["tags"], written["points"])


def make_finished(folder: Path) -> None:
    """Files that were written a moment ago would look like live runs."""
    yesterday = time.time() - 24 * 3600
    for path in (folder, *folder.rglob("*")):
        os.utime(path, (yesterday, yesterday))
