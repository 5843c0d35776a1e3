"""Moves a folder to a bucket. Nothing in the bucket is overwritten, and nothing is deleted before it was read back."""

import contextlib
import os
import re
from typing import List

from data_cache import folders_of_jobs
from data_manifest import BATCH_FILES, Entry, files_of, pack, shown, size_of, unpack, version_of
from data_sources import Bucket, Folder, bucket_of
from job_folder import Json, Refusal, delete
from job_variables import is_within

BATCH_BYTES = 256 << 20


def unused(request: Json) -> Json:
    """Any host that reaches the folder at the same path may have a job that reads it."""
    folder = Folder(request["folder"]).path
    for path, jobs in folders_of_jobs(request["workdir"]).items():
        if is_within(path, folder) or is_within(folder, path):
            raise Refusal("dataset_in_use", jobs=jobs)
    return {}


def fuse_mounts() -> List[str]:
    with open("/proc/self/mounts", "rb") as file:
        rows = [line.split() for line in file]
    return [os.fsdecode(re.sub(br"\\([0-7]{3})", lambda code: bytes([int(code.group(1), 8)]), row[1]))
            for row in rows if row[2] == b"fuse" or row[2].startswith(b"fuse.")]


def check_apart(folder: Folder, bucket: Bucket) -> None:
    """A folder that is the bucket under another name would match it perfectly, and deleting it would lose both."""
    if any(is_within(folder.path, mount) or is_within(mount, folder.path) for mount in fuse_mounts()):
        raise Refusal("cannot_move_mount", path=folder.path)
    # A service that keeps its objects as plain files lists a new one at once.
    name = ".signalbox-probe-" + os.urandom(8).hex()
    try:
        open(folder.path + "/" + name, "x").close()
        if any(entry[0] == name for entry in bucket.objects()):
            raise Refusal("cannot_move_mount", path=folder.path)
    finally:
        delete(folder.path + "/" + name)


def checked_entries(request: Json) -> List[Entry]:
    folder = Folder(request["folder"])
    if is_within(request["workdir"], folder.path) or is_within(os.path.realpath(os.path.expanduser("~")), folder.path):
        raise Refusal("cannot_move_home", path=folder.path)
    for other, path in request["others"].items():
        if is_within(Folder(path).path, folder.path) or is_within(folder.path, Folder(path).path):
            raise Refusal("cannot_move_shared", id=other)
    unused(request)
    for parent, folders, names in os.walk(folder.prefix):
        for item in (os.path.join(parent, name) for name in folders + names):
            is_plain = not os.path.islink(item) and (os.path.isfile(item) or os.path.isdir(item))
            if not is_plain or min(item) < 32 or item.decode(errors="ignore").encode() != item:
                raise Refusal("cannot_move_file", path=os.fsdecode(item))
    entries = folder.scan()
    if request.get("version") not in (None, version_of(entries)):
        raise Refusal("source_changed", path=folder.path)
    return entries


def begin(request: Json) -> Json:
    entries = checked_entries(request)
    files = files_of(entries)
    if not files:
        raise Refusal("nothing_to_move", path=request["folder"])
    check_apart(Folder(request["folder"]), bucket_of(request, "bucket"))
    # An earlier try may have left some of them there.
    others = {entry[:2] for entry in bucket_of(request, "bucket").objects()} - {entry[:2] for entry in files}
    if others:
        raise Refusal("prefix_taken", path=shown(min(others)[0]))
    batches: List[List[Entry]] = []
    filled = 0
    for entry in files:
        if not batches or filled + entry[1] > BATCH_BYTES or len(batches[-1]) >= BATCH_FILES:
            batches.append([])
            filled = 0
        batches[-1].append(entry)
        filled += entry[1]
    return {"version": version_of(entries), "bytes": size_of(files),
            "batches": [{"pieces": pack(batch), "bytes": size_of(batch)} for batch in batches]}


def upload(request: Json) -> Json:
    bucket, folder = bucket_of(request, "bucket"), Folder(request["folder"])
    names = [entry[0] for batch in request["pieces"] for entry in unpack(batch)]
    bucket.rclone("copy", "--ignore-existing", "--no-traverse", "--transfers=16", folder.path, bucket.path, names=names)
    matched = bucket.rclone("check", "--download", "--match=-", folder.path, bucket.path, names=names, allowed=(0, 1))
    wrong = set(names) - set(matched.decode("latin-1").split("\n"))
    if wrong:
        raise Refusal("upload_differs", path=shown(min(wrong)))
    return {}


def confirm(request: Json) -> Json:
    """That the folder is as it was uploaded, and that the bucket lists all of it."""
    files = {entry[:2] for entry in files_of(checked_entries(request))}
    wrong = files ^ {entry[:2] for entry in bucket_of(request, "bucket").objects()}
    if wrong:
        raise Refusal("upload_differs", path=shown(min(wrong)[0]))
    return {}


def free(request: Json) -> Json:
    folder = Folder(request["folder"])
    for name, size, modified, _ in files_of(checked_entries(request)):
        path = folder.prefix + name.encode("latin-1")
        facts = os.lstat(path)
        if (facts.st_size, facts.st_mtime_ns) == (size, modified):
            os.unlink(path)
    for parent, _, _ in os.walk(folder.prefix, topdown=False):
        with contextlib.suppress(OSError):
            os.rmdir(parent)
    return {}
