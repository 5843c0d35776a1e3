"""Writes TensorBoard event files without TensorBoard."""

import struct
from collections.abc import Mapping

NAME = "events.out.tfevents.1.lab"

_CRC_TABLE = list(range(256))
for _ in range(8):
    _CRC_TABLE = [value >> 1 ^ (0x82F63B78 if value & 1 else 0) for value in _CRC_TABLE]


def _checksum(data: bytes) -> bytes:
    crc = 0xFFFFFFFF
    for byte in data:
        crc = _CRC_TABLE[(crc ^ byte) & 255] ^ crc >> 8
    crc ^= 0xFFFFFFFF
    return struct.pack("<I", ((crc >> 15 | crc << 17) + 0xA282EAD8) & 0xFFFFFFFF)


def _varint(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + _varint(value >> 7)


def _field(number: int, data: bytes) -> bytes:
    return bytes([number << 3 | 2]) + _varint(len(data)) + data


def header(length: int) -> bytes:
    """What comes before a record of that many bytes."""
    packed = struct.pack("<Q", length)
    return packed + _checksum(packed)


def record(step: int, wall_time: float, scalars: Mapping[str, float]) -> bytes:
    values = (_field(1, _field(1, tag.encode()) + b"\x15" + struct.pack("<f", value)) for tag, value in scalars.items())
    event = b"\x09" + struct.pack("<d", wall_time) + b"\x10" + _varint(step) + _field(5, b"".join(values))
    return header(len(event)) + event + _checksum(event)


def count_records(data: bytes) -> int:
    count = offset = 0
    while offset < len(data):
        offset += struct.unpack_from("<Q", data, offset)[0] + 16
        count += 1
    return count
