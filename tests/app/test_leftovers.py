"""However the program ends, its ssh processes and their socket folders end with it."""

import signal
from pathlib import Path

from remote import RemoteTest


class LeftoversTest(RemoteTest):
    def test_nothing_remains(self):
        link = self.proxy()
        self.configure(f"Host testbed\n Port {link.port}")
        self.add_host("jumped", "openssh")
        for ending in (None, signal.SIGKILL, signal.SIGINT):
            for moment, after_bytes in (("login", 100), ("load", 30_000)):
                with self.subTest(ending=ending, during=moment):
                    self.signalbox("cache", "--clear")
                    link.tell("up")
                    held_at = link.traffic().to_clients + after_bytes
                    link.tell("stall-after", after_bytes)
                    process = self.start_signalbox("summary", "openssh:logs")
                    self.wait_for(lambda: link.traffic().to_clients >= held_at)
                    [folder] = {Path(arguments[arguments.index("-S") + 1]).parent
                                for arguments in self.processes().values() if "-S" in arguments}
                    self.assertEqual(folder.stat().st_mode & 0o777, 0o700)
                    if ending:
                        process.send_signal(ending)
                    else:
                        link.tell("up")
                    # This also waits for every process that has inherited its output.
                    errors = process.communicate(timeout=60)[1]
                    self.assertEqual(process.returncode, -(ending or 0), errors)
                    self.wait_for(lambda: not self.processes() and not folder.exists())
