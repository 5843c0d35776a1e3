"""A job's folder, which is the truth about it.

job.json never changes. state.json is replaced whole, under the job's lock. The processes of one attempt, which may be
on several machines, tell each other things in notes: small files in attempts/N, each written once.
"""

import contextlib
import errno
import fcntl
import json
import os
import re
import shutil
from typing import Any, Callable, Dict, Iterator, List, Optional

import job_machine

VERSION = 1
FINISHED = ("succeeded", "failed", "cancelled")
DISK_FULL = (errno.ENOSPC, errno.EDQUOT)
Json = Dict[str, Any]

SPEC_DEFAULTS: Json = {
    "name": "", "experiment": "", "nodes": 1, "gpus": None, "cpus": 0, "memory": 0, "priority": "normal",
    "time_limit": 0, "slurm": {}, "runtime": "none", "image": "", "setup": "", "prepare": "", "toolkit": "python",
    "handler": "", "command": "", "config_file": "", "arguments": "", "parameter_servers": 0,
    "parameter_server_arguments": "", "environment": {}, "datasets": {}, "dataset_paths": {}, "inputs": {},
    "outputs": {}, "stdout_dir": "", "shared": "", "config": "", "staged": {}}


class Refusal(Exception):
    """Something that the client words for the user, by its code."""

    def __init__(self, code: str, **details: Any) -> None:
        super().__init__(code)
        self.json: Json = dict(details, code=code)


def decode(data: bytes) -> Json:
    """Text is held as file names are, so that UTF-8 reaches paths and variables unchanged in any locale."""
    value = json.loads(os.fsdecode(data))
    if not isinstance(value, dict):
        raise ValueError("not an object")
    return value


def encode(value: Json) -> bytes:
    text = json.dumps(value, ensure_ascii=False)
    try:
        return os.fsencode(text).decode(errors="replace").encode() + b"\n"
    except UnicodeEncodeError:
        return text.encode(errors="replace") + b"\n"


def answer(line: bytes, verbs: Dict[str, Callable[[Json], Json]]) -> Json:
    request: Json = {}
    try:
        request = decode(line)
        if request["verb"] not in verbs:
            raise Refusal("unknown_verb", verb=request["verb"])
        workdir = os.path.expanduser(os.path.expandvars(request.get("workdir") or "~/signalbox"))
        request["workdir"] = os.path.realpath(os.path.join(os.path.expanduser("~"), workdir))
        return verbs[request["verb"]](request)
    except Refusal as refusal:
        return {"error": refusal.json}
    except OSError as error:
        # A write that fails names no file.
        path = error.filename or (request.get("workdir") if error.errno in DISK_FULL else "")
        return {"error": {"code": "io", "errno": error.errno or errno.EIO, "said": error.strerror or str(error),
                          "path": os.fsdecode(path) if isinstance(path, (str, bytes)) else ""}}
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        return {"error": {"code": "bad_request", "said": "%s: %s" % (type(error).__name__, error)}}


def read_json(path: str) -> Json:
    with open(path, "rb") as file:
        return decode(file.read())


def write_file(path: str, data: bytes, mode: int = 0o666, replace: bool = True) -> None:
    """Readers see all of it or none. Without `replace`, the first writer wins."""
    draft = "%s/.%s.new" % (os.path.dirname(path), os.urandom(6).hex())
    try:
        with open(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
            file.write(data)
        if not replace:
            with contextlib.suppress(OSError):  # Where there are no hard links, looking first has to do.
                os.link(draft, path)
        if replace or not os.path.exists(path):
            os.rename(draft, path)
    finally:
        delete(draft)


@contextlib.contextmanager
def unless_disk_is_full() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno not in DISK_FULL:
            raise


def delete(path: str) -> None:
    with contextlib.suppress(FileNotFoundError):
        os.unlink(path)


def delete_tree(path: str) -> None:
    """Also where a job has made its folders read-only. Links are not followed."""
    if os.path.islink(path) or not os.path.isdir(path):
        return delete(path)
    shutil.rmtree(path, ignore_errors=True)
    if os.path.lexists(path):
        for parent, folders, _ in os.walk(path):
            for folder in (os.path.join(parent, name) for name in folders):
                if not os.path.islink(folder):
                    os.chmod(folder, 0o700)
        shutil.rmtree(path)


def names_in(folder: str) -> List[str]:
    try:
        return sorted(name for name in os.listdir(folder) if not name.startswith("."))
    except FileNotFoundError:
        return []


def checked_name(name: Any) -> str:
    if not isinstance(name, str) or not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,127}", name):
        raise Refusal("bad_id", id=name)
    return name


def with_defaults(spec: Json) -> Json:
    return dict(SPEC_DEFAULTS, **{key: value for key, value in spec.items() if value not in (None, "")})


class Job:
    def __init__(self, folder: str) -> None:
        self.folder, self.id = folder, os.path.basename(folder)
        self.workdir = os.path.dirname(os.path.dirname(folder))
        self.secrets_file = folder + "/secrets.json"

    @staticmethod
    def at(workdir: str, name: Any) -> "Job":
        return Job(os.path.join(workdir, "jobs", checked_name(name)))

    def stored(self, name: str) -> Json:
        try:
            value = read_json(self.folder + "/" + name)
            if value["version"] > VERSION:
                raise Refusal("newer_version", id=self.id, version=value["version"])
        except (OSError, ValueError, KeyError, TypeError) as error:
            if not os.path.lexists(self.folder):
                raise Refusal("no_such_job", id=self.id)
            raise Refusal("damaged", id=self.id, said="%s: %s" % (name, getattr(error, "strerror", error)))
        return value

    def spec(self) -> Json:
        return with_defaults(self.stored("job.json"))

    def state(self) -> Json:
        return self.stored("state.json")

    def save(self, before: Json, **changes: Any) -> Json:
        state = dict(before, **changes)
        write_file(self.folder + "/state.json", encode(state))
        return state

    def beat(self) -> None:
        """Shows other machines that the job is still looked after."""
        with contextlib.suppress(OSError):
            os.utime(self.folder + "/state.json")

    def last_beat(self) -> float:
        return os.stat(self.folder + "/state.json").st_mtime

    @contextlib.contextmanager
    def lock(self, wait: bool = True) -> Iterator[int]:
        """Gives a descriptor, through which a child can keep the lock. Without `wait` it may raise BlockingIOError."""
        with open(self.folder + "/lock", "ab") as file, contextlib.ExitStack() as stack:
            descriptor = file.fileno()
            try:
                fcntl.flock(file, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
            except OSError as error:
                # Lustre and NFS can be mounted without locks, which leaves one for this machine alone.
                if error.errno not in (errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP):
                    raise
                descriptor = stack.enter_context(job_machine.await_claim(self.folder)).fileno()
            yield descriptor

    def keep_secrets(self, secrets: Dict[str, str]) -> None:
        if secrets:
            write_file(self.secrets_file, encode(secrets), 0o600)

    def secrets(self) -> Dict[str, str]:
        return read_json(self.secrets_file) if os.path.exists(self.secrets_file) else {}


class Attempt:
    """One launch or resumption of a job. Slurm's requeueing stays within it."""

    def __init__(self, job: Job, number: int) -> None:
        self.job, self.number, self.folder = job, number, "%s/attempts/%d" % (job.folder, number)
        self.batch_script = self.folder + "/batch.sh"

    def notes(self) -> List[str]:
        """NFS may remember for a minute that a name was missing, but it checks a folder that is opened."""
        return names_in(self.folder)

    def note(self, name: str) -> Optional[Json]:
        if name not in self.notes():
            return None
        with open(self.folder + "/" + name, "rb") as file:
            return decode(file.read() or b"{}")

    def poll(self) -> List[str]:
        """The notes, for a running job. It must outlast a file server's hiccup, but not its folder."""
        try:
            return os.listdir(self.folder)
        except OSError as error:
            return ["stop"] if error.errno == errno.ENOENT else []

    def post(self, name: str, **content: Any) -> None:
        """An empty note needs no room, so a job that has filled the disk can be cancelled."""
        write_file(self.folder + "/" + name, encode(content) if content else b"", replace=False)

    def post_end(self, name: str, **content: Any) -> None:
        """On a full disk the note is left empty, and the name of another tells what matters of it."""
        with unless_disk_is_full():
            return self.post(name, **content)
        if name not in self.notes():
            self.post("full.%s.%s.%s" % (name, content.get("reason", ""), content.get("exit_code", "")))
            self.post(name)

    def mark(self, rank: int) -> str:
        """The value of a variable by which the processes on a node are known."""
        return "%s:%d" % (self.folder, rank)
