"""Recording power on an SSH host."""

import shlex
import time

from power import GPU0, PowerTest, Sensors
from remote import TRANSPORTS, RemoteTest

NODE = "power/node/Pwr Consumption"


class RemotePowerTest(PowerTest, RemoteTest):
    def setUp(self):
        super().setUp()
        self.remote = Sensors(self.node.folder)
        self.remote.program("python3", f'SIGNALBOX_SYSFS={shlex.quote(str(self.remote.sysfs))} '
                                       'exec /usr/bin/python3 "$@"')
        self.remote.nvidia(170)
        self.name = self.id().rpartition(".")[2]
        self.there = self.node.home / self.name

    def running(self):
        return [entry["id"] for entry in self.json("power", "list", "--host", "testbed")
                if entry["folder"].endswith(self.name)]

    def wait_for_more(self, tag, watts):
        self.wait_for_watts(tag, watts, len(self.series(self.there)[tag]) + 5, self.there)

    def test_goes_on_without_its_client_until_it_is_stopped(self):
        for transport in TRANSPORTS:
            with self.subTest(transport):
                link = self.proxy()
                self.add_host(f"testbed@127.0.0.1:{link.port}", transport)
                recording = self.start_recording("--host", transport, into=self.name)
                link.tell("cut")
                self.wait_for_more(GPU0, 170)
                recording.kill()
                recording.wait()
                self.wait_for_more(GPU0, 170)
                [name] = self.running()
                self.signalbox("power", "stop", name, "--host", "testbed")
                self.assertEqual(self.running(), [])

    def test_ends_with_its_duration(self):
        self.start_recording("--host", "testbed", "--duration", "1", into=self.name).kill()
        self.wait_for(lambda: not self.running())
        self.assertGreaterEqual(self.energies(f"testbed:{self.name}")["gpu0"]["seconds"], 1)

    def test_awkward_folders_and_shells(self):
        for host in "noisy", "fish", "tcsh":
            with self.subTest(host):
                name = f"-{host} it's \"a\" $b!\n:c é%\\"
                self.record("--", "true", into=f"{host}:{name}")
                self.assertEqual(self.watts(self.node.home / name), {GPU0: {170}})

    def test_a_command_inherits_nothing_from_the_connection(self):
        script = r"sed -En 's/^Sig[IB].*(.{7})$/\1/p' /proc/self/status; ls /proc/self/fd"
        for transport in TRANSPORTS:
            with self.subTest(transport):
                self.add_host("testbed", transport)
                said = self.record("--host", transport, "--", "sh", "-c", script, into=self.name).stdout
                self.assertEqual(said.split(), ["0000000", "0000000", "0", "1", "2", "3"])

    def test_a_bmc_needs_no_python(self):
        bmc = self.bmc()
        for host in "nopython", "busybox":
            with self.subTest(host):
                self.record("--host", host, *bmc.options, "--", "true", into=f"it's {host}/é")
                self.assertEqual(self.watts(self.node.home / f"it's {host}/é"), {NODE: {250}})
        self.assertIn("python3", self.record("--host", "nopython", status=1).stderr)

    def test_a_cut_loses_and_doubles_no_sample_of_a_bmc(self):
        bmc, link = self.bmc(), self.proxy()
        recording = self.start_recording("--host", f"testbed@127.0.0.1:{link.port}", *bmc.options, into=self.name)
        self.wait_for_more(NODE, 250)
        link.tell("cut")
        bmc.tell("set", 300)
        for _ in range(2):
            self.wait_for_more(GPU0, 170)
        bmc.tell("set", 350)
        link.tell("up")
        self.wait_for_watts(NODE, 350, folder=self.there)
        self.interrupt(recording)
        points = self.series(self.there)[NODE]
        self.assertEqual([point.step for point in points], list(range(len(points))))
        self.assertEqual({point.value for point in points}, {250, 300, 350})
        self.assertEqual(self.running(), [])

    def test_a_bmc_is_recorded_on_the_clock_of_the_host(self):
        self.remote.program("date", 'exec /bin/date -d "+1 hour" "$@"')
        self.addCleanup((self.remote.bin / "date").unlink)
        bmc, before = self.bmc(), time.time()
        self.record("--host", "testbed", *bmc.options, "--", "true", into=self.name)
        self.assertTrue(before - 5 < self.series(self.there)[NODE][0].time - 3600 < time.time() + 5)
