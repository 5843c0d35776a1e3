"""Kills a process inside an operation, and only there: it is stopped and looked at first, or else let go on."""

import contextlib
import ctypes
import os
import random
import select
import signal
import struct
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path

IN_OPEN, IN_CREATE = 0x20, 0x100
LIBC = ctypes.CDLL(None, use_errno=True)


def open_files(pid: int) -> list[str]:
    found = []
    with contextlib.suppress(OSError):
        for link in Path(f"/proc/{pid}/fd").iterdir():
            with contextlib.suppress(OSError):
                found.append(os.readlink(link))
    return found


@contextlib.contextmanager
def watching(folder: Path, prefix: str) -> Iterator[Callable[[], bool]]:
    """Gives a function that waits a moment for a file with this prefix to be opened. One without a name has "#"."""
    with open(LIBC.inotify_init1(os.O_CLOEXEC), "rb", buffering=0) as events:
        if LIBC.inotify_add_watch(events.fileno(), bytes(folder), IN_OPEN | IN_CREATE) < 0:
            raise OSError(ctypes.get_errno(), "It cannot be watched", folder)

        def has_begun() -> bool:
            data = events.read(1 << 16) if select.select([events], [], [], 0.1)[0] else b""
            while data:
                end = 16 + struct.unpack_from("iIII", data)[3]
                if data[16:end].startswith(prefix.encode()):
                    return True
                data = data[end:]
            return False

        yield has_begun


def kill_inside(process: subprocess.Popen[str], has_begun: Callable[[], bool], is_inside: Callable[[], bool],
                longest: float, dice: random.Random) -> bool:
    """Strikes up to `longest` seconds after an operation begins. False if the process has ended first."""
    deadline = time.monotonic() + 120
    while process.poll() is None:
        if time.monotonic() > deadline:
            raise TimeoutError(f"{process.args!r} was never caught at it.")
        if not has_begun():
            continue
        time.sleep(longest * dice.random() ** 2)
        os.kill(process.pid, signal.SIGSTOP)
        if os.waitid(os.P_PID, process.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT) is None:
            continue
        if is_inside():
            process.kill()
            return process.wait() == -signal.SIGKILL
        os.kill(process.pid, signal.SIGCONT)
    return False
