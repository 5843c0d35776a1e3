"""The soak's three hosts and its BMC, and what goes wrong with them."""

import contextlib
import os
import random
import subprocess
import threading
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import servers
from gpus import Gpus
from sensors import Sensors


@dataclass(frozen=True)
class Host:
    """A real sshd behind a proxy."""

    name: str
    account: str
    transport: str
    runs: int
    node: servers.Sshd
    link: servers.Proxy

    @property
    def pid(self) -> int:
        """Of the process from which all of the host's descend."""
        return int((self.node.folder / "server.pid").read_text().split()[0])

    @property
    def has_python(self) -> bool:
        return self.account != "nopython"

    @property
    def ssh_config(self) -> str:
        return (f"Host {self.name}\n User {self.account}\n Port {self.link.port}\n"
                f" IdentityFile {self.node.folder}/keys/id_ed25519\n Include {self.node.ssh_config}\n")


class Site:
    """The hosts, and a user's home in which each has a profile. The first one's profile names the BMC."""

    def __init__(self, stack: contextlib.ExitStack, folder: Path, program: Path) -> None:
        self.folder, self.program = folder, program
        self.bmc = stack.enter_context(servers.bmc())
        self.hosts = []
        for name, account, transport, runs, round_trip_ms in (("alpha", "testbed", "libssh2", 90, 20),
                                                              ("beta", "testbed", "openssh", 90, 50),
                                                              ("gamma", "nopython", "libssh2", 20, 5)):
            node = stack.enter_context(servers.sshd("SetEnv SIGNALBOX_SYSFS=/nonexistent"))
            Sensors(node.folder)
            Gpus(node.folder / "bin", 4)
            link = stack.enter_context(servers.proxy(node, round_trip_ms))
            self.hosts.append(Host(name, account, transport, runs, node, link))
        (folder / "ssh_config").write_text("".join(host.ssh_config for host in self.hosts))
        (folder / "run").mkdir(0o700)
        self.home = folder / "home"
        self.environment = Sensors(folder).environment(os.environ["PATH"]) | {
            "HOME": str(self.home), "LANG": "C.UTF-8", "XDG_RUNTIME_DIR": str(folder / "run"),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/no_bus", "SIGNALBOX_BMC_PASSWORD": self.bmc.password,
            "SIGNALBOX_SSH_CONFIG": str(folder / "ssh_config")}
        for host in self.hosts:
            self.signalbox("host", "add", host.name, host.name, "--transport", host.transport)
        self.signalbox("power", "sensors", "--host", self.hosts[0].name, *self.bmc.options, "--save")

    def attempt(self, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
        return subprocess.run([self.program, *arguments], cwd=self.folder, env=self.environment, text=True, timeout=300,
                              stdin=subprocess.DEVNULL, capture_output=True, start_new_session=True)

    def signalbox(self, *arguments: str | Path) -> None:
        if (result := self.attempt(*arguments)).returncode != 0:
            raise RuntimeError(f"signalbox {' '.join(map(str, arguments))} failed: {result.stderr}")


def trouble_link(link: servers.Proxy, tally: Counter[str], dice: random.Random, calm: threading.Event) -> None:
    """Some stalls pass unnoticed, some show a banner, and some make Signalbox connect anew."""
    while not calm.wait(dice.uniform(5, 40)):
        verb = dice.choice(("cut", "stall", "cut-after", "stall-after", "reset-after-upload"))
        link.tell(verb, *([dice.randrange(1, 4000)] if "after" in verb else []))
        tally["stalls" if "stall" in verb else "cuts"] += 1
        calm.wait(dice.uniform(1, 20))
        link.tell("up")


def trouble_bmc(bmc: servers.Bmc, tally: Counter[str], dice: random.Random, calm: threading.Event) -> None:
    while not calm.wait(dice.uniform(10, 60)):
        bmc.tell("stop")
        tally["stops of the BMC"] += 1
        calm.wait(dice.uniform(2, 40))
        bmc.tell("start")
