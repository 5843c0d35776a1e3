"""Where a job's staged datasets lie, and what a host needs to mount one."""

import contextlib
import errno
import os
import re
import stat

from job_folder import Json, delete_tree, names_in
from job_setup import Environment, find_program, run
from power_sources import text_in


def clones_of(job_folder: str) -> str:
    """Beside the jobs, since a job's own folder is searched for logs."""
    return "%s/clones/%s" % (os.path.dirname(os.path.dirname(job_folder)), os.path.basename(job_folder))


def scratch_of(host: Environment) -> str:
    """On each node's own disk."""
    return "%s/signalbox-%d" % (os.path.realpath(host.get("SIGNALBOX_SCRATCH") or "/var/tmp"), os.getuid())


def add_staged(paths: Json, staged: Json, job_folder: str, host: Environment) -> None:
    for alias, how in staged.items():
        path = os.path.realpath(os.path.expanduser(how.get("path", "")))
        if how["way"] in ("clone", "local-cache"):
            paths.setdefault("sources", {})[alias] = path
        if how["way"] == "clone":
            path = clones_of(job_folder) + "/" + alias
        elif how["way"] in ("local-cache", "tier"):
            paths["scratch"] = "%s/jobs/%s" % (scratch_of(host), os.path.basename(job_folder))
            path = paths["scratch"] + "/" + alias
        paths["datasets"][alias] = path


def is_staged(staged: object) -> bool:
    return isinstance(staged, dict) and all(
        re.fullmatch(r"[A-Za-z_][A-Za-z0-9_-]*", alias) and isinstance(how, dict)
        and how.get("way") in ("copy", "in-place", "clone", "local-cache", "tier") for alias, how in staged.items())


def checked_top(job_scratch: str) -> str:
    """Anyone could have made a folder of that name."""
    top = os.path.dirname(os.path.dirname(job_scratch))
    facts = os.lstat(top)
    if not stat.S_ISDIR(facts.st_mode) or facts.st_uid != os.getuid() or facts.st_mode & 0o077:
        raise OSError(errno.EACCES, os.strerror(errno.EACCES), top)
    return top


def make_scratch(job_scratch: str) -> None:
    """A job that ends meanwhile removes the folders above it while they are empty."""
    while not os.path.isdir(job_scratch):
        os.makedirs(os.path.dirname(os.path.dirname(job_scratch)), 0o700, exist_ok=True)
        for folder in os.path.dirname(job_scratch), job_scratch:
            with contextlib.suppress(FileExistsError, FileNotFoundError):
                checked_top(job_scratch)
                os.mkdir(folder)
    checked_top(job_scratch)


def unmounter(host: Environment) -> str:
    return find_program("fusermount3", host) or find_program("fusermount", host) or ""


def shares_mounts() -> bool:
    """With other users, such as Docker's daemon."""
    return os.getuid() == 0 or bool(re.search(r"(?m)^\s*user_allow_other", text_in("/etc/fuse.conf")))


def tier_lacks(host: Environment, runtime: str) -> str:
    if not find_program("rclone", host):
        return "rclone"
    if not unmounter(host) or not os.access("/dev/fuse", os.R_OK | os.W_OK):
        return "fuse"
    return "allow_other" if runtime == "docker" and not shares_mounts() else ""


def clear_scratch(job_scratch: str) -> None:
    """Also after a job whose processes were killed, and whose mounts no longer answer."""
    with contextlib.suppress(OSError):
        top = checked_top(job_scratch)
        for name in names_in(job_scratch):
            if not os.path.islink(job_scratch + "/" + name):
                run([unmounter(dict(os.environ)) or "fusermount", "-uz", job_scratch + "/" + name])
                os.rmdir(job_scratch + "/" + name)
        delete_tree(job_scratch)
        os.rmdir(os.path.dirname(job_scratch))
        os.rmdir(top)
