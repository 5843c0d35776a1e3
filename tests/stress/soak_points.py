"""Reads points from an export and from logs, without Signalbox's readers, and compares them."""

import csv
import math
import struct
from array import array
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import TypeAlias

# By run and tag: the step, wall time and value of each point in turn.
Points: TypeAlias = "dict[tuple[str, str], array[float]]"


def count(points: Points) -> int:
    return sum(map(len, points.values())) // 3


def exported(path: Path) -> Points:
    points: Points = defaultdict(lambda: array("d"))
    with path.open(newline="") as file:
        rows = csv.reader(file)
        next(rows)
        for run, tag, step, wall_time, value in rows:
            points[run, tag].extend((float(step), float(wall_time), float(value)))
    return dict(points)


def varint(data: bytes, at: int) -> tuple[int, int]:
    """The number, and the offset after it."""
    if data[at] < 128:
        return data[at], at + 1
    rest, after = varint(data, at + 1)
    return data[at] & 127 | rest << 7, after


def fields(message: bytes) -> Iterator[tuple[int, bytes]]:
    """The number and the bytes of each field of a protobuf message."""
    at = 0
    while at < len(message):
        number, kind = divmod(message[at], 8)
        if kind == 2:
            size, start = varint(message, at + 1)
            at = start + size
        else:
            start = at + 1
            at = varint(message, start)[1] if kind == 0 else start + (8 if kind == 1 else 4)
        yield number, message[start:at]


def scalars(path: Path) -> Iterator[tuple[str, int, float, float]]:
    """The tag, step, wall time and value of each simple value in an event file."""
    data, at = path.read_bytes(), 0
    while at + 8 <= len(data) and (end := at + 16 + struct.unpack_from("<Q", data, at)[0]) <= len(data):
        event = dict(fields(data[at + 12:end - 4]))
        for _, message in fields(event.get(5, b"")):
            if 2 in (value := dict(fields(message))):
                [wall_time], [number] = struct.unpack("<d", event[1]), struct.unpack("<f", value[2])
                yield (value[1].decode(), varint(event.get(2, b"\0"), 0)[0], wall_time,
                       math.nan if math.isnan(number) else number)
        at = end


def logged(name: str, folder: Path) -> Points:
    """What the samplers and the jobs have written below a folder that the window calls `name`."""
    points: Points = defaultdict(lambda: array("d"))
    for path in sorted(folder.rglob("*tfevents*")):
        for tag, *point in scalars(path):
            points[str(name / path.parent.relative_to(folder)), tag].extend(point)
    for path in folder.rglob("metrics.csv"):
        for row in csv.DictReader(path.read_text().splitlines()):
            points[str(name / path.parent.relative_to(folder)), "loss"].extend(map(float, row.values()))
    return dict(points)


def differences(held: Points, least: Points, most: Points) -> list[str]:
    """Each series that is held must begin with `least`, and be the beginning of `most`, bit for bit."""
    found = []
    for key in sorted(held.keys() | most.keys()):
        ours, shortest, longest = (points.get(key, array("d")) for points in (held, least, most))
        if len(ours) < len(shortest) or ours.tobytes() != longest[:len(ours)].tobytes():
            first = next(at for at in range(0, len(ours) + 3, 3)
                         if at == len(ours) or ours[at:at + 3].tobytes() != longest[at:at + 3].tobytes())
            found.append(f"{key[0]}, {key[1]}: {len(ours) // 3} points held and {len(longest) // 3} written; point "
                         f"{first // 3} is {list(ours[first:first + 3])}, not {list(longest[first:first + 3])}")
    return found
