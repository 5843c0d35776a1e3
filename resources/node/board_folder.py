"""A TensorBoard instance's folder, which only its owner can enter, and the notice that shares it with others.

board.json is what the user asked for. state.json is replaced whole, under the lock. Each start is a run with an id and
a token of its own, and the file stop-RUN asks its supervisor to end it.
"""

import contextlib
import json
import os
import pwd
import re
import stat
import time
from typing import Any, Iterator

from job_folder import Job, Json, Refusal, decode, delete, encode, names_in, write_file

VERSION = 1
ENDED = ("stopped", "failed")
BEAT_SECONDS = 10
SILENT_SECONDS = 180  # NFS caches a file's times for a minute, and clocks differ.
NOTICES = "signalbox-boards"


def user_name(uid: int) -> str:
    try:
        return pwd.getpwuid(uid).pw_name
    except KeyError:
        return str(uid)


def absolute(path: str) -> str:
    return os.path.realpath(os.path.join(os.path.expanduser("~"), os.path.expanduser(os.path.expandvars(path))))


class Board(Job):
    @staticmethod
    def named(workdir: str, name: Any) -> "Board":
        if not isinstance(name, str) or not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,62}", name):
            raise Refusal("bad_id", id=name)
        return Board(os.path.join(workdir, "boards", name))

    def stored(self, name: str) -> Json:
        try:
            return super().stored(name)
        except Refusal as refusal:
            refusal.json["code"] = "board_" + refusal.json["code"]
            raise

    def spec(self) -> Json:
        return self.stored("board.json")

    @property
    def output(self) -> str:
        return self.folder + "/output.log"

    def stop_file(self, state: Json) -> str:
        return "%s/stop-%s" % (self.folder, state["run"])

    def token(self) -> str:
        with contextlib.suppress(FileNotFoundError), open(self.folder + "/token") as file:
            return file.read()
        return ""

    def last_output(self) -> str:
        with contextlib.suppress(OSError), open(self.output, "rb") as file:
            file.seek(max(0, os.fstat(file.fileno()).st_size - 16384))
            return "\n".join(os.fsdecode(file.read()).splitlines()[-60:])
        return ""

    def end(self, state: Json, outcome: str, reason: str, detail: str = "") -> Json:
        for path in self.secrets_file, self.folder + "/token", self.stop_file(state):
            delete(path)
        if state["notice"]:
            with contextlib.suppress(OSError):
                delete(state["notice"])
        return self.save(state, state=outcome, reason=reason, detail=detail, ended=time.time(), port=0)


def notice_path(shared: str, run: str) -> str:
    """Whoever may read the shared folder may read notices, and nobody can replace another's."""
    folder = os.path.join(shared, NOTICES)
    with contextlib.suppress(FileExistsError):
        os.mkdir(folder, 0o700)
        above = os.stat(shared)
        mode = stat.S_IMODE(above.st_mode) | stat.S_IRWXU | stat.S_ISVTX
        try:
            os.chown(folder, -1, above.st_gid)
        except OSError:  # The group's rights would go to another group, which gets only what everyone has.
            mode = mode & ~0o070 | (mode & 0o007) << 3
        os.chmod(folder, mode)
    if not os.access(folder, os.W_OK):
        raise Refusal("board_cannot_share", path=folder)
    return "%s/%s.json" % (folder, run)


def post_notice(spec: Json, state: Json, token: str) -> None:
    """The set-up lines stay out of it, since people export secrets there."""
    notice = {"version": VERSION, "spec": spec, "state": dict(state, setup=""), "token": token}
    write_file(state["notice"], encode(notice), 0o600)
    os.chmod(state["notice"], 0o644)


def notices(shared: str) -> Iterator[Json]:
    """Those of running instances. Others wrote them, so the owner comes from the file system."""
    folder = os.path.join(shared, NOTICES)
    try:
        names = names_in(folder)
    except OSError:
        return
    for name in names:
        with contextlib.suppress(OSError, ValueError, KeyError, TypeError, RecursionError):
            with open(os.open(os.path.join(folder, name), os.O_RDONLY | os.O_NONBLOCK | os.O_NOFOLLOW), "rb") as file:
                about = os.fstat(file.fileno())
                notice = decode(file.read(1 << 16) if stat.S_ISREG(about.st_mode) else b"")
            json.dumps(notice, allow_nan=False)  # One NaN would spoil the whole answer.
            state = notice["state"]
            texts = [state[key] for key in ("run", "scheduler", "cluster", "node", "partition", "slurm_id")]
            texts += [state["machine"][key] for key in ("name", "id", "boot", "namespace")] + [notice["spec"]["name"]]
            if (notice["version"] == VERSION and time.time() - about.st_mtime < SILENT_SECONDS
                    and all(isinstance(text, str) for text in texts) and 0 < state["port"] < 65536
                    and re.fullmatch("[0-9a-f]+", notice["token"])):
                yield dict(notice, uid=about.st_uid)
