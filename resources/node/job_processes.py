"""Finds and signals a job's processes, wherever they have moved, and no others."""

import contextlib
import os
import select
import signal
import sys
import time
from typing import Callable, Dict, List, Set, Tuple

from power_sources import text_in
from record_power import start_time

Process = Tuple[int, str]  # Its id and its start time, which a later process with that id does not have.
MARK = "SIGNALBOX_PROCESS_MARK"


def grace_seconds() -> float:
    """Between SIGTERM and SIGKILL."""
    return float(os.environ.get("SIGNALBOX_GRACE_SECONDS", 30))


def script_command(folder: str, name: str) -> List[str]:
    """Runs one of a job's own copies of these scripts, untouched by the user's Python settings."""
    return [sys.executable or "python3", "-E", "-S", "-B", "%s/scripts/%s.py" % (folder, name)]


def is_alive(pid: int, started: str) -> bool:
    return bool(started) and start_time(pid) == started


def adopt_orphans() -> None:
    """From now on, a process that leaves its session or outlives its parent stays a descendant of this one."""
    with contextlib.suppress(ImportError, OSError):  # Then it is still known by its mark.
        import ctypes
        set_child_subreaper = 36
        ctypes.CDLL(None).prctl(set_child_subreaper, *map(ctypes.c_ulong, (1, 0, 0, 0)))


def reap(own: List[int]) -> None:
    """Collects adopted children. Those in `own` are left to their Popen."""
    with contextlib.suppress(ChildProcessError):
        while True:
            ended = os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
            if not ended or ended.si_pid in own:
                return
            os.waitpid(ended.si_pid, 0)


def all_ids() -> List[int]:
    return [int(name) for name in os.listdir("/proc") if name.isdigit()]


def descendants(spared: int = 0) -> Set[Process]:
    """Those of this process that live, without `spared` and its own."""
    children: Dict[int, List[Process]] = {}
    for pid in all_ids():
        fields = text_in("/proc/%d/stat" % pid).rpartition(")")[2].split()
        if fields and fields[0] != "Z" and pid != spared:
            children.setdefault(int(fields[1]), []).append((pid, fields[19]))
    found = children.pop(os.getpid(), [])
    for pid, _ in found:
        found += children.pop(pid, [])
    return set(found)


def marked(mark: str) -> Set[Process]:
    """Those that have inherited the mark. A container's processes are no descendants of whoever started it."""
    entry, found = os.fsencode(MARK + "=" + mark), set()
    for pid in all_ids():
        with contextlib.suppress(OSError), open("/proc/%d/environ" % pid, "rb") as file:
            if entry in file.read().split(b"\0"):
                found.add((pid, start_time(pid)))
    return found


def send(processes: Set[Process], *numbers: int) -> None:
    for pid, started in processes:
        for number in numbers:
            if is_alive(pid, started):
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    os.kill(pid, number)


def kill_all(find: Callable[[], Set[Process]], patience: float = 10) -> None:
    """Again and again, since they may be forking. One that hangs in a driver cannot be killed."""
    deadline = time.monotonic() + patience
    while time.monotonic() < deadline:
        processes = find()
        if not processes:
            return
        send(processes, signal.SIGKILL)
        time.sleep(0.02)


class Signals:
    """Collects signals, and sleeps until one comes or a child ends."""

    ENDING = {signal.SIGTERM, signal.SIGINT, signal.SIGHUP}

    def __init__(self) -> None:
        self.received: Set[int] = set()
        self.wake, woken = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        signal.set_wakeup_fd(woken)
        for number in (*self.ENDING, signal.SIGALRM, signal.SIGUSR1, signal.SIGUSR2, signal.SIGCHLD):
            signal.signal(number, lambda number, _: self.received.add(number))

    def ending(self) -> str:
        """The name of a signal that has asked this process to end."""
        return next((number.name for number in self.ENDING if number in self.received), "")

    def sleep(self, seconds: float) -> None:
        if select.select([self.wake], [], [], max(seconds, 0))[0]:
            os.read(self.wake, 4096)
