"""Tells how jobs stand, and records the end of those that could not do so themselves."""

import os
import re
import time
from typing import List, Optional, Set

import job_machine
import job_processes as processes
import job_slurm
from job_folder import FINISHED, Attempt, Job, Json, Refusal, names_in, unless_disk_is_full
from job_outcome import finish, outcome
from job_slurm import Row, Slurm
from job_start import is_unstarted, start

STALE_SECONDS = 120
FROM_SPEC = {"name": "", "experiment": "", "nodes": 1, "priority": "normal", "sweep": None, "git_commit": "",
             "git_dirty": False, "source": ""}
FROM_STATE: Json = {
    "state": "unknown", "exit_code": None, "reason": "", "detail": "", "last_lines": [], "created": None,
    "started": None, "ended": None, "gpus": 0, "gpu_ids": [], "slurm_id": None, "attempt": 1, "scheduler": "none"}


def unknown(state: Json, reason: str, detail: str = "") -> Json:
    return dict(state, state="unknown", reason=reason, detail=detail)


class Observer:
    """Looks at jobs from this machine, for one request."""

    def __init__(self, request: Json) -> None:
        self.workdir: str = request["workdir"]
        self.has_slurm = request.get("scheduler") == "slurm"
        self.slurm = Slurm(request.get("setup") or "")
        self.slurm_failure: Optional[Refusal] = None
        self.unrecorded: Set[str] = set()  # Jobs that have ended, which a full disk keeps their state from saying.

    def cluster(self) -> str:
        return self.slurm.cluster() if self.has_slurm else ""

    def is_mine(self, state: Json) -> bool:
        if state["scheduler"] == "slurm":  # Any of a cluster's login nodes will do.
            return self.has_slurm and state.get("mine", True)
        return job_machine.is_this_machine(state["machine"])

    def settle(self, job: Job, seen: Json, otherwise: str, slurm_state: str = "") -> Json:
        with job.lock():
            state = job.state()
            # It may have ended by itself, and even been resumed, since it was read.
            if state["state"] in FINISHED or state["attempt"] != seen["attempt"]:
                return state
            if otherwise == "lost" and state["scheduler"] != "slurm":
                processes.kill_all(lambda: processes.marked(Attempt(job, state["attempt"]).mark(0)), 2)
            result = outcome(job, state, otherwise, slurm_state)
            with unless_disk_is_full():
                return finish(job, state, result, job.last_beat())
            self.unrecorded.add(job.id)
            return dict(state, ended=job.last_beat(), **result)

    def from_afar(self, job: Job, state: Json) -> Json:
        if time.time() - job.last_beat() < STALE_SECONDS:
            return state
        if state["scheduler"] != "slurm":
            if "cancel" in Attempt(job, state["attempt"]).notes():  # Should its machine wake, it heeds the note.
                return self.settle(job, state, "cancelled")
            if job_machine.is_this_machine(state["machine"]):  # In a container that has been restarted.
                return self.settle(job, state, "lost")
        return unknown(state, "other_machine", state["cluster"] or state["machine"]["name"])

    def on_host(self, job: Job, state: Json) -> Json:
        if job_machine.shares_processes(state["machine"]):
            return state if processes.is_alive(*state["supervisor"]) else self.settle(job, state, "lost")
        if self.is_mine(state) and state["machine"]["boot"] != job_machine.HERE["boot"]:
            return self.settle(job, state, "rebooted")
        return self.from_afar(job, state)

    def is_beyond_squeue(self, state: Json) -> bool:
        """Another cluster or a colleague may share the workdir."""
        return bool(state["user"] != os.getuid() or self.cluster() != state["cluster"])

    def on_slurm(self, job: Job, state: Json) -> Json:
        row = self.slurm.row_of(Attempt(job, state["attempt"]), state["slurm_id"])
        if not row and self.is_beyond_squeue(state):
            return self.from_afar(job, dict(state, mine=False))
        if not row or row["State"] in job_slurm.ENDED:
            return self.settle(job, state, "lost", row.get("State") or self.slurm.accounted_state(state["slurm_id"]))
        if row["State"] in job_slurm.RUNNING:
            return dict(state, state="preparing", reason="") if state["state"] == "queued" else state
        reason = row["Reason"] if row["State"] == "PENDING" else row["State"]
        return dict(state, state="queued", reason="slurm_waiting", detail="" if reason == "None" else reason)

    def finish_start(self, job: Job, state: Json) -> Json:
        if state["scheduler"] == "slurm" and self.is_beyond_squeue(state):
            return self.from_afar(job, dict(state, mine=False))
        try:
            with job.lock(wait=False) as lock:
                return start(job, self.slurm, lock)
        except BlockingIOError:  # Another call is at it.
            return state

    def current(self, job: Job, state: Json) -> Json:
        """The state must have been read before Slurm was asked, or a new job would seem to have vanished."""
        if state["state"] in FINISHED:
            return state
        try:
            if not self.is_mine(state):
                return self.from_afar(job, state)
            if self.slurm_failure and state["scheduler"] == "slurm":
                raise self.slurm_failure
            if is_unstarted(state):
                return self.finish_start(job, state)
            return self.on_slurm(job, state) if state["scheduler"] == "slurm" else self.on_host(job, state)
        except Refusal as refusal:
            if refusal.json["code"] not in ("slurm_failed", "slurm_missing", "setup_failed"):
                raise
            self.slurm_failure = refusal
            return unknown(state, "slurm_unreachable", refusal.json["said"])
        except OSError as error:
            return unknown(state, "io", str(error))

    def describe(self, job: Job, spec: Json, state: Json) -> Json:
        paths = state.get("paths", {})
        status = {key: spec.get(key, default) for key, default in FROM_SPEC.items()}
        status.update({key: state.get(key, default) for key, default in FROM_STATE.items()})
        machine = state.get("node") or ("" if state.get("cluster") else state.get("machine", {}).get("name", ""))
        return dict(status, id=job.id, folder=job.folder, result=job.folder + "/result", machine=machine,
                    output=paths.get("output", job.folder + "/output.log"), outputs=paths.get("outputs", {}),
                    mine="machine" not in state or self.is_mine(state))

    def status(self, job: Job, state: Optional[Json] = None) -> Json:
        spec: Json = {}
        try:
            spec = job.spec()
            return self.describe(job, spec, self.current(job, state or job.state()))
        except Refusal as refusal:
            if refusal.json["code"] == "no_such_job":
                raise
            return self.describe(job, spec, unknown({}, refusal.json["code"], refusal.json.get("said", "")))
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            return self.describe(job, spec, unknown({}, "damaged", "state.json: %r" % error))

    def all_jobs(self) -> List[Json]:
        folders = (os.path.join(self.workdir, "jobs", name) for name in names_in(self.workdir + "/jobs"))
        seen = []
        for job in map(Job, filter(os.path.isdir, folders)):
            try:
                seen.append((job, job.state()))
            except Refusal:
                seen.append((job, {}))
        found = []
        for job, state in seen:
            try:
                found.append(self.status(job, state))
            except Refusal:  # It has just been removed.
                pass
        return found

    def other_jobs(self) -> List[Json]:
        if self.slurm_failure:
            raise self.slurm_failure
        ours = re.compile(re.escape(self.workdir) + r"/jobs/[^/]+/attempts/\d+/batch\.sh")
        return [other_status(row) for row in self.slurm.jobs() if not ours.fullmatch(row["Command"])]


def other_status(row: Row) -> Json:
    state = {"COMPLETED": "succeeded", "CANCELLED": "cancelled"}.get(row["State"]) or (
        "failed" if row["State"] in job_slurm.ENDED else "running" if row["State"] in job_slurm.RUNNING else "queued")
    return {"slurm_id": row["JobArrayID"], "name": row["Name"], "state": state, "slurm_state": row["State"],
            "reason": "" if row["Reason"] == "None" else row["Reason"], "output": job_slurm.output_path(row),
            "workdir": row["WorkDir"], "nodes": job_slurm.leading_number(row["NumNodes"]),
            "started": None if state == "queued" else job_slurm.leading_number(row["StartTime"]) or None,
            "gpus": job_slurm.gpus_in(row["tres-per-node"])}


def list_jobs(request: Json) -> Json:
    observer = Observer(request)
    answer: Json = {"jobs": observer.all_jobs(), "others": []}
    if request.get("others") and observer.has_slurm:
        try:
            answer["others"] = observer.other_jobs()
        except Refusal as refusal:
            answer["others_error"] = refusal.json
    return dict(answer, time=time.time())
