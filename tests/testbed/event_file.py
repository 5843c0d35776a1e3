"""Writes TensorBoard event files without TensorBoard."""

import struct
import sys
from collections.abc import Mapping
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[2] / "resources/node"))
from event_checksum import checksum  # noqa: E402

NAME = "events.out.tfevents.1.lab"


def _varint(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + _varint(value >> 7)


def _field(number: int, data: bytes) -> bytes:
    return bytes([number << 3 | 2]) + _varint(len(data)) + data


def header(length: int) -> bytes:
    """What comes before a record of that many bytes."""
    packed = struct.pack("<Q", length)
    return packed + checksum(packed)


def record(step: int, wall_time: float, scalars: Mapping[str, float]) -> bytes:
    values = (_field(1, _field(1, tag.encode()) + b"\x15" + struct.pack("<f", value)) for tag, value in scalars.items())
    event = b"\x09" + struct.pack("<d", wall_time) + b"\x10" + _varint(step) + _field(5, b"".join(values))
    return header(len(event)) + event + checksum(event)


def count_records(data: bytes) -> int:
    count = offset = 0
    while offset < len(data):
        offset += struct.unpack_from("<Q", data, offset)[0] + 16
        count += 1
    return count
