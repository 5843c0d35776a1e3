"""Ways to make a file that is huge, endless or deceptive. Each function returns one that makes it at a given path."""

import itertools
import os
from collections.abc import Callable, Iterable
from pathlib import Path

Maker = Callable[[Path], object]
MIB = 1 << 20


def text(content: str) -> Maker:
    return lambda path: path.write_text(content)


def pieces(make: Callable[[], Iterable[str | bytes]]) -> Maker:
    """For a large file, which is then never in this process's memory."""
    def write(path: Path) -> None:
        with path.open("wb") as file:
            file.writelines(piece.encode() if isinstance(piece, str) else piece for piece in make())
    return write


def repeated(start: str, unit: str, size: int, end: str = "") -> Maker:
    """`unit` fills a little more than `size` bytes."""
    count = min(size, MIB) // len(unit) + 1
    return pieces(lambda: itertools.chain([start], itertools.repeat(unit * count, max(size // MIB, 1)), [end]))


def numbered(start: str, template: str, count: int, end: str = "") -> Maker:
    """`template` once for each number, which takes the place of its #."""
    return pieces(lambda: itertools.chain([start], (template.replace("#", str(i)) for i in range(count)), [end]))


def sparse(start: bytes = b"", size: int = 4 << 30) -> Maker:
    def write(path: Path) -> None:
        path.write_bytes(start)
        os.truncate(path, size)
    return write


def endless(path: Path) -> None:
    path.symlink_to("/dev/zero")


def fifo(path: Path) -> None:
    """Nothing ever writes to it."""
    os.mkfifo(path)


def folders(count: int) -> Maker:
    def make(path: Path) -> None:
        for index in range(count):
            (path / f"{index // 1000}/{index % 1000}").mkdir(parents=True)
    return make


def nested(start: str, end: str = "", levels: int = 400_000) -> Maker:
    return text(start + "[" * levels + "]" * levels + end + "\n")


def alias_bomb(leaf: str, levels: int) -> Maker:
    """Each level names the one before ten times."""
    lines = (f"a{level + 1}: &a{level + 1} [{', '.join([f'*a{level}'] * 10)}]\n" for level in range(levels))
    return text(f"a0: &a0 {leaf}\n" + "".join(lines))
