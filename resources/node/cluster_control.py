"""Tells how a host's nodes stand, and scales a cluster. Requests and answers are those of job_control.py.

    nodes    a Slurm cluster's nodes
    scale    switches some on or off; repeating it changes nothing
    machine  a single machine, as one node with its jobs

What stands in the way of scaling is {"refused": {"code": ...}}.
"""

import sys

import cluster_machine
from cluster_slurm import Cluster
from job_folder import Json, Refusal, decode, encode

OF_SCALING = ("not_permitted", "no_power_saving", "too_few_nodes")


def answer(request: Json) -> Json:
    try:
        if request["verb"] == "machine":
            return cluster_machine.report(request)
        cluster = Cluster(request.get("setup") or "")
        if request["verb"] == "scale":
            return cluster.scale(request["target"], request["wait"], request["doomed"])
        return cluster.report()
    except Refusal as refusal:
        return {"refused" if refusal.json["code"] in OF_SCALING else "error": refusal.json}


if __name__ == "__main__":
    sys.stdout.buffer.write(encode(answer(decode(sys.stdin.buffer.readline()))))
