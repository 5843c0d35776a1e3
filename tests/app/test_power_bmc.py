"""Power from a simulated BMC: over the LAN, and through the real IPMI tools."""

import math
import select
import socket
import threading

from needs import needed
from power import GPU0, PowerTest
from sensors import IPMI_TOOLS

SENSOR = "Pwr Consumption"
NODE = f"power/node/{SENSOR}"


class LanTest(PowerTest):
    def check_recording_through_an_outage(self, name):
        bmc, tag = self.bmc(dcmi=name == "DCMI"), f"power/node/{name}"
        bmc.tell("set", 300)
        self.sensors.nvidia(100)
        recording = self.start_recording(*bmc.options)
        self.wait_for_watts(tag, 300)
        energy = self.energies()[name]
        self.assertAlmostEqual(energy["mean_watts"], 300)
        self.assertAlmostEqual(energy["joules"], 300 * energy["seconds"] * energy["coverage"], delta=0.01)
        bmc.tell("set", 420)
        self.wait_for_watts(tag, 420)
        bmc.tell("stop")
        self.wait_for_watts(tag, math.nan, count=1)
        bmc.tell("start", *["dcmi"] * (name == "DCMI"))
        self.wait_for_watts(tag, 420)
        self.interrupt(recording)
        series = self.series()
        self.assertEqual({point.value for point in series[tag] if not math.isnan(point.value)}, {300, 420})
        self.assertLess(self.energies()[name]["coverage"], 0.9)
        # The GPU was sampled while one read of the BMC was waiting.
        lost = next(point.step for point in series[tag] if math.isnan(point.value))
        self.assertGreater(sum(series[tag][lost - 1].time < p.time < series[tag][lost].time for p in series[GPU0]), 3)

    def test_dcmi(self):
        self.check_recording_through_an_outage("DCMI")

    def test_a_sensor(self):
        self.check_recording_through_an_outage(SENSOR)

    def test_dead_at_the_start(self):
        bmc = self.bmc()
        bmc.tell("stop")
        self.assertIn("does not answer", self.record(*bmc.options, "--", "touch", "ran", status=1).stderr)
        self.assertFalse((self.folder / "run").exists() or (self.folder / "ran").exists())
        self.sensors.nvidia(100)
        recording = self.start_recording(*bmc.options)
        self.assertIn("BMC 127.0.0.1", recording.said)
        self.wait_for_watts(GPU0, 100)
        bmc.tell("start")
        self.wait_for_watts(NODE, 250)
        self.interrupt(recording)

    def relay_logins(self, bmc):
        """A port that leads to the BMC, and the set of the logins that pass it."""
        relay, logins, done = self.enter(socket.socket(type=socket.SOCK_DGRAM)), set(), threading.Event()
        relay.bind(("127.0.0.1", 0))
        target = ("127.0.0.1", bmc.port)

        def forward():
            client = None
            while not done.is_set():
                if select.select([relay], [], [], 0.05)[0]:
                    packet, sender = relay.recvfrom(4096)
                    client = client if sender == target else sender
                    if packet[4:6] == b"\x06\x12":  # RAKP message 1, which has the session's id here.
                        logins.add(packet[20:24])
                    relay.sendto(packet, client if sender == target else target)

        thread = threading.Thread(target=forward)
        thread.start()
        self.addCleanup(thread.join)
        self.addCleanup(done.set)
        return relay.getsockname()[1], logins

    def test_a_wrong_password_is_tried_once(self):
        bmc = self.bmc()
        port, logins = self.relay_logins(bmc)
        self.sensors.nvidia(100)
        self.environment["SIGNALBOX_BMC_PASSWORD"] = "wrong"
        said = self.record("--bmc", f"127.0.0.1:{port}", "--bmc-user", bmc.USER, "--duration", "2").stderr
        self.assertIn("refused the user name or the password", said)
        self.assertEqual(len(logins), 1)
        self.assertEqual(set(self.watts()), {GPU0})

    def test_choosing_and_saving_a_sensor(self):
        bmc = self.bmc(dcmi=True)
        self.assertEqual(self.readings(*bmc.options), [("DCMI", "BMC", 250, True), (SENSOR, "BMC", 250, False)])
        self.signalbox("power", "sensors", *bmc.options, "--sensor", "Absent", "--save", status=1)
        self.assertEqual(self.readings(status=1), [])
        self.assertIn("250.0 W", self.signalbox("power", "sensors", *bmc.options, "--sensor", SENSOR, "--save").stdout)
        self.record("--", "true")
        self.assertEqual(self.watts(), {NODE: {250}})
        self.assertIn("--detach", self.record("--detach", status=1).stderr)
        self.assert_kept_secret(bmc.password)

    def test_no_child_gets_the_password(self):
        bmc = self.bmc()
        self.sensors.nvidia(100)
        recording = self.start_recording(*bmc.options, "--", "sh", "-c", "echo ready; exec sleep 60")
        recording.stdout.readline()
        self.assertGreaterEqual(len(self.processes()), 3)
        self.assertNotIn(bmc.password, recording.said)
        self.assert_kept_secret(bmc.password)
        recording.terminate()
        recording.wait(30)


class ToolsTest(PowerTest):
    def use_only(self, tool, bmc):
        for name in IPMI_TOOLS:
            self.sensors.program(name, "exit 1")
        with needed():
            self.sensors.real_ipmi_tool(tool, bmc)

    def test_each_tool_with_and_without_dcmi(self):
        for dcmi, names in (True, ["DCMI", "DCMI", SENSOR]), (False, [SENSOR, None, SENSOR]):
            bmc = self.bmc(dcmi, over_lan=False)
            for tool, name in zip(IPMI_TOOLS, names):
                with self.subTest(tool=tool, dcmi=dcmi):
                    self.use_only(tool, bmc)
                    said = self.record("--", "true", into=f"{tool}{dcmi}", status=0 if name else 1).stderr
                    self.assertIn(f"{name} ({tool})" if name else "neither DCMI power nor", said)
                    self.assertEqual(self.watts(f"{tool}{dcmi}"), {f"power/node/{name}": {250}} if name else {})

    def test_sudo_is_used_only_when_asked_for(self):
        self.sensors.program("sudo", '[[ $1 == -n ]] && touch "$0.ran" && ELEVATED=1 exec "${@:2}"')
        self.sensors.program("ipmitool", "[[ $ELEVATED ]] && echo 'Instantaneous power reading: 180 Watts' ||"
                                         " echo 'Could not open device at /dev/ipmi0: Permission denied' >&2")
        self.assertIn("Permission denied", self.record("--", "true", status=1).stderr)
        self.assertFalse((self.sensors.bin / "sudo.ran").exists())
        self.record("--sudo", "--", "true")
        self.assertEqual(self.watts(), {"power/node/DCMI": {180}})

    def test_supplies_are_summed(self):
        self.sensors.program("ipmi-sensors", "echo '1 | PS1 Input Power | Current | 120.00 | W | OK\n"
                                             "2 | PS2 Input Power | Current | 130.00 | W | OK'")
        self.record("--", "true")
        self.assertEqual(self.watts(), {"power/node/PS1 Input Power + PS2 Input Power": {250}})
