#!/usr/bin/env python3
"""Runs clang-tidy in parallel on the given .cpp files, or on all tracked ones, skipping those that passed before.

A pass is remembered under a digest of the source, the project headers it reaches, its flags, the configuration
and the tool's version. The digest leaves out the checkout's path, so all checkouts share the passes.
"""

import argparse
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

TOOL = "clang-tidy-16"
ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build/release"
PASSES = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "signalbox-dev/tidy"
INCLUDE = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]', re.MULTILINE)


def parsing_flags(command: str) -> list[str]:
    """Keeps the flags that decide what the source means, each as one word.

    This drops the launcher, GCC's own options and its precompiled header, which Clang cannot read.
    """
    flags = []
    words = iter(shlex.split(command))
    for word in words:
        if word in ("-I", "-isystem", "-D", "-U"):
            flags.append(word + next(words))
        elif word.startswith(("-I", "-isystem", "-D", "-U", "-std=", "-fPIC", "-march=", "-msse", "-mavx")):
            flags.append(word)
    return flags


def read_database() -> dict[Path, list[str]]:
    path = BUILD / "compile_commands.json"
    if not path.exists():
        sys.exit(f"{path} is missing; tests/run.sh makes it.")
    return {Path(entry["file"]).resolve(): parsing_flags(entry["command"]) for entry in json.loads(path.read_text())}


def flags_for(source: Path, database: dict[Path, list[str]]) -> list[str]:
    if source in database:
        return database[source]
    # Only the fuzz preset builds the fuzz targets. They use the same modules as the core tests.
    if source.is_relative_to(ROOT / "tests/fuzz"):
        lenders = sorted(path for path in database if path.is_relative_to(ROOT / "tests/core"))
        if lenders:
            return max((database[path] for path in lenders), key=len)
    sys.exit(f"{source} is not part of the build in {BUILD}; tests/run.sh brings that up to date.")


@functools.cache
def scan(file: Path) -> tuple[str, list[str]]:
    """Returns a file's digest and the names that it includes."""
    text = file.read_bytes()
    return hashlib.sha256(text).hexdigest(), [os.fsdecode(name) for name in INCLUDE.findall(text)]


def project_files(source: Path, flags: list[str]) -> set[Path]:
    """Finds the project files that `source` may include, itself among them.

    Ignoring #if and the search order can only add files, and is far quicker than preprocessing Qt.
    """
    searched = (Path(match[1]).resolve() for flag in flags if (match := re.fullmatch(r"(?:-I|-isystem)(.+)", flag)))
    folders = [folder for folder in searched if folder.is_relative_to(ROOT) or folder.is_relative_to(BUILD.resolve())]
    found, pending = {source}, [source]
    while pending:
        file = pending.pop()
        candidates = (folder / name for name in scan(file)[1] for folder in (file.parent, *folders))
        new = {path.resolve() for path in candidates if path.is_file()} - found
        found |= new
        pending += new
    return found


def pass_marker(source: Path, flags: list[str], version: str) -> Path:
    configs = (folder / ".clang-tidy" for folder in source.parents if folder.is_relative_to(ROOT))
    files = project_files(source, flags) | {config for config in configs if config.exists()}
    lines = [version, str(source), *flags, *sorted(f"{file} {scan(file)[0]}" for file in files)]
    return PASSES / hashlib.sha256(os.fsencode("\n".join(lines).replace(str(ROOT), ""))).hexdigest()


def check(source: Path, flags: list[str], version: str) -> tuple[bool, str]:
    """Returns whether the cache answered, and the findings, which are empty for a pass."""
    marker = pass_marker(source, flags, version)
    if marker.exists():
        return True, ""
    result = subprocess.run([TOOL, "--quiet", str(source), "--", *flags], cwd=BUILD, capture_output=True)
    if result.returncode != 0:
        return False, (result.stdout + result.stderr).decode(errors="replace") or f"{TOOL} was killed on {source}\n"
    marker.touch()
    return False, ""


def tracked_sources() -> list[Path]:
    names = subprocess.check_output(["git", "ls-files", "-z", "*.cpp"], cwd=ROOT, text=True)
    return [ROOT / name for name in names.split("\0") if name]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE.cpp")
    sources = [file.resolve() for file in parser.parse_args().files or tracked_sources()]
    database = read_database()
    work = {source: flags_for(source, database) for source in sources}
    # The other lines name the host's processor, which does not change the findings.
    about = subprocess.check_output([TOOL, "--version"], text=True)
    version = "".join(line for line in about.splitlines() if "version" in line)
    PASSES.mkdir(parents=True, exist_ok=True)

    cached = failed = 0
    pool = ThreadPoolExecutor(len(os.sched_getaffinity(0)))
    try:
        for future in as_completed([pool.submit(check, source, flags, version) for source, flags in work.items()]):
            was_cached, findings = future.result()
            cached += was_cached
            failed += bool(findings)
            print(findings, end="", flush=True)
    finally:
        pool.shutdown(cancel_futures=True)  # Or Ctrl-C would wait for the whole queue.
    print(f"{TOOL}: {len(work)} files, {cached} from the cache, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
