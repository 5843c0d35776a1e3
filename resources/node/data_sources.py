"""Lists and reads a dataset where it lies: in a folder, or in a bucket through rclone."""

import errno
import hashlib
import json
import os
import stat
import subprocess
import time
from typing import List, Optional, Sequence, Tuple, Union

from data_manifest import Entry, Piece, Stale, prefix_of, shown
from job_folder import Json, Refusal
from job_setup import Environment, environment_after, find_program


class Folder:
    """Links are followed, as a job would follow them. Sockets, pipes and devices are left out."""

    def __init__(self, path: str) -> None:
        self.path = os.path.realpath(os.path.expanduser(path))
        self.prefix = prefix_of(self.path)
        self.is_whole = True

    def scan(self, seconds: float = 0) -> List[Entry]:
        """With `seconds` it may stop early, and then clears `is_whole`."""
        entries: List[Entry] = []
        deadline = time.monotonic() + seconds
        top = os.stat(self.path)
        waiting: List[Tuple[str, Tuple[Tuple[int, int], ...]]] = [("", ((top.st_dev, top.st_ino),))]
        while waiting and self.is_whole:
            folder, above = waiting.pop()
            before = len(entries) + len(waiting)
            for child in os.scandir(self.prefix + folder.encode("latin-1")):
                name = folder + child.name.decode("latin-1")
                try:
                    facts = child.stat()
                except FileNotFoundError:
                    if child.is_symlink():
                        raise Refusal("broken_link", path=os.fsdecode(child.path))
                    continue
                if stat.S_ISREG(facts.st_mode):
                    entries.append((name, facts.st_size, facts.st_mtime_ns, "x" if facts.st_mode & 0o100 else ""))
                elif stat.S_ISDIR(facts.st_mode):
                    if (facts.st_dev, facts.st_ino) in above:
                        raise OSError(errno.ELOOP, os.strerror(errno.ELOOP), os.fsdecode(child.path))
                    waiting.append((name + "/", above + ((facts.st_dev, facts.st_ino),)))
                if seconds and time.monotonic() > deadline:
                    self.is_whole = False
                    break
            if folder and before == len(entries) + len(waiting):
                entries.append((folder, 0, 0, ""))
        return sorted(entries)

    def read(self, pieces: List[Piece]) -> bytes:
        parts = []
        for name, size, modified, _, offset, length in pieces:
            try:
                file = os.open(self.prefix + name.encode("latin-1"), os.O_RDONLY | os.O_NONBLOCK)
            except FileNotFoundError:
                raise Stale("source_changed", path=shown(name))
            try:
                parts.append(os.pread(file, length, offset))
                facts = os.fstat(file)
            finally:
                os.close(file)
            if (len(parts[-1]), facts.st_size, facts.st_mtime_ns) != (length, size, modified):
                raise Stale("source_changed", path=shown(name))
        return b"".join(parts)


def nanoseconds_in(stamp: str) -> int:
    """Whole seconds, since a listing is more exact than an object's own header. rclone is told to give UTC."""
    import calendar  # Slow to load, like tempfile, and each batch starts a process.
    return calendar.timegm(time.strptime(stamp[:19], "%Y-%m-%dT%H:%M:%S")) * 10 ** 9


class Bucket:
    is_whole = True

    def __init__(self, remote: str, variables: Environment, host: Environment) -> None:
        self.path, self.environment = remote, dict(host, TZ="UTC", **variables)
        self.program = find_program("rclone", host) or ""
        if not self.program:
            raise Refusal("rclone_missing")

    def rclone(self, *words: str, names: Sequence[str] = (), allowed: Sequence[int] = (0,)) -> bytes:
        """It is limited to `names`, if there are any."""
        only = ["--files-from-raw=-"] if names else []
        ended = subprocess.run([self.program, *words, *only], env=self.environment, stdout=subprocess.PIPE,
                               input="".join(name + "\n" for name in names).encode("latin-1"), stderr=subprocess.PIPE)
        if ended.returncode not in allowed:
            raise Refusal("rclone_failed", said=os.fsdecode(ended.stderr)[-2000:])
        return ended.stdout

    def listed(self, path: str, *options: str) -> List[Entry]:
        listing = self.rclone("lsjson", "--files-only", "--no-mimetype", "--use-server-modtime", "--hash", *options,
                              path)
        return sorted((item["Path"].encode().decode("latin-1"), item["Size"], nanoseconds_in(item["ModTime"]),
                       {kind.lower(): value for kind, value in (item.get("Hashes") or {}).items()}.get("md5", ""))
                      for item in json.loads(listing.decode()))

    def scan(self, seconds: float = 0) -> List[Entry]:
        """With `seconds` it only makes sure that there is something, since a mistyped prefix looks empty."""
        self.is_whole = not seconds
        entries = self.objects() if self.is_whole else []
        if not (entries if self.is_whole else self.rclone("lsf", "--max-depth=1", self.path)):
            raise Refusal("empty_prefix", path=self.path.partition(":")[2])
        return entries

    def objects(self) -> List[Entry]:
        return self.listed(self.path, "--recursive", "--fast-list")

    def read_part(self, piece: Piece) -> bytes:
        path = self.path + "/" + shown(piece[0])
        data = self.rclone("cat", "--offset=%d" % piece[4], "--count=%d" % piece[5], path)
        if len(data) != piece[5] or [entry[1:] for entry in self.listed(path)] != [piece[1:4]]:
            raise Stale("source_changed", path=shown(piece[0]))
        return data

    def read(self, pieces: List[Piece]) -> bytes:
        import tempfile
        whole = [piece[0] for piece in pieces if piece[5] == piece[1]]
        with tempfile.TemporaryDirectory(prefix="signalbox-") as folder:
            if whole:
                self.rclone("copy", "--no-traverse", "--transfers=16", "--checkers=16", self.path, folder, names=whole)
            return b"".join(fetched(folder, piece) if piece[5] == piece[1] else self.read_part(piece)
                            for piece in pieces)


def fetched(folder: str, piece: Piece) -> bytes:
    data: Optional[bytes] = None
    path = prefix_of(folder) + piece[0].encode("latin-1")
    if os.path.isfile(path):
        with open(path, "rb") as file:
            data = file.read()
    if data is None or len(data) != piece[1] or piece[3] and hashlib.md5(data).hexdigest() != piece[3]:
        raise Stale("source_changed", path=shown(piece[0]))
    return data


Source = Union[Folder, Bucket]


def bucket_of(request: Json, key: str) -> Bucket:
    return Bucket(request[key]["remote"], request[key]["variables"], environment_after(request.get("setup") or ""))


def source_of(request: Json) -> Source:
    return Folder(request["source"]["folder"]) if "folder" in request["source"] else bucket_of(request, "source")
