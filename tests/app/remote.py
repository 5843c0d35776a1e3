"""What the tests of remote locations share: an SSH server with logs, and an ssh_config that reaches only it."""

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from program import BUILD, ROOT, ProgramTest

sys.path.append(str(ROOT / "tests/testbed"))
import servers  # noqa: E402

TRANSPORTS = ("libssh2", "openssh")


def unavailable(reason):
    """Skips, except in CI, where a skip would go unnoticed."""
    raise (AssertionError if os.environ.get("CI") else unittest.SkipTest)(str(reason))


def needs_library(name):
    if os.environ.get(f"SIGNALBOX_HAS_{name}") == "0":
        unavailable(f"Signalbox was built without {name}.")


class RemoteTest(ProgramTest):
    """The server's home has `small`, with one point, and `logs`, with event files and a table."""

    SMALL = "run,tag,step,wall_time,value\na,loss,1,,0.5\n"

    @classmethod
    def setUpClass(cls):
        stack = contextlib.ExitStack()
        cls.addClassCleanup(stack.close)
        try:
            cls.node = stack.enter_context(servers.sshd())
        except servers.Unavailable as reason:
            unavailable(reason)
        cls.closed_port = stack.enter_context(servers.closed_port())
        with tempfile.TemporaryDirectory() as scratch:
            small, logs = Path(scratch, "small"), Path(scratch, "logs")
            (small / "a").mkdir(parents=True)
            (small / "a/metrics.csv").write_text("step,loss\n1,0.5\n")
            subprocess.run([BUILD / "bin/make_logs", "wide", logs, "0.004"], check=True, stdout=subprocess.DEVNULL)
            shutil.copytree(small, logs, dirs_exist_ok=True)
            cls.small, cls.logs = cls.node.upload(small, "small"), cls.node.upload(logs, "logs")

    def setUp(self):
        super().setUp()
        self.configure()

    def configure(self, *lines):
        """The lines override the server's ssh_config, in which every name leads to 127.0.0.1."""
        self.ssh_config.write_text("\n".join([
            *lines,
            f"Host dead\n Port {self.closed_port}",
            f"Host dead 127.0.0.1\n IdentityFile {self.node.folder}/keys/id_ed25519",
            self.node.ssh_config.read_text(),
        ]))

    def proxy(self):
        return self.enter(servers.proxy(self.node))

    def add_host(self, address, transport, *options):
        """Saves a profile that is named after its transport."""
        self.signalbox("host", "add", transport, address, "--transport", transport, *options)

    def upload(self, source, name):
        self.addCleanup(shutil.rmtree, self.node.home / name)
        return self.node.upload(source, name)

    def assert_same_export(self, ours, expected):
        # assertEqual would take minutes to describe how megabytes differ.
        self.assertTrue(ours == expected, f"{len(ours)} characters differ from the {len(expected)} expected")

    def processes(self):
        """The arguments of each live process that this test started, however indirectly, by pid."""
        mark = f"SIGNALBOX_SSH_CONFIG={self.ssh_config}".encode()
        found = {}
        for folder in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                if mark in (folder / "environ").read_bytes().split(b"\0"):
                    found[int(folder.name)] = os.fsdecode((folder / "cmdline").read_bytes()).split("\0")
        return found

    def assert_kept_secret(self, secret):
        """It is in no file of this test, and in the arguments and environment of none of its processes."""
        for path in self.folder.rglob("*"):
            for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
                self.assertFalse(path.is_file() and secret.encode(encoding) in path.read_bytes(), path)
        for pid, arguments in self.processes().items():
            self.assertNotIn(secret, " ".join(arguments))
            with contextlib.suppress(OSError):
                self.assertNotIn(secret.encode(), Path(f"/proc/{pid}/environ").read_bytes())
