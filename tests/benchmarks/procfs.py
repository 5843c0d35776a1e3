"""Reads what a running process has used from Linux's /proc."""

import contextlib
import os
from pathlib import Path


def peak_rss_mib(pid: int) -> float:
    for line in Path(f"/proc/{pid}/status").read_text().splitlines():
        if line.startswith("VmHWM:"):
            return int(line.split()[1]) / 1024
    raise RuntimeError(f"process {pid} has exited")


def family_cpu_seconds(pid: int) -> float:
    """With that of its descendants, whether they are running or have ended."""
    table = {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            table[int(path.parent.name)] = path.read_text().rpartition(")")[2].split()

    def ticks(member: int) -> int:
        children = (other for other, fields in table.items() if int(fields[1]) == member)
        return sum(map(int, table[member][11:15])) + sum(map(ticks, children))

    return ticks(pid) / os.sysconf("SC_CLK_TCK")


def cpu_seconds(pid: int) -> float:
    """User and system time of all the process's threads."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
