"""What the window and the hosts use, from /proc, and how much of that may grow."""

import contextlib
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from soak_hosts import Site

HEADING = "Minute     Points  Locations  Memory, MiB      Threads  Descriptors  Local procs   Host procs"
MIB = 1 << 20
BYTES_PER_POINT = 40
SPARE_BYTES = 24 * MIB  # Charts in view, and what the allocator keeps.


class Usage(NamedTuple):
    """Each location has a thread, which `threads` leaves out."""

    memory: int
    threads: int
    descriptors: int
    local_processes: int
    remote_processes: int


# A host has one to five channels, as polls happen to overlap. With libssh2 each takes two descriptors, with OpenSSH a
# descriptor and a process, and on the host up to two processes.
SPARE = {"threads": 3, "descriptors": 4 * (2 + 1 + 2), "local_processes": 4, "remote_processes": 4 * 3 * 2}


class Round(NamedTuple):
    """The least that was used once a round had calmed down, and the most during it."""

    minutes: float
    points: int
    locations: int
    calm: Usage
    peak: Usage

    def __str__(self) -> str:
        pairs = [(self.calm.memory // MIB, self.peak.memory // MIB), *zip(self.calm[1:], self.peak[1:])]
        cells = "".join(f"{calm} ({peak})".rjust(13) for calm, peak in pairs)
        return f"{self.minutes:6.1f} {self.points:10,} {self.locations:10}{cells}"


def parents() -> dict[int, int]:
    found = {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            found[int(path.parent.name)] = int(path.read_text().rpartition(")")[2].split()[1])
    return found


def descendants(parent_of: dict[int, int], pid: int) -> set[int]:
    children = {child for child, parent in parent_of.items() if parent == pid}
    return children.union(*(descendants(parent_of, child) for child in children))


def remote_processes(site: Site) -> int:
    parent_of = parents()
    return sum(len(descendants(parent_of, host.pid)) for host in site.hosts)


def ssh_processes(site: Site) -> set[int]:
    """Those that name the site's ssh_config, also if their parent has gone."""
    found = set()
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        with contextlib.suppress(OSError):
            if site.environment["SIGNALBOX_SSH_CONFIG"].encode() in path.read_bytes():
                found.add(int(path.parent.name))
    return found


def measure(site: Site, pid: int, locations: int) -> Usage:
    status = {line.split(":")[0]: line.split() for line in Path(f"/proc/{pid}/status").read_text().splitlines()}
    return Usage(memory=1024 * (int(status["RssAnon"][1]) + int(status["VmSwap"][1])),
                 threads=int(status["Threads"][1]) - locations,
                 descriptors=len(list(Path(f"/proc/{pid}/fd").iterdir())),
                 local_processes=len(descendants(parents(), pid) | ssh_processes(site)),
                 remote_processes=remote_processes(site))


def least(usage: Callable[[], Usage]) -> Usage:
    """Over some seconds, so that a poll which is under way does not count."""
    samples = []
    for _ in range(6):
        samples.append(usage())
        time.sleep(0.4)
    return Usage._make(min(column) for column in zip(*samples))


def growth(first: Round, later: Round) -> list[str]:
    allowed = SPARE | {"memory": SPARE_BYTES + BYTES_PER_POINT * (later.points - first.points)}
    return [f"{name.replace('_', ' ')}: {after - before:,} more than after the first round, where {allowed[name]:,} "
            "are allowed" for name, before, after in zip(Usage._fields, first.calm, later.calm)
            if after - before > allowed[name]]
