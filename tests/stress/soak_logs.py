"""Growing runs, each with a ledger of the points that its file should give."""

import json
import random
import threading
import time
from array import array
from collections import Counter
from pathlib import Path

from record_power import sample_record
from soak_points import Points

TAGS = ("loss", "accuracy", "train/lr")
STEPS_PER_SECOND = 2
# Drawing takes memory for each point until there is more than one to a pixel, and that must not pass for a leak.
FIRST_STEPS = 2000


class Run:
    """One log, whose name gives its format."""

    def __init__(self, path: Path, dice: random.Random) -> None:
        self.path = path
        self.is_table = "tfevents" not in path.name
        self.header = f"step,wall_time,{','.join(TAGS)}\n".encode() if path.suffix == ".csv" else b""
        self.ledger = {tag: array("d") for tag in TAGS}
        self.ends = [len(self.header)]  # The size of the file after each number of steps.
        self.unwritten = b""
        path.parent.mkdir(parents=True)
        path.write_bytes(self.header + self.catch_up(FIRST_STEPS, dice))

    @property
    def steps(self) -> int:
        return len(self.ends) - 1

    def next_record(self, dice: random.Random, age: float = 0) -> bytes:
        step, now = self.steps, time.time() - age
        values = {tag: dice.getrandbits(12) / 4096 + 4000 // (step + 100) for tag in TAGS}  # Exact as floats.
        if not self.is_table:
            record = sample_record(now, step, values)
        elif self.header:
            record = ",".join(map(repr, (step, now, *values.values()))).encode() + b"\n"
        else:
            record = json.dumps({"step": step, "wall_time": now} | values).encode() + b"\n"
        for tag, value in values.items():
            self.ledger[tag].extend((step, now, value))
        self.ends.append(self.ends[-1] + len(record))
        return record

    def catch_up(self, steps: int, dice: random.Random) -> bytes:
        """The records up to that many steps, as if they had been written in time."""
        return b"".join(self.next_record(dice, (steps - step) / STEPS_PER_SECOND) for step in range(self.steps, steps))

    def keep_steps(self, count: int) -> None:
        del self.ends[count + 1:]
        for points in self.ledger.values():
            del points[3 * count:]

    def append(self, data: bytes = b"") -> None:
        with self.path.open("ab", buffering=0) as file:
            file.write(self.unwritten + data)
        self.unwritten = b""

    def grow(self, dice: random.Random) -> None:
        """As with a buffered writer, the file sometimes ends in part of a record."""
        record = self.next_record(dice)
        written = dice.randrange(len(record)) if dice.random() < 0.1 else len(record)
        self.append(record[:written])
        self.unwritten = record[written:]

    def replace(self, dice: random.Random) -> None:
        """By rename, with a longer copy as rsync does, or with a run that went another way."""
        self.append()
        before = self.steps
        self.keep_steps(dice.choice((before, dice.randint(0, before))))
        kept = self.path.read_bytes()[:self.ends[-1]]
        steps = max(before + dice.randint(-5, 5), self.steps + 1)
        new = self.path.with_name(".incoming")
        new.write_bytes(kept + self.catch_up(steps, dice))
        new.replace(self.path)

    def cut_short(self, dice: random.Random) -> None:
        """In place. An event file may be left with a torn record, after which its writer goes on."""
        self.append()
        self.keep_steps(max(self.steps - dice.choice((0, 1, 10, 100, 1000)), 0))
        torn = 0 if self.is_table else dice.choice((0, dice.randrange(40)))
        self.ends[-1] = min(self.ends[-1] + torn, self.path.stat().st_size)
        with self.path.open("r+b") as file:
            file.truncate(self.ends[-1])


class Runs:
    """By the names that the window gives them. One in five is a table."""

    def __init__(self) -> None:
        self.named: dict[str, Run] = {}

    def add(self, host: str, home: Path, count: int, dice: random.Random) -> None:
        for index in range(count):
            file = {3: "metrics.csv", 7: "metrics.jsonl"}.get(index % 10, "events.out.tfevents.1.soak")
            self.named[f"{host}:runs/run{index}"] = Run(home / f"runs/run{index}" / file, dice)

    def train(self, tally: Counter[str], dice: random.Random, calm: threading.Event) -> None:
        runs = list(self.named.values())
        while not calm.wait(1 / STEPS_PER_SECOND):
            if (luck := dice.random()) < 0.1:
                dice.choice(runs).replace(dice)
                tally["files replaced"] += 1
            elif luck < 0.2:
                dice.choice(runs).cut_short(dice)
                tally["files cut short"] += 1
            for run in runs:
                run.grow(dice)
        for run in runs:
            run.append()

    def points(self) -> Points:
        return {(name, tag): points for name, run in self.named.items() for tag, points in run.ledger.items()}
