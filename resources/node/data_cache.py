"""A host's copies of datasets.

    cache.json                the cap
    ID/VERSION/files          a copy. It appears whole, by one rename, and is never changed
    ID/VERSION/manifest.json  what it holds. Its time is that of the copy's last use
    ID/VERSION/leases/NAME    keeps it for a job that is about to be made
    ID/draft                  the same while it is being filled

Versions share their unchanged files by hard links.
"""

import contextlib
import errno
import fcntl
import os
import time
from typing import Dict, Iterator, List, Optional, Set

import job_machine
from data_manifest import Entry, files_of, pack, size_of, unpack
from job_folder import FINISHED, Json, Refusal, delete, delete_tree, encode, names_in, read_json, write_file
from job_variables import is_within

VERSION = 1
DRAFT = "draft"
SPARE_BYTES = 64 << 20
LEASE_SECONDS = 6 * 3600
DRAFT_SECONDS = 600  # A draft that was written to this lately is probably still being filled.


def free_bytes(path: str) -> int:
    while not os.path.exists(path):
        path = os.path.dirname(path)
    disk = os.statvfs(path)
    return disk.f_bavail * disk.f_frsize


def folders_of_jobs(workdir: str, ended: bool = False) -> Dict[str, List[str]]:
    """The ids of the queued and running jobs, or of those that have ended, by the folders of their datasets."""
    found: Dict[str, List[str]] = {}
    for name in names_in(workdir + "/jobs") if workdir else []:
        with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
            state = read_json("%s/jobs/%s/state.json" % (workdir, name))
            if (state["state"] in FINISHED) == ended:
                for path in {*state["paths"]["datasets"].values(), *state["paths"].get("sources", {}).values()}:
                    found.setdefault(path, []).append(name)
    return found


class Copy:
    def __init__(self, folder: str) -> None:
        self.folder, self.files, self.manifest = folder, folder + "/files", folder + "/manifest.json"
        self.id, self.name = folder.split("/")[-2:]
        self.record: Json = {}
        self.last_use = 0.0
        with contextlib.suppress(OSError, ValueError):
            self.record, self.last_use = read_json(self.manifest), os.stat(self.manifest).st_mtime
        self.loaded: Optional[List[Entry]] = None

    def entries(self) -> List[Entry]:
        """None of a copy whose record is damaged, or is a newer Signalbox's."""
        if self.loaded is None:
            self.loaded = []
            with contextlib.suppress(ValueError, KeyError, TypeError):
                self.loaded = unpack(self.record["entries"]) if self.record["version"] == VERSION else []
        return self.loaded

    def describe(self, version: str, entries: List[Entry]) -> None:
        self.record = {"version": VERSION, "contents": version, "files": len(files_of(entries)),
                       "bytes": size_of(entries), "entries": pack(entries)}
        self.loaded = entries
        write_file(self.manifest, encode(self.record))

    def use(self, lease: str = "") -> None:
        os.utime(self.manifest)
        if lease:
            os.makedirs(self.folder + "/leases", exist_ok=True)
            write_file(self.folder + "/leases/" + lease, b"")

    def is_held(self) -> bool:
        """A lease whose holder has gone lapses."""
        for name in names_in(self.folder + "/leases"):
            with contextlib.suppress(FileNotFoundError):
                if time.time() - os.stat(self.folder + "/leases/" + name).st_mtime < LEASE_SECONDS \
                        or job_machine.is_claimed("lease " + name):
                    return True
        return False


def use_of(copies: List[Copy], also: Optional[Copy] = None) -> int:
    """Files that versions share count once."""
    by_id: Dict[str, List[Copy]] = {}
    for copy in copies + ([also] if also else []):
        by_id.setdefault(copy.id, []).append(copy)
    return sum(int(some[0].record.get("bytes", 0)) if len(some) == 1
               else size_of({entry for copy in some for entry in copy.entries()}) for some in by_id.values())


class Cache:
    def __init__(self, root: str, workdir: str = "") -> None:
        """The jobs in `workdir` pin the copies that they use."""
        self.root, self.workdir, self.settings = root, workdir, root + "/cache.json"

    def cap(self) -> int:
        """0 leaves it to the disk."""
        try:
            settings = read_json(self.settings)
            if settings["version"] > VERSION:
                raise Refusal("newer_cache", path=self.settings)
            return max(int(settings["cap"]), 0)
        except FileNotFoundError:
            return 0
        except (ValueError, KeyError, TypeError, OverflowError):
            raise Refusal("damaged_cache", path=self.settings)

    def set_cap(self, cap: int) -> None:
        self.cap()
        os.makedirs(self.root, exist_ok=True)
        write_file(self.settings, encode({"version": VERSION, "cap": cap}))

    def copies(self, only: str = "") -> List[Copy]:
        """The least recently used first."""
        ids = [name for name in names_in(self.root) if only in ("", name) and os.path.isdir(self.root + "/" + name)]
        found = [Copy("%s/%s/%s" % (self.root, name, version)) for name in ids
                 for version in names_in(self.root + "/" + name)]
        return sorted(found, key=lambda copy: copy.last_use)

    @contextlib.contextmanager
    def lock(self, dataset: str, how: int = fcntl.LOCK_EX) -> Iterator[None]:
        os.makedirs(self.root, exist_ok=True)
        with open("%s/.%s.lock" % (self.root, dataset), "a+b") as file, contextlib.ExitStack() as stack:
            try:
                fcntl.flock(file, how)
            except OSError as error:
                if error.errno not in (errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP):
                    raise
                holder = job_machine.claim(file.name) if how & fcntl.LOCK_NB else job_machine.await_claim(file.name)
                if not holder:
                    raise BlockingIOError()
                stack.enter_context(holder)
            yield

    def users(self, copies: List[Copy], ended: bool = False) -> Dict[str, List[str]]:
        """The ids of jobs, by the copies' folders."""
        used = folders_of_jobs(self.workdir, ended)
        real = {copy.folder: os.path.realpath(copy.files) for copy in copies}
        return {folder: sorted(job for path, jobs in used.items() if is_within(path, files) for job in jobs)
                for folder, files in real.items()}

    def spare(self, copies: List[Copy]) -> List[Copy]:
        """Those that may go. Leases are read first, since one ends only when its job exists."""
        copies = [copy for copy in copies if not copy.is_held() and copy.record.get("version", 0) in (0, VERSION)]
        users = self.users(copies)
        return [copy for copy in copies if not users[copy.folder]]

    def evict(self, copy: Copy, locked: str = "") -> bool:
        """The caller holds the lock of the dataset `locked`."""
        gone = "%s/.gone-%s" % (self.root, os.urandom(6).hex())
        try:
            with contextlib.ExitStack() as stack:
                if copy.id != locked:
                    stack.enter_context(self.lock(copy.id, fcntl.LOCK_EX | fcntl.LOCK_NB))
                if not self.spare([copy]):
                    return False
                os.rename(copy.folder, gone)
                with contextlib.suppress(OSError):
                    os.rmdir(os.path.dirname(copy.folder))
        except (BlockingIOError, FileNotFoundError):
            return False
        for name in os.listdir(self.root):  # Also what an interrupted call has left.
            if name.startswith(".gone-"):
                with contextlib.suppress(OSError):
                    delete_tree(self.root + "/" + name)
        return True

    def victims(self, new: Optional[Copy], needed: int) -> List[Copy]:
        """What must go so that `new` fits, of which `needed` bytes are not on the disk yet."""
        kept = [copy for copy in self.copies() if not new or copy.folder != new.folder]
        cap, free, before = self.cap(), free_bytes(self.root), use_of(kept, new)
        chosen: List[Copy] = []
        spare: Optional[List[Copy]] = None
        while True:
            use = use_of(kept, new)
            room = free + before - use - SPARE_BYTES
            if not (cap and use > cap) and (needed <= room or not needed):
                return chosen
            if spare is None:
                spare = [copy for copy in self.spare(kept)
                         if copy.name != DRAFT or time.time() - copy.last_use > DRAFT_SECONDS]
            if spare:
                chosen.append(spare.pop(0))
                kept.remove(chosen[-1])
            elif not new:
                return chosen
            elif cap and use > cap:
                raise Refusal("cache_full", id=new.id, needed=use_of([new]), cap=cap, held=use - use_of([new]))
            else:
                raise Refusal("no_cache_space", id=new.id, path=self.root, needed=needed, available=max(room, 0))

    def drop_older(self, newest: Copy) -> None:
        """But not those that a job could be resumed with, which wait for their turn."""
        older = [copy for copy in self.copies(newest.id) if copy.folder != newest.folder]
        resumable: Set[str] = {folder for folder, jobs in self.users(older, ended=True).items() if jobs}
        for copy in older:
            if copy.folder not in resumable:
                self.evict(copy, locked=newest.id)

    def release(self, lease: str) -> None:
        for dataset in names_in(self.root):
            for version in names_in(self.root + "/" + dataset) if os.path.isdir(self.root + "/" + dataset) else []:
                delete("%s/%s/%s/leases/%s" % (self.root, dataset, version, lease))
