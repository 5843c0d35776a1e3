"""Reads a Slurm cluster's nodes, and switches them on and off through its power saving."""

import re
import time
from typing import Dict, List, Optional, Set

from job_folder import Json, Refusal
from job_slurm import Row, Slurm, leading_number

ASLEEP = {"POWERED_DOWN", "POWER"}  # Before 21.08 it was POWER.
OUT_OF_SERVICE = {"DOWN", "DRAIN", "FAIL", "MAINTENANCE", "MAINT", "INVALID_REG", "ERROR", "UNKNOWN"}
WORKING = {"ALLOCATED", "MIXED", "COMPLETING"}
# Slurm's own way to say that it knows no more of a job or a node.
NOTHING = ("", "(null)", "None", "N/A")
# The order in which nodes are given up.
DISPENSABLE = ("unavailable", "idle", "starting", "busy")


def expand(hostlist: str) -> List[str]:
    """From `a[01-03,7]x[1-2],b`. Asking scontrol would take a process for each job."""
    names = []
    for entry in re.findall(r"(?:\[[^]]*\]|[^,[])+", "" if hostlist in NOTHING else hostlist):
        ranged = re.fullmatch(r"([^[]*)\[([\d,-]+)\](.*)", entry)
        if not ranged:
            names.append(entry)
            continue
        endings = expand(ranged[3]) or [""]
        for span in ranged[2].split(","):
            first, _, last = span.partition("-")
            names += [ranged[1] + str(number).zfill(len(first)) + ending
                      for number in range(int(first), int(last or first) + 1) for ending in endings]
    return names


def records(slurm: Slurm, kind: str) -> List[Row]:
    """Of a key that comes twice the first counts, since free text such as a node's reason comes last."""
    found = []
    for line in slurm.ask("scontrol", "--all", "--oneliner", "show", kind).splitlines():
        if line.startswith(kind.title() + "Name="):
            found.append(dict(reversed(re.findall(r"(?:^| )(\w+)=(.*?)(?= +\w+=|\s*$)", line))))
    return found


def state_of(flags: Set[str]) -> str:
    if flags & {"POWER_DOWN", "POWERING_DOWN"}:
        return "finishing" if flags & WORKING else "stopping"
    if flags & {"POWER_UP", "POWERING_UP"} or flags & ASLEEP and flags & WORKING:
        return "starting"
    if flags & ASLEEP:
        return "broken" if flags & OUT_OF_SERVICE else "off"
    if flags & WORKING:
        return "busy"
    return "unavailable" if flags & OUT_OF_SERVICE or "NOT_RESPONDING" in flags else "idle"


def seconds_in(text: str) -> Optional[int]:
    return leading_number(text) if text[:1].isdigit() else None


class Cluster:
    def __init__(self, setup: str) -> None:
        self.slurm = Slurm(setup)
        self.config: Dict[str, str] = {
            key: "" if value in NOTHING else value for key, value in
            re.findall(r"(?m)^(\w+) *= *(.*?) *$", self.slurm.ask("scontrol", "show", "config"))}
        self.saves_power = bool(self.config.get("ResumeProgram") and self.config.get("SuspendProgram"))
        self.suspend_time = seconds_in(self.config.get("SuspendTime", ""))
        self.nodes = self.read_nodes()

    def kept_on(self, partitions: Dict[str, List[str]]) -> Set[str]:
        """`a[1-9]:2` keeps any two of those on, and so names none."""
        names = set(expand(re.sub(r"^.*:\d+,?", "", self.config.get("SuspendExcNodes", ""))))
        for partition in self.config.get("SuspendExcParts", "").split(","):
            names.update(partitions.get(partition, []))
        return names

    def read_nodes(self) -> List[Json]:
        partitions = {row["PartitionName"]: expand(row.get("Nodes", "")) for row in records(self.slurm, "partition")}
        rows = {row["NodeName"]: row for row in records(self.slurm, "node")}
        # Without PrivateData=cloud, Slurm 22.05 lists a cloud node that is off only in its partition.
        for names in partitions.values() if self.saves_power else ():
            for name in names:
                rows.setdefault(name, {"State": "IDLE+CLOUD+POWERED_DOWN"})
        kept_on, now, nodes = self.kept_on(partitions), time.time(), []
        for name, row in rows.items():
            flags = set(re.findall(r"[A-Z_]+", row.get("State", "UNKNOWN")))
            state = state_of(flags)
            booted, last_busy = (seconds_in(row.get(key, "")) for key in ("BootTime", "LastBusyTime"))
            # A partition may have a SuspendTime of its own, which 22.05 does not show.
            is_managed = self.suspend_time is not None or any(flag.startswith(("CLOUD", "POWER")) for flag in flags)
            nodes.append({
                "name": name, "state": state, "slurm_state": row.get("State", ""),
                "scalable": self.saves_power and is_managed and name not in kept_on,
                "reason": row.get("Reason", "") if state in ("unavailable", "broken") else "",
                "up_seconds": max(now - booted, 0) if booted and state not in ("off", "broken", "starting") else None,
                "idle_seconds": max(now - last_busy, 0) if last_busy and state in ("idle", "unavailable") else None})
        return nodes

    def report(self) -> Json:
        return {"nodes": self.nodes, "suspend_time": self.suspend_time}

    def jobs(self) -> List[Json]:
        """Everyone's that hold nodes, as far as Slurm shows them."""
        rows = self.slurm.table(["squeue", "--all", "--states=RUNNING,CONFIGURING,SUSPENDED,STOPPED"], "JobArrayID",
                                "UserName", "NodeList", "Name")
        return [{"kind": "job", "id": row["JobArrayID"], "name": row["Name"], "user": row["UserName"],
                 "nodes": expand(row["NodeList"])} for row in rows]

    def switch(self, nodes: List[Json], state: str) -> List[str]:
        names = [node["name"] for node in nodes]
        try:
            if names:
                self.slurm.tell("scontrol", "update", "NodeName=" + ",".join(names), "State=" + state)
        except Refusal as refusal:
            if re.search("Invalid user id|permission denied", refusal.json["said"]):
                raise Refusal("not_permitted", user=self.slurm.tell("id", "-un").strip())
            raise
        return names

    def switch_off(self, nodes: List[Json]) -> None:
        """POWER_DOWN_ASAP lets jobs finish and no new one begin, but would replace an administrator's drain."""
        asked = [node for node in nodes if node["state"] != "finishing"]
        drained = [node for node in asked if re.search("DRAIN|^DOWN", node["slurm_state"])]
        self.switch([node for node in asked if node not in drained], "POWER_DOWN_ASAP")
        self.switch(drained, "POWER_DOWN")

    def scalable(self, *states: str) -> List[Json]:
        return [node for node in self.nodes if node["scalable"] and node["state"] in states]

    def scale(self, target: int, wait: bool, doomed: List[str]) -> Json:
        """Jobs in the way are waited for, or cancelled if all are `doomed`. Otherwise nothing changes."""
        if not any(node["scalable"] for node in self.nodes):
            raise Refusal("no_power_saving")
        staying, spare = self.scalable(*DISPENSABLE), self.scalable("off")
        if target > len(staying) + len(spare):
            raise Refusal("too_few_nodes", available=len(staying) + len(spare),
                          leaving=len(self.scalable("finishing", "stopping")))
        if target > len(staying):
            return {"starting": self.switch(spare[:target - len(staying)], "POWER_UP")}

        jobs = self.jobs()
        held: Dict[str, int] = {}
        for name in (name for job in jobs for name in job["nodes"]):
            held[name] = held.get(name, 0) + 1
        staying.sort(key=lambda node: (held.get(node["name"], 0) or node["state"] == "busy",
                                       DISPENSABLE.index(node["state"]), -(node["idle_seconds"] or 0)))
        leaving = self.scalable("finishing") + staying[:len(staying) - target]
        names = {node["name"] for node in leaving}
        in_the_way = [job for job in jobs if names.intersection(job["nodes"])]
        if not wait and any(job["id"] not in doomed for job in in_the_way):
            return {"blocked": True, "jobs": in_the_way}
        # First, so that no job is lost where the nodes may not be switched. POWER_DOWN_FORCE would also end a job that
        # began a moment ago, and would requeue batch jobs, which start the nodes again.
        self.switch_off(leaving)
        if in_the_way and not wait:
            self.slurm.tell("scancel", *(job["id"] for job in in_the_way))
        return {"stopping": sorted(names), "jobs": in_the_way}
