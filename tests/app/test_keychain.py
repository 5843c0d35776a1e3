"""Remembering a password in a real keychain: GNOME Keyring on a private message bus."""

import shutil
import subprocess

from remote import TRANSPORTS, RemoteTest, unavailable
from terminal import Terminal

# Without service folders, the bus starts nothing of the desktop's.
BUS_CONFIG = """<busconfig><type>session</type><listen>unix:path={}/bus</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""


class KeychainTest(RemoteTest):
    def start(self, *command):
        if not shutil.which(command[0]):
            unavailable(f"{command[0]} is missing; tests/run.sh installs it.")
        process = self.enter(subprocess.Popen(command, env=self.environment, stdin=subprocess.PIPE,
                                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True))
        self.addCleanup(process.kill)
        return process

    def setUp(self):
        super().setUp()
        (self.folder / "run").mkdir(0o700)
        self.environment["XDG_RUNTIME_DIR"] = str(self.folder / "run")
        config = self.write("bus.conf", BUS_CONFIG.format(self.folder / "run"))
        bus = self.start("dbus-daemon", f"--config-file={config}", "--print-address")
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        keyring = self.start("gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets")
        keyring.stdin.write("the keyring's own password")
        keyring.stdin.close()
        self.wait_for(lambda: "boolean true" in subprocess.run(
            ["dbus-send", "--session", "--print-reply", "--dest=org.freedesktop.DBus", "/",
             "org.freedesktop.DBus.NameHasOwner", "string:org.freedesktop.secrets"],
            env=self.environment, capture_output=True, text=True).stdout)

    def log_in(self, location, remember):
        terminal = Terminal(self, "export", location)
        terminal.answer("Enter the password", self.node.password)
        terminal.answer("Remember it", remember)
        self.assertEqual(terminal.finish(), self.SMALL)

    def test_a_password_is_remembered_on_request_until_it_is_refused(self):
        for transport in TRANSPORTS:
            with self.subTest(transport):
                self.add_host("password", transport)
                location = f"{transport}:small"
                self.log_in(location, remember="no")
                self.assertIn("no terminal", self.signalbox("export", location, status=1).stderr)
                self.log_in(location, remember="yes")
                result = self.signalbox("export", location)
                self.assertEqual((result.stdout, result.stderr), (self.SMALL, ""))
                self.assert_kept_secret(self.node.password)

                with self.node.password_changed():
                    refusals = self.node.refused_passwords()
                    self.signalbox("export", location, status=1)
                    self.assertEqual(self.node.refused_passwords(), refusals + 1)
                self.assertIn("no terminal", self.signalbox("export", location, status=1).stderr)
