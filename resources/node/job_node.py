"""Runs a job on one node: `job_node.py FOLDER ATTEMPT SUPERVISOR_PID`, after the profile's set-up lines.

Each node posts the notes began.RANK, ready.RANK once it is prepared, done.RANK when its own work has succeeded, and
ended.RANK. Whoever first has a reason to end the job early posts `stop`, which all heed.
"""

import contextlib
import os
import signal
import socket
import subprocess
import sys
import time
from typing import Dict, List, Optional, Set

import job_gpus
import job_machine
import job_processes as processes
from data_job import STORAGE_SECRET, JobData
from job_container import place_for
from job_folder import Attempt, Job, Json, Refusal, delete, encode, write_file
from job_setup import Environment
from job_slurm import Slurm
from job_toolkits import HIDDEN_FROM_MPI, MPI_AGENT, Launch, node_exports
from job_variables import is_within


class Stopped(Exception):
    pass


def free_ports(count: int) -> List[int]:
    with socket.socket() as holder:
        holder.bind(("", 0))
        return [holder.getsockname()[1]] + (free_ports(count - 1) if count > 1 else [])


class Node:
    def __init__(self, attempt: Attempt, supervisor: int) -> None:
        self.signals = processes.Signals()
        self.attempt, self.job, self.supervisor = attempt, attempt.job, supervisor
        self.spec, state = self.job.spec(), self.job.state()
        self.launch = Launch(self.spec, self.job.folder, state["paths"], state["gpus"])
        self.rank = int(os.environ["SLURM_NODEID"]) if self.launch.nodes > 1 else 0
        self.name = os.environ["SLURMD_NODENAME"] if self.launch.nodes > 1 else ""
        self.keeps_slurms_gpus = state["scheduler"] == "slurm"
        self.gpus: Json = self.gpus_from_slurm() if self.keeps_slurms_gpus else attempt.note("gpus") or {}
        self.place = place_for(self.launch, attempt.folder, self.rank, self.gpus.get("ids", []),
                               self.gpus.get("maker", ""))
        self.data = JobData(attempt, self.spec, state["paths"], self.rank)
        self.children: List["subprocess.Popen[bytes]"] = []
        self.workers: List["subprocess.Popen[bytes]"] = []
        self.recorder: Optional["subprocess.Popen[bytes]"] = None
        self.memory_kills = [job_machine.memory_kills()]
        self.began = time.monotonic()

    def gpus_from_slurm(self) -> Json:
        listed = os.environ.get("CUDA_VISIBLE_DEVICES") or os.environ.get("ROCR_VISIBLE_DEVICES") or ""
        words = [word for word in listed.split(",") if word not in ("", "NoDevFiles")]
        report = job_gpus.report(with_use=False) if words else job_gpus.Report([])
        known = {key: gpu for gpu in report.gpus for key in (str(gpu.number), gpu.uuid)}
        return {"ids": [known[word].uuid if word in known else word for word in words], "maker": report.maker,
                "numbers": [known[word].number for word in words if word in known]}

    def variables(self) -> Environment:
        variables = dict(self.launch.variables(), **self.job.secrets())
        variables.pop(STORAGE_SECRET, None)
        placed = self.place.variables()
        variables = dict(placed, **variables)
        # Docker and Podman number the GPUs anew.
        keeps = self.keeps_slurms_gpus and not (self.spec["image"] and self.spec["runtime"] != "apptainer")
        for name in "CUDA_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES":
            if name in placed:
                variables[name] = os.environ.get(name, placed[name]) if keeps else placed[name]
        return dict(variables, **{processes.MARK: self.attempt.mark(self.rank)})

    def members(self) -> Set[processes.Process]:
        """A runtime's own processes carry the output, so they are left to end after the job's."""
        marked = processes.marked(self.attempt.mark(self.rank))
        if self.spec["image"]:
            return marked
        found = marked | processes.descendants(spared=self.recorder.pid if self.recorder else 0)
        return {process for process in found if all(process[0] != mount.pid for mount in self.data.mounts)}

    def reap(self) -> None:
        own = [child for child in (*self.children, *self.data.mounts, self.recorder, self.place.keeper) if child]
        processes.reap([child.pid for child in own if child.poll() is None])

    def check(self) -> None:
        if self.signals.ending():
            self.attempt.post_end("stop", reason="signal", detail=self.signals.ending(), from_outside=True)
        if self.supervisor and os.getppid() != self.supervisor:
            self.attempt.post_end("stop", reason="lost")
            delete(self.job.secrets_file)
        if {"stop", "cancel"} & set(self.attempt.poll()):
            raise Stopped()

    def pause(self) -> None:
        self.check()
        self.memory_kills = self.memory_kills[-20:] + [job_machine.memory_kills()]
        # Quick while the nodes gather, and then gentle to a shared file system.
        self.signals.sleep(0.05 if time.monotonic() - self.began < 10 else 0.5)
        self.reap()
        for number in self.signals.received & {signal.SIGUSR1, signal.SIGUSR2}:  # As asked for with sbatch --signal.
            self.signals.received.remove(number)
            processes.send({process for process in self.members()
                            if process[0] in (worker.pid for worker in self.workers)}, number)

    def fail(self, reason: str, status: int) -> None:
        self.check()
        self.attempt.post_end("stop", reason=reason, exit_code=status if status > 0 else 128 - status,
                              memory_kill=self.memory_kills[0] != job_machine.memory_kills())
        raise Stopped()

    def record_power(self) -> None:
        plan = {"folder": self.job.folder, "node": self.name, "gpus": self.gpus.get("numbers", []),
                "owner": os.getpid(), "sensor": self.spec.get("power_sensor", ""), "sudo": self.spec.get("power_sudo")}
        self.recorder = subprocess.Popen(
            processes.script_command(self.job.folder, "job_power") + [os.fsdecode(encode(plan))],
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, start_new_session=True)

    def link_outputs(self) -> None:
        """So that logs in a folder elsewhere are found with the job's. One that has files already is not the job's."""
        for name, path in self.launch.paths["outputs"].items():
            with contextlib.suppress(OSError):
                if not is_within(path, self.job.folder) and not os.listdir(path):
                    os.makedirs(self.job.folder + "/outputs", exist_ok=True)
                    os.symlink(path, self.job.folder + "/outputs/" + name)

    def prepare(self) -> None:
        for folder in (self.job.folder + "/result/logs", *self.launch.paths["outputs"].values()):
            os.makedirs(folder, exist_ok=True)
        self.link_outputs()
        self.data.open(self.check, self.pause)
        status = self.place.open(self.pause)
        if status:
            self.fail("container_failed", status)
        if self.spec["prepare"]:
            variables = dict(self.variables(), SIGNALBOX_NODE_RANK=str(self.rank))
            child = self.place.start("set -e\n" + self.spec["prepare"], variables, prepares=True)
            self.children.append(child)
            try:
                while child.poll() is None:
                    self.pause()
            finally:
                self.place.prepared()
            if child.returncode:
                self.fail("prepare_failed", child.returncode)

    def have_all_posted(self, kind: str) -> bool:
        return sum(name.startswith(kind + ".") for name in self.attempt.poll()) >= self.launch.nodes

    def gather(self) -> List[Json]:
        self.attempt.post("ready.%d" % self.rank, address=Slurm("").address_of(self.name) if self.name else "127.0.0.1",
                          ports=free_ports(self.launch.ports_needed()), gpu_ids=self.gpus.get("ids", []))
        while not self.have_all_posted("ready"):
            self.pause()
        peers = [self.attempt.note("ready.%d" % rank) or {} for rank in range(self.launch.nodes)]
        write_file(self.attempt.folder + "/hosts", os.fsencode(self.launch.host_file(peers)), replace=False)
        if self.launch.uses_mpi and self.launch.nodes > 1 and self.rank == 0:
            write_file(self.attempt.folder + "/mpi-agent", MPI_AGENT.encode(), 0o777)
        return peers

    def answer_mpi(self, address: str, variables: Environment, calls: Dict[str, "subprocess.Popen[bytes]"]) -> None:
        for name in self.attempt.poll():
            if name.startswith("call.") and name.split(".", 2)[2] == address and name not in calls:
                with open(self.attempt.folder + "/" + name, "rb") as file:
                    calls[name] = self.place.start(os.fsdecode(file.read()), variables)
                self.children.append(calls[name])
            elif name in calls and calls[name].poll() is not None:
                self.attempt.post(name.replace("call", "called", 1), status=calls[name].returncode)
                delete(self.attempt.folder + "/" + name)

    def work(self, peers: List[Json]) -> None:
        """Until every node is done, since the others may need this one's parameter servers or MPI daemons."""
        for name in HIDDEN_FROM_MPI if self.launch.uses_mpi else ():
            os.environ.pop(name, None)
        variables = dict(self.variables(), **self.launch.rendezvous(self.rank, peers, self.attempt.folder))
        tasks = self.launch.tasks(self.rank, peers)
        self.check()
        started = [self.place.start(task.line, dict(variables, **task.variables)) for task in tasks]
        self.children += started
        self.workers = [child for child, task in zip(started, tasks) if not task.serves]
        calls: Dict[str, "subprocess.Popen[bytes]"] = {}
        while True:
            for child in started:
                if child.poll():
                    self.fail("exit_code", child.returncode)
            if all(worker.returncode == 0 for worker in self.workers):
                if "done.%d" % self.rank not in self.attempt.poll():
                    self.attempt.post("done.%d" % self.rank)
                if self.have_all_posted("done"):
                    return
            if self.launch.uses_mpi and self.rank > 0:
                self.answer_mpi(peers[self.rank]["address"], dict(variables, **node_exports(variables)), calls)
            self.pause()

    def end(self) -> None:
        """Also after success, since a job may leave processes behind."""
        members = self.members()
        processes.send(members, signal.SIGTERM, signal.SIGCONT)
        deadline = time.monotonic() + (self.attempt.note("stop") or {}).get("grace", processes.grace_seconds())
        while members and time.monotonic() < deadline:
            self.signals.sleep(0.1)
            members = self.members()
            if "cancel" in self.attempt.poll():
                deadline = min(deadline, time.monotonic() + processes.grace_seconds())
        if members:
            processes.kill_all(self.members)
        for child in self.children:
            with contextlib.suppress(subprocess.TimeoutExpired):
                child.communicate(timeout=2)
        self.place.close()
        self.data.close()
        if self.recorder:
            self.recorder.terminate()
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.recorder.wait(3)
        if not self.spec["image"]:
            processes.kill_all(processes.descendants)
        codes = [code if code >= 0 else 128 - code for code in (child.poll() for child in self.workers)
                 if code is not None]
        self.attempt.post_end("ended.%d" % self.rank, **({"exit_code": max(codes)} if codes else {}))

    def run(self) -> None:
        try:
            self.attempt.post("began.%d" % self.rank)
            self.record_power()
            self.prepare()
            self.work(self.gather())
        except Stopped:
            self.attempt.post_end("stop", reason="cancelled")
        except Refusal as refusal:
            detail = refusal.json.get("said") or "%s %s" % (refusal.json["code"], refusal.json.get("path", ""))
            self.attempt.post_end("stop", reason="staging_failed", detail=detail.strip())
        except OSError as error:
            self.attempt.post_end("stop", reason="start_failed", detail=str(error))
        finally:
            self.end()


if __name__ == "__main__":
    processes.adopt_orphans()
    Node(Attempt(Job(sys.argv[1]), int(sys.argv[2])), int(sys.argv[3])).run()
