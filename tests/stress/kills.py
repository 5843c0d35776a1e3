#!/usr/bin/env python3
"""Kills Signalbox while it saves, submits and transfers, and checks what is left. See docs/reliability.md."""

import argparse
import contextlib
import filecmp
import functools
import itertools
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from kills_aim import kill_inside, open_files, watching

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tests/testbed"))
import servers  # noqa: E402
from sensors import IPMI_TOOLS, Sensors  # noqa: E402

TRANSPORTS = ("libssh2", "openssh")
CONFIG = "name: net\nimage: none\nlaunch: {command: 'true', gpus: 0}\n" + "# A line that must stay.\n" * 200 + "# "
KEPT = {f"local:/elsewhere/{number}": f"kept {number}" for number in range(300)}
ADDED = {"host": ["nowhere"], "storage": ["--endpoint", "http://127.0.0.1:1", "--key-id", "KEY"], "dataset": ["net"]}


def check(holds: object, what: str) -> None:
    if not holds:
        raise AssertionError(what)


def wait_until(what: str, condition: Callable[[], object], pause: float = 0.2) -> None:
    deadline = time.monotonic() + 180
    while not condition():
        check(time.monotonic() < deadline, f"Gave up waiting until {what}.")
        time.sleep(pause)


def files_in(folder: Path) -> list[Path]:
    return sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())


class Desk:
    """One user's folders, display and host, which all kills share."""

    def __init__(self, stack: contextlib.ExitStack, program: Path, dice: random.Random) -> None:
        self.stack, self.program, self.dice = stack, program, dice
        self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="kills-"))).resolve()
        self.node = stack.enter_context(servers.sshd("SetEnv SIGNALBOX_SYSFS=/nonexistent"))
        for name in (*IPMI_TOOLS, "nvidia-smi", "rocm-smi"):
            Sensors.replace(self.node.folder / "bin" / name, "#!/bin/sh\nexit 1\n", 0o755)
        places = {"HOME": "home", "XDG_CONFIG_HOME": "config", "XDG_DATA_HOME": "data", "XDG_CACHE_HOME": "cache",
                  "XDG_RUNTIME_DIR": "run", "TMPDIR": "tmp"}
        for name in (*places.values(), "config/signalbox", "data/signalbox", "data/signalbox/drafts"):
            (self.folder / name).mkdir(0o700)
        self.settings, self.data = self.folder / "config/signalbox", self.folder / "data/signalbox"
        self.environment = {name: str(self.folder / place) for name, place in places.items()} | {
            "PATH": f"{self.node.folder}/bin:/usr/bin:/bin", "LANG": "C.UTF-8", "SIGNALBOX_SYSFS": "/nonexistent",
            "SIGNALBOX_SSH_CONFIG": str(self.node.ssh_config)}
        self.environment["DISPLAY"] = ":" + self.serve("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset",
                                                       "-screen", "0", "1280x800x24")
        self.serve("openbox", "--startup", "echo ready")
        self.numbers = itertools.count(1)
        for transport in TRANSPORTS:
            self.run("host", "add", transport, "testbed", "--transport", transport, "--workdir", f"~/{transport}")

    def start(self, *command: str | Path) -> subprocess.Popen[str]:
        return subprocess.Popen(command, env=self.environment, cwd=self.folder, stdin=subprocess.DEVNULL, text=True,
                                stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True)

    def serve(self, *command: str) -> str:
        process = self.stack.enter_context(self.start(*command))
        self.stack.callback(process.terminate)
        return next(iter(process.stdout or ())).strip()

    def output(self, *command: str | Path) -> tuple[str, str]:
        return self.start(*command).communicate(timeout=300)

    def run(self, *arguments: str | Path) -> str:
        """It must neither fail nor warn."""
        out, errors = self.output(self.program, *arguments)
        check(not errors, f"{arguments}: {errors}")
        return out

    def write(self, name: str | Path, content: str | bytes) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def kill(self, arguments: list[str | Path], has_begun: Callable[[], bool], is_inside: Callable[[int], bool],
             longest: float) -> bool:
        with self.start(self.program, *arguments) as process:
            killed = kill_inside(process, has_begun, lambda: is_inside(process.pid), longest, self.dice)
            check(killed or process.returncode == 0, f"{arguments}: {killed or process.communicate()[1]}")
        return killed


def stored(file: Path) -> Any:
    return json.loads(file.read_text())


def holds_open(prefix: Path, pid: int) -> bool:
    return any(name.startswith(str(prefix)) for name in open_files(pid))


class Saves:
    """A kill counts if the process has the file's lock, or its new version, open."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.config = desk.write("net/training.yaml", CONFIG)
        self.text = CONFIG
        self.names: dict[str, set[str]] = {command: set() for command in ADDED}
        desk.write("logs/a/metrics.csv", "step,loss\n1,2\n2,1\n")
        for file, key in (desk.settings / "workspace.json", "alias"), (desk.data / "notes.json", "note"):
            desk.write(file, json.dumps({"version": 1, "runs": {run: {key: text} for run, text in KEPT.items()}}))
        desk.write(desk.data / "views.json", json.dumps({"version": 1, "views": [{"name": "kept"}]}))

    def of_command(self, command: str, folder: Path, file: str) -> bool:
        name, lock = f"n{next(self.desk.numbers)}", folder / f"{file}.lock"
        with watching(folder, lock.name) as has_begun:
            killed = self.desk.kill([command, "add", name, *ADDED[command]], has_begun,
                                    functools.partial(holds_open, lock), 0.005)
        self.names[command] |= set() if killed else {name}
        listed = set(re.findall(r"\bn\d+\b", self.desk.run(command, "list")))
        check(self.names[command] <= listed, f"{file} has lost {self.names[command] - listed}.")
        self.names[command] = listed
        return killed

    def open_window(self) -> subprocess.Popen[str]:
        desk = self.desk
        window = desk.start(desk.program, "logs", *([] if self.drafts() else [self.config]))
        desk.stack.callback(window.kill)

        def is_in_front() -> bool:
            if window.poll() is not None:
                raise AssertionError(f"The window has ended with status {window.returncode}: {window.communicate()[1]}")
            desk.output("xdotool", "search", "--all", "--onlyvisible", "--pid", str(window.pid), "--name", "logs",
                        "windowactivate")
            return "logs" in desk.output("xdotool", "getactivewindow", "getwindowname")[0]

        try:
            wait_until("the window opens", is_in_front)
        except AssertionError as error:
            error.add_note("".join(desk.output("xdotool", "search", "--name", ".", "getwindowname", "%@")))
            raise
        return window

    def drafts(self) -> list[Path]:
        return list(self.desk.data.glob("drafts/*.json"))

    def of_window(self, folder: Path, prefix: str, first: str, again: str) -> bool:
        """It gets the keys `first`, and then those of `again` over and over."""
        script = f"sleep 1; while xdotool {first} {again} {again} {again}; do :; done"
        with self.open_window() as window, self.desk.start("sh", "-c", script) as keys:
            try:
                with watching(folder, prefix) as has_begun:
                    killed = kill_inside(window, has_begun, lambda: holds_open(folder / prefix, window.pid), 0.005,
                                         self.desk.dice)
            finally:
                window.kill()
                os.killpg(keys.pid, 9)
        self.desk.output("xdotool", "keyup", "ctrl", "keyup", "alt", "keyup", *"xslbv14")
        check(killed, f"The window has ended by itself with status {window.returncode}.")
        self.check_window()
        return True

    def check_window(self) -> None:
        desk = self.desk
        for file, key in (desk.settings / "workspace.json", "alias"), (desk.data / "notes.json", "note"):
            runs = stored(file)["runs"]
            check({run: runs.get(run, {}).get(key) for run in KEPT} == KEPT, f"{file} has lost something.")
        check("kept" in (view["name"] for view in stored(desk.data / "views.json")["views"]), "A view is lost.")
        check(len(self.drafts()) <= 1, "A draft was not taken over.")
        texts = [self.config.read_text(), *(stored(draft)["text"] for draft in self.drafts())]
        check(all(re.fullmatch(re.escape(CONFIG) + "x*", text) for text in texts), f"A text is wrong: {texts}")
        check(len(max(texts)) >= len(self.text), "Text that was on disk is lost.")
        self.text = max(texts)

    def remove_hosts(self) -> None:
        """They lead nowhere, and a list of jobs would warn of each."""
        for name in self.names["host"]:
            self.desk.run("host", "remove", name)

    def conclude(self) -> None:
        """One ordinary use of each file, after which nothing may be left over."""
        for command, more in ADDED.items():
            self.desk.run(command, "add", "last", *more)
        with self.open_window() as window:
            self.desk.output("xdotool", *f"sleep 2 {EDITOR} {TYPE_AND_SAVE} {TABLE} {STAR} {SAVE_VIEW}".split(),
                             "key", "ctrl+q")
            check(window.wait(60) == 0, "The window has not quit.")
        self.check_window()


EDITOR, TYPE, TYPE_AND_SAVE = "key alt+4 sleep 0.3 key ctrl+End", "key x sleep 0.35", "key x ctrl+s sleep 0.2"
TABLE, STAR = "key alt+2 sleep 0.5 key Down", "key ctrl+b sleep 0.2"
SAVE_VIEW = "key ctrl+l ctrl+alt+v sleep 0.5 key v Return sleep 0.3"


class Launches:
    """A kill counts once the program has begun to send the project, and before it has printed the job's id."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.announced: set[str] = set()
        desk.write("sent/weights", desk.dice.randbytes(2_500_000))

    def submit(self, folder: Path, prefix: str, longest: float) -> bool:
        desk, name = self.desk, f"j{next(self.desk.numbers)}"
        file = desk.write("sent/training.yaml", f"name: {name}\nimage: none\n"
                                                f"launch: {{command: 'echo {name} >>~/ran', gpus: 0}}\n")
        with watching(folder, prefix) as has_begun, \
                desk.start(desk.program, "job", "submit", file, "--host", desk.dice.choice(TRANSPORTS)) as process:
            killed = kill_inside(process, has_begun, lambda: True, longest, desk.dice)
            out, errors = process.communicate()
        check(killed or process.returncode == 0, errors)
        self.announced |= set(out.split())
        return killed and not out

    def on_host(self) -> list[Path]:
        return list(self.desk.node.home.glob("*/jobs/*"))

    def conclude(self) -> str:
        def listed() -> Any:
            return json.loads(self.desk.run("job", "list", "--json"))

        wait_until("all jobs have ended or left the list",
                   lambda: all(job["state"] in ("succeeded", "failed", "cancelled") for job in listed()), pause=2)
        jobs, ran = listed(), (self.desk.node.home / "ran").read_text().split()
        check(all(job["state"] == "succeeded" for job in jobs), f"Not all jobs have succeeded: {jobs}")
        ids = sorted(job["id"] for job in jobs)
        check(ids == sorted(folder.name for folder in self.on_host()), "The list differs from the host's folders.")
        check(self.announced <= set(ids), f"Lost: {self.announced - set(ids)}")
        check(sorted(ran) == sorted({job["name"] for job in jobs}) and len(ran) == len(jobs), "A job has run twice.")
        for folder in self.on_host():
            check(filecmp.cmp(folder / "project/weights", self.desk.folder / "sent/weights", False), f"Wrong: {folder}")
        return (f"{len(jobs)} jobs reached the host, {len(set(ids) - self.announced)} of them from killed launches; "
                f"each is listed and ran once. {len(list(self.desk.node.home.glob('*/incoming/*')))} cut uploads wait "
                "there to be deleted after a day.")


class Transfers:
    """A kill counts if part of the files has arrived. The same command then has to finish the work."""

    def __init__(self, desk: Desk) -> None:
        self.desk, self.source = desk, desk.folder / "set"
        for number in range(24):
            desk.write(self.source / f"{number % 3}/{number}", desk.dice.randbytes(6_000_000 >> number % 12))
        desk.run("dataset", "add", "set", self.source)
        file = desk.write("result/training.yaml", "name: result\nimage: none\n"
                                                  "launch: {command: 'echo result >>~/ran', gpus: 0}\n")
        shutil.copy(desk.folder / "sent/weights", file.parent)
        self.job = desk.run("job", "submit", file, "--host", TRANSPORTS[0]).strip()
        desk.run("job", "wait", self.job)
        desk.node.upload(self.source, f"{TRANSPORTS[0]}/jobs/{self.job}/result/set")

    def compare(self, copy: Path, whole: bool) -> None:
        names = [name for name in files_in(copy) if whole or name.suffix != ".partial"]
        check(not whole or names == files_in(self.source), f"{copy} has other files: {names}")
        check(not any(filecmp.cmpfiles(self.source, copy, names, shallow=False)[1:]), f"A file in {copy} is wrong.")

    def download(self) -> bool:
        target = self.desk.folder / "fetched"
        arguments: list[str | Path] = ["job", "fetch", self.job, target]
        copy = target / "set"
        (copy / "0").mkdir(parents=True)
        with watching(copy / "0", ".signalbox-") as has_begun:
            killed = self.desk.kill(arguments, has_begun, lambda _: files_in(copy) != files_in(self.source), 0.3)
        self.compare(copy, whole=not killed)
        self.desk.run(*arguments)
        self.compare(copy, whole=True)
        shutil.rmtree(target)
        return killed

    def upload(self) -> bool:
        host = self.desk.dice.choice(TRANSPORTS)
        arguments: list[str | Path] = ["dataset", "copy", "set", "--host", host]
        cache = self.desk.node.home / host / "datasets/set"

        def is_under_way(_: int = 0) -> bool:
            time.sleep(0.02)
            return (cache / "draft").exists()

        killed = self.desk.kill(arguments, is_under_way, is_under_way, 2)
        for copy in cache.glob("*/files"):
            if copy.parent.name != "draft":
                self.compare(copy, whole=True)
        self.desk.run(*arguments)
        [version] = cache.iterdir()
        self.compare(version / "files", whole=True)
        self.desk.run("dataset", "cache", "--host", host, "--evict", "set")
        return killed


def leftovers(desk: Desk) -> list[str]:
    """Locks and temporary files, wherever the program writes."""
    places = desk.settings, desk.data, desk.folder / "net", desk.folder / "tmp", desk.folder / "run"
    return [str(path.relative_to(desk.folder)) for place in places for path in place.rglob("*")
            if path.suffix not in (".json", ".yaml") and path != desk.data / "drafts"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=200, help="how many kills")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--program", type=Path, default=ROOT / "build/release/bin/signalbox")
    options = parser.parse_args()
    with contextlib.ExitStack() as stack:
        desk = Desk(stack, options.program.resolve(), random.Random(options.seed))
        saves, launches = Saves(desk), Launches(desk)
        transfers = Transfers(desk)
        settings, data = desk.settings, desk.data
        # Each with its share of twenty kills.
        kinds: dict[str, tuple[int, Callable[[], bool]]] = {
            "workspace.json": (1, lambda: saves.of_window(settings, "workspace.json.lock", "key alt+1",
                                                          "key ctrl+l sleep 0.8")),
            "notes.json": (1, lambda: saves.of_window(data, "notes.json.lock", TABLE, STAR)),
            "views.json": (1, lambda: saves.of_window(data, "views.json.lock", "key alt+1", SAVE_VIEW)),
            "training.yaml": (2, lambda: saves.of_window(saves.config.parent, "#", EDITOR, TYPE_AND_SAVE)),
            "its draft": (1, lambda: saves.of_window(data / "drafts", "#", EDITOR, TYPE)),
            "hosts.json": (1, lambda: saves.of_command("host", settings, "hosts.json")),
            "storage.json": (1, lambda: saves.of_command("storage", settings, "storage.json")),
            "datasets.json": (1, lambda: saves.of_command("dataset", data, "datasets.json")),
            "a launch, from packing on": (2, lambda: launches.submit(desk.folder / "tmp", "#", 1)),
            "a launch, from its entry in jobs.json on": (4, lambda: launches.submit(data, "jobs.json.lock", 1)),
            "a download of results": (3, transfers.download),
            "an upload of a dataset": (2, transfers.upload)}
        turns = [name for name, (share, _) in kinds.items() for _ in range(share)]
        desk.dice.shuffle(turns)
        landed: Counter[str] = Counter()
        most = 0
        for name in itertools.islice(itertools.cycle(turns), options.times):
            check(any(kinds[name][1]() for _ in range(100)), f"No kill lands in {name}.")
            landed[name] += 1
            most = max(most, len(leftovers(desk)))
            print(f"{landed.total()}: {name}", file=sys.stderr, flush=True)
        saves.remove_hosts()
        about_jobs = launches.conclude()
        saves.conclude()
        for name in kinds:
            print(f"{landed[name]:4} kills in {name}")
        print(about_jobs)
        print(f"Locks and temporary files: at most {most} at a time, and at the end {leftovers(desk) or 'none'}.")
        status = 1 if leftovers(desk) else 0
    return status


if __name__ == "__main__":
    sys.exit(main())
