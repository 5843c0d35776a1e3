"""What the tests of remote locations share: an SSH server with logs, and an ssh_config that reaches only it."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from needs import servers
from program import BUILD, ProgramTest

TRANSPORTS = ("libssh2", "openssh")


class RemoteTest(ProgramTest):
    """The server's home has `small`, with one point, and `logs`, with event files and a table."""

    SMALL = "run,tag,step,wall_time,value\na,loss,1,,0.5\n"

    @classmethod
    def setUpClass(cls):
        cls.node = cls.start_server(servers.sshd())
        cls.closed_port = cls.start_server(servers.closed_port())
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
