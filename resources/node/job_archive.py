"""Receives a project's archive in parts, and unpacks it."""

import contextlib
import io
import os
import shutil
import sys
import time
import zlib
from typing import BinaryIO, List, Set, Tuple

import job_output
from job_folder import Json, Refusal, checked_name, delete, delete_tree, names_in

STALE_SECONDS = 24 * 3600


def incoming(workdir: str) -> str:
    """For uploads, and for job folders that are being made or removed."""
    return workdir + "/incoming"


def upload_path(request: Json) -> str:
    return "%s/%s.upload" % (incoming(request["workdir"]), checked_name(request.get("token")))


def receive(request: Json, source: BinaryIO) -> int:
    """Each byte has its offset, so a part that is sent again changes nothing. Returns the size so far."""
    path, offset = upload_path(request), request.get("offset") or 0
    first = source.read(1)
    if first:
        if offset > job_output.size_of(path):
            raise Refusal("upload_incomplete", size=job_output.size_of(path))
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600), "wb") as file:
            file.seek(offset)
            file.write(first)
            shutil.copyfileobj(source, file, 1 << 16)
    return job_output.size_of(path)


def upload(request: Json) -> Json:
    return {"size": receive(request, sys.stdin.buffer)}


def discard(request: Json) -> Json:
    delete(upload_path(request))
    return {}


def complete_upload(request: Json, last_part: bytes) -> str:
    size = receive(request, io.BytesIO(last_part))
    if size != request["size"]:
        raise Refusal("upload_incomplete", size=size)
    return upload_path(request)


def sweep(workdir: str) -> None:
    for path in (incoming(workdir) + "/" + name for name in names_in(incoming(workdir))):
        with contextlib.suppress(OSError):
            if time.time() - os.lstat(path).st_mtime > STALE_SECONDS:
                delete_tree(path)


def pack(folder: str, files: List[str], archive: str) -> None:
    import tarfile
    with open(os.open(archive, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as file, \
            tarfile.open(fileobj=file, mode="w", format=tarfile.GNU_FORMAT) as tar:
        for name in files:
            path = os.path.join(folder, inner_path(name))
            tar.dereference = os.path.isfile(path)  # A link to a file may lead out of the project.
            tar.add(path, name, recursive=False)


def as_file_name(name: str) -> str:
    """A pax header is read as UTF-8 even in a locale that cannot spell it."""
    try:
        os.fsencode(name)
    except UnicodeEncodeError:
        return os.fsdecode(name.encode(errors="surrogateescape"))
    return name


def inner_path(name: str) -> str:
    if name.startswith("/") or ".." in name.split("/"):
        raise Refusal("bad_archive", said=as_file_name(name))
    return os.path.normpath(as_file_name(name))


def unpack(archive: str, folder: str, newest: float) -> None:
    """Symbolic links are made last, so nothing is written through one. No time is later than `newest`."""
    import tarfile
    links: List[Tuple[str, str]] = []
    files: Set[str] = set()
    os.makedirs(folder)
    try:
        with tarfile.open(archive) as tar:
            for member in tar:
                path = os.path.join(folder, inner_path(member.name))
                os.makedirs(path if member.isdir() else os.path.dirname(path), exist_ok=True)
                if member.isdir():
                    os.chmod(path, member.mode & 0o777 | 0o700)
                elif member.issym():
                    links.append((as_file_name(member.linkname), path))
                elif member.islnk():
                    target = os.path.join(folder, inner_path(member.linkname))
                    if target not in files:
                        raise Refusal("bad_archive", said=as_file_name(member.name))
                    shutil.copy2(target, path)
                elif member.isfile():
                    content = tar.extractfile(member)
                    assert content
                    with open(path, "wb") as file:
                        shutil.copyfileobj(content, file, 1 << 20)
                    os.chmod(path, member.mode & 0o777 | 0o400)
                    os.utime(path, (min(member.mtime, newest),) * 2)
                    files.add(path)
        for target, path in links:
            os.symlink(target, path)
            os.utime(path, (newest, newest), follow_symlinks=False)
    except (tarfile.TarError, EOFError, zlib.error, FileExistsError, NotADirectoryError, IsADirectoryError) as error:
        raise Refusal("bad_archive", said=str(error))
