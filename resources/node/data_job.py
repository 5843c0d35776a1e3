"""Gives a job, on one node, the datasets that are staged when it starts: clones, local caches and mounts."""

import contextlib
import errno
import fcntl
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from typing import Callable, List

import job_machine
from data_cache import SPARE_BYTES, Cache, free_bytes
from data_draft import Draft
from data_manifest import files_of, folders_of, in_batches, prefix_of, size_of, version_of
from data_places import clear_scratch, make_scratch, shares_mounts
from data_sources import Bucket, Folder
from job_folder import Attempt, Json, Refusal, delete, delete_tree

STORAGE_SECRET = "SIGNALBOX_STORAGE"  # rclone's variables for each alias. The job does not get it.
FICLONE = 0x40049409
BATCH_BYTES = 64 << 20
MOUNT_SECONDS = 120


def reflink(source: bytes, target: int) -> bool:
    try:
        with open(source, "rb") as file:
            fcntl.ioctl(target, FICLONE, file.fileno())
    except OSError:
        return False
    return True


def say(text: str) -> None:
    os.write(2, os.fsencode("signalbox: %s\n" % text))


def end_with_parent() -> None:
    with contextlib.suppress(ImportError, OSError):
        import ctypes
        set_parent_death_signal = 1
        ctypes.CDLL(None).prctl(set_parent_death_signal, *map(ctypes.c_ulong, (signal.SIGTERM, 0, 0, 0)))


class JobData:
    def __init__(self, attempt: Attempt, spec: Json, paths: Json, rank: int) -> None:
        self.attempt, self.spec, self.paths, self.rank = attempt, spec, paths, rank
        self.scratch = paths.get("scratch", "")
        self.cache = Cache(os.path.dirname(os.path.dirname(self.scratch)) + "/datasets")
        self.mounts: List["subprocess.Popen[bytes]"] = []
        self.claims: List[socket.socket] = []
        self.checked = 0.0

    def open(self, check: Callable[[], None], pause: Callable[[], None]) -> None:
        """Both are called while it works, and raise if the job is to stop."""
        def now_and_then() -> None:
            if time.monotonic() - self.checked > 0.2:
                self.checked = time.monotonic()
                check()

        if self.scratch:
            make_scratch(self.scratch)
            # Several of Slurm's nodes can be one machine.
            claim = job_machine.claim("lease " + self.attempt.job.id)
            self.claims += [claim] if claim else []
        for alias, how in self.spec["staged"].items():
            path, source = self.paths["datasets"][alias], self.paths.get("sources", {}).get(alias)
            if how["way"] == "clone" and self.rank == 0:
                self.clone(alias, Folder(source), path, now_and_then)
            elif how["way"] == "local-cache" and self.claims:
                self.fill(how["id"], Folder(source), path, now_and_then)
            elif how["way"] == "tier" and self.claims:
                self.mount(alias, how, path, pause)
            while how["way"] in ("clone", "local-cache", "tier") and \
                    not (os.path.ismount if how["way"] == "tier" else os.path.exists)(path):
                pause()

    def clone(self, alias: str, source: Folder, path: str, check: Callable[[], None]) -> None:
        """A resumed job finds it as it has left it."""
        if os.path.exists(path):
            return
        draft, entries, copied = path + ".draft", source.scan(), 0
        delete_tree(draft)
        for folder in folders_of(entries):
            os.makedirs(prefix_of(draft) + folder, exist_ok=True)
        for name, _, modified, tag in files_of(entries):
            check()
            old, new = source.prefix + name.encode("latin-1"), prefix_of(draft) + name.encode("latin-1")
            with open(os.open(new, os.O_WRONLY | os.O_CREAT, 0o777 if tag else 0o666), "wb") as file:
                if not reflink(old, file.fileno()):
                    if not copied and size_of(entries) + SPARE_BYTES > free_bytes(draft):
                        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), path)
                    copied += 1
                    with open(old, "rb") as original:
                        shutil.copyfileobj(original, file, 1 << 20)
            os.utime(new, ns=(modified, modified))
        os.rename(draft, path)
        say("%s is a clone made by %s" % (alias, "copying, without reflinks" if copied else "reflink"))

    def fill(self, dataset: str, source: Folder, path: str, check: Callable[[], None]) -> None:
        entries = source.scan()
        draft = Draft(self.cache, dataset, version_of(entries))
        copy, missing = draft.begin(entries, self.attempt.job.id)
        for batch in in_batches(missing, BATCH_BYTES):
            check()
            draft.write(batch, iter([source.read(batch)]))
        delete(path)
        os.symlink((copy or draft.finish(self.attempt.job.id)).files, path)

    def mount(self, alias: str, how: Json, path: str, pause: Callable[[], None]) -> None:
        variables = json.loads(self.attempt.job.secrets().get(STORAGE_SECRET, "{}")).get(alias, {})
        bucket = Bucket(how["remote"], variables, dict(os.environ))
        # A mount succeeds whatever the bucket will say.
        bucket.scan(seconds=1)
        os.makedirs(path, exist_ok=True)
        bound = min(how["cache_bytes"], free_bytes(path) // 2)
        for_docker = self.spec["image"] and self.spec["runtime"] == "docker" and shares_mounts()
        child = subprocess.Popen(
            [bucket.program, "mount", bucket.path, path, "--read-only", "--vfs-cache-mode=full", "--use-server-modtime",
             "--vfs-cache-max-size=%dB" % bound, "--vfs-cache-max-age=1000h", "--vfs-cache-poll-interval=5s",
             "--dir-cache-time=1000h", "--cache-dir=%s/.cache-%s" % (self.scratch, alias), "--log-level=ERROR",
             *(["--allow-other"] if for_docker else [])],
            env=bucket.environment, stdin=subprocess.DEVNULL, start_new_session=True, preexec_fn=end_with_parent)
        self.mounts.append(child)
        deadline = time.monotonic() + MOUNT_SECONDS
        while not os.path.ismount(path):
            if child.poll() is not None or time.monotonic() > deadline:
                raise Refusal("mount_failed", said="rclone mount " + how["url"])
            pause()

    def close(self) -> None:
        for child in self.mounts:
            child.kill()
            child.wait()
        if self.claims:
            self.cache.release(self.attempt.job.id)
            clear_scratch(self.scratch)
