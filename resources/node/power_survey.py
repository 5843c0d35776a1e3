"""Finds the power sensors of this computer, and why any kind of them cannot be read.

A sensor has a "scope", a "name", its "source", its "watts" now, and whatever power_sources.py needs to read it. A
problem has a "source", a "cause" (missing, denied or silent) and what was "said". Signalbox chooses among the sensors
and words the problems.
"""

import glob
import os
import re
import shutil
import threading
from typing import Any, Dict, List

import power_sources as sources
import power_tools as tools
from power_sources import Sensor, output_of, text_in

# Tests put a tree of their own here, in place of hardware.
SYSFS = glob.escape(os.environ.get("SIGNALBOX_SYSFS", "/sys"))
LISTING_SECONDS = 90
REFUSAL = r"(?i)permission|sudo|as root|not open|not find inband"


class Findings:
    def __init__(self) -> None:
        self.sensors: List[Sensor] = []
        self.problems: List[Dict[str, str]] = []

    def add(self, scope: str, name: str, source: str, watts: float, **details: Any) -> None:
        reading = watts if watts == watts else None
        self.sensors.append(dict(details, scope=scope, name=name, source=source, watts=reading))

    def complain(self, source: str, cause: str, said: str = "") -> None:
        self.problems.append({"source": source, "cause": cause, "said": said.strip().split("\n")[0][:200]})

    def add_gpus(self, gpus: List[tools.Gpu], source: str, kind: str) -> None:
        for gpu in gpus:
            self.add("gpu", "gpu%d" % gpu.number, source, gpu.watts, kind=kind, index=gpu.number,
                     identity=gpu.identity, model=gpu.model)


def find_ipmi(found: Findings, plan: Dict[str, Any]) -> None:
    sudo = ["sudo", "-n"] if plan.get("sudo") else []
    said = []

    def ask(tool: str, *arguments: str, seconds: float = 10) -> str:
        if not shutil.which(tool):
            return ""
        said.append(output_of(command(tool, *arguments), seconds))
        return said[-1]

    def command(tool: str, *arguments: str) -> List[str]:
        return sudo + [shutil.which(tool) or tool, *arguments]

    # ipmitool comes first, because it can keep running between samples.
    for query in ("ipmitool", "dcmi", "power", "reading"), ("ipmi-dcmi", "--get-system-power-statistics"):
        watts = tools.dcmi_watts(ask(*query))
        if watts > 0:
            found.add("node", "DCMI", query[0], watts, kind="dcmi", command=command(*query))
            break
    if found.sensors and not plan.get("all"):
        return
    table = ("ipmi-sensors", "--quiet-cache", "--sdr-cache-recreate", "--no-header-output")
    listed = list(tools.freeipmi_sensors(ask(*table, seconds=LISTING_SECONDS)))
    for record, name, watts in listed:
        found.add("node", name, table[0], watts, kind="ipmi-sensors", command=command(*table, "-r", record))
    listing = "" if listed else ask("ipmitool", "sdr", "elist", seconds=LISTING_SECONDS)
    for name, watts in tools.ipmitool_sensors(listing):
        if not name.startswith("-"):
            read = command("ipmitool", "sensor", "get", name)
            found.add("node", name, "ipmitool", watts, kind="ipmitool", command=read)
    if not found.sensors:
        refusal = next((text for text in said if re.search(REFUSAL, text)), "")
        found.complain("ipmi", "denied" if refusal else "silent" if said else "missing", refusal)


def find_gpus(found: Findings, plan: Dict[str, Any]) -> None:
    said = output_of(sources.NVIDIA_QUERY, 20) if shutil.which("nvidia-smi") else None
    found.add_gpus(tools.nvidia_gpus(said or ""), "nvidia-smi", "nvidia")
    # The tools number each maker's GPUs from 0, and next to NVIDIA's an AMD one is nearly always the processor's own.
    if not found.sensors:
        chips = glob.glob(SYSFS + "/class/hwmon/hwmon*")
        devices = sorted(os.path.realpath(chip + "/device") for chip in chips if text_in(chip + "/name") == "amdgpu")
        gpus = [sources.amd_gpu(*numbered) for numbered in enumerate(devices)]
        if any(gpu.watts > 0 for gpu in gpus):
            found.add_gpus(gpus, "amdgpu", "amdgpu")
        elif shutil.which("rocm-smi"):
            said = output_of(sources.ROCM_QUERY, 20)
            found.add_gpus(tools.rocm_gpus(said), "rocm-smi", "rocm")
    if all(sensor["watts"] is None for sensor in found.sensors):
        found.complain("gpu", "missing" if said is None else "silent", "" if found.sensors else said or "")


def find_rapl(found: Findings, plan: Dict[str, Any]) -> None:
    # Only packages and their memory: psys contains them, they contain core, and intel-rapl-mmio repeats them.
    denied = False
    for zone in sorted(glob.glob(SYSFS + "/class/powercap/intel-rapl:*")):
        name = text_in(zone + "/name")
        if not name.startswith("package-") and name != "dram":
            continue
        if not text_in(zone + "/energy_uj"):
            denied = True
            continue
        scope, name = ("memory", "dram-" + os.path.basename(zone).split(":")[1]) if name == "dram" else ("cpu", name)
        span = int(text_in(zone + "/max_energy_range_uj") or 0)
        found.add(scope, name, "RAPL", 0, kind="rapl", path=zone, tag=name, range=span)
    if not found.sensors:
        return found.complain("rapl", "denied" if denied else "missing")
    sample = sources.Rapl(found.sensors, 1).read()
    for sensor in found.sensors:
        watts = sample[sensor.pop("tag")]
        sensor["watts"] = watts if watts == watts else None


def find_hwmon(found: Findings, plan: Dict[str, Any]) -> None:
    denied = False
    for chip in sorted(glob.glob(SYSFS + "/class/hwmon/hwmon*")):
        is_meter = "power_meter" in (text_in(chip + "/name"), text_in(chip + "/device/name"))
        folder = glob.escape(chip)
        for path in sorted(glob.glob(folder + "/power*_*")) + sorted(glob.glob(folder + "/device/power*_*")):
            is_system = path.endswith("_input") and text_in(path[:-len("input")] + "label").lower() == "system"
            if is_system or is_meter and path.endswith("_average"):
                denied = denied or not os.access(path, os.R_OK)
                watts = tools.number(text_in(path)) / 1e6
                if watts > 0:
                    found.add("node", "system" if is_system else "power_meter", "hwmon", watts, kind="hwmon", path=path)
                    return
    found.complain("hwmon", "denied" if denied else "missing")


def survey(plan: Dict[str, Any]) -> Dict[str, Any]:
    """All kinds at once, so that a slow one holds up no other."""
    finders = ([] if plan.get("skip_ipmi") else [find_ipmi]) + [find_gpus, find_rapl, find_hwmon]
    findings = [Findings() for _ in finders]
    threads = [threading.Thread(target=find, args=(found, plan)) for find, found in zip(finders, findings)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    return {"sensors": [sensor for found in findings for sensor in found.sensors],
            "problems": [problem for found in findings for problem in found.problems]}
