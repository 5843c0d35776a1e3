"""Starts and follows TensorBoard instances on this host. Requests and answers are as for job_control.py.

    start, stop, remove   one instance; starting one that has ended replaces it
    list                  the user's own, and those that others share
    reach                 the way for a tunnel

A refusal that concerns only instances comes as {"refused": {"code": "board_..."}}.
"""

import contextlib
import math
import os
import re
import subprocess
import sys
import time
from shlex import quote
from typing import Callable, Dict

import board_place
from board_folder import ENDED, VERSION, Board, absolute, notice_path
from board_status import is_elsewhere, list_boards, own_entry, present, reach
from job_folder import Json, Refusal, answer, delete_tree, encode, write_file
from job_machine import HERE
from job_processes import script_command
from job_setup import environment_after, find_program, run
from job_slurm import Slurm

STOPPING_SECONDS = 30


def fresh_state(request: Json, slurm: Slurm) -> Json:
    """It makes every check that can be made before anything starts."""
    created, spec, environment = time.time(), request["spec"], environment_after(request["setup"])
    logdir = "" if spec["logdir"].lower().startswith("s3://") else absolute(spec["logdir"])
    if logdir and not (os.path.isdir(logdir) and os.access(logdir, os.R_OK | os.X_OK)):
        raise Refusal("board_no_logdir", path=logdir)
    if request["buckets"] and not find_program("rclone", environment):
        raise Refusal("board_no_rclone")
    place = board_place.choose(spec["image"], request["runtime"], environment)
    shared = absolute(request["shared"])
    if spec["shared"] and not os.path.isdir(shared):
        raise Refusal("shared_missing", path=shared)
    return dict(place, version=VERSION, run=request["run"], state="starting", reason="", detail="", logdir=logdir,
                created=created, started=0, ended=0, last_used=0, port=0, tensorboard="", copied=False,
                setup=request["setup"], scheduler=request["scheduler"], machine=HERE, supervisor=None, node="",
                cluster=slurm.cluster() if request["scheduler"] == "slurm" else "", partition="", slurm_id="",
                notice=notice_path(shared, request["run"]) if spec["shared"] else "")


def prepare(board: Board, request: Json, state: Json) -> None:
    """The run gets its own copy of the scripts, so that an update changes nothing that is running."""
    delete_tree(board.folder + "/scripts")
    os.mkdir(board.folder + "/scripts")
    for name, module in list(sys.modules.items()):
        source = getattr(module, "__dict__", {}).get("__source__")
        if source and name != "__main__":
            write_file("%s/scripts/%s.py" % (board.folder, name), source.encode())
    write_file(board.folder + "/token", os.urandom(24).hex().encode(), 0o600)
    write_file(board.secrets_file, encode({"buckets": request["buckets"]}), 0o600)
    write_file(board.output, b"")
    write_file(board.folder + "/board.json", encode(dict(request["spec"], version=VERSION)))
    board.save(state)


def submit(board: Board, spec: Json, state: Json, slurm: Slurm) -> None:
    python, *arguments = script_command(board.folder, "board_supervisor") + [board.folder, state["run"]]
    script = 'python=%s; [ -x "$python" ] || python=python3; exec "$python" %s' % (
        quote(python), " ".join(map(quote, arguments)))
    # With a duration the job gets ten more minutes to start in, and a short job is scheduled sooner.
    wanted = {"partition": spec["partition"], "cpus-per-task": spec["cpus"],
              "mem": spec["memory"] and "%dM" % math.ceil(spec["memory"] / 2**20),
              "time": spec["duration"] and math.ceil(spec["duration"] / 60) + 10}
    result = run(["sbatch", "--parsable", "--job-name=tensorboard-" + board.id, "--nodes=1", "--ntasks=1",
                  "--no-requeue", *("--%s=%s" % pair for pair in wanted.items() if pair[1]), "--chdir=" + board.folder,
                  "--output=" + board.output.replace("%", "%%"), "--open-mode=append", "--wrap=" + script],
                 slurm.environment(), 120)
    found = re.search(r"(?m)^(\d+)(;.*)?$", result.out)
    if found:
        board.save(state, slurm_id=found[1])
    else:
        board.end(state, "failed", "sbatch_refused", result.said())


def start(request: Json) -> Json:
    board, slurm = Board.named(request["workdir"], request["spec"]["name"]), Slurm(request["setup"])
    fresh = fresh_state(request, slurm)
    os.makedirs(board.folder, exist_ok=True)
    os.chmod(board.folder, 0o700)
    if os.stat(board.folder).st_mode & 0o077:  # Some network file systems ignore modes.
        raise Refusal("board_not_private", path=board.folder)
    with board.lock():
        state = present(board, request, slurm) if os.path.lexists(board.folder + "/state.json") else {}
        if state.get("run") != fresh["run"]:
            if state and state["state"] not in ENDED:
                raise Refusal("board_name_taken", id=board.id)
            if state:
                board.end(state, state["state"], state["reason"])  # One that was killed has left its notice.
            state = fresh
            prepare(board, request, state)
        if state["state"] not in ENDED and not state["supervisor"] and not state["slurm_id"]:
            if state["scheduler"] == "slurm":
                submit(board, request["spec"], state, slurm)
            else:
                with open(board.output, "ab") as output:
                    subprocess.Popen(script_command(board.folder, "board_supervisor") + [board.folder, state["run"]],
                                     stdin=subprocess.DEVNULL, stdout=output, stderr=output, cwd="/",
                                     start_new_session=True)
    return own_entry(board, request, Slurm(request["setup"]))


def stop(request: Json) -> Json:
    """It signals no process id, so it works from any machine that has the folder. It returns once that has ended."""
    board, slurm = Board.named(request["workdir"], request["name"]), Slurm(request["setup"])
    board.state()
    with board.lock():
        stored, state = board.state(), present(board, request, slurm)
        if state["state"] in ENDED and stored["state"] not in ENDED:
            board.end(stored, state["state"], state["reason"])
        elif state["state"] not in ENDED and state["supervisor"]:
            write_file(board.stop_file(state), b"")
        elif state["state"] not in ENDED:
            board.end(stored, "stopped", "asked")
            if state["slurm_id"] and not is_elsewhere(state, request, slurm):
                with contextlib.suppress(Refusal):  # Should the job start after all, it finds that it is not wanted.
                    slurm.tell("scancel", state["slurm_id"])
    deadline = time.monotonic() + STOPPING_SECONDS
    while board.state()["state"] not in ENDED and board.state()["run"] == stored["run"]:
        if time.monotonic() > deadline:
            raise Refusal("board_not_stopping", id=board.id)
        time.sleep(0.05)
    return own_entry(board, request, slurm)


def remove(request: Json) -> Json:
    """A damaged record goes too. A supervisor that loses its folder ends."""
    board = Board.named(request["workdir"], request["name"])
    try:
        stop(request)
    except Refusal as refusal:
        if refusal.json["code"] not in ("board_no_such_job", "board_damaged"):
            raise
    except (KeyError, TypeError):
        pass
    delete_tree(board.folder)
    return {}


VERBS: Dict[str, Callable[[Json], Json]] = {"start": start, "stop": stop, "remove": remove, "list": list_boards,
                                            "reach": reach}

if __name__ == "__main__":
    result = answer(sys.stdin.buffer.readline(), VERBS)
    is_own = result.get("error", {}).get("code", "").startswith("board_")
    sys.stdout.buffer.write(encode({"refused": result["error"]} if is_own else result))
