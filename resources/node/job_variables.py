"""The folders that a job names, and the variables that it sees."""

import json
import os
import re
from typing import Dict, List, Match

from data_places import add_staged
from job_folder import Json, Refusal
from job_setup import Environment

VARIABLE = re.compile(r"\$(?:([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})", re.ASCII)
MOUNT_ROOTS = ("AZ_BATCHAI_MOUNT_ROOT", "AZ_BATCHAI_JOB_MOUNT_ROOT")


def named(folders: Dict[str, str], *prefixes: str) -> Environment:
    """Batch AI keeps the case of an id, and people expect capitals."""
    return {prefix + re.sub(r"[^A-Za-z0-9]", "_", spelling): path
            for name, path in folders.items() for prefix in prefixes for spelling in (name.upper(), name)}


def own_variables(spec: Json, folder: str, paths: Json) -> Environment:
    """Those that Signalbox sets whatever the job's file says."""
    result = folder + "/result"
    variables = {
        "SIGNALBOX_JOB_ID": spec["id"], "TRAINING_JOB_ID": spec["id"], "SIGNALBOX_RESULT_DIR": result,
        "ABEJA_TRAINING_RESULT_DIR": result, "SIGNALBOX_LOG_DIR": result + "/logs", "HANDLER": spec["handler"],
        "TRAINING_JOB_DEFINITION_NAME": spec["name"], "DATASETS": json.dumps(spec["datasets"], ensure_ascii=False)}
    if paths["datasets"]:
        variables["SIGNALBOX_DATASETS"] = json.dumps(paths["datasets"], ensure_ascii=False)
    if paths["shared"]:
        variables.update(dict.fromkeys(MOUNT_ROOTS, paths["shared"]))
    # A variable that two aliases would share is left out, as the file's check says.
    names = [alias.upper().replace("-", "_") for alias in {*spec["datasets"], *paths["datasets"]}]
    variables.update(named({alias.upper(): path for alias, path in paths["datasets"].items()
                            if names.count(alias.upper().replace("-", "_")) == 1}, "SIGNALBOX_DATASET_"))
    variables.update(named(paths["inputs"], "SIGNALBOX_INPUT_", "AZ_BATCHAI_INPUT_"))
    variables.update(named(paths["outputs"], "SIGNALBOX_OUTPUT_", "AZ_BATCHAI_OUTPUT_"))
    return variables


def variables_for(spec: Json, folder: str, paths: Json, defaults: Environment) -> Environment:
    variables = dict(defaults, PYTHONUNBUFFERED="1")
    variables.update(spec["environment"])
    variables.update(own_variables(spec, folder, paths))
    return variables


def expand(path: str, variables: Environment) -> str:
    def value(reference: Match[str]) -> str:
        name = reference[1] or reference[2]
        if name in MOUNT_ROOTS and name not in variables:
            raise Refusal("no_shared_folder", variable=name)
        if name not in variables:
            raise Refusal("unknown_variable", variable=name, path=path)
        return variables[name]

    return os.path.expanduser(VARIABLE.sub(value, path))


def paths_for(spec: Json, folder: str, host: Environment, problems: List[Json]) -> Json:
    """Each may use the variables of those before it. One that cannot be resolved is left out, with a problem."""
    paths: Json = {"shared": "", "datasets": {}, "inputs": {}, "outputs": {}}

    def resolve(path: str, base: str) -> str:
        try:
            expanded = path and expand(path, variables_for(spec, folder, paths, host))
        except Refusal as refusal:
            # A folder that was left out has no variable, which is no second problem.
            if not (problems and re.match("(SIGNALBOX|AZ_BATCHAI)_(IN|OUT)PUT_", refusal.json["variable"])):
                problems.append(refusal.json)
            return ""
        return expanded and os.path.realpath(os.path.join(base, expanded))

    project, result = folder + "/project", folder + "/result"
    paths["shared"] = resolve(spec["shared"], os.path.expanduser("~"))
    add_staged(paths, spec["staged"], folder, host)
    for kind, key, base in ("datasets", "dataset_paths", project), ("inputs", "inputs", project), \
            ("outputs", "outputs", result):
        for name, path in spec[key].items():
            resolved = resolve(path or ".", base)
            if resolved:
                paths[kind][name] = resolved
    stdout_dir = resolve(spec["stdout_dir"], result)
    paths["output"] = "%s/%s.log" % (stdout_dir, spec["id"]) if stdout_dir else folder + "/output.log"
    paths["config_file"] = resolve(spec["config_file"], project) if not spec["command"] else ""
    is_file = spec["image"].endswith(".sif") or spec["image"].startswith(("/", "~", "$", "./"))
    paths["image"] = resolve(spec["image"], project) if is_file else ""
    return paths


def is_within(path: str, folder: str) -> bool:
    return (path + "/").startswith(folder.rstrip("/") + "/")
