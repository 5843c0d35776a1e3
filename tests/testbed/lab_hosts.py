"""The hosts of the lab, and the files that lead Signalbox to them and to nothing else."""

import contextlib
import os
import shlex
import subprocess
from pathlib import Path
from typing import TypeVar

import servers
from gpus import Gpus
from sensors import Sensors

BOXES = ("gpu1", "gpu2", "gpu3")
LINKS = (*BOXES, "cluster")
UNKNOWN_KEY = "gpu3"
ROUND_TRIP_MS = 20

AnyServer = TypeVar("AnyServer", bound=servers.Server)


class Lab:
    """Where everything is below the lab's folder."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.home, self.ssh_config = folder, folder / "home", folder / "ssh_config"
        self.known_hosts = self.home / ".ssh/known_hosts"
        self.slurm = servers.Slurm(servers.HERE / "slurm.sh", folder / "slurm")
        self.runs = self.host("gpu1").home / "runs"

    def host(self, name: str) -> servers.Sshd:
        return servers.Sshd(servers.HERE / "sshd.sh", self.folder / name)

    def link(self, name: str) -> servers.Proxy:
        return servers.Proxy(servers.HERE / "proxy.sh", self.folder / "links" / name)


def start(stack: contextlib.ExitStack, server: AnyServer, *arguments: str | int) -> AnyServer:
    server.tell("start", *arguments)
    stack.callback(server.tell, "stop")
    return server


def add_sensors(folder: Path) -> Sensors:
    """A node that draws 500 W, and a CPU whose counter only root may read."""
    sensors = Sensors(folder)
    sensors.power_meter(500)
    sensors.rapl("intel-rapl:0", "package-0")
    (sensors.sysfs / "class/powercap/intel-rapl:0/energy_uj").chmod(0)
    return sensors


def start_colleagues_training(box: servers.Sshd) -> int:
    command = ["ssh", "-F", str(box.ssh_config), "colleague", "setsid sleep infinity &>/dev/null </dev/null & echo $!"]
    return int(subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, check=True).stdout)


def start_hosts(stack: contextlib.ExitStack, lab: Lab, with_slurm: bool) -> None:
    os.environ.update(HOSTKEYS="ed25519", WATCH_SECONDS="5", OWNER=str(os.getpid()))
    for name in LINKS:
        lines = [f"SetEnv SIGNALBOX_SYSFS={lab.host(name).folder}/sys"]
        if name == "cluster" and with_slurm:
            lines.append(start(stack, lab.slurm).sshd_line)
        host = start(stack, lab.host(name), *lines)
        start(stack, lab.link(name), host.port, ROUND_TRIP_MS)
        add_sensors(host.folder)
        if name in BOXES:
            gpus = Gpus(host.folder / "bin", 2, first_watts=300)
            if name == "gpu1":
                gpus.compute(1, start_colleagues_training(host))
    write_ssh_files(lab, stack.enter_context(servers.closed_port()))


def write_ssh_files(lab: Lab, closed_port: int) -> None:
    def entry(alias: str, name: str, user: str, port: int, *more: str) -> list[str]:
        lines = (f"User {user}", f"Port {port}", f"HostKeyAlias {name}",
                 f"IdentityFile {lab.host(name).folder}/keys/id_ed25519", *more)
        return [f"Host {alias}", *(f"    {line}" for line in lines)]

    lines = [line for name in BOXES for line in entry(name, name, "testbed", lab.link(name).port)]
    lines += entry("dead", "gpu1", "testbed", closed_port)
    lines += entry("jump", "cluster", "code", lab.link("cluster").port)
    lines += entry("cluster", "cluster", "testbed", lab.host("cluster").port, "ProxyJump jump")
    # Any other name leads to the closed port, so a typing error cannot reach a real host.
    lines += ["Host *", "    HostName 127.0.0.1", f"    Port {closed_port}", "    IdentitiesOnly yes",
              "    IdentityAgent none", f"    UserKnownHostsFile {lab.known_hosts}",
              "    GlobalKnownHostsFile /dev/null", "    UpdateHostKeys no", ""]
    lab.ssh_config.write_text("\n".join(lines))
    lab.known_hosts.parent.mkdir(parents=True)
    lab.known_hosts.write_text("".join(f"{name} {(lab.host(name).folder / 'keys/host_ed25519.pub').read_text()}"
                                       for name in LINKS if name != UNKNOWN_KEY))


def write_environment(lab: Lab) -> None:
    (lab.folder / "run").mkdir(mode=0o700)
    sensors = add_sensors(lab.folder / "local")
    Gpus(sensors.bin, 1, first_watts=300)
    variables = {"HOME": lab.home, "XDG_CONFIG_HOME": lab.home / ".config", "XDG_CACHE_HOME": lab.home / ".cache",
                 "XDG_DATA_HOME": lab.home / ".local/share", "XDG_STATE_HOME": lab.home / ".local/state",
                 "XDG_RUNTIME_DIR": lab.folder / "run", "SIGNALBOX_SSH_CONFIG": lab.ssh_config,
                 "SIGNALBOX_SYSFS": sensors.sysfs, "DBUS_SESSION_BUS_ADDRESS": f"unix:path={lab.folder}/run/bus"}
    lines = [f"export {name}={shlex.quote(str(value))}\n" for name, value in variables.items()]
    (lab.folder / "env").write_text("".join(lines) + f'export PATH={shlex.quote(str(sensors.bin))}:"$PATH"\n')
