"""What each toolkit runs on a node, and how its processes find each other. Plans and jobs both come from here."""

import json
import re
from shlex import quote
from typing import Any, Dict, List, NamedTuple

from job_folder import Json
from job_processes import MARK
from job_setup import Environment
from job_variables import VARIABLE, variables_for

TOOLKITS = ("python", "pytorch", "tensorflow", "cntk", "mpi", "custom")
PIECE = re.compile(r"""'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\]+""", re.DOTALL)
WORD = re.compile("(?:%s)+" % PIECE.pattern, re.DOTALL)

# mpirun takes this for ssh. The other node's job_node.py runs the command, in the job's container there.
MPI_AGENT = r"""#!/bin/sh
while [ "${1#-}" != "$1" ]; do shift; done
notes=${0%/*} host=$1
shift
printf '%s\n' "$*" >"$notes/.call.$$" && mv "$notes/.call.$$" "$notes/call.$$.$host"
until ls "$notes" | grep -qxF "called.$$.$host"; do sleep 1; done
grep -q '"status": 0' "$notes/called.$$.$host"
"""
# MPI would start its daemons with srun, outside the containers, if it saw these.
HIDDEN_FROM_MPI = ("SLURM_JOBID", "SLURM_NODELIST", "SLURM_JOB_NODELIST", "SLURM_TASKS_PER_NODE")
# mpirun lays the first node's variables over those of the others. Only the others have this one, which restores theirs.
NODE_EXPORTS = "SIGNALBOX_NODE_EXPORTS"
OF_ONE_NODE = ("CUDA_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES", "SIGNALBOX_NODE_RANK", "AZ_BATCHAI_TASK_INDEX", MARK)


def quote_but_variables(text: str) -> str:
    parts = VARIABLE.split(text)
    return "".join((quote(part) if i % 3 == 0 else '"$%s"' % part) for i, part in enumerate(parts) if part)


def requoted(word: str) -> str:
    """Quotes, variables and ~ mean what they do in a shell. All else, such as ; or *, stays text."""
    home = re.match(r"([\w.-]+=)?~(?=/|$)", word)
    text = ""
    for piece in PIECE.findall((home[1] or "") + "${HOME}" + word[home.end():] if home else word):
        if piece[0] in "'\\":
            text += quote(piece[1:-1] if piece[0] == "'" else piece[1:].replace("\n", ""))
        elif piece[0] == '"':
            parts = re.split(r'\\([$`"\\])', piece[1:-1])
            text += "".join(quote(part) if i % 2 else quote_but_variables(part) for i, part in enumerate(parts))
        else:
            text += quote_but_variables(piece)
    return text or "''"


def shell_words(arguments: Any) -> List[str]:
    if isinstance(arguments, list):
        return [quote_but_variables(word) or "''" for word in arguments]
    return [requoted(word) for word in WORD.findall(arguments) if word != "\\\n"]


def node_exports(variables: Environment) -> Environment:
    own = ("%s=%s" % (name, quote(variables[name])) for name in OF_ONE_NODE if name in variables)
    return {NODE_EXPORTS: "export " + " ".join(own)}


class Task(NamedTuple):
    line: str
    variables: Environment
    serves: bool = False  # It never ends by itself, as a parameter server.


class Launch:
    """A job with its folders and its number of GPUs settled."""

    def __init__(self, spec: Json, folder: str, paths: Json, gpus: int) -> None:
        self.spec, self.folder, self.paths, self.gpus = spec, folder, paths, gpus
        self.toolkit: str = spec["toolkit"]
        self.nodes: int = spec["nodes"]
        self.uses_mpi = self.toolkit == "mpi" or self.toolkit == "cntk" and self.nodes > 1
        self.per_node = 1 if self.toolkit == "cntk" else max(gpus, 1)
        self.servers: int = spec["parameter_servers"] if self.toolkit == "tensorflow" else 0
        self.is_brainscript = (self.toolkit == "cntk" and bool(paths["config_file"])
                               and not paths["config_file"].endswith(".py"))
        self.brings_launcher = bool(re.match(r"\s*(\S*/)?(mpirun|mpiexec|horovodrun)\s", spec["command"]))

    def program(self) -> str:
        if self.spec["command"]:
            return str(self.spec["command"]).strip()
        if self.is_brainscript:
            return "cntk " + quote("configFile=" + self.paths["config_file"])
        # An old image's libraries belong to its `python`, even where it also has a python3.
        words = ["python" if self.spec["image"] else "python3"]
        if self.toolkit == "pytorch":
            words.append("-m torch.distributed.run --nnodes=%d --nproc_per_node=%d" % (self.nodes, self.per_node))
            words.append('--node_rank="$NODE_RANK" --master_addr="$MASTER_ADDR" --master_port="$MASTER_PORT"')
        script = [self.paths["config_file"]] if self.paths["config_file"] else [
            self.folder + "/scripts/call_handler.py", self.spec["handler"]]
        return " ".join(words + [quote(word) for word in script])

    def line(self, arguments: str = "arguments") -> str:
        line = " ".join([self.program(), *shell_words(self.spec[arguments])])
        if not self.uses_mpi or self.brings_launcher:
            return line
        hosts = ""
        if self.nodes > 1:
            hosts, line = ' -host "$SIGNALBOX_MPI_HOSTS"', 'eval "$%s"; %s' % (NODE_EXPORTS, line)
        # Each process has its own shell, so the line can use the variables of its rank.
        return "mpirun -np %d%s sh -c %s" % (self.nodes * self.per_node, hosts, quote(line))

    def variables(self) -> Environment:
        """Those that are known before the job has its nodes."""
        defaults = {"OMP_NUM_THREADS": str(max(self.spec["cpus"] // self.processes_per_node(), 1))
                    } if self.spec["cpus"] else {}
        own = {"AZ_BATCHAI_NUM_GPUS": str(self.gpus * self.nodes), "SIGNALBOX_NODES": str(self.nodes)}
        if self.toolkit == "pytorch":
            defaults["AZ_BATCHAI_PYTORCH_BACKEND"] = "nccl" if self.gpus else "gloo"
            own.update(PET_NNODES=str(self.nodes), PET_NPROC_PER_NODE=str(self.per_node))
        if self.toolkit == "pytorch" and self.spec["command"]:
            own["WORLD_SIZE"] = str(self.nodes)
            if self.gpus <= 1:  # Lightning starts no process for the other GPUs if it sees this.
                own["LOCAL_RANK"] = "0"
        if self.uses_mpi:  # In a rootless container the user is root, and the cores may be other jobs' too.
            defaults.update(OMPI_ALLOW_RUN_AS_ROOT="1", OMPI_ALLOW_RUN_AS_ROOT_CONFIRM="1",
                            OMPI_MCA_hwloc_base_binding_policy="none")
        if self.uses_mpi and self.nodes == 1:  # Among several nodes, this would put every process on the first.
            defaults.update(OMPI_MCA_rmaps_base_oversubscribe="1",
                            PRTE_MCA_rmaps_default_mapping_policy=":oversubscribe")
        return dict(variables_for(self.spec, self.folder, self.paths, defaults), **own)

    def processes_per_node(self) -> int:
        return self.per_node if self.uses_mpi or self.toolkit == "pytorch" else 1

    def ports_needed(self) -> int:
        """On each node: one for its worker, and one for each parameter server that may come to it."""
        return 1 + -(-self.servers // self.nodes)

    def host_file(self, peers: List[Json]) -> str:
        return "".join("%s slots=%d\n" % (peer["address"], self.per_node) for peer in peers)

    def rendezvous(self, rank: int, peers: List[Json], notes: str) -> Environment:
        """Each peer has an "address" and "ports"."""
        cluster = self.cluster(peers)
        variables = {"SIGNALBOX_NODE_RANK": str(rank), "AZ_BATCHAI_TASK_INDEX": str(rank),
                     "AZ_BATCHAI_WORKER_HOSTS": ",".join(cluster["worker"]),
                     "AZ_BATCHAI_PS_HOSTS": ",".join(cluster.get("ps", [])),
                     "AZ_BATCHAI_MPI_HOST_FILE": notes + "/hosts"}
        if self.toolkit == "pytorch" or self.nodes > 1:
            meeting = {"MASTER_ADDR": peers[0]["address"], "MASTER_PORT": str(peers[0]["ports"][0]),
                       "NODE_RANK": str(rank)}
            variables.update(meeting, AZ_BATCHAI_PYTORCH_INIT_METHOD="tcp://" + cluster["worker"][0])
            if self.toolkit == "pytorch":
                variables.update({"PET_" + name: value for name, value in meeting.items()}, RANK=str(rank))
        if self.uses_mpi and self.nodes > 1:
            agent = notes + "/mpi-agent"
            variables.update(
                SIGNALBOX_MPI_HOSTS=",".join(peer["address"] for peer in peers for _ in range(self.per_node)),
                OMPI_MCA_plm_rsh_agent=agent, OMPI_MCA_plm_rsh_no_tree_spawn="1", PRTE_MCA_plm_ssh_agent=agent,
                PRTE_MCA_plm_ssh_no_tree_spawn="1", HYDRA_LAUNCHER="rsh", HYDRA_LAUNCHER_EXEC=agent,
                I_MPI_HYDRA_BOOTSTRAP="rsh", I_MPI_HYDRA_BOOTSTRAP_EXEC=agent,
                # mpirun would wait for ever for a daemon that has detached and then failed.
                OMPI_MCA_orte_leave_session_attached="1", PRTE_MCA_prte_leave_session_attached="1")
        return variables

    def cluster(self, peers: List[Json]) -> Dict[str, List[str]]:
        def endpoint(node: int, port: int) -> str:
            return "%s:%d" % (peers[node]["address"], peers[node]["ports"][port])

        cluster = {"worker": [endpoint(node, 0) for node in range(self.nodes)]}
        if self.servers:
            cluster["ps"] = [endpoint(i % self.nodes, 1 + i // self.nodes) for i in range(self.servers)]
        return cluster

    def tasks(self, rank: int, peers: List[Json]) -> List[Task]:
        def role(kind: str, index: int) -> Environment:
            config = {"cluster": self.cluster(peers), "task": {"type": kind, "index": index}, "environment": "cloud"}
            return {"TF_CONFIG": json.dumps(config), "AZ_BATCHAI_TASK_INDEX": str(index)}

        if self.toolkit != "tensorflow":
            return [] if self.uses_mpi and rank > 0 else [Task(self.line(), {})]
        line = self.line("parameter_server_arguments" if self.spec["parameter_server_arguments"] else "arguments")
        # A server that saw the GPUs would take their memory from the worker beside it.
        return [Task(line, dict(role("ps", index), CUDA_VISIBLE_DEVICES=""), serves=True)
                for index in range(rank, self.servers, self.nodes)] + [Task(self.line(), role("worker", rank))]
