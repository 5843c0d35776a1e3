"""What a user can do to a job that exists."""

import os
import re

from data_places import clones_of
from job_folder import FINISHED, Attempt, Job, Json, Refusal, delete_tree
from job_outcome import finish, outcome
from job_plan import NAME, is_text
from job_start import earlier_id, fresh_state, is_unstarted, start
from job_status import Observer, other_status
from job_submit import take_away


def job_of(request: Json) -> Job:
    job = Job.at(request["workdir"], request.get("id"))
    if not os.path.lexists(job.folder):
        raise Refusal("no_such_job", id=job.id)
    return job


def spec(request: Json) -> Json:
    return job_of(request).stored("job.json")


def cancel_other(request: Json) -> Json:
    slurm, slurm_id = Observer(request).slurm, str(request["slurm_id"])
    # Only one of the user's own, even if Slurm would let this user cancel anyone's.
    row = next((row for row in slurm.jobs() if slurm_id in (row["JobArrayID"], row["JobID"])), None)
    if not row:
        raise Refusal("no_such_job", id=slurm_id)
    slurm.tell("scancel", re.sub(r"%\d+\]", "]", slurm_id))  # An array's limit is no part of its id.
    return other_status(next((now for now in Observer(request).slurm.jobs() if now["JobID"] == row["JobID"]), row))


def cancel(request: Json) -> Json:
    """The job heeds a note, so this works from any machine and never signals a process."""
    if not request.get("id"):
        return cancel_other(request)
    job, observer = job_of(request), Observer(request)
    with job.lock():
        state = job.state()
        attempt = Attempt(job, state["attempt"])
        if state["state"] not in FINISHED:
            os.makedirs(attempt.folder, exist_ok=True)
            attempt.post("cancel")
            if state["scheduler"] == "slurm" and observer.has_slurm:
                row = observer.slurm.row_of(attempt, state["slurm_id"] or earlier_id(attempt, observer.slurm))
                if row:
                    observer.slurm.tell("scancel", row["JobID"])
            if is_unstarted(state):
                finish(job, state, outcome(job, state, "cancelled"))
    return dict(Observer(request).status(job), cancelling=state["state"] not in FINISHED)


def resume(request: Json) -> Json:
    job, observer, secrets = job_of(request), Observer(request), request.get("secrets") or {}
    for name, value in secrets.items():
        if not NAME.fullmatch(name) or not is_text(value):
            raise Refusal("bad_variable", variable=name)
    if job.state()["scheduler"] != ("slurm" if observer.has_slurm else "none"):
        raise Refusal("other_scheduler", id=job.id, scheduler=job.state()["scheduler"])
    observer.current(job, job.state())
    with job.lock() as lock:
        state = job.state()
        if state["attempt"] == request["attempt"]:
            if state["state"] not in FINISHED and job.id not in observer.unrecorded:
                raise Refusal("job_active", id=job.id, state=state["state"])
            cluster = observer.cluster()
            job.keep_secrets(secrets)
            state = job.save(fresh_state(state["attempt"] + 1, state["scheduler"], cluster, state["gpus"],
                                         state["paths"], state["created"]))
        if observer.is_mine(state):
            start(job, observer.slurm, lock)
    return Observer(request).status(job)


def remove(request: Json) -> Json:
    job = Job.at(request["workdir"], request.get("id"))
    if not os.path.lexists(job.folder):  # As after a call whose answer was lost.
        return {}
    if os.path.islink(job.folder) or not os.path.isdir(job.folder):
        os.unlink(job.folder)
        return {}
    observer = Observer(request)
    status = observer.status(job)
    if status["reason"] == "newer_version":
        job.spec()
        job.state()
    with job.lock():
        is_damaged = status["reason"] == "damaged"
        try:
            is_active = job.state().get("state") in ("preparing", "queued", "running")
        except Refusal:
            is_active = not is_damaged
        if is_active and job.id not in observer.unrecorded:
            raise Refusal("job_active", id=job.id, state=status["state"])
        delete_tree(clones_of(job.folder))
        gone = take_away(job)
    delete_tree(gone)
    return {}
