"""Remembering passwords and secret variables in a real keychain: GNOME Keyring on a private message bus."""

import shutil
import subprocess

from needs import needs_library, servers, unavailable
from program import BUS_CONFIG, SIGNALBOX, ProgramTest
from remote import TRANSPORTS, RemoteTest
from terminal import Terminal


class NoKeychainTest(ProgramTest):
    def test_a_keychain_that_does_not_answer_is_named(self):
        needs_library("QtKeychain")
        result = self.signalbox("host", "secret", "local", "TOKEN", input="a", status=1,
                                DBUS_SESSION_BUS_ADDRESS=f"unix:path={self.folder}/no_bus")
        self.assertIn("keychain cannot be used", result.stderr)


class KeychainTest(RemoteTest):
    def start(self, *command):
        if not shutil.which(command[0]):
            unavailable(f"{command[0]} is missing; tests/run.sh installs it.")
        process = self.enter(subprocess.Popen(command, env=self.environment, stdin=subprocess.PIPE,
                                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True))
        self.addCleanup(process.kill)
        return process

    def setUp(self):
        needs_library("QtKeychain")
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

    def test_a_secret_variable_is_kept_for_jobs_until_it_is_removed(self):
        secret = "hf_7f3a9c"
        file = self.write("project/training.yaml",
                          "name: a\nimage: none\nlaunch: {host: libssh2, command: echo $TOKEN}")
        self.add_host("testbed", "libssh2", "--setup", "export SIGNALBOX_SYSFS=/nonexistent")
        self.signalbox("host", "secret", "libssh2", "TOKEN", input=f"{secret}\n")
        self.assert_kept_secret(secret)
        job = self.signalbox("job", "submit", file, "--gpus", "0").stdout.strip()
        self.assertEqual(self.signalbox("job", "logs", job, "-f").stdout, f"{secret}\n")

        self.signalbox("host", "secret", "libssh2", "TOKEN", "--remove")
        self.signalbox("host", "set", "libssh2", "--secret", "TOKEN")
        self.assertIn("TOKEN has no value", self.signalbox("job", "submit", file, status=1).stderr)
        self.signalbox("host", "secret", "libssh2", "TOKEN", input=f"{secret}\n")
        self.signalbox("host", "remove", "libssh2")
        self.add_host("testbed", "libssh2", "--secret", "TOKEN")
        self.assertIn("TOKEN has no value", self.signalbox("job", "submit", file, status=1).stderr)

    def test_the_secret_of_a_storage_key_is_kept_until_its_profile_is_removed(self):
        s3 = self.enter(servers.s3())
        add = ("storage", "add", "lab", "--endpoint", s3.endpoint, "--key-id", s3.key_id)
        self.signalbox(*add)
        subprocess.run([SIGNALBOX, "storage", "secret", "lab"], input=s3.secret + "\n", env=self.environment,
                       text=True, check=True)
        self.assertEqual(self.signalbox("storage", "buckets", "lab").stdout, "bucket\n")
        self.assert_kept_secret(s3.secret)

        self.signalbox("storage", "remove", "lab")
        self.signalbox(*add)
        terminal = Terminal(self, "storage", "buckets", "lab")
        terminal.answer("Enter the secret", s3.secret)
        terminal.answer("Remember it", "yes")
        self.assertEqual(terminal.finish(), "bucket\n")
        self.assertEqual(self.signalbox("storage", "buckets", "lab").stdout, "bucket\n")
