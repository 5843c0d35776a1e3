#!/usr/bin/env python3
"""Measures Signalbox beside its peers and prints the speed table as Markdown.

A missed target shows in the table. Only a program that fails or loses points makes the exit status 1.
"""

import argparse
import os
import platform
import re
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import comparing_rows
import dataset_rows
import job_rows
import loading_rows
import power_rows
import remote_rows
import window_rows
from programs import ROOT
from table import Row, markdown
from workloads import Workloads

BENCHMARKS: dict[str, Callable[[Workloads, int], list[Row]]] = {
    "long": partial(loading_rows.speed, "long", 20),
    "tf2": partial(loading_rows.speed, "tf2", 20),
    "wide": partial(loading_rows.speed, "wide", 8),
    "tags": partial(loading_rows.speed, "tags", 8),
    "media": partial(loading_rows.speed, "media", 2),
    "memory": loading_rows.memory,
    "growth": loading_rows.growth,
    "start": window_rows.start,
    "large": window_rows.large,
    "redraw": window_rows.redraw,
    "latency": window_rows.latency,
    "stall": window_rows.stall,
    "regroup": window_rows.regroup,
    "compare": comparing_rows.stall,
    "idle": window_rows.idle,
    "ssh-load": remote_rows.first_load,
    "ssh-list": remote_rows.run_list,
    "ssh-media": remote_rows.media,
    "ssh-reopen": remote_rows.reopen,
    "ssh-latency": remote_rows.latency,
    "ssh-idle": remote_rows.idle,
    "job-launch": job_rows.launch,
    "dataset-copy": dataset_rows.small_files,
    "power-sampler": power_rows.sampler,
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="tests/benchmarks/run.sh", description=__doc__)
    parser.add_argument("--only", type=lambda text: text.split(","), default=list(BENCHMARKS), metavar="NAME,...",
                        help=f"any of {', '.join(BENCHMARKS)}")
    parser.add_argument("--repeats", type=int, default=5, metavar="N", help="measurements per median (default: 5)")
    parser.add_argument("--data", type=Path, default=ROOT / "build/benchmarks", metavar="DIR",
                        help="where the generated logs are kept, about 18 GB (default: build/benchmarks)")
    parser.add_argument("--scale", type=float, default=1, metavar="X",
                        help="multiplies the size of the logs, for a quick try; the targets are for 1")
    args = parser.parse_args()
    if unknown := [name for name in args.only if name not in BENCHMARKS]:
        parser.error(f"there is no benchmark '{unknown[0]}'; choose from {', '.join(BENCHMARKS)}")
    if args.repeats < 1 or not args.scale > 0:
        parser.error("--repeats and --scale must be positive")
    return args


def hardware() -> str:
    model = re.search(r"^model name\s*: (.+)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    return f"{len(os.sched_getaffinity(0))} cores of {model[1] if model else platform.machine()}"


def main() -> None:
    args = parse_arguments()
    workloads = Workloads(args.data.resolve(), args.scale)
    rows = []
    try:
        for name in args.only:
            print(f"Measuring {name}", file=sys.stderr)
            rows += BENCHMARKS[name](workloads, args.repeats)
    finally:
        # A late failure should not cost the minutes of measurements before it.
        if rows:
            print(markdown(rows))
    print(f"\nMedians of {args.repeats} on {hardware()}, from the page cache.")
    print(f"SSH has a round trip of {remote_rows.ROUND_TRIP_MS} ms.")
    print("Latency, idling, traffic and recording power are measured once.")
    print("Unless another is named, the peer is TensorBoard's Rust loader keeping every point.")


if __name__ == "__main__":
    main()
