"""What a host or a cluster has, and how much of it is free."""

import os
import re
from typing import List

import job_gpus
import job_machine
import job_queue
from job_folder import Json
from job_setup import PROGRAMS, Environment, environment_after, find_program, program_of
from job_slurm import Node, Slurm, gpus_in

# Slurm's programs alone make no cluster. The last is where a node without a file of its own keeps the controller's.
SLURM_CONFIGS = ("/etc/slurm/slurm.conf", "/etc/slurm-llnl/slurm.conf", "/run/slurm/conf/slurm.conf")


def nearest_existing(path: str) -> str:
    while not os.path.exists(path):
        path = os.path.dirname(path)
    return path


def basics(workdir: str, environment: Environment) -> Json:
    disk = os.statvfs(nearest_existing(workdir))
    return {"machine": job_machine.HERE["name"], "workdir": workdir, "home": os.path.realpath(os.path.expanduser("~")),
            "free_bytes": disk.f_bavail * disk.f_frsize,
            "runtimes": [runtime for runtime in PROGRAMS if program_of(runtime, environment)],
            "in_cluster": bool(find_program("sbatch", environment)) and (
                "SLURM_CONF" in environment or any(map(os.path.exists, SLURM_CONFIGS))),
            "cpus": 0, "memory": 0, "gpus": 0, "total_gpus": 0, "free_gpus": 0, "gpu_model": "", "gpu_problem": "",
            "waiting": 0, "nodes": 0, "free_nodes": 0, "partition": "", "partitions": []}


def of_host(workdir: str, with_use: bool = True) -> Json:
    report = job_gpus.report(with_use)
    free = sum(not gpu.busy and not job_queue.is_taken(gpu) for gpu in report.gpus)
    return {"cpus": len(os.sched_getaffinity(0)), "memory": job_machine.memory_bytes(), "gpus": len(report.gpus),
            "total_gpus": len(report.gpus), "free_gpus": free, "gpu_problem": report.problem,
            "gpu_model": ", ".join(sorted({gpu.model for gpu in report.gpus})),
            "waiting": len(list(job_queue.waiting(workdir))), "nodes": 1, "free_nodes": int(free == len(report.gpus))}


def capacity(nodes: List[Node], wanted: int = 1, gpu_type: str = "") -> Json:
    """The most that a job can ask of each node, if it wants that many."""
    def shared(figures: List[int]) -> int:
        return min(sorted(figures, reverse=True)[:wanted], default=0)

    return {"nodes": len(nodes), "cpus": shared([node.cpus for node in nodes]),
            "memory": shared([node.memory for node in nodes]),
            "gpus": shared([gpus_in(node.gres, gpu_type) for node in nodes])}


def of_cluster(slurm: Slurm, partition: str) -> Json:
    """A login node's own hardware says nothing about it."""
    nodes = slurm.nodes_of(partition)
    usable = [node for node in nodes if node.takes_jobs()]
    partition = partition or ",".join(sorted({node.partition for node in nodes}))
    models = {model for node in nodes for model in re.findall(r"\bgpu:([^:,(]+):", node.gres)}
    return dict(capacity(nodes), total_gpus=sum(gpus_in(node.gres) for node in nodes),
                free_gpus=sum(gpus_in(node.gres) - gpus_in(node.gres_used) for node in usable),
                free_nodes=sum(node.state.startswith("idle") for node in usable), gpu_model=", ".join(sorted(models)),
                waiting=slurm.waiting(partition) if nodes else 0, partition=partition,
                partitions=sorted({node.partition for node in slurm.nodes()}))


def survey(request: Json) -> Json:
    workdir, setup = request["workdir"], request.get("setup") or ""
    found = basics(workdir, environment_after(setup))
    if request.get("scheduler") == "slurm":
        return dict(found, **of_cluster(Slurm(setup), request.get("partition") or ""))
    return dict(found, **of_host(workdir))
