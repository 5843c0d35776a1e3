"""Signalbox beside the real TensorBoard and tensorboardX."""

import json
import os
import subprocess
import unittest

from power import PowerTest
from program import ROOT

PYTHON = os.environ.get("SIGNALBOX_TENSORBOARD_PYTHON")

WRITER = """
import numpy, tensorboardX
with tensorboardX.SummaryWriter("logs/学習") as writer:
    for step in range(300):
        writer.add_scalar("train/loss", 1 / (step + 1), step)
        writer.add_scalars("both", {"a": step, "b": float("nan")}, step)
        writer.add_histogram("weights", numpy.arange(50), step)
    writer.add_text("note", "hello", 0)
    writer.add_hparams({"lr": 0.5, "optimiser": "sgd", "amp": True, "hf_token": "hf_abc"}, {"best": 0.25}, name="trial")
"""


@unittest.skipUnless(PYTHON, "TensorBoard is not installed: tests/run.sh installs it with micromamba")
class TensorBoardTest(PowerTest):
    def python(self, *arguments):
        return subprocess.run([PYTHON, *arguments], cwd=self.folder, check=True, stdout=subprocess.PIPE,
                              encoding="utf-8").stdout

    def assert_same_rows(self, logs, at_least):
        ours = self.signalbox("export", logs).stdout.splitlines()
        self.assertGreater(len(ours), at_least)
        self.assertTrue(ours == self.python(ROOT / "tests/support/tensorboard_csv.py", logs).splitlines())

    def test_reads_what_tensorboardx_writes(self):
        self.python("-c", WRITER)
        self.assert_same_rows("logs", 900)
        runs = {run["name"]: run for run in json.loads(self.signalbox("summary", "logs", "--json").stdout)["runs"]}
        self.assertEqual(runs["学習/trial"]["hparams"],
                         {"lr": 0.5, "optimiser": "sgd", "amp": True, "hf_token": "hf_abc"})
        self.assertIn(",•••,0.5,sgd,", self.signalbox("summary", "logs", "--csv").stdout)

    def test_tensorboard_reads_a_power_recording(self):
        self.sensors.nvidia(100, 200)
        self.record(*self.bmc().options, "--duration", "0.5")
        self.assertEqual(len(self.watts()), 3)
        self.assert_same_rows("run", 18)

    def test_tensorboard_reads_what_the_demo_writes(self):
        self.signalbox("screenshot", "--demo", "-o", "demo.png")
        self.assert_same_rows("home/.cache/signalbox/demo", 1000)
