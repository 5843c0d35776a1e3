"""The rows about loading: time and memory of `signalbox summary` beside TensorBoard's Rust loader."""

import functools
import json
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass

from programs import SIGNALBOX, fresh_environment, with_tensorboard
from table import Row
from workloads import Workload, Workloads

MAX_BYTES_PER_POINT = 12
MAX_GROWTH = 12


@dataclass(frozen=True)
class Cost:
    """What loading a workload took."""

    seconds: float
    peak_bytes: float


def require_all_points(program: str, points: float, workload: Workload) -> None:
    if points != workload.points:
        sys.exit(f"{program} found {points} points in {workload.path}, but make_logs wrote {workload.points}")


def load_with_signalbox(workload: Workload) -> Cost:
    with fresh_environment() as environment, tempfile.NamedTemporaryFile() as peak, tempfile.TemporaryFile() as output:
        # A child's ru_maxrss starts at its parent's size, so the parent is the tiny GNU time, not Python.
        timer = ["time", "--format=%M", f"--output={peak.name}"]
        command = [str(SIGNALBOX), "summary", str(workload.path), "--json"]
        start = time.perf_counter()
        status = subprocess.call(timer + command, env=environment, stdout=output)
        seconds = time.perf_counter() - start
        if status != 0:
            sys.exit(f"{' '.join(command)} failed with status {status}")
        output.seek(0)
        require_all_points("Signalbox", json.load(output)["points"], workload)
        return Cost(seconds, 1024 * int(peak.read()))


def load_with_tensorboard(workload: Workload, count: bool) -> Cost:
    figures = with_tensorboard("time_tensorboard.py", workload.path, *(["--count"] if count else []))
    if count:
        require_all_points("TensorBoard", figures["points"], workload)
    return Cost(figures["seconds"], figures["peak_rss_mib"] * 2**20)


def median(costs: list[Cost]) -> Cost:
    return Cost(statistics.median(c.seconds for c in costs), statistics.median(c.peak_bytes for c in costs))


@functools.cache
def compare(workload: Workload, repeats: int) -> tuple[Cost, Cost]:
    """Returns our median cost and TensorBoard's. They take turns, so that a busy spell slows both."""
    ours, peer = [], []
    for repeat in range(repeats):
        ours.append(load_with_signalbox(workload))
        # Reading the points back from TensorBoard takes longer than loading them, so it is done once.
        peer.append(load_with_tensorboard(workload, count=repeat == 0))
    return median(ours), median(peer)


def speed(preset: str, target: int, workloads: Workloads, repeats: int) -> list[Row]:
    workload = workloads.get(preset)
    ours, peer = compare(workload, repeats)
    ratio = peer.seconds / ours.seconds
    return [Row(
        work=f"`summary` on `{preset}`, {workload.points:,} points",
        ours=f"{ours.seconds:.3f} s",
        peer=f"{peer.seconds:.3f} s",
        ratio=f"{ratio:.1f}×",
        target=f"{target}× faster",
        met=ratio >= target,
    )]


def memory(workloads: Workloads, repeats: int) -> list[Row]:
    workload = workloads.get("long")
    ours, peer = (cost.peak_bytes / workload.points for cost in compare(workload, repeats))
    return [Row(
        work="peak memory on `long`",
        ours=f"{ours:.1f} B a point",
        peer=f"{peer:.1f} B a point",
        ratio=f"{peer / ours:.1f}×",
        target=f"at most {MAX_BYTES_PER_POINT} B",
        met=ours <= MAX_BYTES_PER_POINT,
    )]


def growth(workloads: Workloads, repeats: int) -> list[Row]:
    rows = []
    for grown, preset, scale in (("points", "long", 1), ("runs", "wide", 2)):
        small, peer_small = compare(workloads.get(preset, scale / 10), repeats)
        large, peer_large = compare(workloads.get(preset, scale), repeats)
        for measure, ours, peer in (
            ("time", large.seconds / small.seconds, peer_large.seconds / peer_small.seconds),
            ("memory", large.peak_bytes / small.peak_bytes, peer_large.peak_bytes / peer_small.peak_bytes),
        ):
            rows.append(Row(
                work=f"ten times the {grown} on `{preset}`: {measure}",
                ours=f"{ours:.1f}×",
                peer=f"{peer:.1f}×",
                target=f"at most {MAX_GROWTH}×",
                met=ours <= MAX_GROWTH,
            ))
    return rows
