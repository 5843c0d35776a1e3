"""The built program on a real terminal, with a user who reads and types."""

import os
import select
import subprocess
import termios
import time

from program import SIGNALBOX


class Terminal:
    """Standard output goes to a pipe, as in `signalbox export … | less`. `shown` is all that the terminal showed."""

    def __init__(self, test, *arguments, program=SIGNALBOX):
        self.test = test
        self.shown = ""
        self._seen = 0
        self._master, self._slave = os.openpty()
        test.addCleanup(os.close, self._master)
        test.addCleanup(os.close, self._slave)
        self.process = test.enter(subprocess.Popen(
            ["setsid", "--ctty", program, *arguments], cwd=test.folder, env=test.environment, stdin=self._slave,
            stdout=subprocess.PIPE, stderr=self._slave, encoding="utf-8"))
        test.addCleanup(self.process.kill)

    def _read_until(self, condition):
        deadline = time.monotonic() + 30
        while True:
            done = condition()
            while select.select([self._master], [], [], 0.02)[0]:
                self.shown += os.read(self._master, 65536).decode(errors="replace")
            if done:
                return
            self.test.assertLess(time.monotonic(), deadline, f"The terminal shows: {self.shown}")

    def expect(self, text):
        """Waits for text that comes after what was last expected."""
        self._read_until(lambda: text in self.shown[self._seen:] or self.process.poll() is not None)
        self.test.assertIn(text, self.shown[self._seen:])
        self._seen = self.shown.index(text, self._seen) + len(text)

    def type(self, keys):
        os.write(self._master, keys.encode())

    def answer(self, question, reply):
        self.expect(question)
        self.type(reply + "\n")

    def finish(self, status=0):
        """Returns standard output, which has to fit in a pipe."""
        self._read_until(lambda: self.process.poll() is not None)
        self.test.assertEqual(self.process.returncode, status, self.shown)
        self.test.assertTrue(termios.tcgetattr(self._master)[3] & termios.ECHO, "The echo was left off.")
        return self.process.stdout.read()
