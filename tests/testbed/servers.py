"""The servers of README.md, for Python. Each runs for the length of a `with` block."""

import contextlib
import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent


class Unavailable(Exception):
    """This machine lacks a program or a privilege that the server needs."""


class Traffic(NamedTuple):
    """What has passed a proxy since it started."""

    to_clients: int
    to_server: int
    connections: int

    @property
    def total(self) -> int:
        return self.to_clients + self.to_server


@dataclass(frozen=True)
class Server:
    """A script, and the folder with its server's state."""

    script: Path
    folder: Path

    @property
    def port(self) -> int:
        return int((self.folder / "port").read_text())

    def tell(self, verb: str, *arguments: str | int) -> str:
        result = subprocess.run([self.script, verb, self.folder, *map(str, arguments)], stdin=subprocess.DEVNULL,
                                capture_output=True, text=True)
        if result.returncode != 0:
            raise (Unavailable if result.returncode == 77 else RuntimeError)(result.stderr.strip())
        return result.stdout.strip()


class Sshd(Server):
    """An OpenSSH server with an account for each kind of host and login."""

    @property
    def home(self) -> Path:
        return self.folder / "home"

    @property
    def ssh_config(self) -> Path:
        return self.folder / "ssh_config"

    @property
    def password(self) -> str:
        return (self.folder / "password").read_text().strip()

    def code(self) -> str:
        return self.tell("code")

    @contextlib.contextmanager
    def password_changed(self) -> Iterator[None]:
        """Within the block, the server refuses `password`."""
        shadow = self.folder / "etc/shadow"  # It is mounted into the server, so it is rewritten in place.
        usual = shadow.read_text()
        shadow.write_text(usual.replace(":$6$", ":!$6$"))
        try:
            yield
        finally:
            shadow.write_text(usual)

    def refused_passwords(self) -> int:
        return (self.folder / "log").read_text().count("Failed password")

    def upload(self, source: Path, name: str) -> Path:
        """Copies a folder into the home, readable by the accounts whatever the umask is."""
        copy = Path(shutil.copytree(source, self.home / name))
        for path in (copy, *copy.rglob("*")):
            path.chmod(0o755 if path.is_dir() else 0o644)
        return copy


class Proxy(Server):
    """A slow link that can be cut or stalled with tell()."""

    def traffic(self) -> Traffic:
        return Traffic(*map(int, self.tell("bytes").split()))


class Bmc(Server):
    """A simulated BMC, whose watts are changed with tell()."""

    USER = "tbuser"

    @property
    def password(self) -> str:
        return (self.folder / "password").read_text().strip()

    @property
    def options(self) -> list[str]:
        """What names it to `signalbox power`."""
        return ["--bmc", f"127.0.0.1:{self.port}", "--bmc-user", self.USER]


class Slurm(Server):
    """A cluster with the nodes n1 and n2 in the partition gpu, and the cloud node c1 in burst."""

    @property
    def environment(self) -> dict[str, str]:
        return {"SLURM_CONF": str(self.folder / "slurm.conf")}

    @property
    def sshd_line(self) -> str:
        """For sshd(), whose sessions then are on a login node."""
        return f"SetEnv SLURM_CONF={self.folder}/slurm.conf"

    def run(self, *command: str | Path) -> str:
        """One of Slurm's programs, as the caller. Only root may change nodes, or the jobs of others."""
        return subprocess.run(command, env=os.environ | self.environment, stdin=subprocess.DEVNULL, check=True,
                              stdout=subprocess.PIPE, text=True, cwd="/").stdout.strip()


class Podman(Server):
    """Podman with a store of its own. `bin` goes first on PATH, or `program` is linked into a folder that is."""

    IMAGE = "localhost/testbed"

    @property
    def bin(self) -> Path:
        return self.folder / "bin"

    @property
    def program(self) -> Path:
        return self.bin / "podman"

    def containers(self) -> list[str]:
        """The names of the caller's, running or not."""
        return subprocess.run([self.program, "ps", "--all", "--format={{.Names}}"], check=True, text=True,
                              stdout=subprocess.PIPE).stdout.split()


class S3(Server):
    """SeaweedFS with one key, and the empty bucket BUCKET."""

    BUCKET = "bucket"

    @property
    def endpoint(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def key_id(self) -> str:
        return (self.folder / "key_id").read_text().strip()

    @property
    def secret(self) -> str:
        return (self.folder / "secret").read_text().strip()

    @property
    def environment(self) -> dict[str, str]:
        """What reaches it without a storage profile, and what a profile with service credentials finds."""
        return {"AWS_ACCESS_KEY_ID": self.key_id, "AWS_SECRET_ACCESS_KEY": self.secret,
                "AWS_ENDPOINT_URL": self.endpoint, "AWS_EC2_METADATA_DISABLED": "true"}

    def rclone(self, *arguments: str | Path) -> str:
        """The remote tb: is this server."""
        return self.tell("rclone", *map(str, arguments))

    def upload(self, source: Path, path: str) -> str:
        """Copies a file or a folder to BUCKET/KEY, and returns its URL."""
        self.rclone("copyto", "--transfers=16", "--ignore-times", source, f"tb:{path}")
        return f"s3://{path}"

    def objects(self, path: str) -> list[str]:
        """The keys below BUCKET[/PREFIX], from there."""
        return sorted(self.rclone("lsf", "--recursive", "--files-only", f"tb:{path}").splitlines())


@contextlib.contextmanager
def _running(script: str, *arguments: str | int) -> Iterator[Server]:
    with tempfile.TemporaryDirectory(prefix="testbed-") as folder:
        server = Server(HERE / script, Path(folder).resolve())
        server.tell("start", *arguments)
        try:
            yield server
        finally:
            server.tell("stop")


@contextlib.contextmanager
def sshd(*config_lines: str) -> Iterator[Sshd]:
    with _running("sshd.sh", *config_lines) as server:
        yield Sshd(server.script, server.folder)


@contextlib.contextmanager
def proxy(target: Server, round_trip_ms: int = 0) -> Iterator[Proxy]:
    with _running("proxy.sh", target.port, round_trip_ms) as server:
        yield Proxy(server.script, server.folder)


@contextlib.contextmanager
def bmc(dcmi: bool = False) -> Iterator[Bmc]:
    with _running("bmc.sh", "dcmi" if dcmi else "") as server:
        yield Bmc(server.script, server.folder)


@contextlib.contextmanager
def slurm(*config_lines: str) -> Iterator[Slurm]:
    with _running("slurm.sh", *config_lines) as server:
        yield Slurm(server.script, server.folder)


@contextlib.contextmanager
def podman() -> Iterator[Podman]:
    with _running("container.sh") as server:
        yield Podman(server.script, server.folder)


@contextlib.contextmanager
def s3() -> Iterator[S3]:
    with _running("s3.sh") as server:
        yield S3(server.script, server.folder)


@contextlib.contextmanager
def closed_port() -> Iterator[int]:
    """A loopback port that refuses connections, and that no other program can take meanwhile."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]
