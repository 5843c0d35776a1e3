"""Host keys, passwords and codes: asked for on a real terminal, and refused without one."""

import signal
import subprocess

from remote import TRANSPORTS, RemoteTest
from terminal import Terminal


class LoginTest(RemoteTest):
    def forget_host_key(self):
        known_hosts = self.write("known_hosts", "")
        self.configure(f"UserKnownHostsFile {known_hosts}", "StrictHostKeyChecking ask")
        return known_hosts

    def test_an_unknown_key_is_trusted_only_after_approval(self):
        fingerprint = subprocess.check_output(["ssh-keygen", "-lf", self.node.folder / "keys/host_ed25519.pub"],
                                              text=True).split()[1]
        for transport in TRANSPORTS:
            with self.subTest(transport):
                self.add_host("testbed", transport)
                known_hosts = self.forget_host_key()
                export = ("export", f"{transport}:small")
                self.assertIn("nobody to approve", self.signalbox(*export, status=1).stderr)

                terminal = Terminal(self, *export)
                terminal.expect(fingerprint)
                terminal.answer("Go on?", "no")
                self.assertEqual(terminal.finish(status=1), "")
                self.assertIn("not trusted", terminal.shown)
                self.assertEqual(known_hosts.read_text(), "")

                terminal = Terminal(self, *export)
                terminal.answer("Go on?", "yes")
                self.assertEqual(terminal.finish(), self.SMALL)
                self.assertEqual(self.signalbox(*export).stderr, "")

    def test_a_changed_key_is_refused_without_a_question(self):
        self.forget_host_key().write_text("testbed " + (self.node.folder / "keys/authority.pub").read_text())
        for transport in TRANSPORTS:
            with self.subTest(transport):
                self.add_host("testbed", transport)
                terminal = Terminal(self, "export", f"{transport}:small")
                self.assertEqual(terminal.finish(status=1), "")
                self.assertIn("has changed", terminal.shown)

    def test_a_password_is_neither_shown_nor_kept(self):
        link = self.proxy()
        for transport in TRANSPORTS:
            with self.subTest(transport):
                self.add_host(f"password:{link.port}", transport)
                self.assertIn("no terminal", self.signalbox("export", f"{transport}:small", status=1).stderr)
                terminal = Terminal(self, "export", f"{transport}:logs", "--run", "^a$")
                terminal.answer("Enter the password", "not-this-one")
                terminal.expect("That was refused")
                # Held in mid-load, so that every process that helped with the login is there to be examined.
                held_at = link.traffic().to_clients + 20_000
                link.tell("stall-after", 20_000)
                terminal.type(self.node.password + "\n")
                self.wait_for(lambda: link.traffic().to_clients >= held_at)
                self.assertIn(terminal.process.pid, self.processes())
                self.assert_kept_secret(self.node.password)
                link.tell("up")
                self.assertEqual(terminal.finish(), self.SMALL)
                for secret in (self.node.password, "not-this-one"):
                    self.assertNotIn(secret, terminal.shown)
                    self.assert_kept_secret(secret)
                self.assertNotIn("keychain", terminal.shown)

    def test_interrupting_a_question_restores_the_terminal(self):
        for transport in TRANSPORTS:
            with self.subTest(transport):
                self.add_host("passphrase", transport)
                terminal = Terminal(self, "export", f"{transport}:small")
                terminal.expect("Enter the passphrase")
                terminal.type("half\x03")
                terminal.finish(status=-signal.SIGINT)
                self.wait_for(lambda: not self.processes())

    def test_a_code_is_asked_once_for_two_locations_behind_a_jump_host(self):
        terminal = Terminal(self, "export", "behindcode:small", "behindcode:logs/a")
        code = self.node.code()
        terminal.answer("One-time password", code)
        self.assertEqual(terminal.finish().splitlines()[1:], ["a,loss,1,,0.5", "small/a,loss,1,,0.5"])
        self.assertEqual(terminal.shown.count("One-time password"), 1)
        self.assertNotIn(code, terminal.shown)
