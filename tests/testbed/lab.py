#!/usr/bin/env python3
"""Sets up a lab with hosts and logs in DIR, and runs until it is ended. With a verb, acts on a lab that runs."""

import argparse
import contextlib
import itertools
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import lab_logs
import servers
from lab_hosts import LINKS, Lab, start_hosts, write_environment

LIVE_RUNS = ("a", "b", "c")
LIVE_SECONDS = 2


def write_logs(lab: Lab, with_large: bool) -> None:
    lab_logs.write_runs(lab.runs)
    for name in LIVE_RUNS:
        (lab.runs / "live" / name).mkdir(parents=True)
    lab_logs.write_project(lab.home / "project")
    (lab.home / "runs").symlink_to(lab.runs)
    for name in ("gpu2", "gpu3", "cluster"):
        lab_logs.write_run(lab.host(name).home / "runs/baseline", range(200), time.time() - 9 * lab_logs.HOUR,
                           lab_logs.training(name))
    if with_large:
        large = lab.host("gpu2").home
        lab_logs.write_many(large / "many")
        lab_logs.write_long(large / "long/million")
        for name in ("many", "long"):
            (lab.home / name).symlink_to(large / name)
    for name in LINKS:
        home = lab.host(name).home
        subprocess.run(["chown", "--recursive", f"--reference={home}", home], check=True)


def keep_training(lab: Lab) -> None:
    """Until the lab's folder is deleted."""
    with contextlib.suppress(FileNotFoundError):
        for step in itertools.count():
            for name in LIVE_RUNS:
                mode = (lab.folder / "live" / name).read_text()
                if mode != "silence":
                    lab_logs.log_live_step(lab.runs / "live" / name, step, mode == "nan")
            time.sleep(LIVE_SECONDS)


def run(lab: Lab, with_slurm: bool, with_large: bool) -> None:
    lab.folder.mkdir(parents=True, exist_ok=True)
    if any(lab.folder.iterdir()):
        raise RuntimeError(f"{lab.folder} is not empty.")
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: sys.exit())
    with contextlib.ExitStack() as stack:
        (lab.folder / "pid").write_text(f"{os.getpid()}\n")
        start_hosts(stack, lab, with_slurm)
        write_logs(lab, with_large)
        (lab.folder / "live").mkdir()
        for name in LIVE_RUNS:
            (lab.folder / "live" / name).write_text("heal")
        write_environment(lab)
        print(f"The lab is ready: source {lab.folder}/env", flush=True)
        keep_training(lab)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-slurm", action="store_true", help="the cluster has only its login node")
    parser.add_argument("--no-large", action="store_true", help="leave out the 2,000 runs and the million steps")
    parser.add_argument("folder", metavar="DIR", type=Path)
    verbs = parser.add_subparsers(dest="verb", metavar="VERB")
    verbs.add_parser("code", help="print a one-time code for the jump host")
    for verb, effect in (("cut", "reset a host's link"), ("stall", "hold its bytes"), ("up", "restore it")):
        verbs.add_parser(verb, help=effect).add_argument("host", choices=LINKS)
    for verb, effect in (("nan", "make a live run diverge"), ("silence", "stop its logging"), ("heal", "undo either")):
        verbs.add_parser(verb, help=effect).add_argument("run", choices=LIVE_RUNS)
    verbs.add_parser("replace", help="rename a copy with 50 more steps over the log of sync/replaced")
    verbs.add_parser("truncate", help="cut the log of sync/truncated in half")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    os.umask(0o022)
    lab = Lab(arguments.folder.resolve())
    match arguments.verb:
        case None:
            run(lab, not arguments.no_slurm, not arguments.no_large)
        case "code":
            print(lab.host("cluster").code())
        case "cut" | "stall" | "up":
            lab.link(arguments.host).tell(arguments.verb)
        case "nan" | "silence" | "heal":
            (lab.folder / "live" / arguments.run).write_text(arguments.verb)
        case "replace":
            lab_logs.replace_by_longer_copy(lab.runs / "sync/replaced")
        case "truncate":
            lab_logs.cut_in_half(lab.runs / "sync/truncated")


if __name__ == "__main__":
    try:
        main()
    except (OSError, RuntimeError, servers.Unavailable) as problem:
        sys.exit(f"lab.py: {problem}")
