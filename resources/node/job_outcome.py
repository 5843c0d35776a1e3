"""Says why a job has stopped, from the notes of its attempt, the end of its output and Slurm's word."""

import re
import signal
import time
from typing import List, Optional, Tuple

import job_output
from data_places import clear_scratch
from job_folder import Attempt, Job, Json, delete

SHOWN_LINES = 15
SLURM_REASONS = {"CANCELLED": "cancelled", "TIMEOUT": "time_limit", "DEADLINE": "time_limit", "PREEMPTED": "preempted",
                 "NODE_FAIL": "node_failure", "BOOT_FAIL": "node_failure", "OUT_OF_MEMORY": "out_of_memory"}
SLURM_CAUSES = {"TIME LIMIT": "time_limit", "PREEMPTION": "preempted", "REQUEUE": "preempted",
                "NODE FAILURE": "node_failure"}
RANK_PREFIX = re.compile(r"^(\[rank\d+\]: ?|\[\d+,\d+\]<std\w+>:)")
# What a launcher or a peer raises because another process has failed.
ECHO = re.compile(r"ChildFailedError|SignalException|Connection (closed|reset) by|DistNetworkError|ncclRemoteError")
GPU_MEMORY = re.compile(r"(CUDA|HIP)( error:| failure 2:)? out of memory|CUDA_ERROR_OUT_OF_MEMORY|OOM when allocating"
                        r"|CUBLAS_STATUS_ALLOC_FAILED|RESOURCE_EXHAUSTED: Out of memory|cuda.*OutOfMemoryError"
                        r"|cuda runtime error \(2\)")
SYSTEM_MEMORY = re.compile(r"^[\w.]*(?<!OutOf)MemoryError\b|std::bad_alloc|DefaultCPUAllocator: (can't|not enough)"
                           r"|Detected \d+ oom.kill event")


def slurm_reason(lines: List[str], slurm_id: Optional[str]) -> str:
    """Slurm writes why it ends a job into the job's output, so this needs no accounting."""
    for line in reversed(lines if slurm_id else []):
        found = re.search(r"\*\*\* (?:JOB|STEP) %s\b.* CANCELLED AT (.*)" % slurm_id, line)
        if found:
            return next((reason for cause, reason in SLURM_CAUSES.items() if cause in found[1]), "cancelled")
    return ""


def exception_in(lines: List[str]) -> Optional[int]:
    """The line that names the last exception, or rather the last that is no echo of another."""
    found, in_traceback = [], False
    for number, line in enumerate(RANK_PREFIX.sub("", line) for line in lines):
        if re.match(r'\s+File ".*", line \d+', line):
            in_traceback = True
        elif in_traceback and re.match(r"[A-Za-z_][\w.<>]*(: |:?$)", line):
            found.append(number)
            in_traceback = False
    if not found or len(lines) - found[-1] > 100:  # The job went on after it.
        return None
    return next((number for number in reversed(found) if not ECHO.search(lines[number])), found[-1])


def signal_name(exit_code: int) -> str:
    try:
        return signal.Signals(exit_code - 128).name
    except ValueError:
        return ""


def explain(stop: Json, lines: List[str]) -> Tuple[str, str, List[str]]:
    """The reason, its detail and the lines to show, for a command that has failed by itself."""
    killer = signal_name(stop["exit_code"])
    # Python ends with 1 on an exception, and so do the launchers that report it.
    at = exception_in(lines) if stop["exit_code"] == 1 else None
    if at is not None and "ChildFailedError" in lines[at]:
        killers = re.findall(r"Signal \d+ \((SIG\w+)\) received", "\n".join(lines[at:]))
        killer, at = (killers[-1], None) if killers else ("", at)
    if killer == "SIGKILL" and stop.get("memory_kill"):
        return "out_of_memory", killer, lines
    if at is not None and any("ChildFailedError" in line or "mpirun" in line for line in lines[at + 1:]):
        lines = lines[:at + 1]
    suspects = lines[-SHOWN_LINES:] if at is None else [lines[at]]
    for reason, pattern in ("cuda_out_of_memory", GPU_MEMORY), ("out_of_memory", SYSTEM_MEMORY):
        for line in (RANK_PREFIX.sub("", line) for line in reversed(suspects)):
            if pattern.search(line):
                return reason, line, lines
    if at is not None:
        return "exception", RANK_PREFIX.sub("", lines[at]), lines
    return ("signal", killer, lines) if killer else ("exit_code", "", lines)


def stop_note(attempt: Attempt, notes: List[str]) -> Json:
    """Or what could be said of it on a full disk, which then is the likely cause of a failure."""
    stop = attempt.note("stop") or {}
    for name in [] if stop else notes:
        if name.startswith("full.stop."):
            reason, status = name.split(".")[2:]
            return dict({"exit_code": int(status)} if status else {},
                        reason=reason if reason in ("cancelled", "time_limit") else "disk_full")
    return stop


def outcome(job: Job, state: Json, otherwise: str, slurm_state: str = "") -> Json:
    """`otherwise` is the reason if nothing tells a better one. It is empty for a job that has run to its end."""
    attempt = Attempt(job, state["attempt"])
    notes = attempt.notes()
    stop = stop_note(attempt, notes)
    if sum(name.startswith("done.") for name in notes) == job.spec()["nodes"]:
        otherwise = ""  # Only the record of its end is missing.
    lines = job_output.last_lines(state["paths"]["output"], state["output_from"])
    from_slurm = SLURM_REASONS.get(slurm_state) or slurm_reason(lines, state["slurm_id"])
    reason, detail = stop.get("reason", otherwise), stop.get("detail", "")
    if reason == "exit_code":
        reason, detail, lines = explain(stop, lines)
    if "cancel" in notes and reason and (stop or otherwise != "rebooted"):
        reason, detail = "cancelled", ""
    elif from_slurm and reason != "time_limit":
        reason, detail = from_slurm, ""
    ends = (attempt.note(name) or {} for name in notes if name.startswith("ended."))
    exit_code = stop.get("exit_code", next((end["exit_code"] for end in ends if "exit_code" in end), None))
    return {"state": {"": "succeeded", "cancelled": "cancelled"}.get(reason, "failed"), "reason": reason,
            "detail": detail, "exit_code": exit_code if reason else 0,
            "last_lines": lines[-SHOWN_LINES:] if reason else []}


def finish(job: Job, state: Json, result: Json, ended: float = 0) -> Json:
    """The caller holds the lock."""
    delete(job.secrets_file)
    if state["paths"].get("scratch"):
        clear_scratch(state["paths"]["scratch"])
    return job.save(state, ended=ended or time.time(), **result)
