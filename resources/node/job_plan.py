"""Checks jobs against a host and says what they would run. It changes nothing."""

import os
import re
import shlex
from typing import Any, Dict, List

import job_survey
from data_places import is_staged
from job_container import mounts_of
from job_folder import SPEC_DEFAULTS, Job, Json, Refusal, with_defaults
from job_queue import PRIORITIES
from job_setup import PROGRAMS, environment_after, find_program, program_of, run
from job_slurm import Slurm, options_for
from job_toolkits import TOOLKITS, Launch
from job_variables import MOUNT_ROOTS, is_within, paths_for

NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
SPARE_BYTES = 16 << 20
HAS_TORCH = "import importlib.util, sys; sys.exit(0 if importlib.util.find_spec('torch') else 3)"


def is_text(value: Any) -> bool:
    return isinstance(value, str) and "\0" not in value


def is_valid(key: str, value: Any) -> bool:
    choices = {"priority": PRIORITIES, "toolkit": TOOLKITS, "runtime": ("none", *PROGRAMS)}
    default = SPEC_DEFAULTS[key]
    if key in choices:
        return value in choices[key]
    if key == "gpus":
        return value in (None, "all") or isinstance(value, int) and value >= 0
    if key == "staged":
        return is_staged(value)
    if key == "slurm":
        return isinstance(value, dict) and isinstance(value.get("options") or [], list) and all(
            is_text(word) for item in value.values() if item for word in (item if isinstance(item, list) else [item]))
    if isinstance(default, int):
        return isinstance(value, (int, float) if key == "time_limit" else int) and value >= default
    if isinstance(default, dict):
        return isinstance(value, dict) and all(map(is_text, [*value, *value.values()]))
    if key.endswith("arguments") and isinstance(value, list):
        return all(map(is_text, value))
    return is_text(value) and not (key == "image" and value.startswith("-"))


def is_writable(path: str) -> bool:
    """Or can be made."""
    existing = job_survey.nearest_existing(path)
    return os.path.isdir(existing) and os.access(existing, os.W_OK | os.X_OK)


class Planner:
    def __init__(self, request: Json, with_use: bool) -> None:
        self.workdir, self.setup = request["workdir"], request.get("setup") or ""
        self.slurm = Slurm(self.setup) if request.get("scheduler") == "slurm" else None
        self.problems: List[Json] = []
        self.torch_checks: Dict[str, int] = {}
        self.survey = job_survey.basics(self.workdir, self.environment(self.setup))
        self.knows_capacity = not self.slurm or not self.problems
        try:
            if not self.slurm:
                self.survey.update(job_survey.of_host(self.workdir, with_use))
            elif self.knows_capacity:
                if not find_program("sbatch", self.environment(self.setup)):
                    raise Refusal("slurm_missing", program="sbatch", said="")
                first = next((spec.get("slurm") for spec in request["jobs"]), None) or {}
                self.survey.update(job_survey.of_cluster(self.slurm, first.get("partition") or ""))
        except Refusal as refusal:
            self.knows_capacity = False
            self.complain(**refusal.json)

    def complain(self, code: str, **details: Any) -> None:
        """Once, although a sweep's jobs have their problems in common."""
        if dict(details, code=code) not in self.problems:
            self.problems.append(dict(details, code=code))

    def environment(self, setup: str) -> Dict[str, str]:
        try:
            return environment_after(setup)
        except Refusal as refusal:
            self.complain(**refusal.json)
            return dict(os.environ)

    def check_room(self, upload_bytes: int, jobs: int) -> None:
        if not is_writable(self.workdir + "/jobs"):
            self.complain("workdir_not_writable", path=self.workdir)
        needed = upload_bytes * (jobs + 1) + SPARE_BYTES  # Each job's copy, and the archive that they share.
        if needed > self.survey["free_bytes"]:
            self.complain("no_space", path=self.workdir, needed=needed, available=self.survey["free_bytes"])

    def check_names(self, names: List[str]) -> None:
        for name in names:
            if not NAME.fullmatch(name):
                self.complain("bad_variable", variable=name)

    def check_resources(self, spec: Json) -> int:
        """Returns the number of GPUs for each node."""
        has, known = self.survey, self.knows_capacity
        if self.slurm and known:
            partition = spec["slurm"].get("partition") or ""
            for name in set(filter(None, partition.split(","))) - set(has["partitions"]):
                self.complain("unknown_partition", partition=name, partitions=has["partitions"])
                known = False
            gpu_type = spec["slurm"].get("gpu_type") or ""
            has = job_survey.capacity(self.slurm.nodes_of(partition), spec["nodes"], gpu_type)
            # The user's own options may name another partition, and powered-down cloud nodes can be hidden.
            known = known and has["nodes"] > 0 and not any(
                option.startswith(("-p", "--partition")) for option in spec["slurm"].get("options") or [])
        gpus = {None: min(has["gpus"], 1), "all": has["gpus"]}.get(spec["gpus"], spec["gpus"])
        if spec["nodes"] > 1 and not self.slurm:
            self.complain("nodes_need_slurm", asked=spec["nodes"])
        for key, code in ("nodes", "too_many_nodes"), ("gpus", "too_many_gpus"), ("cpus", "too_many_cpus"), \
                ("memory", "too_much_memory"):
            asked = gpus if key == "gpus" else spec[key]
            # Where Slurm does not count memory, each node claims 1 MB.
            if known and asked > has[key] and (key != "nodes" or self.slurm) and (key, has[key]) != ("memory", 1 << 20):
                self.complain(code, asked=asked, available=has[key])
        return int(gpus)

    def check_paths(self, launch: Launch) -> None:
        spec, paths = launch.spec, launch.paths

        def is_missing(path: str) -> bool:
            """What comes with the upload is not there yet."""
            return bool(path) and not is_within(path, launch.folder) and not os.path.exists(path)

        if paths["shared"] and not os.path.isdir(paths["shared"]):
            self.complain("shared_missing", path=paths["shared"])
        lines = " ".join(str(spec[key]) for key in ("command", "arguments", "parameter_server_arguments", "prepare"))
        for name in MOUNT_ROOTS:
            if not spec["shared"] and name not in spec["environment"] and re.search(r"\$\{?%s\b" % name, lines):
                self.complain("no_shared_folder", variable=name)
        for kind, code in ("inputs", "input_missing"), ("datasets", "dataset_missing"):
            for name, path in paths[kind].items():
                how = spec["staged"].get(name, {}) if kind == "datasets" else {}
                path = paths["sources"][name] if how.get("way") in ("clone", "local-cache") else path
                if is_missing(path) and how.get("way") != "tier" and not how.get("planned"):
                    self.complain(code, name=name, path=path)
        for key in "config_file", "image":
            if is_missing(paths[key]) and (key == "image" or not spec["image"] and not spec["prepare"]):
                self.complain(key + "_missing", path=paths[key])
        for name, path in (*paths["outputs"].items(), ("", os.path.dirname(paths["output"]))):
            if not is_within(path, launch.folder) and not is_writable(path):
                self.complain("output_not_writable", name=name, path=path)
        for path in mounts_of(launch) if spec["image"] else ():
            if ":" in path or "," in path and spec["runtime"] == "apptainer":
                self.complain("cannot_mount", path=path)

    def check_programs(self, launch: Launch) -> None:
        spec, environment = launch.spec, self.environment(launch.spec["setup"])
        if spec["image"] and spec["runtime"] == "none":
            return self.complain("image_needs_runtime", image=spec["image"], runtimes=self.survey["runtimes"])
        if any(problem["code"] == "setup_failed" for problem in self.problems):
            return
        if spec["image"] and not program_of(spec["runtime"], environment):
            self.complain("runtime_missing", runtime=spec["runtime"], runtimes=self.survey["runtimes"])
        if spec["image"] or spec["prepare"] or "PATH" in spec["environment"]:  # Any of them may bring the programs.
            return
        uses_python = not spec["command"] and not launch.is_brainscript
        if uses_python and not find_program("python3", environment):
            return self.complain("python_missing")
        for program, needed in ("mpirun", launch.uses_mpi and not launch.brings_launcher), \
                ("cntk", launch.is_brainscript):
            if needed and not find_program(program, environment):
                self.complain("program_missing", program=program, toolkit=spec["toolkit"])
        if uses_python and spec["toolkit"] == "pytorch" and "PYTHONPATH" not in spec["environment"]:
            if spec["setup"] not in self.torch_checks:
                self.torch_checks[spec["setup"]] = run(["python3", "-B", "-c", HAS_TORCH], environment).status
            if self.torch_checks[spec["setup"]] == 3:
                self.complain("program_missing", program="torchrun", toolkit="pytorch")

    def launches(self, specs: List[Json]) -> List[Launch]:
        found = []
        for spec in (with_defaults(dict({"setup": self.setup}, **spec)) for spec in specs):
            folder = Job.at(self.workdir, spec.get("id")).folder
            wrong = [key for key in SPEC_DEFAULTS if not is_valid(key, spec[key])]
            for key in wrong:
                self.complain("bad_value", key=key)
            if wrong:
                continue
            if not (spec["handler"] or spec["command"] or spec["config_file"]):
                self.complain("nothing_to_run")
            for key in "arguments", "parameter_server_arguments":
                try:
                    shlex.split(spec[key] if is_text(spec[key]) else "")
                except ValueError:
                    self.complain("unclosed_quote", key=key)
            self.check_names(spec["environment"])
            unresolved: List[Json] = []
            paths = paths_for(spec, folder, self.environment(spec["setup"]), unresolved)
            for problem in unresolved:
                self.complain(**problem)
            found.append(Launch(spec, folder, paths, self.check_resources(spec)))
            self.check_paths(found[-1])
            self.check_programs(found[-1])
        return found

    def describe(self, launch: Launch, secret_names: List[str]) -> Json:
        spec = launch.spec
        is_known = launch.paths["config_file"] or spec["command"] or not spec["config_file"]
        runtime = "" if spec["runtime"] == "none" else spec["runtime"] + " "
        return {"id": spec["id"], "folder": launch.folder, "gpus": launch.gpus,
                "command": launch.line() if is_known else "",
                "variables": {name: value for name, value in launch.variables().items() if name not in secret_names},
                "inside": runtime + spec["image"] if spec["image"] else "",
                "output": launch.paths["output"],
                "sbatch": options_for(spec, launch.gpus, launch.folder, launch.paths["output"]) if self.slurm else []}


def plan(request: Json) -> Json:
    planner, secret_names = Planner(request, with_use=True), request.get("secret_names") or []
    planner.check_room(request.get("upload_bytes") or 0, len(request["jobs"]))
    planner.check_names(secret_names)
    plans = [planner.describe(launch, secret_names) for launch in planner.launches(request["jobs"])]
    return {"problems": planner.problems, "plans": plans, "survey": planner.survey}
