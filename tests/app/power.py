"""What the tests of power share: fake sensors, a simulated BMC, and ways to read a recording."""

import csv
import io
import math
import os
import signal
import subprocess
from collections import defaultdict
from typing import NamedTuple

from needs import needs_library, servers
from program import SIGNALBOX, ProgramTest
from sensors import Sensors

GPU0 = "power/gpu/gpu0"


class Point(NamedTuple):
    step: int
    time: float
    value: float


class PowerTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.sensors = Sensors(self.folder)
        self.environment |= self.sensors.environment(os.environ["PATH"])

    def bmc(self, dcmi=False, over_lan=True):
        if over_lan:
            needs_library("FreeIPMI")
        bmc = self.enter(servers.bmc(dcmi))
        self.environment["SIGNALBOX_BMC_PASSWORD"] = bmc.password
        return bmc

    def record(self, *options, status=0, into="run"):
        return self.signalbox("power", "record", "-o", into, "--interval", "0.05", *options, status=status)

    def start_recording(self, *options, into="run"):
        """Returns once it has begun, with what it has said by then in `said`."""
        process = self.start_signalbox("power", "record", "-o", into, "--interval", "0.05", *options)
        process.said = ""
        while "Recording into" not in process.said:
            line = process.stderr.readline()
            self.assertTrue(line, process.said)
            process.said += line
        return process

    def interrupt(self, process):
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.communicate(timeout=30), ("", ""))
        self.assertEqual(process.returncode, 0)

    def series(self, folder="run"):
        result = subprocess.run([SIGNALBOX, "export", folder], cwd=self.folder, env=self.environment,
                                capture_output=True, encoding="utf-8", timeout=60)
        found = defaultdict(list)
        for row in csv.DictReader(io.StringIO(result.stdout)):
            found[row["tag"]].append(Point(int(row["step"]), float(row["wall_time"]), float(row["value"])))
        return found

    def watts(self, folder="run"):
        """The values that each sensor has had."""
        return {tag: {point.value for point in points} for tag, points in self.series(folder).items()
                if tag.startswith("power/")}

    def wait_for_watts(self, tag, watts, count=3, folder="run"):
        """Until they are the last `count` values."""
        def arrived():
            last = [point.value for point in self.series(folder)[tag][-count:]]
            return len(last) == count and all(math.isnan(v) if math.isnan(watts) else v == watts for v in last)
        self.wait_for(arrived)

    def energies(self, folder="run"):
        return {sensor["name"]: sensor for run in self.json("energy", folder)["runs"] for sensor in run["sensors"]}

    def readings(self, *options, status=0):
        found = self.json("power", "sensors", *options, status=status)["sensors"]
        return [(sensor["name"], sensor["source"], sensor["watts"], sensor["recorded"]) for sensor in found]
