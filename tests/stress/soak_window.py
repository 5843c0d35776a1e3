"""The program's window on an X server of its own, worked with the keyboard."""

import contextlib
import json
import random
import subprocess
import threading
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

from soak_hosts import Site
from soak_points import Points, exported
from soak_usage import Usage, measure

PAGES = range(1, 9)


def wait_until(what: str, condition: Callable[[], object], pause: float = 0.3) -> None:
    deadline = time.monotonic() + 120
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting until {what}.")
        time.sleep(pause)


class Window:
    """It starts with one location."""

    def __init__(self, stack: contextlib.ExitStack, site: Site, location: str) -> None:
        self.stack, self.site, self.title = stack, site, location.partition(":")[2]
        screen = self.first_line("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x900x24")
        site.environment["DISPLAY"] = f":{screen}"
        self.first_line("openbox", "--startup", "echo ready")  # It overlooks a window that appears while it starts.
        self.log = site.folder / "window.log"
        self.process = self.start(site.program, location, errors=stack.enter_context(self.log.open("w")))
        wait_until("the window opens", self.is_in_front)

    def start(self, *command: str | Path, errors: IO[str] | int = subprocess.DEVNULL) -> subprocess.Popen[str]:
        process = self.stack.enter_context(subprocess.Popen(
            command, env=self.site.environment, cwd=self.site.folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
            stderr=errors, text=True, start_new_session=True))
        self.stack.callback(process.terminate)
        return process

    def first_line(self, *command: str) -> str:
        return next(iter(self.start(*command).stdout or ())).strip()

    def xdotool(self, *arguments: str) -> str:
        if self.process.poll() is not None:
            raise RuntimeError(f"The window has ended with status {self.process.returncode}: {self.log.read_text()}")
        return subprocess.run(["xdotool", *arguments], env=self.site.environment, capture_output=True, text=True,
                              timeout=60).stdout.strip()

    def active_title(self) -> str:
        return self.xdotool("getactivewindow", "getwindowname")

    def is_in_front(self) -> bool:
        """Only the main window's title names the first location."""
        return self.title in self.active_title()

    def show_page(self, number: int) -> None:
        self.xdotool("key", f"alt+{number}")

    def browse(self, tally: Counter[str], dice: random.Random, calm: threading.Event) -> None:
        """Every page at first, so that no later round is the first to fill one. Then mostly the charts."""
        unseen = list(PAGES)
        while not calm.wait(4 if unseen else dice.uniform(2, 20)):
            self.show_page(unseen.pop() if unseen else dice.choice((1, dice.choice(PAGES))))
            tally["pages shown"] += 1

    def open_dialog(self, shortcut: str) -> None:
        self.xdotool("key", shortcut)
        wait_until(f"{shortcut} opens a dialog",
                   lambda: (title := self.active_title()) and self.title not in title)

    def stored(self, key: str) -> Any:
        path = self.site.home / ".config/signalbox/workspace.json"
        return json.loads(path.read_text())[key] if path.exists() else []

    def open_folders(self) -> set[str]:
        return {Path(place["path"]).name for place in self.stored("locations")}

    def usage(self) -> Usage:
        return measure(self.site, self.process.pid, len(self.stored("locations")))

    def record_power(self) -> None:
        """Into the only run, once that is listed."""
        wait_until("the run is listed", lambda: self.stored("runs"))
        self.open_dialog("ctrl+shift+r")
        wait_until("recording starts", lambda: self.is_in_front() or self.xdotool("key", "Return"), pause=1)

    def points(self) -> Points:
        """What it holds, by Export all charts as CSV."""
        path = self.site.folder / "points.csv"
        self.show_page(1)
        self.open_dialog("ctrl+shift+e")
        self.xdotool("key", "ctrl+a", "type", str(path))
        self.xdotool("key", "Return")
        wait_until("the export is saved", path.exists)
        wait_until("the dialog closes", self.is_in_front)
        points = exported(path)
        path.unlink()
        return points

    def quit(self) -> int:
        self.xdotool("key", "ctrl+q")
        return self.process.wait(120)
