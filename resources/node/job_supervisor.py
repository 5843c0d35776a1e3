"""Looks after one attempt of a job: `job_supervisor.py FOLDER ATTEMPT`, detached or as Slurm's batch script.

It waits for GPUs, starts job_node.py on each node, keeps the time limit and records the end. On a plain host each of
the two ends the job if the other is killed.
"""

import os
import signal
import subprocess
import sys
import time
from typing import Any, List, Optional, Set

import job_output
import job_processes as processes
import job_queue
from job_folder import FINISHED, Attempt, Job, Json, Refusal, delete, unless_disk_is_full
from job_machine import HERE
from job_outcome import finish, outcome
from job_setup import after_setup
from job_slurm import WARNING_SECONDS

SECONDS_BETWEEN_BEATS = 10
KEPT_ON_REQUEUE = ("batch.sh", "sbatch.out", "sbatch.err", "cancel")


def warning_seconds(time_limit: float) -> float:
    """How long before its limit a job gets SIGTERM, to save a checkpoint."""
    return min(max(time_limit / 10, 30), time_limit / 2, WARNING_SECONDS)


class Supervisor:
    def __init__(self, attempt: Attempt) -> None:
        self.signals = processes.Signals()
        self.attempt, self.job = attempt, attempt.job
        self.spec, self.state = self.job.spec(), self.job.state()
        self.on_slurm = self.state["scheduler"] == "slurm"
        self.place: Optional[job_queue.Place] = None
        self.began = self.beaten = time.monotonic()

    def is_chosen(self) -> bool:
        """A start that was cut and repeated can make two supervisors, and the state names only one."""
        with self.job.lock():
            state = self.state = self.job.state()
            if state["attempt"] != self.attempt.number:
                return False
            if not self.on_slurm:
                return state["state"] not in FINISHED and (state["supervisor"] or [0])[0] == os.getpid()
            slurm_id = os.environ["SLURM_JOB_ID"]
            if state["slurm_id"] != slurm_id and (state["slurm_id"] or state["state"] in FINISHED):
                return False
            for name in set(self.attempt.notes()) - set(KEPT_ON_REQUEUE):
                delete(self.attempt.folder + "/" + name)
            self.state = self.job.save(state, slurm_id=slurm_id, state="preparing", reason="", detail="", ended=None,
                                       exit_code=None, last_lines=[])
            return True

    def update(self, **changes: Any) -> None:
        with self.job.lock():
            state = self.job.state()
            if state["attempt"] == self.attempt.number and state["state"] not in FINISHED:
                self.state = self.job.save(state, **changes)

    def pause(self) -> None:
        self.signals.sleep(0.05 if time.monotonic() - self.began < 10 else 0.5)
        if time.monotonic() - self.beaten > SECONDS_BETWEEN_BEATS:
            self.beaten = time.monotonic()
            self.job.beat()

    def is_stopping(self) -> bool:
        notes = self.attempt.poll()
        if "stop" in notes:
            return True
        if "cancel" in notes:
            self.attempt.post_end("stop", reason="cancelled")
        elif self.signals.ending():
            self.attempt.post_end("stop", reason="signal", detail=self.signals.ending(), from_outside=True)
        elif signal.SIGALRM in self.signals.received:
            self.attempt.post_end("stop", reason="time_limit", grace=WARNING_SECONDS - 10)
        else:
            return False
        return True

    def wait_for_gpus(self) -> None:
        ticket = job_queue.ticket_for(self.job.workdir, self.spec["priority"], self.state["queued"],
                                      *self.state["supervisor"])
        place = self.place = job_queue.Place(self.job.workdir, ticket, self.state["gpus"])
        try:
            while not self.is_stopping():
                gpus = place.take()
                if gpus:
                    return self.attempt.post("gpus", ids=[gpu.uuid for gpu in gpus], maker=place.report.maker,
                                             numbers=[gpu.number for gpu in gpus])
                if (self.state["state"], self.state["detail"]) != ("queued", place.report.problem):
                    with unless_disk_is_full():
                        self.update(state="queued", reason="waiting_gpus", detail=place.report.problem)
                self.pause()
        except Refusal as refusal:
            self.attempt.post_end("stop", reason=refusal.json["code"])
        finally:
            delete(ticket)

    def command(self, claims: List[int]) -> List[str]:
        nodes = self.spec["nodes"]
        command = after_setup(self.spec["setup"], processes.script_command(self.job.folder, "job_node") + [
            self.job.folder, str(self.attempt.number), str(os.getpid() if nodes == 1 else 0)], claims)
        if nodes == 1:
            return command
        # Some releases do not hand a job's CPUs on to its steps. A node that has posted its end exits with 0.
        cpus = os.environ.get("SLURM_CPUS_PER_TASK")
        return ["srun", "--nodes=%d" % nodes, "--ntasks=%d" % nodes, "--ntasks-per-node=1", "--export=ALL",
                "--mpi=none", "--kill-on-bad-exit=1", "--wait=0", *(["--cpus-per-task=" + cpus] if cpus else []),
                *command]

    def posted(self, kind: str) -> List[Json]:
        notes = set(self.attempt.notes())
        names = ("%s.%d" % (kind, rank) for rank in range(self.spec["nodes"]))
        return [self.attempt.note(name) or {} for name in names if name in notes]

    def gpus_in_use(self) -> List[str]:
        return [gpu for peer in self.posted("ready") for gpu in peer["gpu_ids"]]

    def watch(self, child: "subprocess.Popen[bytes]") -> None:
        limit, nodes = self.spec["time_limit"], self.spec["nodes"]
        deadline: Optional[float] = None
        while child.poll() is None:
            processes.reap([child.pid])
            if self.state["state"] == "preparing" and len(self.posted("ready")) == nodes:
                with unless_disk_is_full():
                    self.update(state="running", gpu_ids=self.gpus_in_use())
            if deadline is None and limit and time.monotonic() - self.began >= limit - warning_seconds(limit):
                self.attempt.post_end("stop", reason="time_limit", grace=warning_seconds(limit))
            if deadline is None and self.is_stopping():
                # The nodes end their own processes. This is for one that is still in its set-up lines, or hangs.
                grace = (self.attempt.note("stop") or {}).get("grace", processes.grace_seconds())
                deadline = time.monotonic() + grace + (60 if self.posted("began") else 0)
                if not self.posted("began"):
                    processes.send(processes.descendants(), signal.SIGTERM)
            if deadline is not None and time.monotonic() > deadline:
                return
            self.pause()

    def run_nodes(self) -> None:
        self.began = time.monotonic()
        self.update(state="preparing", reason="", detail="", started=time.time(),
                    gpu_ids=(self.attempt.note("gpus") or {}).get("ids", []),
                    node=os.environ.get("SLURM_JOB_NODELIST", "") if self.on_slurm else HERE["name"],
                    output_from=job_output.size_of(self.state["paths"]["output"]))
        # The node keeps the GPUs claimed for as long as it takes to end the job without this process.
        claims = [claim.fileno() for claim in self.place.claims] if self.place else []
        child = subprocess.Popen(self.command(claims), stdin=subprocess.DEVNULL, cwd=self.job.folder + "/project",
                                 pass_fds=claims)
        try:
            self.watch(child)
        finally:
            child.kill()
        if len(self.posted("done")) < self.spec["nodes"] and not self.is_stopping():
            in_setup = self.spec["setup"].strip() and len(self.posted("began")) < self.spec["nodes"]
            self.attempt.post_end("stop", reason="setup_failed" if in_setup else "lost",
                                  **({"exit_code": child.returncode} if in_setup else {}))

    def run(self) -> int:
        try:
            if self.state["gpus"] and not self.on_slurm:
                self.wait_for_gpus()
            if not self.is_stopping():
                self.run_nodes()
        except OSError as error:
            self.attempt.post_end("stop", reason="start_failed", detail=str(error))
        finally:
            processes.kill_all(self.leftovers)
        return self.conclude()

    def leftovers(self) -> Set[processes.Process]:
        """A runtime's own processes stay. They remove the container, and the user's others can depend on them."""
        marked = processes.marked(self.attempt.mark(0))
        return marked if self.spec["image"] and self.posted("began") else marked | processes.descendants()

    def conclude(self) -> int:
        result = outcome(self.job, self.state, "")
        from_outside = self.signals.ending() or (self.attempt.note("stop") or {}).get("from_outside")
        # Slurm may requeue a job that it has interrupted. Then only its queue can tell whether this was the end.
        if self.on_slurm and (result["reason"] in ("preempted", "node_failure")
                              or from_outside and result["reason"] not in ("cancelled", "time_limit")):
            self.job.beat()
            return 1
        with self.job.lock(), unless_disk_is_full():  # Then a later look at the job finds the same in its notes.
            state = self.job.state()
            if state["attempt"] == self.attempt.number:
                finish(self.job, state, dict(result, gpu_ids=self.gpus_in_use() or state["gpu_ids"]))
        return int(result["exit_code"] or bool(result["reason"]))


if __name__ == "__main__":
    processes.adopt_orphans()
    supervisor = Supervisor(Attempt(Job(sys.argv[1]), int(sys.argv[2])))
    sys.exit(supervisor.run() if supervisor.is_chosen() else 0)
