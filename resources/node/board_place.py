"""Chooses where TensorBoard comes from, and makes the command that runs it there."""

import os
import re
from typing import List

from job_folder import Json, Refusal
from job_setup import PROGRAMS, Environment, find_program, program_of, run

IMAGE = "docker.io/tensorflow/tensorflow:2.20.0"
# The script and the token come through standard input, so a container needs no file of ours and lists no secret.
LOADER = ("import json, sys; plan = json.loads(sys.stdin.readline()); scope = {'__name__': 'board_server'}; "
          "exec(compile(plan['source'], 'board_server.py', 'exec'), scope); scope['serve'](plan)")
PROBE = "import importlib.util, sys; sys.exit(not importlib.util.find_spec('tensorboard.program'))"


def pythons(environment: Environment) -> List[str]:
    """The one that the tensorboard command uses comes first, since pipx and the like keep it off PATH."""
    names = ["python3", "python"]
    command = find_program("tensorboard", environment)
    if command:
        names.insert(0, os.path.dirname(os.path.realpath(command)) + "/python3")
        with open(command, "rb") as file:
            first_line = re.match(rb"#!\s*(/\S*python[\d.]*)\s", file.readline(4096))
        if first_line:
            names.insert(0, os.fsdecode(first_line[1]))
    return [path for path in (find_program(name, environment) for name in names) if path]


def choose(image: str, runtime: str, environment: Environment) -> Json:
    """An image that the user has named goes before the host's own TensorBoard."""
    for python in [] if image else pythons(environment):
        if run([python, "-c", PROBE], environment, 120).status == 0:
            return {"python": python, "runtime": "", "image": ""}
    if not program_of(runtime, environment):
        raise Refusal("board_needs_runtime" if image else "board_no_tensorboard", image=image,
                      runtimes=[name for name in PROGRAMS if program_of(name, environment)])
    return {"python": "python3", "runtime": runtime, "image": image or IMAGE}


def container_name(state: Json) -> str:
    return "signalbox-board-" + str(state["run"])


def command_for(state: Json, folders: List[str], environment: Environment) -> List[str]:
    """A container gets the host's loopback, and the folders read-only."""
    runtime, image = state["runtime"], state["image"]
    if not runtime:
        return [state["python"], "-c", LOADER]
    for folder in folders:
        if re.search("[:,]", folder):
            raise Refusal("cannot_mount", path=folder)
    program = program_of(runtime, environment) or runtime
    if runtime == "apptainer":
        return [program, "exec", "--cleanenv", "--no-home", *("--bind=%s:%s:ro" % (path, path) for path in folders),
                image if image.startswith("/") or "://" in image else "docker://" + image, "python3", "-c", LOADER]
    rootless = runtime == "podman" or re.search(r"(?m)^\s*rootless(: true)?$", run([program, "info"], environment).out)
    return [program, "run", "--rm", "--interactive", "--name=" + container_name(state), "--network=host",
            "--user=0:0" if rootless else "--user=%d:%d" % (os.getuid(), os.getgid()),
            *([] if rootless else ["--group-add=%d" % group for group in os.getgroups()]),
            "--security-opt=label=disable", "--env=NVIDIA_VISIBLE_DEVICES=void",
            *("--volume=%s:%s:ro" % (path, path) for path in folders), "--entrypoint=python3", image, "-c", LOADER]
