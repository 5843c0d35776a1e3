"""Lists and reads log files for Signalbox, from memory, for as long as its connection lasts. It writes no file.

A request is a 4-byte length and zlib-packed JSON: the operation's name, then its arguments. Paths are bytes, sent as
Latin-1 text. A command's input follows its request as it is. An answer is frames, each a letter, a 4-byte length and
a payload. Numbers are big-endian.

    A  the whole answer: its size, then its bytes packed by zlib. core/remote/entries.h describes listings
    P  a piece of a file: the number of its range, its offset in 8 bytes, and its bytes
    S  the number of a range that holds what was expected
    D  the end of a file: an errno, or 0
    K  nothing; the work is taking long
"""

import errno
import fnmatch
import json
import os
import re
import stat
import struct
import sys
import threading
import time
import zlib
from typing import Any, Callable, Dict, Iterator, List, Tuple

from serve_records import PIECE, Piece, Records

IDLE_SECONDS = 300  # After a cut, sshd may take hours to notice that nobody is there.

# Held while a command runs. Nothing would keep its time limit if this process ended before it.
commanding = threading.Lock()


def plain_pieces(file: int, offset: int, end: int) -> Iterator[Piece]:
    while offset < end:
        block = os.pread(file, min(PIECE, end - offset), offset)
        if not block:
            return
        yield offset, block
        offset += len(block)


def has_digest(content: bytes, digest: str) -> bool:
    if not digest:
        return False
    import hashlib  # A first load never needs it.

    return hashlib.sha256(content).hexdigest().startswith(digest)


def entry(kind: bytes, path: bytes) -> bytes:
    return kind + b" " + path + b"\n//\n"


def file_entry(status: os.stat_result, path: bytes) -> bytes:
    seconds, fraction = divmod(status.st_mtime_ns, 10**9)
    return entry(b"f %d %d.%09d %d" % (status.st_size, seconds, fraction, status.st_ino), path)


def failure(kind: bytes, error: OSError, path: bytes) -> bytes:
    return entry(b"%s %d" % (kind, error.errno or errno.EIO), path)


def resolve(text: str) -> bytes:
    path = os.path.expanduser(text.encode("latin-1"))
    try:
        status = os.stat(path)
    except OSError as error:
        return failure(b"E", error, b"")
    if stat.S_ISREG(status.st_mode):
        folder, name = os.path.split(path)
        return file_entry(status, os.path.join(os.path.realpath(folder), name))
    return entry(b"d" if stat.S_ISDIR(status.st_mode) else b"s", os.path.realpath(path))


def examine(path: bytes, wanted: bool) -> bytes:
    """The entries for a link, or for a file with a wanted name."""
    try:
        status = os.stat(path)
    except OSError as error:
        if not os.path.islink(path) and error.errno == errno.EACCES:
            raise
        return failure(b"e", error, path) if wanted and os.path.lexists(path) else b""
    if stat.S_ISDIR(status.st_mode):
        return entry(b"l", path) + entry(b"t", os.path.realpath(path))
    return file_entry(status, path) if wanted and stat.S_ISREG(status.st_mode) else b""


def scan(roots: List[str], patterns: List[str], extra_depth: int, extra_folders: int, known: str) -> bytes:
    """The entries, or "=" if `known` is their digest."""
    wanted = re.compile("|".join(map(fnmatch.translate, patterns)).encode("latin-1") or b"(?!)", re.IGNORECASE).match
    queue = [(root.encode("latin-1"), 0) for root in roots]
    found = []
    for folder, depth in queue:
        try:
            for item in os.scandir(folder):
                if item.name == b".git":
                    continue
                if item.is_dir(follow_symlinks=False):
                    found.append(entry(b"d", item.path))
                    if depth < extra_depth and len(queue) < len(roots) + extra_folders:
                        queue.append((item.path, depth + 1))
                elif item.is_symlink() or wanted(item.name):
                    found.append(examine(item.path, bool(wanted(item.name))))
            found.append(entry(b"D", folder))
        except OSError as error:
            found.append(failure(b"E", error, folder))
    answer = b"".join(found)
    return b"=" if has_digest(answer, known) else answer


def stamps(texts: List[str]) -> bytes:
    found = []
    for path in (text.encode("latin-1") for text in texts):
        try:
            found.append(examine(path, True))
        except OSError:
            pass
    return b"".join(found)


def input_blocks(size: int) -> Iterator[bytes]:
    for at in range(0, size, PIECE):
        block = sys.stdin.buffer.read(min(PIECE, size - at))
        if len(block) < min(PIECE, size - at):
            raise EOFError  # The link was cut, and the command must not take a part for the whole.
        yield block


def feed(pipe: int, next_block: Callable[[], bytes]) -> None:
    try:
        with open(pipe, "wb") as file:
            for block in iter(next_block, b""):
                file.write(block)
    except BrokenPipeError:
        pass


def run(arguments: List[str], seconds: int, input_size: int, start_early: bool) -> bytes:
    """The status, or -1 past the time limit, then the size of the output, the output and the errors."""
    import queue
    import subprocess  # Most connections never need it, and it is slow to load.

    blocks = input_blocks(input_size) if start_early else list(input_blocks(input_size))
    waiting: "queue.Queue[bytes]" = queue.Queue()
    theirs, ours = os.pipe()
    threading.Thread(target=feed, args=(ours, waiting.get), daemon=True).start()
    try:
        child = subprocess.Popen([word.encode("latin-1") for word in arguments], stdin=theirs,
                                 stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True)
    except OSError as error:
        # A search that finds nothing is denied, if some folder on PATH is closed.
        missing = error.errno == errno.ENOENT or error.errno == errno.EACCES and "/" not in arguments[0]
        return struct.pack(">iI", 127 if missing else 126, 0)
    finally:
        os.close(theirs)
        for block in blocks:
            waiting.put(block)
        waiting.put(b"")
    with commanding:
        try:
            out, err = child.communicate(timeout=seconds)
        except subprocess.TimeoutExpired:
            os.killpg(child.pid, 9)
            return struct.pack(">iI", -1, 0)
    status = child.returncode if child.returncode >= 0 else 128 - child.returncode
    return struct.pack(">iI", status, len(out)) + out + err


class Server:
    def __init__(self) -> None:
        self.output = open(1, "wb", buffering=PIECE // 4)
        self.lock = threading.Lock()
        self.busy = False
        self.idle = 0

    def send(self, kind: bytes, head: bytes = b"", body: bytes = b"") -> None:
        with self.lock:
            self.output.write(kind + struct.pack(">I", len(head) + len(body)) + head)
            self.output.write(body)

    def keep_watch(self) -> None:
        """Tells a slow disk from a dead link, and ends the process when it has been abandoned."""
        try:
            while self.idle < IDLE_SECONDS:
                time.sleep(1)
                self.idle = 0 if self.busy else self.idle + 1
                if self.busy:
                    self.send(b"K")
                    self.output.flush()
        finally:
            with commanding:
                os._exit(0)

    def send_range(self, file: int, number: int, start: int, length: int, records: bool, digest: str) -> None:
        if digest and has_digest(os.pread(file, length, start), digest):
            return self.send(b"S", struct.pack(">I", number))
        end = min(start + length, os.fstat(file).st_size)
        for offset, block in Records(file, start, end).pieces() if records else plain_pieces(file, start, end):
            self.send(b"P", struct.pack(">IQ", number, offset), block)

    def read(self, files: List[Tuple[str, List[Tuple[int, int, bool, str]]]]) -> None:
        for path, ranges in files:
            cause = 0
            try:
                file = os.open(path.encode("latin-1"), os.O_RDONLY | os.O_NONBLOCK)
                try:
                    for number, wanted in enumerate(ranges):
                        self.send_range(file, number, *wanted)
                finally:
                    os.close(file)
            except BrokenPipeError:
                raise
            except OSError as error:
                cause = error.errno or errno.EIO
            self.send(b"D", struct.pack(">I", cause))

    def serve(self, mark: str) -> None:
        operations: Dict[str, Callable[..., bytes]] = {"resolve": resolve, "scan": scan, "stamps": stamps, "run": run}
        threading.Thread(target=self.keep_watch, daemon=True).start()
        self.output.write(b"%spython %.3f\n" % (mark.encode(), time.time()))
        try:
            while True:
                self.output.flush()
                self.busy, self.idle = False, 0
                size = struct.unpack(">I", sys.stdin.buffer.read(4))[0]
                request: List[Any] = json.loads(zlib.decompress(sys.stdin.buffer.read(size)).decode())
                self.busy = True
                if request[0] == "read":
                    self.read(request[1])
                else:
                    answer = operations[request[0]](*request[1:])
                    self.send(b"A", struct.pack(">I", len(answer)), zlib.compress(answer))
        finally:
            os._exit(0)  # Any other status would make the shell take over, as it does when Python cannot start.


if __name__ == "__main__":
    Server().serve(sys.argv[-1])
