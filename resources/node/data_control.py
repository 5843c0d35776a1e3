"""Copies datasets from and to this host. It is sent along with the modules in data_modules.txt.

Requests and answers are those of job_control.py, but raw bytes may follow an answer too. An answer with "stale" asks
for the copy to be planned again. Any call may be killed at any instant, and repeated.

    scan, read                      a source's manifest, and some pieces of it
    look                            what staging a dataset here would take
    begin, write, finish            a version in the cache
    hold, release                   a lease on copies, until their job exists
    cache                           its copies and use, after setting the cap or evicting
    move, upload, confirm, free     a folder to a bucket
    unused                          that no job of this host reads a folder
"""

import contextlib
import hashlib
import os
import sys
from typing import Callable, Dict, Iterator, List

import data_move
from data_cache import DRAFT, Cache, Copy, free_bytes, use_of
from data_draft import Draft, is_intact
from data_job import reflink
from data_manifest import Entry, Stale, files_of, in_batches, joined, pack, size_of, unpack, version_of
from data_places import tier_lacks
from data_sources import Folder, source_of
from job_folder import Json, Refusal, answer, checked_name, encode
from job_setup import environment_after

BATCH_BYTES = 4 << 20  # The client sends as many at once as suits the link.
CHECKED_BYTES = 1 << 20  # As in core/data/local_pieces.cpp.


def cache_of(request: Json) -> Cache:
    return Cache(request["workdir"] + "/datasets", request["workdir"])


def draft_of(request: Json) -> Draft:
    return Draft(cache_of(request), request["id"], request["version"])


def lease_of(request: Json) -> str:
    return checked_name(request["lease"]) if request.get("lease") else ""


def scan(request: Json) -> Json:
    source = source_of(request)
    entries = source.scan(request.get("seconds", 0))
    return {"manifest": pack(entries), "version": version_of(entries), "files": len(files_of(entries)),
            "bytes": size_of(entries), "whole": source.is_whole}


def read(request: Json) -> Json:
    data = source_of(request).read(joined(request["pieces"]))
    return {"checksums": [hashlib.sha1(data[at:at + CHECKED_BYTES]).hexdigest()
                          for at in range(0, len(data), CHECKED_BYTES)], "after": data}


def has_reflinks(folder: str, workdir: str) -> bool:
    first = next((os.path.join(parent, name) for parent, _, names in os.walk(folder) for name in names), "")
    while not os.path.exists(workdir):
        workdir = os.path.dirname(workdir)
    with contextlib.suppress(OSError), open(os.open(workdir, os.O_TMPFILE | os.O_WRONLY, 0o600), "wb") as file:
        return os.path.isfile(first) and reflink(os.fsencode(first), file.fileno())
    return False


def look(request: Json) -> Json:
    cache = cache_of(request)
    found: Json = {"free": free_bytes(cache.root), "cap": cache.cap()}
    if request.get("folder"):
        path = Folder(request["folder"]).path
        found.update(reaches=os.path.isdir(path), reflinks=request.get("clones") and has_reflinks(path, cache.workdir))
    else:
        found["lacks"] = tier_lacks(environment_after(request.get("setup") or ""), request.get("runtime", ""))
    if request.get("manifest"):
        draft = draft_of(request)
        copy = draft.published(check=False)
        found.update(path=copy.files if copy else draft.destination() + "/files", cached=bool(copy), missing=0)
        if not copy:
            entries = unpack(request["manifest"])
            missing = draft.missing(entries)
            found["missing"] = sum(piece[5] for piece in missing)
            try:
                entries_to_copy(request)
                found["evicts"] = sorted({victim.id for victim in draft.victims(entries, missing)} - {draft.id})
            except Refusal as refusal:
                found["problem"] = refusal.json
    return found


def entries_to_copy(request: Json) -> List[Entry]:
    """A disk that is not mounted looks like an empty folder, which must not replace a good copy."""
    entries = unpack(request["manifest"])
    if not files_of(entries):
        raise Refusal("nothing_to_move", path=request["id"])
    return entries


def begin(request: Json) -> Json:
    copy, missing = draft_of(request).begin(entries_to_copy(request), lease_of(request))
    return {"path": copy.files if copy else "",
            "batches": [{"pieces": pack(batch), "bytes": sum(piece[5] for piece in batch)}
                        for batch in in_batches(missing, BATCH_BYTES)]}


def sent(request: Json) -> Iterator[bytes]:
    """The bytes that follow the request, as they arrive."""
    for checksum in request["checksums"]:
        block = sys.stdin.buffer.read(CHECKED_BYTES)
        if hashlib.sha1(block).hexdigest() != checksum:
            raise Stale("copy_differs", id=request["id"])
        yield block


def write(request: Json) -> Json:
    """With a source, this host reads it by itself."""
    pieces = joined(request["pieces"])
    draft_of(request).write(pieces, iter([source_of(request).read(pieces)]) if "source" in request else sent(request))
    return {}


def finish(request: Json) -> Json:
    return {"path": draft_of(request).finish(lease_of(request)).files}


def hold(request: Json) -> Json:
    copy = Copy(os.path.dirname(request["path"]))
    with cache_of(request).lock(copy.id):
        is_there = bool(copy.record) and is_intact(copy)
        if is_there:
            copy.use(lease_of(request))
    return {"held": is_there}


def release(request: Json) -> Json:
    cache_of(request).release(lease_of(request))
    return {}


def cache(request: Json) -> Json:
    store = cache_of(request)
    if "cap" in request:
        store.set_cap(request["cap"])
        for copy in store.victims(None, 0):
            store.evict(copy)
    if "evict" in request:
        copies = store.copies(request["evict"]) if request["evict"] else []
        if not copies:
            raise Refusal("not_cached", id=request["evict"])
        kept = [copy for copy in copies if not store.evict(copy)]
        jobs = sorted({job for jobs in store.users(kept).values() for job in jobs})
        if kept:
            raise Refusal("dataset_in_use", jobs=jobs) if jobs else Refusal("copy_busy", id=request["evict"])
    copies = store.copies()
    users = store.users(copies)
    return {"folder": store.root, "cap": store.cap(), "used": use_of(copies), "free": free_bytes(store.root),
            "copies": [{"id": copy.id, "path": copy.files, "files": copy.record.get("files", 0),
                        "bytes": copy.record.get("bytes", 0), "last_used": copy.last_use,
                        "complete": copy.name != DRAFT, "jobs": users[copy.folder]} for copy in reversed(copies)]}


def telling(verb: Callable[[Json], Json]) -> Callable[[Json], Json]:
    """Answers with what the client has to tell from other refusals."""
    def told(request: Json) -> Json:
        try:
            return verb(request)
        except Stale as stale:
            return {"stale": stale.json}
        except Refusal as refusal:
            if refusal.json["code"] != "rclone_failed":
                raise
            return {"rclone_said": refusal.json["said"]}
    return told


VERBS: Dict[str, Callable[[Json], Json]] = {
    "scan": scan, "read": read, "look": look, "begin": begin, "write": write, "finish": finish, "hold": hold,
    "release": release, "cache": cache, "move": data_move.begin, "upload": data_move.upload,
    "confirm": data_move.confirm, "free": data_move.free, "unused": data_move.unused}

if __name__ == "__main__":
    result = answer(sys.stdin.buffer.readline(), {name: telling(verb) for name, verb in VERBS.items()})
    after = result.pop("after", b"")
    sys.stdout.buffer.write(encode(result))
    sys.stdout.buffer.write(after)
