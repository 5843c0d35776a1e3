"""Fills a dataset's next version in the cache. Any step may be cut at any instant, and repeated.

All that lies in a draft's files belongs to its manifest. A piece is listed in done/ once it has been read back from the
disk and found right. Writers share the dataset's lock, and the other steps hold it alone.
"""

import contextlib
import fcntl
import hashlib
import os
import re
from typing import Dict, Iterator, List, Optional, Set, Tuple

from data_cache import DRAFT, Cache, Copy
from data_manifest import Entry, Piece, Stale, check_names, files_of, folders_of, pack, prefix_of, shown, unpack
from data_sources import Folder
from job_folder import Refusal, delete_tree, names_in, write_file

BLOCK_BYTES = 4096


def stamp_of(entry: Entry) -> Tuple[str, int, int]:
    """Some file systems keep only seconds."""
    return entry[0], entry[1], entry[2] // 10 ** 9


def is_intact(copy: Copy) -> bool:
    """Its owner can undo its being read-only."""
    try:
        return list(map(stamp_of, Folder(copy.files).scan())) == list(map(stamp_of, copy.entries()))
    except (OSError, Refusal):
        return False


def gaps(entries: List[Entry], done: List[Piece]) -> List[Piece]:
    whole = {piece[:4] for piece in done if piece[5] == piece[1]}
    parts: Dict[Entry, List[Tuple[int, int]]] = {}
    for piece in (piece for piece in done if piece[5] != piece[1]):
        parts.setdefault(piece[:4], []).append(piece[4:])
    missing: List[Piece] = []
    for entry in (entry for entry in files_of(entries) if entry not in whole):
        if entry not in parts:
            missing.append(entry + (0, entry[1]))
            continue
        reached = 0
        for offset, length in sorted(parts[entry]) + [(entry[1], 0)]:
            if offset > reached:
                missing.append(entry + (reached, offset - reached))
            reached = max(reached, offset + length)
    return missing


def mode_of(tag: str) -> int:
    return 0o500 if tag == "x" else 0o400


def md5_of(path: bytes) -> str:
    digest = hashlib.md5()
    with open(path, "rb") as file:
        for block in iter(lambda: file.read(1 << 20), b""):
            digest.update(block)
    return digest.hexdigest()


class Draft:
    def __init__(self, cache: Cache, dataset: str, version: str) -> None:
        if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_.@+-]{0,127}", dataset) or not version.isalnum():
            raise Refusal("bad_request", said="no id or version")
        self.cache, self.id, self.version = cache, dataset, version
        self.folder = "%s/%s/%s" % (cache.root, dataset, DRAFT)
        self.prefix = prefix_of(self.folder + "/files")

    def published(self, check: bool = True) -> Optional[Copy]:
        return next((copy for copy in reversed(self.cache.copies(self.id)) if copy.name != DRAFT
                     and copy.record.get("contents") == self.version and (not check or is_intact(copy))), None)

    def destination(self) -> str:
        """A copy that was tampered with keeps its name while a job has it."""
        path, number = "%s/%s/%s" % (self.cache.root, self.id, self.version), 1
        while os.path.lexists(path if number == 1 else "%s-%d" % (path, number)):
            number += 1
        return path if number == 1 else "%s-%d" % (path, number)

    def done(self) -> List[Piece]:
        pieces: List[Piece] = []
        for name in names_in(self.folder + "/done"):
            with contextlib.suppress(OSError, ValueError), open(self.folder + "/done/" + name) as file:
                pieces += unpack(file.read())
        return pieces

    def note(self, pieces: List[Piece]) -> None:
        write_file(self.folder + "/done/" + os.urandom(8).hex(), pack(pieces).encode())

    def donors(self, entries: List[Entry]) -> Dict[Entry, bytes]:
        """The prefixes of the versions that have these files."""
        wanted = set(files_of(entries))
        return {entry: prefix_of(copy.files) for copy in self.cache.copies(self.id) if copy.name != DRAFT
                for entry in wanted.intersection(copy.entries())}

    def missing(self, entries: List[Entry]) -> List[Piece]:
        return gaps(entries, self.done() + [entry + (0, entry[1]) for entry in self.donors(entries)])

    def victims(self, entries: List[Entry], missing: List[Piece]) -> List[Copy]:
        """It refuses if there cannot be room."""
        new = Copy(self.folder)
        new.record, new.loaded = {"bytes": sum(entry[1] for entry in entries)}, entries
        return self.cache.victims(new, sum(-(-piece[5] // BLOCK_BYTES) * BLOCK_BYTES for piece in missing))

    def clear(self, kept: Set[bytes]) -> None:
        for parent, _, names in os.walk(self.prefix, topdown=False):
            os.chmod(parent, 0o700)
            for path in (os.path.join(parent, name) for name in names):
                if path[len(self.prefix):] not in kept:
                    os.unlink(path)
            with contextlib.suppress(OSError):
                os.rmdir(parent)

    def link(self, entry: Entry, donor: bytes) -> bool:
        name = entry[0].encode("latin-1")
        with contextlib.suppress(OSError):  # Then it is sent again.
            facts = os.lstat(donor + name)
            if stamp_of((entry[0], facts.st_size, facts.st_mtime_ns, "")) == stamp_of(entry):
                os.link(donor + name, self.prefix + name)
                return True
        return False

    def begin(self, entries: List[Entry], lease: str) -> Tuple[Optional[Copy], List[Piece]]:
        """The copy if it is there, or else the pieces to write."""
        check_names(entries)
        with self.cache.lock(self.id):
            copy = self.published()
            if copy:
                copy.use(lease)
                return copy, []
            victims = self.victims(entries, self.missing(entries))
            wanted = set(entries)
            done = [piece for piece in self.done() if piece[:4] in wanted and self.holds(piece)]
            notes = names_in(self.folder + "/done")
            os.makedirs(self.folder + "/done", exist_ok=True)
            self.note(done)
            for name in notes:
                os.unlink(self.folder + "/done/" + name)
            self.clear({piece[0].encode("latin-1") for piece in done})
            Copy(self.folder).describe(self.version, entries)
            write_file(self.folder + "/contents", self.version.encode())
            for folder in folders_of(entries):
                os.makedirs(self.prefix + folder, exist_ok=True)
            begun = {piece[:4] for piece in done}
            linked = [entry + (0, entry[1]) for entry, donor in self.donors(entries).items()
                      if entry not in begun and self.link(entry, donor)]
            self.note(linked)
            for victim in victims:
                self.cache.evict(victim, locked=self.id)
            return None, gaps(entries, done + linked)

    def holds(self, piece: Piece) -> bool:
        try:
            return os.lstat(self.prefix + piece[0].encode("latin-1")).st_size >= piece[4] + piece[5]
        except OSError:
            return False

    def is_current(self) -> bool:
        """False once another copy of the same files has finished. One of other files may also have taken the draft."""
        with contextlib.suppress(FileNotFoundError), open(self.folder + "/contents") as file:
            if file.read() == self.version:
                return True
        if not self.published(check=False):
            raise Stale("draft_taken", id=self.id)
        return False

    def put(self, piece: Piece, data: bytes) -> None:
        name, size, modified, tag, offset, length = piece
        path = self.prefix + name.encode("latin-1")
        try:
            file = os.open(path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o600)
        except PermissionError:  # It has been written before.
            os.chmod(path, 0o600)
            file = os.open(path, os.O_RDWR | os.O_NOFOLLOW)
        try:
            written = os.pwrite(file, data, offset)
            if written < length:  # The second try says why.
                os.pwrite(file, data[written:], offset + written)
            if os.pread(file, length, offset) != data:
                raise Stale("copy_differs", id=self.id)
            if length == size:
                os.utime(file, ns=(modified, modified))
                os.chmod(file, mode_of(tag))
        except OSError as error:
            raise OSError(error.errno, error.strerror, os.fsdecode(path))
        finally:
            os.close(file)

    def filled(self, start: bytes, size: int, blocks: Iterator[bytes]) -> bytes:
        parts, held = [start], len(start)
        while held < size:
            parts.append(next(blocks, b""))
            if not parts[-1]:
                raise Stale("copy_differs", id=self.id)
            held += len(parts[-1])
        return b"".join(parts)

    def write(self, pieces: List[Piece], blocks: Iterator[bytes]) -> None:
        with self.cache.lock(self.id, fcntl.LOCK_SH):
            if not self.is_current():
                return
            data, at = b"", 0
            for piece in pieces:
                if at + piece[5] > len(data):
                    data, at = self.filled(data[at:], piece[5], blocks), 0
                self.put(piece, data[at:at + piece[5]])
                at += piece[5]
            self.note(pieces)
            os.utime(self.folder + "/manifest.json")

    def seal(self, entry: Entry) -> None:
        """Checks a file, and makes it read-only if it came in several pieces."""
        name, size, modified, tag = entry
        path = self.prefix + name.encode("latin-1")
        facts = os.lstat(path)
        is_sealed = not facts.st_mode & 0o200 and facts.st_mtime_ns // 10 ** 9 == modified // 10 ** 9
        if facts.st_size != size or not is_sealed and len(tag) == 32 and md5_of(path) != tag:
            os.unlink(path)
            raise Stale("source_changed", path=shown(name))
        if not is_sealed:
            os.utime(path, ns=(modified, modified))
            os.chmod(path, mode_of(tag))

    def finish(self, lease: str) -> Copy:
        with self.cache.lock(self.id):
            copy = None if self.is_current() else self.published()
            if not copy:
                draft = Copy(self.folder)
                entries = draft.entries()
                if draft.record.get("contents") != self.version or gaps(entries, self.done()):
                    raise Stale("draft_taken", id=self.id)
                for entry in files_of(entries):
                    self.seal(entry)
                for folder in folders_of(entries):
                    os.chmod(self.prefix + folder, 0o500)
                destination = self.destination()
                os.rename(self.folder, destination)
                delete_tree(destination + "/done")
                copy = Copy(destination)
            copy.use(lease)
            self.cache.drop_older(copy)
            return copy
