"""Makes jobs' folders and starts them. A folder appears whole, by one rename, and is never made again."""

import contextlib
import os
import shutil
import sys
import time
from typing import List

import job_archive
import job_machine
from job_folder import VERSION, Job, Json, Refusal, delete, delete_tree, encode, write_file
from job_plan import Planner, is_text
from job_queue import PRIORITIES
from job_start import fresh_state, is_unstarted, start
from job_status import Observer
from job_toolkits import Launch

# These serve only the calls of a client, which brings its own.
NOT_FOR_JOBS = ("__main__", "job_start", "job_status", "job_survey", "job_plan", "job_archive", "job_submit",
                "job_actions")
# It is last on PATH, for commands that say `python` where there is only python3.
PYTHON = b'#!/bin/sh\nexec python3 "$@"\n'


def write_scripts(folder: str) -> None:
    os.makedirs(folder + "/bin")
    write_file(folder + "/bin/python", PYTHON, 0o777)
    for name, module in list(sys.modules.items()):
        source = getattr(module, "__dict__", {}).get("__source__")
        if source and name not in NOT_FOR_JOBS:
            with open("%s/%s.py" % (folder, name), "wb") as file:
                file.write(source.encode())


def missing_folders(path: str) -> List[str]:
    """The deepest first."""
    return [] if os.path.exists(path) else [path] + missing_folders(os.path.dirname(path))


def take_away(job: Job) -> str:
    """It vanishes at once, however long deleting takes. Returns where it has gone."""
    os.makedirs(job_archive.incoming(job.workdir), exist_ok=True)
    gone = "%s/%s.%s.removed" % (job_archive.incoming(job.workdir), job.id, os.urandom(4).hex())
    os.rename(job.folder, gone)
    return gone


class Submission:
    def __init__(self, request: Json) -> None:
        self.request, self.workdir = request, request["workdir"]
        self.observer = Observer(request)
        self.specs = {Job.at(self.workdir, spec.get("id")).id: spec for spec in request["jobs"]}
        self.secrets = request.get("secrets") or {}
        if not all(map(is_text, self.secrets.values())) or len(self.specs) < len(request["jobs"]):
            raise Refusal("bad_request", said="a secret is no text, or two jobs have one id")
        self.draft = "%s/%s.%s" % (job_archive.incoming(self.workdir), min(self.specs), job_machine.HERE["boot"])
        self.made: List[str] = []
        self.problems: List[Json] = []

    def checked_launches(self) -> List[Launch]:
        new = [spec for name, spec in self.specs.items() if not os.path.lexists(Job.at(self.workdir, name).folder)]
        if not new:
            return []
        planner = Planner(self.request, with_use=False)
        planner.check_room(self.request.get("upload_bytes") or 0, len(new))
        planner.check_names(list(self.secrets))
        launches = planner.launches(new)
        self.problems = planner.problems
        return sorted(launches, key=lambda launch: PRIORITIES.index(launch.spec["priority"]))

    def archive(self, last_part: bytes) -> str:
        self.made = missing_folders(self.workdir + "/jobs")[:1] + missing_folders(job_archive.incoming(self.workdir))
        for folder in self.workdir + "/jobs", job_archive.incoming(self.workdir):
            os.makedirs(folder, exist_ok=True)
        if self.request.get("copy_of"):
            original = Job.at(self.workdir, self.request["copy_of"])
            if not os.path.exists(original.folder + "/project.tar"):
                raise Refusal("no_such_job", id=original.id)
            return original.folder + "/project.tar"
        if self.request.get("project_at"):
            project = self.request["project_at"]
            delete(self.draft + ".tar")
            job_archive.pack(os.path.expanduser(project["folder"]), project["files"], self.draft + ".tar")
            return self.draft + ".tar"
        return job_archive.complete_upload(self.request, last_part)

    def make(self, launch: Launch, archive: str) -> None:
        draft, spec = Job(self.draft), launch.spec
        delete_tree(draft.folder)
        # A client's reader takes files that are no newer than the mark for the upload's, not the job's.
        uploaded = int(time.time()) - 2
        job_archive.unpack(archive, draft.folder + "/project", uploaded)
        write_file(draft.folder + "/.signalbox-upload", b"")
        os.utime(draft.folder + "/.signalbox-upload", (uploaded, uploaded))
        try:
            os.link(archive, draft.folder + "/project.tar")
        except OSError:
            shutil.copy(archive, draft.folder + "/project.tar")
        for folder in "result/logs", "attempts/1":
            os.makedirs(draft.folder + "/" + folder)
        write_scripts(draft.folder + "/scripts")
        write_file(draft.folder + "/job.json",
                   encode(dict(self.specs[spec["id"]], setup=spec["setup"], version=VERSION)))
        write_file(draft.folder + "/training.yaml", os.fsencode(spec["config"]))
        if launch.paths["output"] != launch.folder + "/output.log":
            os.symlink(launch.paths["output"], draft.folder + "/output.log")
            self.made = missing_folders(os.path.dirname(launch.paths["output"])) + self.made
        draft.keep_secrets(self.secrets)
        draft.save(fresh_state(1, "slurm" if self.observer.has_slurm else "none", self.observer.cluster(), launch.gpus,
                               launch.paths))
        try:
            os.rename(draft.folder, launch.folder)
        except OSError:
            if not os.path.exists(launch.folder):  # Or else a call on another login node was quicker.
                raise

    def start(self, job: Job) -> Json:
        """Returns the job's state, or nothing if Slurm has refused it."""
        with job.lock() as lock:
            state = job.state()
            if is_unstarted(state) and self.observer.is_mine(state) and not self.observer.slurm_failure:
                try:
                    state = start(job, self.observer.slurm, lock)
                except Refusal as refusal:  # Slurm may have the job or not. A later call finds out, and finishes this.
                    self.observer.slurm_failure = refusal
            if (state["reason"], state["attempt"]) != ("sbatch_refused", 1):
                return state
            self.problems.append({"code": "sbatch_refused", "id": job.id, "said": state["detail"]})
            delete(state["paths"]["output"])
            gone = take_away(job)
        delete_tree(gone)
        return {}

    def tidy(self, keep_upload: bool) -> None:
        with contextlib.suppress(OSError):
            delete_tree(self.draft)
            delete(self.draft + ".tar")
            if self.request.get("token") and not keep_upload:
                delete(job_archive.upload_path(self.request))
        has_jobs = any(os.path.exists(Job.at(self.workdir, name).folder) for name in self.specs)
        for folder in [] if has_jobs else self.made:
            with contextlib.suppress(OSError):  # Only those that are empty.
                os.rmdir(folder)

    def run(self, last_part: bytes) -> Json:
        launches = self.checked_launches()
        if self.problems:
            return {"problems": self.problems, "jobs": []}
        new = {launch.spec["id"]: launch for launch in launches}
        archive = self.archive(last_part) if launches else ""
        states = {}
        for name in [name for name in self.specs if name not in new] + list(new):
            if name in new and self.problems:  # Slurm has refused one, and would refuse the rest of the sweep.
                break
            if name in new:
                self.make(new[name], archive)
            states[name] = self.start(Job.at(self.workdir, name))
        job_archive.sweep(self.workdir)
        return {"problems": self.problems, "jobs": [
            self.observer.status(Job.at(self.workdir, name), states[name]) for name in self.specs if states.get(name)]}


def submit(request: Json) -> Json:
    # First, so that a link that stalls holds up no repetition.
    last_part = sys.stdin.buffer.read()
    submission = Submission(request)
    with job_machine.await_claim(submission.draft):
        is_worth_repeating = False
        try:
            return submission.run(last_part)
        except Refusal as refusal:
            is_worth_repeating = refusal.json["code"] != "bad_archive"
            raise
        finally:
            submission.tidy(keep_upload=is_worth_repeating)
