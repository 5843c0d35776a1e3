#!/usr/bin/env python3
"""Keeps the window open on three troubled hosts, and checks its points and what it uses. See docs/reliability.md."""

import argparse
import contextlib
import math
import os
import random
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path += [str(ROOT / "tests/testbed"), str(ROOT / "resources/node")]

import soak_usage  # noqa: E402
from servers import Unavailable  # noqa: E402
from soak_hosts import Site, trouble_bmc, trouble_link  # noqa: E402
from soak_jobs import Jobs  # noqa: E402
from soak_logs import Runs  # noqa: E402
from soak_points import Points, count, differences, exported, logged  # noqa: E402
from soak_usage import Round, Usage  # noqa: E402
from soak_window import Window, wait_until  # noqa: E402

Actor = Callable[[Counter[str], random.Random, threading.Event], None]
BMC_TAG = "power/node/Pwr Consumption"


def lasting(problems: Callable[[], list[str]]) -> list[str]:
    """Those that have not gone away after two minutes."""
    deadline = time.monotonic() + 120
    while (found := problems()) and time.monotonic() < deadline:
        time.sleep(2)
    return found


class Soak:
    """Rounds of trouble. After each, all is mended and the logs rest until the window has been checked."""

    def __init__(self, stack: contextlib.ExitStack, program: Path, seed: int) -> None:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="soak-"))).resolve()
        self.site = site = Site(stack, folder, program)
        self.idle_processes = soak_usage.remote_processes(site)
        self.dice = random.Random(seed)
        self.runs, self.jobs = Runs(), Jobs(site)
        for host in site.hosts:
            self.runs.add(host.name, host.node.home, host.runs, self.dice)

        self.recorded = site.hosts[0].node.home / "recorded"
        self.recorded_name = f"{site.hosts[0].name}:recorded"
        self.recorded.mkdir()
        self.recorded.chmod(0o777)
        (self.recorded / "metrics.csv").write_text(f"step,wall_time,loss\n0,{time.time()},1\n")
        self.window = Window(stack, site, self.recorded_name)
        self.window.record_power()
        self.locations = [f"{host.name}:runs" for host in site.hosts]
        site.signalbox(*self.locations)

        self.actors: list[Actor] = [self.runs.train, self.jobs.launch, self.window.browse,
                                    partial(trouble_bmc, site.bmc),
                                    *(partial(trouble_link, host.link) for host in site.hosts)]
        self.tally: Counter[str] = Counter()
        self.watts = 250
        self.points_held = 0

    def trouble(self, until: float) -> Usage:
        """Returns the most that was used."""
        calm, samples = threading.Event(), [self.window.usage()]
        tallies: list[Counter[str]] = [Counter() for _ in self.actors]
        with ThreadPoolExecutor(len(self.actors)) as pool:
            acting = [pool.submit(actor, tally, random.Random(self.dice.random()), calm)
                      for actor, tally in zip(self.actors, tallies)]
            try:
                while not wait(acting, timeout=5, return_when=FIRST_COMPLETED).done and time.monotonic() < until:
                    samples.append(self.window.usage())
            finally:
                calm.set()
                for future in acting:
                    future.result()
        self.tally = sum(tallies, self.tally)
        return Usage._make(max(column) for column in zip(*samples))

    def recording_problems(self) -> list[str]:
        """Every sampler must count its samples without a gap, and be reading now."""
        series = {tag: points for (_, tag), points in logged("", self.recorded).items() if tag.startswith("power/")}
        wanted = {BMC_TAG: self.watts, "power/gpu/gpu0": 100}
        found = [f"{tag} has lost or doubled samples" for tag, points in series.items()
                 if list(points[::3]) != list(range(len(points) // 3))]
        return found + [f"{tag} does not read {watts} W" for tag, watts in wanted.items()
                        if tag not in series or series[tag][-1] != watts or series[tag][-2] < time.time() - 10]

    def stop_recording(self) -> None:
        """The window hears of it on the Power page, and then stops reading the BMC."""
        self.site.signalbox("power", "stop", "all", "--host", self.site.hosts[0].name)
        self.window.show_page(3)
        wait_until("the recording ends",
                   lambda: all(path.stat().st_mtime < time.time() - 5 for path in self.recorded.iterdir()))

    def written(self) -> Points:
        points = self.runs.points() | logged(self.recorded_name, self.recorded)
        opened = self.window.open_folders()
        for folder in self.jobs.folders():
            if folder.name in opened:
                points |= logged(folder.name, folder)
        return points

    def point_problems(self, least: Points) -> list[str]:
        held = self.window.points()
        self.points_held = count(held)
        return differences(held, least, self.written())

    def check(self, is_last: bool) -> list[str]:
        self.watts = 200 + (self.watts - 190) % 500
        self.site.bmc.tell("set", self.watts)
        found = lasting(lambda: self.jobs.problems(self.window.open_folders())) + lasting(self.recording_problems)
        if is_last:
            self.stop_recording()
        return found + lasting(partial(self.point_problems, self.written()))

    def cache_problems(self) -> list[str]:
        """With every link cut, the points can come only from what the window has cached."""
        for host in self.site.hosts:
            host.link.tell("cut")
        path, written = self.site.folder / "cached.csv", self.runs.points()
        self.site.signalbox("export", *self.locations, "-o", path)
        return [f"in the cache, {difference}" for difference in differences(exported(path), written, written)]

    def leave(self) -> list[str]:
        def leftovers() -> list[str]:
            here = len(soak_usage.ssh_processes(self.site))
            there = soak_usage.remote_processes(self.site) - self.idle_processes
            return [f"{here} local and {there} remote processes outlive the window"] if here or there > 0 else []

        status = self.window.quit()
        return ([f"the window has ended with status {status}"] if status else []) + lasting(leftovers)

    def run(self, minutes: float) -> list[str]:
        began, rounds = time.monotonic(), []
        total = max(3, round(minutes / 5))
        print(soak_usage.HEADING, flush=True)
        for number in range(1, total + 1):
            peak = self.trouble(began + 60 * minutes * number / total)
            problems = self.check(number == total)
            rounds.append(Round((time.monotonic() - began) / 60, self.points_held, len(self.window.stored("locations")),
                                soak_usage.least(self.window.usage), peak))
            print(rounds[-1], flush=True)
            if problems := problems + soak_usage.growth(rounds[0], rounds[-1]):
                return problems
        first, last = rounds[0], rounds[-1]
        gaps = sum(map(math.isnan, logged("", self.recorded)[".", BMC_TAG]))
        print(", ".join(f"{number} {what}" for what, number in sorted(self.tally.items())))
        print(f"{gaps} readings of the BMC are marked as missing. Memory has grown by "
              f"{(last.calm.memory - first.calm.memory) / (last.points - first.points):.1f} bytes a point.")
        return self.leave() + self.cache_problems()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=30)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--program", type=Path, default=ROOT / "build/release/bin/signalbox")
    arguments = parser.parse_args()
    os.umask(0o022)  # The hosts' accounts read what is written here.
    print(f"Seed {arguments.seed}. Each figure is that at rest, with the round's highest in brackets.")
    with contextlib.ExitStack() as stack:
        try:
            soak = Soak(stack, arguments.program.resolve(), arguments.seed)
        except Unavailable as reason:
            print(reason, file=sys.stderr)
            return 77
        problems = soak.run(arguments.minutes)
        print(soak.window.log.read_text(), end="", file=sys.stderr)
    print("\n".join(["Failed:", *problems[:30]]) if problems else "Passed.")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
