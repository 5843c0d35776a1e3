"""Tells this machine and this boot from others that share its files, and holds what only one process on it may."""

import errno
import os
import socket
import time
import zlib
from typing import Dict, Optional

from power_sources import text_in

# Tests put a tree of their own here, to play another machine or a reboot.
SYSTEM = os.environ.get("SIGNALBOX_SYSTEM", "")


def identity() -> Dict[str, str]:
    """Process ids have a meaning only within one "boot" and one "namespace"."""
    return {"name": text_in(SYSTEM + "/proc/sys/kernel/hostname") or os.uname().nodename,
            "id": text_in(SYSTEM + "/etc/machine-id"),
            "boot": text_in(SYSTEM + "/proc/sys/kernel/random/boot_id"),
            "namespace": str(os.stat("/proc/self/ns/pid").st_ino)}


HERE = identity()


def shares_processes(machine: Dict[str, str]) -> bool:
    return all(machine[key] == HERE[key] for key in ("boot", "namespace"))


def is_this_machine(machine: Dict[str, str]) -> bool:
    """A laptop's name can change with its network, and machines made from one image can have one id."""
    return shares_processes(machine) or all(machine[key] == HERE[key] for key in ("name", "id"))


def memory_bytes() -> int:
    return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")


def memory_kills() -> str:
    """It changes whenever the kernel kills a process for lack of memory."""
    return text_in(SYSTEM + "/proc/vmstat").partition("oom_kill ")[2].partition("\n")[0]


def address_of(name: str) -> bytes:
    text = os.fsencode(HERE["boot"] + name)
    return b"\0signalbox-%08x-%s" % (zlib.crc32(text), text[-64:])


def claim(name: str) -> Optional[socket.socket]:
    """Holds the name while the socket is open, or is None if another process does.

    An abstract socket is a lock for all users and workdirs of one machine. It needs no file, and ends with its holder.
    """
    holder = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
    try:
        holder.bind(address_of(name))
    except OSError as error:
        holder.close()
        if error.errno != errno.EADDRINUSE:
            raise
        return None
    return holder


def await_claim(name: str) -> socket.socket:
    while True:
        holder = claim(name)
        if holder:
            return holder
        time.sleep(0.02)


def is_claimed(name: str) -> bool:
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as probe:
        return probe.connect_ex(address_of(name)) == 0
