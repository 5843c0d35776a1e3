"""Shows S3 buckets to TensorBoard as folders, through rclone. TensorBoard itself never gets a key."""

import contextlib
import os
import shutil
import subprocess
import tempfile
import time
from typing import Callable, Dict, List

from job_folder import Json, Refusal
from job_setup import Environment, find_program, run

COPY_SECONDS = 30


class Buckets:
    """Each is mounted. Where that cannot be done, its logs are copied, and again every half minute.

    They are in a private folder of the machine's own, since FUSE is often refused on NFS, and so that deleting an
    instance's folder can never reach into a bucket.
    """

    def __init__(self, buckets: List[Json], environment: Environment) -> None:
        self.buckets, self.environment = buckets, environment
        self.root = os.path.realpath(tempfile.mkdtemp(prefix="signalbox-board-")) if buckets else ""
        self.mounts: Dict[int, "subprocess.Popen[bytes]"] = {}
        self.copies: Dict[int, "subprocess.Popen[bytes]"] = {}
        self.copied_at = time.monotonic()

    def folder(self, index: int) -> str:
        return "%s/%d" % (self.root, index)

    def rclone(self, index: int, verb: str, *options: str) -> "subprocess.Popen[bytes]":
        bucket = self.buckets[index]
        return subprocess.Popen(["rclone", verb, *options, "--", bucket["remote"], self.folder(index)],
                                env=dict(self.environment, **bucket["environment"]), stdin=subprocess.DEVNULL)

    def copy(self, index: int) -> None:
        self.copies[index] = self.rclone(index, "sync", "--include=*tfevents*", "--include=**/plugins/**",
                                         "--include=/plugins/**")

    def mount(self, index: int, pause: Callable[[], None]) -> bool:
        if not os.access("/dev/fuse", os.R_OK | os.W_OK):
            return False
        access = "--read-only" if self.buckets[index]["read_only"] else "--vfs-cache-mode=off"
        self.mounts[index] = self.rclone(index, "mount", access, "--dir-cache-time=10s")
        while not os.path.ismount(self.folder(index)):
            if self.mounts[index].poll() is not None:
                del self.mounts[index]
                return False
            pause()
        return True

    def open(self, may_mount: bool, pause: Callable[[], None]) -> None:
        """`pause` is called while it waits."""
        for index, bucket in enumerate(self.buckets):
            # A mount succeeds even with a wrong key.
            probe = run(["rclone", "lsf", "--dirs-only", "--retries=1", "--low-level-retries=2", "--",
                         bucket["remote"]], dict(self.environment, **bucket["environment"]), 90)
            if probe.status != 0:
                raise Refusal("board_bucket_failed", said="%s: %s" % (bucket["url"], probe.said()))
            os.mkdir(self.folder(index))
            if not (may_mount and self.mount(index, pause)):
                self.copy(index)
        while any(child.poll() is None for child in self.copies.values()):
            pause()

    def logdir(self, own: str) -> str:
        """With several sources it is a folder of links, so that each one's name comes before its runs."""
        sources = [(os.path.basename(own) or "logs", own)] if own else []
        sources += [(bucket["name"], self.folder(index)) for index, bucket in enumerate(self.buckets)]
        if len(sources) == 1:
            return sources[0][1]
        os.mkdir(self.root + "/all")
        for name, path in sources:
            link = "%s/all/%s" % (self.root, name)
            while os.path.lexists(link):
                link += "_"
            os.symlink(path, link)
        return self.root + "/all"

    def keep_up(self) -> None:
        if any(child.poll() is not None for child in self.mounts.values()):
            raise Refusal("board_bucket_failed", said="rclone mount")
        if time.monotonic() > self.copied_at + COPY_SECONDS:
            self.copied_at = time.monotonic()
            for index in [index for index, child in self.copies.items() if child.poll() is not None]:
                self.copy(index)

    def close(self) -> None:
        for child in (*self.mounts.values(), *self.copies.values()):
            child.terminate()
            try:
                child.wait(5)
            except subprocess.TimeoutExpired:
                child.kill()
        for index in range(len(self.buckets)):
            if index in self.copies:
                shutil.rmtree(self.folder(index), ignore_errors=True)
            elif index in self.mounts:
                run([find_program("fusermount3", self.environment) or "fusermount", "-uz", self.folder(index)])
            with contextlib.suppress(OSError):
                os.rmdir(self.folder(index))
        if self.root:
            shutil.rmtree(self.root + "/all", ignore_errors=True)
            with contextlib.suppress(OSError):
                os.rmdir(self.root)
