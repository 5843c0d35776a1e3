"""Stand-ins for a computer's power sensors: programs for the front of PATH, and a tree for SIGNALBOX_SYSFS."""

import json
import shlex
import shutil
from pathlib import Path

from servers import Bmc, Unavailable

IPMI_TOOLS = ("ipmitool", "ipmi-dcmi", "ipmi-sensors")

# It uses only the shell's builtins, so that a benchmark counts little for it.
NVIDIA_SMI = r"""
[[ $3 == -lms ]] && printf -v pause %d.%03d $(($4 / 1000)) $(($4 % 1000))
exec 9<> <(:)
echo 'index, uuid, name, power.draw [W], utilization.gpu [%], memory.used [MiB], temperature.gpu'
while read -r mode <"$0.mode"; do
    case $mode in
    fails) echo 'Unable to determine the device handle for GPU0: Unknown Error'; exit 15 ;;
    hangs) read -ru 9 ;;
    esac
    mapfile rows <"$0.rows"
    printf %s "${rows[@]}"
    [[ $pause && $mode == loops ]] || exit 0
    read -rt "$pause" -u 9
done
"""


class Sensors:
    """At first there are none, and each tool is one that prints nothing."""

    def __init__(self, folder: Path) -> None:
        self.bin, self.sysfs = folder / "bin", folder / "sys"
        for name in (*IPMI_TOOLS, "nvidia-smi", "rocm-smi", "sudo"):
            self.program(name, "exit 1")

    def environment(self, path: str) -> dict[str, str]:
        return {"PATH": f"{self.bin}:{path}", "SIGNALBOX_SYSFS": str(self.sysfs)}

    @staticmethod
    def replace(path: Path, text: object, mode: int = 0o644) -> None:
        """Atomically, since a sampler may be reading it."""
        for folder in reversed(path.parents):
            if not folder.exists():
                folder.mkdir()
                folder.chmod(0o755)
        new = path.with_name(".new")
        new.write_text(f"{text}\n")
        new.chmod(mode)
        new.replace(path)

    def program(self, name: str, script: str) -> None:
        self.replace(self.bin / name, f"#!/bin/bash\n{script}", 0o755)

    def files(self, folder: str, **values: object) -> None:
        for name, value in values.items():
            self.replace(self.sysfs / folder / name, value)

    def nvidia(self, *watts: float | str, mode: str = "loops", percent: str = "97 %") -> None:
        """The mode is loops, once, fails or hangs. One that is running follows a change."""
        rows = (f"{index}, GPU-{index}a5d, Fake H100, {value} W, {percent}, 2048 MiB, 60"
                for index, value in enumerate(watts))
        self.replace(self.bin / "nvidia-smi.rows", "\n".join(rows))
        self.replace(self.bin / "nvidia-smi.mode", mode)
        self.program("nvidia-smi", NVIDIA_SMI)

    def rocm(self, watts: float) -> None:
        card = {"Max Graphics Package Power (W)": "560.0", "Current Socket Graphics Package Power (W)": str(watts)}
        self.program("rocm-smi", f"echo 'WARNING: a device sleeps' >&2; echo '{json.dumps({'card0': card})}'")

    def rapl(self, zone: str, name: str, joules: int = 0) -> None:
        self.files(f"class/powercap/{zone}", name=name, max_energy_range_uj=1000 * 10**6, energy_uj=joules * 10**6)

    def power_meter(self, watts: int) -> None:
        self.files("class/hwmon/hwmon0/device", name="power_meter", power1_average=watts * 10**6)

    def real_ipmi_tool(self, name: str, bmc: Bmc) -> None:
        """Makes the installed tool reach the simulator as if it were in-band."""
        real = shutil.which(name) or shutil.which(name, path="/usr/sbin")
        if not real:
            raise Unavailable(f"{name} is missing; tests/run.sh installs it.")
        if name == "ipmitool":
            options = ["-I", "lanplus", "-C", "3", "-H", "127.0.0.1", "-p", str(bmc.port), "-U", bmc.USER,
                       "-f", str(bmc.folder / "password")]
        else:
            self.replace(bmc.folder / "freeipmi.conf", f"password {bmc.password}", 0o600)
            options = ["-D", "LAN_2_0", "-l", "admin", "-W", "opensesspriv", "-h", f"127.0.0.1:{bmc.port}",
                       "-u", bmc.USER, f"--config-file={bmc.folder}/freeipmi.conf"]
            options += [f"--sdr-cache-directory={bmc.folder}"] if name == "ipmi-sensors" else []
        self.program(name, f'exec {shlex.join([real, *options])} "$@"')
