"""Reads a job's output, which may be gigabytes of anything."""

import os
import re
from typing import List, Optional

TAIL_BYTES = 1 << 17
BLOCK_BYTES = 1 << 22
ESCAPE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(\x07|\x1b\\)?|[ -/]*[0-~])|[\0-\x08\x0b\x0c\x0e-\x1f]")
RESIZED = re.compile("([\u0130\u023a\u023e\u1e9e\u2126\u212a\u212b\u2c62-\u2c7f\ua78d\ua7aa-\ua7dc])")


def size_of(path: str) -> int:
    try:
        return os.stat(path).st_size
    except OSError:
        return 0


def last_lines(path: str, start: int) -> List[str]:
    """Those after the offset `start`, as a terminal would leave them, without the empty ones."""
    try:
        with open(path, "rb") as file:
            file.seek(max(start, size_of(path) - TAIL_BYTES))
            text = ESCAPE.sub("", os.fsdecode(file.read(TAIL_BYTES)))
    except OSError:
        return []
    lines = (line.rstrip().rpartition("\r")[2] for line in text.split("\n"))
    return [line[:1000] for line in lines if line]


def folded(data: bytes, is_ascii: bool) -> bytes:
    """In lower case, with each byte at its offset. The few letters whose length would change stay as they are."""
    if is_ascii:
        return data.lower()
    text = data.decode(errors="surrogateescape")
    lowered = text.lower().encode(errors="surrogateescape")
    if len(lowered) != len(data):
        parts = (part if i % 2 else part.lower() for i, part in enumerate(RESIZED.split(text)))
        lowered = "".join(parts).encode(errors="surrogateescape")
    return lowered.replace("\u03c2".encode(), "\u03c3".encode())  # Sigma has two lower cases.


def search(path: str, text: str, start: int, backwards: bool) -> Optional[int]:
    """The first match that begins at or after `start`, or backwards the last that begins before it."""
    wanted = os.fsencode(text)
    is_ascii = all(byte < 128 for byte in wanted)
    wanted = folded(wanted, is_ascii)
    with open(path, "rb") as file:
        size = os.fstat(file.fileno()).st_size
        start = min(max(start, 0), size)
        for edge in range(start, 0, -BLOCK_BYTES) if backwards else range(start, size, BLOCK_BYTES):
            low, high = (max(edge - BLOCK_BYTES, 0), edge) if backwards else (edge, edge + BLOCK_BYTES)
            file.seek(low)
            block = folded(file.read(high - low + len(wanted) - 1), is_ascii)
            found = block.rfind(wanted) if backwards else block.find(wanted)
            if wanted and found >= 0:
                return low + found
    return None
