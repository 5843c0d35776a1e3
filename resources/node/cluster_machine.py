"""What is going on on a single machine, whoever started it."""

import os
import pwd
from typing import Dict, List, NamedTuple, Optional

from job_folder import Json, read_json
from power_sources import text_in

# A process counts as work once it has computed for this long, and for this part of its life.
BUSY_SECONDS, BUSY_PART = 2, 0.25


class Process(NamedTuple):
    parent: int
    name: str
    user: str
    arguments: List[str]
    is_busy: bool

    def job_folder(self) -> str:
        return self.arguments[-2] if self.arguments[-3:-2] and self.arguments[-3].endswith("/job_supervisor.py") else ""


def user_named(uid: int) -> str:
    try:
        return pwd.getpwuid(uid).pw_name
    except KeyError:
        return str(uid)


def process(pid: int, uptime: float) -> Optional[Process]:
    try:
        head, _, tail = text_in("/proc/%d/stat" % pid).rpartition(") ")
        fields, ticks = tail.split(), os.sysconf("SC_CLK_TCK")
        computed, age = (int(fields[11]) + int(fields[12])) / ticks, uptime - int(fields[19]) / ticks
        with open("/proc/%d/cmdline" % pid, "rb") as file:
            arguments = os.fsdecode(file.read()).split("\0")[:-1]
        # The kernel's threads have no arguments, and Signalbox's own scripts only serve the window.
        is_work = bool(arguments) and "exec(open(3).read())" not in arguments
        return Process(int(fields[1]), head.partition("(")[2], user_named(os.stat("/proc/%d" % pid).st_uid), arguments,
                       is_work and computed >= max(BUSY_SECONDS, BUSY_PART * age))
    except (OSError, IndexError, ValueError):
        return None


def job_name(folder: str) -> str:
    try:
        return str(read_json(folder + "/job.json")["name"])
    except (OSError, ValueError, KeyError):  # Another user's may be closed.
        return ""


def work(gpu_processes: List[Json], uptime: float) -> List[Json]:
    """Signalbox's jobs, and the other processes that hold a GPU or keep a processor busy."""
    found = {int(name): process(int(name), uptime) for name in os.listdir("/proc") if name.isdigit()}
    processes = {pid: one for pid, one in found.items() if one}

    def is_part_of_job(pid: int) -> bool:
        return pid in processes and bool(processes[pid].job_folder() or is_part_of_job(processes[pid].parent))

    jobs = {one.job_folder(): one.user for one in processes.values() if one.job_folder()}
    others: Dict[int, Json] = {one["pid"]: one for one in gpu_processes}
    others.update({pid: {"name": one.name, "user": one.user} for pid, one in processes.items() if one.is_busy})
    return [{"kind": "job", "id": os.path.basename(folder), "name": job_name(folder), "user": user}
            for folder, user in sorted(jobs.items())] + [
        {"kind": "process", "id": str(pid), "name": one["name"], "user": one["user"]}
        for pid, one in sorted(others.items()) if not is_part_of_job(pid)]


def report(request: Json) -> Json:
    uptime = float(text_in("/proc/uptime").partition(" ")[0])
    jobs = work(request["gpu_processes"], uptime)
    return {"nodes": [{"name": request["name"], "state": "busy" if jobs else "idle", "up_seconds": uptime,
                       "scalable": request["scalable"]}], "jobs": jobs}
