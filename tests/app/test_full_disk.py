"""A real disk that fills up: a tmpfs that only this process and those that it starts can see."""

import contextlib
import ctypes
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from jobs import WAITS, RemoteJobTest

CLONE_NEWNS = 0x20000


class FullDiskTest(RemoteJobTest):
    @classmethod
    def setUpClass(cls):
        if ctypes.CDLL(None).unshare(CLONE_NEWNS) != 0:
            raise unittest.SkipTest("A private mount needs root.")
        cls.disk = Path(cls.enterClassContext(tempfile.TemporaryDirectory())).resolve()
        subprocess.run(["mount", "--no-mtab", "--make-rprivate", "/"], check=True)
        subprocess.run(["mount", "--no-mtab", "-t", "tmpfs", "-o", "size=96m,mode=777", "tmpfs", cls.disk], check=True)
        cls.addClassCleanup(subprocess.run, ["umount", "--no-mtab", "--lazy", cls.disk], check=True)
        super().setUpClass()

    def setUp(self):
        super().setUp()
        self.place = Path(tempfile.mkdtemp(dir=self.disk))
        self.place.chmod(0o777)
        self.addCleanup(shutil.rmtree, self.place)
        self.addCleanup(self.end_processes, self.bin.parent)

    @contextlib.contextmanager
    def full(self):
        with tempfile.TemporaryFile(dir=self.disk, buffering=0) as filler:
            with contextlib.suppress(OSError):
                while True:
                    filler.write(bytes(1 << 20))
            self.assertEqual(os.statvfs(self.disk).f_bavail, 0)
            yield

    def folder_of(self, job):
        return self.place / "jobs" / job

    def ends(self, *jobs):
        listed = self.jobs()
        return [[listed[job][key] for key in ("state", "reason_code", "exit_code")] for job in jobs]

    def test_under_the_settings(self):
        self.environment |= {"XDG_CONFIG_HOME": str(self.place), "XDG_DATA_HOME": str(self.place)}
        for command, file, more in (("host", "hosts", ["nowhere"]), ("dataset", "datasets", ["."]),
                                    ("storage", "storage", ["--endpoint", "http://127.0.0.1:1", "--key-id", "KEY"])):
            self.signalbox(command, "add", "first", *more)
            before = {path: path.read_bytes() for path in self.place.glob("*/*")}
            with self.full():
                self.assertIn(f"{file}.json: It cannot be written (No space left on device).",
                              self.signalbox(command, "add", "second", *more, status=1).stderr)
                self.assertIn("first", self.signalbox(command, "list").stdout)
            self.assertEqual({path: path.read_bytes() for path in self.place.glob("*/*")}, before)
            self.signalbox(command, "add", "second", *more)

    def test_under_the_cache(self):
        self.environment["XDG_CACHE_HOME"] = str(self.place)
        self.write("logs/a/metrics.csv", "step,loss\n" + "".join(f"{step},0.5\n" for step in range(2000)))
        self.node.upload(self.folder / "logs", "logs")
        points = self.signalbox("export", "logs").stdout
        with self.full():
            result = self.signalbox("export", "box:logs")
        self.assertEqual(result.stdout, points)
        self.assertIn(f"{self.place}/signalbox/logs: The disk is full", result.stderr)
        result = self.signalbox("export", "box:logs")
        self.assertEqual((result.stdout, result.stderr), (points, ""))
        self.assertGreater(sum(path.stat().st_size for path in self.place.glob("signalbox/logs/*")), 10_000)

    def test_under_the_list_of_jobs_and_a_download(self):
        self.environment["XDG_DATA_HOME"] = str(self.place)
        with self.full():
            job = self.signalbox("job", "submit", self.project("seq 9999"), "--host", "box").stdout.strip()
            output = self.succeeded(job)
            self.assertIn("No space left", self.signalbox("job", "fetch", job, self.place / "got", status=1).stderr)
            self.assertFalse((self.place / "got/output.log").exists())
        self.signalbox("job", "fetch", job, self.place / "got")
        self.assertEqual((self.place / "got/output.log").read_text(), output)
        self.assertEqual(list(self.place.rglob("*.partial")), [])

    def test_under_running_jobs(self):
        self.signalbox("host", "set", "box", "--workdir", self.place)
        jobs = [self.submit(self.project(WAITS + end))[0] for end in ("", "; seq 9999 >checkpoint || exit 3", "")]
        for job in jobs:
            self.wait_until_it_began(job)
        # Recording that state replaces a file, which would free a block after the disk has been filled.
        self.wait_for(lambda: self.ends(*jobs) == [["running", "", None]] * 3)
        ends = [["succeeded", "", 0], ["failed", "disk_full", 3], ["cancelled", "cancelled", None]]
        with self.full():
            self.assertRegex(self.refusal(self.project("true")), "only .* is free")
            self.release(jobs[0])
            self.release(jobs[1])
            self.signalbox("job", "cancel", jobs[2])
            self.wait_for(lambda: self.ends(*jobs) == ends)
            self.assertIn("The disk is full", self.signalbox("job", "resume", jobs[1], status=1).stderr)
            self.signalbox("job", "remove", jobs[2], "--yes")
        self.assertEqual(self.ends(*jobs[:2]), ends[:2])
        self.signalbox("job", "resume", jobs[1])
        self.succeeded(jobs[1])
