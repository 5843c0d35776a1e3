"""`signalbox energy`, on a recording in the first format and on PowerBoard's tables."""

import unittest

from power import PowerTest
from program import ROOT, SAMPLES


class EnergyTest(PowerTest):
    def test_a_recording_of_version_1(self):
        report = self.json("energy", ROOT / "tests/fixtures/power-v1")
        [run] = report["runs"]
        self.assertEqual((run["name"], report["warnings"]), (".", []))
        self.assertEqual([(s["scope"], s["name"], round(s["joules"], 2), round(s["seconds"], 3), s["coverage"],
                           round(s["mean_watts"], 6), s["peak_watts"]) for s in run["sensors"]],
                         [("node", "DCMI", 605.75, 2.019, 1, 300, 300), ("gpu", "gpu0", 201.52, 2.015, 1, 100, 100),
                          ("gpu", "gpu1", 302.27, 2.015, 1, 150, 150)])
        self.assertEqual({scope: round(figures["joules"], 2) for scope, figures in run["scopes"].items()},
                         {"node": 605.75, "gpu": 503.79})
        self.assertIn("503.79", self.signalbox("energy", ROOT / "tests/fixtures/power-v1").stdout)

    @unittest.skipUnless((SAMPLES / "power").is_dir(), "PowerBoard's samples are absent")
    def test_powerboard(self):
        for name, figures in {"run-a": (2481.59, 8.930), "run-b": (2426.14, 8.699)}.items():
            [sensor] = self.energies(SAMPLES / "power/powerboard" / name).values()
            self.assertEqual((round(sensor["joules"], 2), round(sensor["seconds"], 3)), figures)

    def test_logs_without_power(self):
        self.write("run/metrics.csv", "step,loss\n1,0.5\n")
        self.assertEqual(self.energies(), {})
        self.assertIn("no power data", self.signalbox("energy", "run").stderr)
        self.signalbox("energy", "absent", status=1)
