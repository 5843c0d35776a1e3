"""Looks after one run of a TensorBoard instance, detached or as Slurm's batch script, and ends it by its rules."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import time
from typing import Optional

import board_place
from board_buckets import Buckets
from board_folder import BEAT_SECONDS, ENDED, Board, post_notice
from board_server import MARK
from job_folder import Json, Refusal, delete, read_json
from job_machine import HERE
from job_processes import Signals
from job_setup import environment_after, run
from record_power import start_time

STARTING_SECONDS = 1800  # An image may have to be fetched.
MOST_OUTPUT = 4 << 20
DAY = 86400


class Stop(Exception):
    """An ordinary end, with its reason."""


def next_time_of_day(seconds: int, utc_offset: int, after: float) -> float:
    return after + (seconds - utc_offset - after) % DAY


class Supervisor:
    def __init__(self, board: Board, state: Json, signals: Signals) -> None:
        self.board, self.state, self.spec, self.signals = board, state, board.spec(), signals
        self.token = board.token()
        self.server: Optional["subprocess.Popen[bytes]"] = None
        self.began = self.beaten = self.used = time.monotonic()
        self.last_used = 0.0
        self.heard = b""
        self.deadline = float("inf")
        if self.spec["stop_at"] >= 0:  # From the request, since a job may wait in the queue until after that time.
            self.deadline = next_time_of_day(self.spec["stop_at"], self.spec["utc_offset"], state["created"])

    def save(self, **changes: object) -> None:
        with self.board.lock():
            self.state = self.board.save(self.state, **changes)

    def beat(self) -> None:
        self.beaten = time.monotonic()
        self.board.beat()
        with contextlib.suppress(OSError):
            if self.last_used > self.state["last_used"]:
                self.save(last_used=self.last_used)
            if os.path.getsize(self.board.output) > MOST_OUTPUT:
                os.truncate(self.board.output, 0)
            if self.state["notice"] and self.state["port"]:
                post_notice(self.spec, self.state, self.token)

    def pause(self) -> None:
        """Waits a moment, and raises Stop if it is time to."""
        self.signals.sleep(0.2)
        now, is_up = time.monotonic(), self.state["state"] == "connected"
        try:
            asked = os.path.basename(self.board.stop_file(self.state)) in os.listdir(self.board.folder)
        except OSError as error:  # It outlasts a file server's hiccup, but not its folder.
            asked = isinstance(error, FileNotFoundError)
        for reason, holds in (("asked", asked), ("signal", self.signals.ending()),
                              ("time_of_day", time.time() >= self.deadline),
                              ("duration", is_up and 0 < self.spec["duration"] <= now - self.began),
                              ("idle", is_up and 0 < self.spec["idle"] <= now - self.used)):
            if holds:
                raise Stop(reason)
        if not is_up and now - self.began > STARTING_SECONDS:
            raise Refusal("board_too_slow")
        if now - self.beaten > BEAT_SECONDS:
            self.beat()

    def listen(self, descriptor: int) -> None:
        with contextlib.suppress(BlockingIOError):
            self.heard += os.read(descriptor, 65536)
        *lines, self.heard = self.heard.split(b"\n")
        for line in map(os.fsdecode, lines):
            words = line.partition(MARK)[2].split()
            if words == ["used"]:
                self.used, self.last_used = time.monotonic(), time.time()
            elif words[:1] == ["ready"]:
                self.began = self.used = time.monotonic()
                up = dict(state="connected", reason="", port=int(words[1]), tensorboard=words[2], started=time.time())
                if self.state["notice"]:
                    post_notice(self.spec, dict(self.state, **up), self.token)
                self.save(**up)
            else:
                print(line, flush=True)

    def serve(self, buckets: Buckets) -> None:
        buckets.open(not self.state["runtime"], self.pause)  # Only its owner, and no daemon, can enter a FUSE mount.
        self.state["copied"] = bool(buckets.copies)
        folders = [path for path in (self.state["logdir"], buckets.root) if path]
        with open(os.path.dirname(__file__) + "/board_server.py") as file:
            plan = {"source": file.read(), "token": self.token, "logdir": buckets.logdir(self.state["logdir"]),
                    "arguments": ["--%s=%s" % pair for pair in sorted(self.spec["parameters"].items())]}
        # With TensorFlow installed it would otherwise take memory on every GPU.
        environment = dict(buckets.environment, CUDA_VISIBLE_DEVICES="", PYTHONUNBUFFERED="1")
        server = self.server = subprocess.Popen(board_place.command_for(self.state, folders, environment), bufsize=0,
                                                env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert server.stdin and server.stdout
        os.set_blocking(server.stdout.fileno(), False)
        with contextlib.suppress(BrokenPipeError):
            server.stdin.write(json.dumps(plan).encode() + b"\n")
        while True:
            status = server.poll()
            self.listen(server.stdout.fileno())
            self.pause()
            if status == -signal.SIGTERM:  # Slurm may signal it before this process.
                raise Stop("signal")
            if status is not None:
                raise Refusal("board_exited", said=str(status if status >= 0 else 128 - status))
            buckets.keep_up()

    def end_server(self, buckets: Buckets) -> None:
        if self.server and self.server.stdin:
            self.server.stdin.close()
            try:
                self.server.wait(5)
            except subprocess.TimeoutExpired:
                self.server.kill()
                if self.state["runtime"] in ("docker", "podman"):
                    run([self.state["runtime"], "rm", "--force", board_place.container_name(self.state)],
                        buckets.environment)

    def run(self) -> None:
        outcome = "failed", "board_exited", ""
        try:
            with contextlib.ExitStack() as stack:
                secrets = read_json(self.board.secrets_file)
                delete(self.board.secrets_file)
                buckets = Buckets(secrets["buckets"], environment_after(self.state["setup"]))
                stack.callback(buckets.close)
                stack.callback(self.end_server, buckets)
                self.serve(buckets)
        except Stop as stop:
            outcome = "stopped", str(stop), ""
        except Refusal as refusal:
            detail = str(refusal.json.get("said") or refusal.json.get("path", ""))
            outcome = "failed", refusal.json["code"], detail
        except OSError as error:
            outcome = "failed", "board_io", str(error)
        with contextlib.suppress(OSError):
            delete(self.state["notice"])
        with contextlib.suppress(FileNotFoundError), self.board.lock():  # Its folder may have gone, or been made anew.
            if self.board.token() == self.token:
                self.board.end(dict(self.state, last_used=self.last_used), *outcome)


def main(folder: str, run_id: str) -> None:
    """Of several that were started for one run, only the first goes on."""
    board, signals = Board(folder), Signals()
    with board.lock():
        state = board.state()
        if state["run"] != run_id or state["supervisor"] or state["state"] in ENDED:
            return
        slurm = os.environ if state["scheduler"] == "slurm" else {"": ""}
        state = board.save(state, supervisor=[os.getpid(), start_time(os.getpid())], machine=HERE,
                           node=slurm.get("SLURMD_NODENAME", ""), partition=slurm.get("SLURM_JOB_PARTITION", ""),
                           slurm_id=slurm.get("SLURM_JOB_ID", ""))
    Supervisor(board, state, signals).run()


if __name__ == "__main__":
    main(*sys.argv[1:])
