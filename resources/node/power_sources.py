"""Samples the sensors that power_survey.py has found. Each source is read on a thread of its own."""

import contextlib
import glob
import os
import select
import subprocess
import threading
import time
from typing import Any, Dict, Iterator, List, Optional

import power_tools as tools
from power_tools import NAN, Gpu

Sample = Dict[str, float]  # By tag.
Sensor = Dict[str, Any]  # As in the survey, with the "tag" that Signalbox has given it.

NVIDIA_QUERY = ["nvidia-smi", "--query-gpu=" + ",".join(tools.NVIDIA_FIELDS), "--format=csv"]
ROCM_QUERY = ["rocm-smi", "--showproductname", "--showpower", "--showuse", "--showtemp", "--showmeminfo", "vram",
              "--json"]


def output_of(command: List[str], seconds: float = 10) -> str:
    """What it prints, errors included. Nothing if it cannot run or takes too long."""
    try:
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    except OSError:
        return ""
    try:
        return child.communicate(timeout=seconds)[0].decode(errors="replace")
    except subprocess.TimeoutExpired:
        # Not waited for, since a process that hangs in a driver cannot be killed. Nor may sudo be.
        with contextlib.suppress(PermissionError):
            child.terminate()
        return ""


def text_in(path: str) -> str:
    try:
        with open(path, errors="replace") as file:
            return file.read().strip()
    except OSError:
        return ""


def number_in(*patterns: str) -> float:
    """From the first of the files that has one."""
    values = (tools.number(text_in(path)) for pattern in patterns for path in sorted(glob.glob(pattern)))
    return next((value for value in values if value == value), NAN)


def amd_gpu(number: int, device: str) -> Gpu:
    """From the files that rocm-smi reads, which costs a thousandth of running it."""
    folder = glob.escape(device)
    hwmon = folder + "/hwmon/hwmon*/"
    return Gpu(number, device, text_in(device + "/product_name") or "AMD",
               number_in(hwmon + "power1_average", hwmon + "power1_input") / 1e6,
               number_in(folder + "/gpu_busy_percent"),
               number_in(folder + "/mem_info_vram_used") / 2**20, number_in(hwmon + "temp[12]_input") / 1e3)


class Source:
    def __init__(self, sensors: List[Sensor], interval: float) -> None:
        self.sensors, self.interval = sensors, interval

    def read(self) -> Sample:
        raise NotImplementedError

    def samples(self, stop: threading.Event) -> Iterator[Sample]:
        """One at once, one for each interval, and a last one when it is stopped."""
        due = time.monotonic()
        while True:
            last = stop.is_set()
            yield self.read()
            if last:
                return
            due = max(due + self.interval, time.monotonic())
            stop.wait(due - time.monotonic())


class IpmitoolShell:
    """One ipmitool that answers request after request, since starting it costs many times what a reading does."""

    PROMPT = b"ipmitool> "

    def __init__(self) -> None:
        self.child: Optional["subprocess.Popen[bytes]"] = None
        self.works: Optional[bool] = None

    def until_prompt(self, request: bytes) -> Optional[str]:
        assert self.child and self.child.stdin and self.child.stdout
        os.write(self.child.stdin.fileno(), request)
        said = b""
        while not said.endswith(self.PROMPT):
            more = select.select([self.child.stdout], [], [], 10)[0] and os.read(self.child.stdout.fileno(), 1 << 16)
            if not more:
                return None
            said += more
        return said.decode(errors="replace")

    def output_of(self, command: List[str]) -> str:
        """`command` ends in three arguments. It is run by itself if the shell is not built in or not allowed."""
        request = '%s %s "%s"\n' % tuple(command[-3:])
        said = None
        try:
            if self.works is not False and request.count('"') == 2:
                if not self.child:
                    self.child = subprocess.Popen(command[:-3] + ["shell"], stdin=subprocess.PIPE,
                                                  stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
                    self.works = self.until_prompt(b"") is not None or bool(self.works)
                said = self.until_prompt(request.encode())
        except OSError:
            self.works = bool(self.works)
        if said and "Watts" in said:
            return said
        if self.child and self.child.stdin:  # Its session may be over.
            self.child.stdin.close()
            with contextlib.suppress(PermissionError):  # Under sudo it ends with its input.
                self.child.terminate()
            self.child = None
        return "" if self.works else output_of(command)


class Node(Source):
    """One sensor, or the sum of the power supplies."""

    def __init__(self, sensors: List[Sensor], interval: float) -> None:
        super().__init__(sensors, interval)
        self.shell = IpmitoolShell()

    def watts(self, sensor: Sensor) -> float:
        if sensor["kind"] == "hwmon":
            return tools.number(text_in(sensor["path"])) / 1e6
        command = sensor["command"]
        text = self.shell.output_of(command) if sensor["source"] == "ipmitool" else output_of(command)
        if sensor["kind"] == "ipmi-sensors":
            return next((watts for _, name, watts in tools.freeipmi_sensors(text) if name == sensor["name"]), NAN)
        return tools.dcmi_watts(text) if sensor["kind"] == "dcmi" else tools.ipmitool_sensor_watts(text)

    def read(self) -> Sample:
        # A spare supply may draw nothing, but a running node cannot.
        return {self.sensors[0]["tag"]: sum(map(self.watts, self.sensors)) or NAN}


class Rapl(Source):
    """Each value is the mean since the reading before."""

    def __init__(self, sensors: List[Sensor], interval: float) -> None:
        super().__init__(sensors, interval)
        self.time, self.counts = time.time(), self.counters()

    def counters(self) -> List[float]:
        return [tools.number(text_in(sensor["path"] + "/energy_uj")) for sensor in self.sensors]

    def read(self) -> Sample:
        if 0 <= time.time() - self.time < 0.05:  # The counters move about once in a millisecond.
            time.sleep(0.05)
        since, before = self.time, self.counts
        self.time, self.counts = time.time(), self.counters()
        # After a long pause a counter may have wrapped twice, or been reset by a sleep.
        seconds = self.time - since if 0 < self.time - since < 2 * self.interval + 2 else NAN
        return {sensor["tag"]: tools.counter_joules(old, new, sensor["range"]) / seconds
                for sensor, old, new in zip(self.sensors, before, self.counts)}


class Gpus(Source):
    def __init__(self, sensors: List[Sensor], interval: float) -> None:
        super().__init__(sensors, interval)
        self.extras: Sample = {}

    def sample_of(self, gpus: List[Gpu]) -> Sample:
        found = {gpu.identity: gpu for gpu in gpus}
        # A figure that a GPU has never given, such as utilisation under MIG, gets no tag.
        sample = dict.fromkeys(self.extras, NAN)
        for sensor in self.sensors:
            gpu = found.get(sensor["identity"], Gpu(0, "", "", NAN, NAN, NAN, NAN))
            figures = {"utilisation_percent": gpu.percent, "memory_mib": gpu.mebibytes, "temperature_c": gpu.celsius}
            for name, value in figures.items():
                if value == value:
                    self.extras[sensor["system"] + name] = sample[sensor["system"] + name] = value
            sample[sensor["tag"]] = gpu.watts
        return sample


class AmdFiles(Gpus):
    def read(self) -> Sample:
        return self.sample_of([amd_gpu(0, sensor["identity"]) for sensor in self.sensors])


class Rocm(Gpus):
    def read(self) -> Sample:
        return self.sample_of(tools.rocm_gpus(output_of(ROCM_QUERY)))


class Nvidia(Gpus):
    def read(self) -> Sample:
        return self.sample_of(tools.nvidia_gpus(output_of(NVIDIA_QUERY)))

    def rounds(self, stop: threading.Event) -> Iterator[List[Gpu]]:
        """From one nvidia-smi that keeps running, until it ends or falls silent. Starting it is what costs."""
        child = subprocess.Popen(NVIDIA_QUERY + ["-lms", str(round(self.interval * 1000))], stdin=subprocess.DEVNULL,
                                 stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        assert child.stdout
        wanted = {sensor["identity"] for sensor in self.sensors}
        rows, rest, heard = tools.NvidiaRows(), b"", time.monotonic()
        gpus: Dict[str, Gpu] = {}
        try:
            while not stop.is_set() and time.monotonic() - heard < 2 * self.interval + 3:
                if not select.select([child.stdout], [], [], 0.25)[0]:
                    continue
                more = os.read(child.stdout.fileno(), 1 << 16)
                if not more:
                    return
                *lines, rest = (rest + more).split(b"\n")
                for gpu in (rows.read(line.decode(errors="replace")) for line in lines):
                    if not gpu or gpu.identity not in wanted:
                        continue
                    repeated = gpu.identity in gpus  # Then another has dropped out.
                    gpus[gpu.identity] = gpu
                    if repeated or len(gpus) == len(wanted):
                        heard = time.monotonic()
                        yield list(gpus.values())
                        gpus = {}
        finally:
            child.kill()
            child.stdout.close()

    def samples(self, stop: threading.Event) -> Iterator[Sample]:
        single = super().samples(stop)
        while not stop.is_set():
            count = 0
            try:
                for count, gpus in enumerate(self.rounds(stop), 1):
                    yield self.sample_of(gpus)
            except OSError:
                pass
            # Where it will not keep running, it is started for each sample, and given another chance later.
            stop.wait(self.interval if count else 0)
            for _ in range(60 if count < 2 else 1):
                if not stop.is_set():
                    yield next(single)
        yield self.read()


def sources_for(sensors: List[Sensor], interval: float) -> List[Source]:
    kinds = {"rapl": Rapl, "nvidia": Nvidia, "rocm": Rocm, "amdgpu": AmdFiles}
    groups: Dict[Any, List[Sensor]] = {}
    for sensor in sensors:
        groups.setdefault(kinds.get(sensor["kind"], Node), []).append(sensor)
    return [kind(members, interval) for kind, members in groups.items()]
