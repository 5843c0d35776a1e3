"""How the TensorBoard instances of a host stand, and the way to one. Nothing here changes a file."""

import os
import sys
import time
from typing import List

from board_folder import ENDED, SILENT_SECONDS, Board, absolute, notices, user_name
from job_folder import Json, Refusal, names_in
from job_machine import is_this_machine, shares_processes
from job_processes import is_alive
from job_setup import after_setup
from job_slurm import ENDED as SLURM_ENDED
from job_slurm import Slurm


def is_elsewhere(state: Json, request: Json, slurm: Slurm) -> bool:
    """Hosts that share a home or a shared folder all see its record."""
    if state["scheduler"] != "slurm":
        return not is_this_machine(state["machine"])
    return bool(request["scheduler"] != "slurm" or state["cluster"] != slurm.cluster())


def present(board: Board, request: Json, slurm: Slurm) -> Json:
    """The stored state, unless nobody looks after it any more."""
    state = board.state()
    if state["state"] in ENDED:
        return state
    silence = time.time() - board.last_beat()
    lost = silence > SILENT_SECONDS
    if state["slurm_id"] and not is_elsewhere(state, request, slurm):
        row = next((row for row in slurm.jobs()
                    if row["JobID"] == state["slurm_id"] and row["WorkDir"] == board.folder), None)
        lost = not row or row["State"] in SLURM_ENDED
        if row and not lost and not state["supervisor"]:
            return dict(state, reason="slurm_waiting", detail="" if row["Reason"] == "None" else row["Reason"])
        if row and row["State"] == "CANCELLED" and board.state() == state:
            return dict(state, state="stopped", reason="signal")
    elif state["slurm_id"]:
        lost = lost and bool(state["supervisor"])
    elif state["supervisor"] and shares_processes(state["machine"]):
        lost = not is_alive(*state["supervisor"])
    if not lost:
        return state
    state = board.state()  # It may have ended properly meanwhile.
    return state if state["state"] in ENDED else dict(state, state="failed", reason="board_lost")


def entry(spec: Json, state: Json, uid: int, elsewhere: bool, output: str = "") -> Json:
    shown = ("run", "state", "reason", "detail", "created", "started", "ended", "last_used", "tensorboard", "image",
             "python", "node", "slurm_id", "copied")
    return dict({key: state.get(key) for key in shown}, spec=spec, owner=user_name(uid), own=uid == os.getuid(),
                machine=state["machine"]["name"], elsewhere=elsewhere, output=output)


def own_entry(board: Board, request: Json, slurm: Slurm) -> Json:
    try:
        state, token, elsewhere = board.state(), board.token(), False
        output = board.last_output().replace(token, "TOKEN") if token else board.last_output()
        try:
            state, elsewhere = present(board, request, slurm), is_elsewhere(state, request, slurm)
        except Refusal as refusal:
            if state["state"] not in ENDED:
                state = dict(state, state="unknown", reason="board_no_slurm", detail=refusal.json.get("said", ""))
        return entry(board.spec(), state, os.getuid(), elsewhere, output)
    except Refusal as refusal:
        problem = refusal.json
    except (KeyError, TypeError) as error:
        problem = {"code": "board_damaged", "said": "state.json: %s" % error}
    return {"spec": {"name": board.id}, "state": "unknown", "reason": problem["code"], "own": True,
            "detail": problem.get("said", ""), "owner": user_name(os.getuid())}


def shared_notices(request: Json) -> List[Json]:
    found = notices(absolute(request["shared"])) if request["shared"] else []
    return [notice for notice in found if notice["uid"] != os.getuid()]


def list_boards(request: Json) -> Json:
    slurm, folder = Slurm(request["setup"]), request["workdir"] + "/boards"
    own = [own_entry(Board(folder + "/" + name), request, slurm) for name in names_in(folder)
           if os.path.lexists("%s/%s/state.json" % (folder, name))]
    return {"boards": own + [entry(one["spec"], one["state"], one["uid"], is_elsewhere(one["state"], request, slurm))
                             for one in shared_notices(request)]}


def reach(request: Json) -> Json:
    """The token, and the command that runs the relay where TensorBoard is."""
    slurm = Slurm(request["setup"])
    state: Json = {}
    token = ""
    if request["own"]:
        board = Board.named(request["workdir"], request["name"])
        state, token = present(board, request, slurm), board.token()
    else:
        for notice in shared_notices(request):
            if notice["state"]["run"] == request["run"]:
                state, token = notice["state"], notice["token"]
    if state.get("run") != request["run"] or state.get("state") != "connected" or not token:
        raise Refusal("board_not_running", id=request["name"])
    if is_elsewhere(state, request, slurm):
        raise Refusal("board_elsewhere", id=request["name"], said=state["cluster"] or state["machine"]["name"])
    command = ["python3", "-I", "-S", "-c", getattr(sys.modules["board_relay"], "__source__"), str(state["port"]),
               request["mark"]]
    if state["scheduler"] == "slurm":
        # Slurm lets only its owner into a job, so a colleague takes one CPU of the same node.
        place = ["--jobid=" + state["slurm_id"], "--overlap"] if request["own"] else [
            "--nodelist=" + state["node"], "--partition=" + state["partition"], "--cpus-per-task=1", "--mem=64M",
            "--immediate=30", "--job-name=tensorboard-tunnel"]
        command = after_setup(request["setup"], ["srun", "--quiet", "--unbuffered", "--nodes=1", "--ntasks=1",
                                                 "--chdir=/", *place, *command])
    return {"token": token, "command": command}
