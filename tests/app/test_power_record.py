"""`signalbox power record` on this computer, with fake GPUs and a fake /sys."""

import math
import os
import signal
import subprocess

from power import GPU0, PowerTest


class SourcesTest(PowerTest):
    def test_gpus_and_their_other_figures(self):
        for mode in "loops", "once":
            with self.subTest(mode):
                self.sensors.nvidia(100, 200.5, "[N/A]", mode=mode)
                recording = self.start_recording(into=mode)
                self.wait_for_watts(GPU0, 100, folder=mode)
                self.interrupt(recording)
                self.assertEqual(self.watts(mode), {GPU0: {100}, "power/gpu/gpu1": {200.5}})
                series = self.series(mode)
                self.assertEqual([point.step for point in series[GPU0]], list(range(len(series[GPU0]))))
                for name, value in {"utilisation_percent": 97, "memory_mib": 2048, "temperature_c": 60}.items():
                    self.assertEqual(series[f"system/gpu1/{name}"][0].value, value)

    def test_mig_has_power_but_no_utilisation(self):
        self.sensors.nvidia(100, percent="[N/A]")
        self.record("--", "true")
        self.assertEqual(set(self.series()), {GPU0, "system/gpu0/memory_mib", "system/gpu0/temperature_c"})

    def test_a_gpu_that_fails_leaves_a_gap(self):
        self.sensors.nvidia(100)
        recording = self.start_recording()
        self.wait_for_watts(GPU0, 100)
        self.sensors.nvidia(100, mode="fails")
        self.wait_for_watts(GPU0, math.nan)
        self.sensors.nvidia(150)
        self.wait_for_watts(GPU0, 150)
        self.interrupt(recording)
        self.assertLess(self.energies()["gpu0"]["coverage"], 1)

    def test_a_gpu_that_hangs_holds_up_nothing_and_is_not_left_behind(self):
        self.sensors.nvidia(100)
        self.sensors.power_meter(400)
        recording = self.start_recording()
        self.wait_for_watts(GPU0, 100)
        self.sensors.nvidia(100, mode="hangs")
        self.sensors.power_meter(500)
        self.wait_for_watts("power/node/power_meter", 500, count=10)
        self.interrupt(recording)
        self.wait_for(lambda: not self.processes())
        self.assertLess(self.energies()["gpu0"]["coverage"], 0.9)

    def test_choosing_gpus(self):
        self.sensors.nvidia(100, 200, 300)
        self.sensors.power_meter(900)
        for gpus, watts in {"0,2": [100, 300, 900], "GPU-1a": [200, 900], "none": [900]}.items():
            self.record("--gpus", gpus, "--", "true", into=gpus)
            self.assertEqual(sorted(set.union(*self.watts(gpus).values())), watts)
        self.assertIn("GPU 7", self.record("--gpus", "7", status=1).stderr)

    def test_amd_by_its_tool_and_by_its_files(self):
        self.sensors.rocm(140)
        self.record("--", "true", into="tool")
        self.assertEqual(self.watts("tool"), {GPU0: {140}})
        self.sensors.files("devices/card/hwmon/hwmon3", name="amdgpu", power1_input=75_000_000, temp1_input=41000)
        chip = self.sensors.sysfs / "devices/card/hwmon/hwmon3"
        (chip / "device").symlink_to("../..")
        (self.sensors.sysfs / "class/hwmon").mkdir(parents=True)
        (self.sensors.sysfs / "class/hwmon/hwmon3").symlink_to(chip)
        self.record("--", "true")
        self.assertEqual(self.watts(), {GPU0: {75}})
        self.assertEqual(self.series()["system/gpu0/temperature_c"][0].value, 41)

    def test_rapl_counts_packages_and_memory_once(self):
        zones = {":0": "package-0", ":0:0": "core", ":0:1": "dram", ":1": "psys", "-mmio:0": "package-0"}
        for zone, name in zones.items():
            self.sensors.rapl("intel-rapl" + zone, name)
        self.sensors.files("class/hwmon/hwmon1", power1_label="System", power1_input=610_000_000)
        self.record("--", "true")
        self.assertEqual(set(self.watts()), {"power/cpu/package-0", "power/memory/dram-0", "power/node/system"})
        self.assertEqual(self.watts()["power/node/system"], {610})

    def test_without_a_source_nothing_is_made_or_run(self):
        said = self.record("--", "touch", "ran", status=1).stderr
        for source in "IPMI:", "GPUs:", "RAPL:", "hwmon:":
            self.assertIn(source, said)
        self.assertFalse((self.folder / "run").exists() or (self.folder / "ran").exists())


class LifetimeTest(PowerTest):
    def setUp(self):
        super().setUp()
        self.sensors.nvidia(100)

    def test_a_command_keeps_its_output_and_status(self):
        result = self.record("--", "sh", "-c", 'echo "$@"; echo oops >&2; exit 7', "sh", "--help", "-o", "é", status=7)
        self.assertEqual(result.stdout, "--help -o é\n")
        self.assertTrue(result.stderr.endswith("oops\n"))
        self.assertEqual(self.energies()["gpu0"]["mean_watts"], 100)
        self.record("--", "sh", "-c", "kill -KILL $$", status=137)
        self.record("--", "./absent", status=127, into="other")
        self.assertFalse((self.folder / "other").exists())

    def test_a_command_starts_as_it_would_from_a_shell(self):
        signals = ["sed", "-En", r"s/^Sig[IB].*(.{7})$/\1/p", "/proc/self/status"]  # The higher ones are glibc's.
        for command in signals, ["env"], ["ls", "/proc/self/fd"]:
            with self.subTest(command):
                alone = subprocess.run(command, env=self.environment, capture_output=True, text=True)
                self.assertEqual(self.record("--", *command).stdout, alone.stdout)

    def test_signals_reach_the_command(self):
        for number in signal.SIGINT, signal.SIGTERM:
            recording = self.start_recording("--", "sh", "-c", "echo ready; exec sleep 60")
            recording.stdout.readline()
            recording.send_signal(number)
            self.assertEqual(recording.wait(30), 128 + number)
        self.wait_for(lambda: not self.processes())

    def test_a_duration(self):
        self.record("--duration", "0.5")
        self.assertGreaterEqual(self.energies()["gpu0"]["seconds"], 0.5)
        self.wait_for(lambda: not self.processes())

    def test_a_kill_ends_the_sampler_and_leaves_a_whole_file(self):
        recording = self.start_recording()
        self.wait_for_watts(GPU0, 100)
        os.kill(recording.pid, signal.SIGKILL)
        self.wait_for(lambda: not self.processes())
        self.assertEqual(self.json("summary", "run")["warnings"], [])

    def test_detach_list_and_stop(self):
        name = self.record("--detach", "--duration", "100").stdout.strip()
        [listed] = [entry for entry in self.json("power", "list") if entry["id"] == name]
        self.assertEqual((listed["folder"], listed["duration"]), (str(self.folder / "run"), 100))
        self.wait_for_watts(GPU0, 100, count=len(self.series()[GPU0]) + 3)
        self.signalbox("power", "stop", name)
        self.assertNotIn(name, self.signalbox("power", "list").stdout)
        self.signalbox("power", "stop", name, status=1)
        self.wait_for(lambda: not self.processes())

    def test_a_folder_that_cannot_be_made(self):
        self.write("file", "")
        self.assertIn("file", self.record("--", "touch", "ran", into="file", status=1).stderr)
        self.assertFalse((self.folder / "ran").exists())

    def test_wrong_usage(self):
        for options in (["--interval", "0"], ["--interval", "nan"], ["--duration", "-1"], ["--duration", "x"], ["--"],
                        ["--duration", "1", "--", "true"], ["--detach", "--", "true"], ["stray"]):
            self.signalbox("power", "record", "-o", "run", *options, status=2)
        for words in ["power"], ["power", "record"], ["power", "stop"], ["power", "what"], ["energy"]:
            self.signalbox(*words, status=2)
        self.assertFalse((self.folder / "run").exists())
