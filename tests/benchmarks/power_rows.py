"""The rows about what recording power costs, with fake GPUs and a simulated BMC."""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from procfs import family_cpu_seconds
from programs import ROOT, SIGNALBOX, fresh_environment
from table import Row
from workloads import Workloads

sys.path.append(str(ROOT / "tests/testbed"))
import servers  # noqa: E402
from sensors import Sensors  # noqa: E402

SECONDS = 20
MAX_PERCENT = 1


@contextlib.contextmanager
def no_sensors() -> Iterator[Sensors]:
    with tempfile.TemporaryDirectory() as folder:
        yield Sensors(Path(folder))


def samplers_into(run: Path) -> list[int]:
    """They detach themselves, so they are no children of the command."""
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            arguments = (folder / "cmdline").read_bytes()
            if b"\0signalbox-power\0" in arguments and os.fsencode(run) in arguments:
                found.append(int(folder.name))
    return found


def measure(work: str, sensors: Sensors, count: int, bmc: servers.Bmc | None = None) -> Row:
    run = sensors.bin.with_name("run")
    with fresh_environment() as environment:
        environment |= sensors.environment(os.environ["PATH"])
        environment |= {"SIGNALBOX_SSH_CONFIG": os.devnull, "SIGNALBOX_BMC_PASSWORD": bmc.password if bmc else ""}
        with subprocess.Popen([SIGNALBOX, "power", "record", "-o", run, *(bmc.options if bmc else [])],
                              env=environment, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as command:
            try:
                while not run.exists() and command.poll() is None:
                    time.sleep(0.1)
                time.sleep(2.5)
                pids = [command.pid, *samplers_into(run)]
                before = [family_cpu_seconds(pid) for pid in pids]
                time.sleep(SECONDS)
                shares = [(family_cpu_seconds(pid) - used) / SECONDS * 100 for pid, used in zip(pids, before)]
            finally:
                command.terminate()
        report = json.loads(subprocess.check_output([SIGNALBOX, "energy", run, "--json"], env=environment))
    if sum(sensor["seconds"] * sensor["coverage"] > SECONDS for sensor in report["runs"][0]["sensors"]) != count:
        sys.exit(f"{work}: samples are missing")
    figures = f"{sum(shares):.2f}% of a core, of which the command takes {shares[0]:.2f}"
    return Row(f"recording {work}", figures, f"under {MAX_PERCENT}%", sum(shares) < MAX_PERCENT)


def sampler(_workloads: Workloads, _repeats: int) -> list[Row]:
    with no_sensors() as sensors:
        sensors.nvidia(*[300] * 8)
        sensors.power_meter(3000)
        for package in range(2):
            sensors.rapl(f"intel-rapl:{package}", f"package-{package}")
        rows = [measure("8 GPUs, RAPL and hwmon", sensors, 11)]
    with servers.bmc(dcmi=True) as bmc:
        with no_sensors() as sensors:
            rows.append(measure("a BMC over the LAN", sensors, 1, bmc))
        for tool in "ipmi-dcmi", "ipmitool":
            with no_sensors() as sensors:
                sensors.real_ipmi_tool(tool, bmc)
                rows.append(measure(f"DCMI through `{tool}`", sensors, 1))
    return rows
