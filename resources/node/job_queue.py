"""The queue for GPUs on a machine without a scheduler. It has no process of its own: each job waits for itself.

A waiting job has a ticket, whose name sorts by priority and then by age. Only the first may take GPUs, so that small
jobs cannot starve a large one. A ticket counts while its process lives.
"""

import os
import socket
import time
from typing import Iterator, List, Optional

import job_gpus
import job_machine
from job_folder import Refusal, delete, names_in
from job_machine import HERE
from job_processes import is_alive

PRIORITIES = ("high", "normal", "low")
SECONDS_BETWEEN_QUERIES = 2


def folder_of(workdir: str) -> str:
    return "%s/queues/%s.%s" % (workdir, HERE["boot"], HERE["namespace"])


def ticket_for(workdir: str, priority: str, since: float, pid: int, started: str) -> str:
    return "%s/%d-%018.6f-%d-%s" % (folder_of(workdir), PRIORITIES.index(priority), since, pid, started)


def join(ticket: str) -> None:
    os.makedirs(os.path.dirname(ticket), exist_ok=True)
    open(ticket, "wb").close()


def waiting(workdir: str, tidy: bool = False) -> Iterator[str]:
    folder = folder_of(workdir)
    for name in names_in(folder) if os.path.isdir(folder) else []:
        parts = name.split("-")
        if len(parts) == 4 and parts[2].isdigit() and is_alive(int(parts[2]), parts[3]):
            yield folder + "/" + name
        elif tidy:
            delete(folder + "/" + name)


def is_taken(gpu: job_gpus.Gpu) -> bool:
    """By a job, which may not have begun to compute yet."""
    return job_machine.is_claimed("gpu " + gpu.uuid)


class Place:
    """One job's place in the queue, and then its GPUs, which are its own until this process and its heirs end."""

    def __init__(self, workdir: str, ticket: str, wanted: int) -> None:
        self.workdir, self.ticket, self.wanted = workdir, ticket, wanted
        self.report = job_gpus.Report([])
        self.asked = -float("inf")
        self.untaken: List[str] = []
        self.claims: List[socket.socket] = []

    def is_worth_asking(self) -> bool:
        """Claims cost nothing to look at, unlike the driver."""
        before, self.untaken = self.untaken, [gpu.uuid for gpu in self.report.gpus if not is_taken(gpu)]
        if self.report.gpus and len(self.untaken) < self.wanted:
            return False
        return self.untaken != before or time.monotonic() - self.asked > SECONDS_BETWEEN_QUERIES

    def take(self) -> Optional[List[job_gpus.Gpu]]:
        if next(waiting(self.workdir, tidy=True), self.ticket) != self.ticket or not self.is_worth_asking():
            return None
        self.report, self.asked = job_gpus.report(), time.monotonic()
        if len(self.report.gpus) < self.wanted and not self.report.problem:
            raise Refusal("too_many_gpus", available=len(self.report.gpus))
        gpus = []
        for gpu in self.report.gpus:
            claim = None if gpu.busy else job_machine.claim("gpu " + gpu.uuid)
            if claim:
                self.claims.append(claim)
                gpus.append(gpu)
            if len(gpus) == self.wanted:
                return gpus
        while self.claims:
            self.claims.pop().close()
        return None
