"""Starts an attempt exactly once, however often this is cut and repeated. Callers hold the job's lock.

Only the supervisor that the state names may run. So a process or a Slurm job that was made but never recorded either
is adopted, or finds that it is not wanted and ends.
"""

import os
import re
import subprocess
import time
from shlex import quote

import job_output
import job_queue
from job_folder import FINISHED, VERSION, Attempt, Job, Json, Refusal, write_file
from job_machine import HERE
from job_outcome import finish, outcome
from job_processes import script_command
from job_setup import Result
from job_slurm import Slurm, options_for
from power_sources import text_in
from record_power import start_time

SBATCH_SECONDS = 120


def fresh_state(attempt: int, scheduler: str, cluster: str, gpus: int, paths: Json, created: float = 0) -> Json:
    now = time.time()
    return {"version": VERSION, "attempt": attempt, "scheduler": scheduler, "cluster": cluster, "gpus": gpus,
            "paths": paths, "created": created or now, "queued": now, "started": None, "ended": None,
            "state": "preparing", "reason": "", "detail": "", "exit_code": None, "last_lines": [], "gpu_ids": [],
            "machine": HERE, "user": os.getuid(), "node": "", "supervisor": None, "slurm_id": None,
            "output_from": job_output.size_of(paths["output"])}


def is_unstarted(state: Json) -> bool:
    return state["state"] not in FINISHED and not state["supervisor"] and not state["slurm_id"]


def start_supervisor(attempt: Attempt, state: Json) -> Json:
    job = attempt.job
    with open(state["paths"]["output"], "ab") as output:
        child = subprocess.Popen(script_command(job.folder, "job_supervisor") + [job.folder, str(attempt.number)],
                                 stdin=subprocess.DEVNULL, stdout=output, stderr=output, cwd="/",
                                 start_new_session=True)
    supervisor = (child.pid, start_time(child.pid))
    if state["gpus"]:  # From here, so that the order does not depend on which supervisor is quicker.
        job_queue.join(job_queue.ticket_for(job.workdir, job.spec()["priority"], state["queued"], *supervisor))
    return job.save(state, supervisor=supervisor, machine=HERE)


def printed_id(attempt: Attempt) -> str:
    found = re.search(r"(?m)^(\d+)(;.*)?$", text_in(attempt.folder + "/sbatch.out"))
    return found[1] if found else ""


def earlier_id(attempt: Attempt, slurm: Slurm) -> str:
    """Of a job that sbatch has made, even if it could not say so."""
    if "sbatch.out" not in attempt.notes():
        return ""
    return printed_id(attempt) or Slurm(slurm.setup).row_of(attempt).get("JobID", "")


def run_sbatch(attempt: Attempt, state: Json, slurm: Slurm, lock: int) -> None:
    """It outlives a cut, keeps the lock until it ends, and prints into the job's folder."""
    job = attempt.job
    python, *arguments = script_command(job.folder, "job_supervisor") + [job.folder, str(attempt.number)]
    script = '#!/bin/sh\npython=%s\n[ -x "$python" ] || python=python3\nexec "$python" %s\n' % (
        quote(python), " ".join(map(quote, arguments)))
    write_file(attempt.batch_script, os.fsencode(script), 0o777)
    options = options_for(job.spec(), state["gpus"], job.folder, state["paths"]["output"])
    environment = slurm.environment()
    del environment["SLURM_TIME_FORMAT"]
    with open(attempt.folder + "/sbatch.out", "wb") as out, open(attempt.folder + "/sbatch.err", "wb") as errors:
        child = subprocess.Popen(["sbatch", "--parsable", *options, attempt.batch_script], env=environment,
                                 stdin=subprocess.DEVNULL, stdout=out, stderr=errors, pass_fds=[lock],
                                 start_new_session=True)
    try:
        child.wait(SBATCH_SECONDS)
    except subprocess.TimeoutExpired:
        child.kill()
        raise Refusal("slurm_failed", program="sbatch", said="no answer in %d s" % SBATCH_SECONDS)


def submit_to_slurm(attempt: Attempt, state: Json, slurm: Slurm, lock: int) -> Json:
    slurm_id = earlier_id(attempt, slurm)
    if not slurm_id:
        run_sbatch(attempt, state, slurm, lock)
        slurm_id = earlier_id(attempt, slurm)  # A busy controller can accept a job and still fail to answer.
    if slurm_id:
        return attempt.job.save(state, slurm_id=slurm_id, state="queued", reason="slurm_waiting")
    with open(attempt.folder + "/sbatch.err", "rb") as errors:
        said = Result(1, "", os.fsdecode(errors.read())).said()
    return finish(attempt.job, state, {"state": "failed", "reason": "sbatch_refused", "detail": said})


def start(job: Job, slurm: Slurm, lock: int) -> Json:
    state = job.state()
    if not is_unstarted(state):
        return state
    attempt = Attempt(job, state["attempt"])
    if "cancel" in attempt.notes():
        return finish(job, state, outcome(job, state, "cancelled"))
    try:
        for folder in attempt.folder, os.path.dirname(state["paths"]["output"]):
            os.makedirs(folder, exist_ok=True)
        if state["scheduler"] != "slurm":
            return start_supervisor(attempt, state)
        open(state["paths"]["output"], "ab").close()
        return submit_to_slurm(attempt, state, slurm, lock)
    except OSError as error:
        return finish(job, state, {"state": "failed", "reason": "start_failed", "detail": str(error)})
