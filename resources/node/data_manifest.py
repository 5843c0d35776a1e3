"""What a dataset holds, in a form that travels between hosts.

A name is its bytes read as Latin-1, so it means the same file in every locale. An empty folder's name ends in a slash.
"""

import binascii
import hashlib
import json
import os
import zlib
from typing import Any, Iterable, List, Tuple

from job_folder import Refusal

# The name, the size, the time in nanoseconds, and a tag: "x" for a program, or an object's MD5.
Entry = Tuple[str, int, int, str]
# A part of a file: its entry's four values, the offset and the length.
Piece = Tuple[str, int, int, str, int, int]
BATCH_FILES = 1000


class Stale(Refusal):
    """The copy has to be planned again, because its source or its draft has changed."""


def pack(rows: List[Any]) -> str:
    return binascii.b2a_base64(zlib.compress(json.dumps(rows, separators=(",", ":")).encode(), 1)).decode().strip()


def unpack(packed: str) -> List[Any]:
    try:
        return [tuple(row) for row in json.loads(zlib.decompress(binascii.a2b_base64(packed)).decode())]
    except zlib.error as error:
        raise ValueError(str(error))


def joined(batches: List[str]) -> List[Piece]:
    """The pieces of packed batches, with neighbours in one file as one."""
    pieces: List[Piece] = []
    for batch in map(unpack, batches):
        if pieces and pieces[-1][0] == batch[0][0] and sum(pieces[-1][4:]) == batch[0][4]:
            last = pieces.pop()
            batch[0] = last[:5] + (last[5] + batch[0][5],)
        pieces += batch
    return pieces


def version_of(entries: List[Entry]) -> str:
    return hashlib.sha256(json.dumps(entries).encode()).hexdigest()[:16]


def size_of(entries: Iterable[Entry]) -> int:
    return sum(entry[1] for entry in entries)


def files_of(entries: List[Entry]) -> List[Entry]:
    return [entry for entry in entries if not entry[0].endswith("/")]


def folders_of(entries: List[Entry]) -> List[bytes]:
    """Each after its parent. The top has no name."""
    paths = [folder.split("/") for folder in {entry[0].rpartition("/")[0] for entry in entries}]
    return sorted({b"", *("/".join(path[:n + 1]).encode("latin-1") for path in paths for n in range(len(path)))})


def shown(name: str) -> str:
    return os.fsdecode(name.encode("latin-1"))


def prefix_of(folder: str) -> bytes:
    return os.fsencode(folder.rstrip("/") + "/")


def check_names(entries: List[Entry]) -> None:
    """A bucket's keys can lead anywhere."""
    for entry in entries:
        path = "/" + entry[0] + ("" if entry[0].endswith("/") else "/")
        if "//" in path or "/./" in path or "/../" in path or "\0" in path:
            raise Refusal("bad_file_name", path=shown(entry[0]))


def in_batches(pieces: Iterable[Piece], most_bytes: int) -> List[List[Piece]]:
    """A piece is cut only if it is larger than a batch."""
    batches: List[List[Piece]] = []
    filled = 0
    for name, size, time, tag, start, length in pieces:
        for offset in range(start, start + length, most_bytes) if length > most_bytes else (start,):
            part = min(most_bytes, start + length - offset)
            if not batches or filled + part > most_bytes or len(batches[-1]) >= BATCH_FILES:
                batches.append([])
                filled = 0
            batches[-1].append((name, size, time, tag, offset, part))
            filled += part
    return batches
