"""The scripts that sample power on a node, on real tools' output and on trees that stand in for /sys."""

import ast
import math
import os
import resource
import sys
import unittest
from unittest import mock

from power import PowerTest
from program import ROOT, SAMPLES

sys.path.append(str(ROOT / "resources/node"))
import power_sources  # noqa: E402
import power_survey  # noqa: E402
import power_tools as tools  # noqa: E402
import record_power  # noqa: E402


@unittest.skipUnless((SAMPLES / "power").is_dir(), "the samples of real tools' output are absent")
class RealOutputTest(unittest.TestCase):
    def sample(self, name):
        return (SAMPLES / "power" / name).read_text()

    def test_ipmitool(self):
        self.assertEqual(tools.dcmi_watts(self.sample("ipmi/ipmitool-dcmi-power-reading.txt")), 167)
        self.assertEqual(tools.ipmitool_sensor_watts(self.sample("ipmi/ipmitool-sensor-get-total-power.txt")), 231)
        for name, sensor in ("sdr", ("Avg Power", 210)), ("sdr-elist", ("Power Supply 1", 110)):
            self.assertEqual(list(tools.ipmitool_sensors(self.sample(f"ipmi/ipmitool-{name}.txt"))), [sensor])

    def test_nvidia_smi(self):
        for name, watts in {"h100": 631.95, "h100-mig": 433.78, "rtx2080s": 111.5, "l40s": 110.23}.items():
            [gpu] = tools.nvidia_gpus(self.sample(f"nvidia-smi/{name}-load-query-gpu.csv"))
            self.assertEqual((gpu.watts, math.isnan(gpu.percent)), (watts, "mig" in name))
        for name in "h100-mig-list.txt", "h100-mig-load-compute-apps.csv":
            self.assertEqual(tools.nvidia_gpus(self.sample(f"nvidia-smi/{name}")), [])

    def test_rocm_smi(self):
        for name, watts in {"mi100_rocm602": [36, 44, 43, 39], "rx6700xt_rocm612": [6]}.items():
            self.assertEqual([gpu.watts for gpu in tools.rocm_gpus(self.sample(f"rocm-smi/{name}.json"))], watts)


class MissingValuesTest(unittest.TestCase):
    def test_words_are_no_numbers(self):
        for text in "[N/A]", "[Not Supported]", "No Reading", "Not Readable", "na", "N/A", "0x00", "", None:
            self.assertTrue(math.isnan(tools.number(text)), text)

    def test_dcmi_counts_only_while_it_is_active(self):
        freeipmi = "Current Power     : 332 Watts\nAverage Power over sampling duration : 9 watts\nPower Measurement : "
        ipmitool = "    Instantaneous power reading:    167 Watts\n    Power reading state is:    "
        self.assertEqual(tools.dcmi_watts(freeipmi + "Active"), 332)
        for text in freeipmi + "Not Available", ipmitool + "deactivated", "DCMI request failed":
            self.assertTrue(math.isnan(tools.dcmi_watts(text)), text)

    def test_sensors_without_a_reading(self):
        table = "7 | PS1 Input | Current | N/A | W | N/A\n8 | Fan | Fan | 900.00 | RPM | 'OK'"
        [(record, name, watts)] = tools.freeipmi_sensors(table)
        self.assertEqual((record, name, math.isnan(watts)), ("7", "PS1 Input", True))
        self.assertTrue(math.isnan(tools.ipmitool_sensor_watts(" Sensor Reading : No Reading")))
        self.assertEqual(list(tools.ipmitool_sensors("Total Power | 4Dh | ns | 7.1 | No Reading")), [])
        self.assertEqual(tools.rocm_gpus("ERROR: {driver not initialised"), [])

    def test_the_syntax_is_that_of_python_3_6(self):
        for path in (ROOT / "resources/node").glob("*power*.py"):
            ast.parse(path.read_text(), feature_version=(3, 6))


class TreeTest(PowerTest):
    def survey(self):
        with mock.patch.object(power_survey, "SYSFS", str(self.sensors.sysfs)), \
                mock.patch.dict(os.environ, PATH=str(self.folder / "no tools")):
            return power_survey.survey({})

    def causes(self):
        return {problem["source"]: problem["cause"] for problem in self.survey()["problems"]}

    @unittest.skipUnless((SAMPLES / "power").is_dir(), "the samples of real tools' output are absent")
    def test_real_rapl_values(self):
        for line in (SAMPLES / "power/rapl/powercap-values.txt").read_text().splitlines():
            self.write(*line[1:].rsplit(":", 1))
        self.assertEqual([(sensor["name"], sensor["range"]) for sensor in self.survey()["sensors"]],
                         [("package-0", 262143328850)])

    def test_rapl_wraps(self):
        self.sensors.rapl("intel-rapl:0", "package-0", 990)
        source = power_sources.Rapl([self.survey()["sensors"][0] | {"tag": "cpu"}], 60)
        since = source.time
        self.sensors.rapl("intel-rapl:0", "package-0", 10)
        self.assertAlmostEqual(source.read()["cpu"] * (source.time - since), 20)

    def test_tells_missing_from_denied(self):
        self.assertEqual(self.causes(), dict.fromkeys(["ipmi", "gpu", "rapl", "hwmon"], "missing"))
        self.sensors.rapl("intel-rapl:0", "package-0")
        self.sensors.power_meter(400)
        # Root may read any file, but not a link to nothing.
        for name in "energy_uj", "power1_average":
            [path] = self.sensors.sysfs.rglob(name)
            path.unlink()
            path.symlink_to("nothing")
        self.assertEqual(self.causes(), {"ipmi": "missing", "gpu": "missing", "rapl": "denied", "hwmon": "denied"})
        said = self.signalbox("power", "sensors", status=1).stdout
        self.assertIn("RAPL: only root", said)
        self.assertIn("hwmon: its power meter cannot be read", said)

    def test_a_full_disk_tears_no_record(self):
        path = self.write("events", "12345")
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        with path.open("ab") as file:
            resource.setrlimit(resource.RLIMIT_FSIZE, (8, limits[1]))
            try:
                self.assertRaises(OSError, record_power.append, file.fileno(), b"torn record")
            finally:
                resource.setrlimit(resource.RLIMIT_FSIZE, limits)
            record_power.append(file.fileno(), b"next")
        self.assertEqual(path.read_text(), "12345next")
