"""Speaks to Slurm through its command-line tools."""

import math
import os
import re
from typing import Dict, List, NamedTuple

from job_folder import Attempt, Json, Refusal
from job_setup import Environment, environment_after, run

Row = Dict[str, str]
NICE = {"low": 1000, "normal": 100, "high": 0}
ENDED = ("COMPLETED", "CANCELLED", "FAILED", "TIMEOUT", "NODE_FAIL", "PREEMPTED", "BOOT_FAIL", "DEADLINE",
         "OUT_OF_MEMORY", "REVOKED")
RUNNING = ("RUNNING", "COMPLETING", "SIGNALING", "STAGE_OUT", "RESIZING")
WARNING_SECONDS = 120
# Names and paths can hold any printable character.
SEPARATOR, END = "\x1f", "\x1a"


class Node(NamedTuple):
    name: str
    partition: str
    is_default: bool
    state: str
    cpus: int
    memory: int
    gres: str
    gres_used: str

    def takes_jobs(self) -> bool:
        return bool(re.fullmatch(r"(idle|mix|alloc|comp|plnd)[~#%!+-]?", self.state))


def gpus_in(gres: str, kind: str = "") -> int:
    """From `gpu:4`, `gpu:a100:2(S:0-1),gpu:t4:1` or `gres/gpu=2`."""
    entries = re.findall(r"(?:^|[,:/])gpu(?::([^:,=]*))??(?:[:=](\d+))?(?=,|$)", re.sub(r"\([^)]*\)", "", gres))
    return sum(int(count or 1) for name, count in entries if not kind or name == kind)


def leading_number(text: str) -> int:
    return int(re.split(r"\D", text)[0] or 0)


def options_for(spec: Json, gpus: int, folder: str, output: str) -> List[str]:
    """The user's own options override the resources, but not what ties the job to its folder."""
    slurm = spec["slurm"]
    options = ["--job-name=" + (" ".join(spec["name"].split()) or spec["id"]), "--nodes=%d" % spec["nodes"],
               "--ntasks-per-node=1", "--nice=%d" % NICE[spec["priority"]]]
    if gpus:
        options.append("--gres=" + ":".join(filter(None, ("gpu", slurm.get("gpu_type"), str(gpus)))))
    if spec["cpus"]:
        options.append("--cpus-per-task=%d" % spec["cpus"])
    if spec["memory"]:
        options.append("--mem=%dM" % math.ceil(spec["memory"] / 2**20))
    # The job keeps its own limit to the second. Of the partition's, Slurm has to warn it.
    options.append("--time=%d" % math.ceil(spec["time_limit"] / 60) if spec["time_limit"] else
                   "--signal=B:ALRM@%d" % WARNING_SECONDS)
    options += ["--%s=%s" % (key, slurm[key]) for key in ("partition", "account", "qos", "constraint")
                if slurm.get(key)]
    return options + list(slurm.get("options") or []) + [
        "--chdir=" + folder, "--output=" + output.replace("%", "%%"), "--open-mode=append"]


def output_path(row: Row) -> str:
    """Older releases give the pattern as it was typed."""
    array, _, task = row["JobArrayID"].partition("_")
    values = {"j": row["JobID"], "J": row["JobID"], "A": array, "a": task, "x": row["Name"], "u": row["UserName"],
              "N": row["BatchHost"], "n": "0", "t": "0", "s": "batch", "%": "%"}
    pattern = row["STDOUT"] if row["STDOUT"] not in ("", "(null)", "N/A") else "slurm-%j.out"
    path = re.sub(r"%(\d?)(.)", lambda part: values.get(part[2], part[0]).zfill(int(part[1] or 0)), pattern)
    return os.path.join(row["WorkDir"], path)


class Slurm:
    """Asks for each thing once, since a controller serves many people."""

    def __init__(self, setup: str) -> None:
        self.setup = setup
        self.answers: Dict[str, str] = {}

    def environment(self) -> Environment:
        # These would filter or reshape the answers.
        kept = {name: value for name, value in environment_after(self.setup).items()
                if not name.startswith(("SQUEUE_", "SINFO_", "SCANCEL_", "SACCT_"))}
        return dict(kept, SLURM_TIME_FORMAT="%s")

    def tell(self, *command: str) -> str:
        result = run(list(command), self.environment())
        if result.status != 0:
            raise Refusal("slurm_missing" if result.status == 127 else "slurm_failed", program=command[0],
                          said=result.said())
        return result.out

    def ask(self, *command: str) -> str:
        key = " ".join(command)
        if key not in self.answers:
            self.answers[key] = self.tell(*command)
        return self.answers[key]

    def table(self, command: List[str], *columns: str) -> List[Row]:
        layout = (SEPARATOR + ",").join(column + ":0" for column in columns) + END
        lines = (line.split(SEPARATOR) for line in self.ask(*command, "--noheader", "--Format=" + layout).split(END))
        return [dict(zip(columns, map(str.strip, cells))) for cells in lines if len(cells) == len(columns)]

    def jobs(self) -> List[Row]:
        """The user's, with those that ended in the last few minutes."""
        return self.table(["squeue", "--all", "--states=all", "--user=%d" % os.getuid()], "JobID", "JobArrayID",
                          "State", "Reason", "StartTime", "NumNodes", "tres-per-node", "UserName", "BatchHost", "Name",
                          "Command", "WorkDir", "STDOUT")

    def row_of(self, attempt: Attempt, slurm_id: str = "") -> Row:
        """Slurm's ids come round again, and the script's path does not."""
        return next((row for row in self.jobs()
                     if row["Command"] == attempt.batch_script and slurm_id in ("", row["JobID"])), {})

    def nodes(self) -> List[Node]:
        rows = self.table(["sinfo", "--all", "--Node"], "NodeList", "Partition", "StateCompact", "CPUs", "Memory",
                          "Gres", "GresUsed")
        return [Node(row["NodeList"], row["Partition"].rstrip("*"), row["Partition"].endswith("*"),
                     row["StateCompact"], leading_number(row["CPUs"]), leading_number(row["Memory"]) << 20,
                     row["Gres"], row["GresUsed"]) for row in rows]

    def nodes_of(self, partitions: str) -> List[Node]:
        """Without a name, those of the default partition, or all if there is none."""
        nodes = self.nodes()
        names = partitions.split(",")
        chosen = [node for node in nodes if (node.partition in names if partitions else node.is_default)]
        return list({node.name: node for node in (chosen if chosen or partitions else nodes)}.values())

    def waiting(self, partitions: str) -> int:
        return len(self.ask("squeue", "--noheader", "--states=PENDING", "--format=%i",
                            "--partition=" + partitions).split())

    def cluster(self) -> str:
        found = re.search(r"(?m)^ClusterName\s*=\s*(\S+)", self.ask("scontrol", "show", "config"))
        return found[1] if found else ""

    def address_of(self, node: str) -> str:
        """A node's name need not resolve."""
        try:
            found = re.search(r"\bNodeAddr=(\S+)", self.ask("scontrol", "show", "node", node))
        except Refusal:
            found = None
        return found[1] if found else os.uname().nodename

    def accounted_state(self, slurm_id: str) -> str:
        """Empty where accounting is off."""
        result = run(["sacct", "--noheader", "--parsable2", "--allocations", "--format=State", "--jobs=" + slurm_id],
                     self.environment(), 5)
        return (result.out.split() or [""])[0] if result.status == 0 else ""
