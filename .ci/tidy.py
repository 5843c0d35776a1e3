#!/usr/bin/env python3
"""Runs clang-tidy in parallel on the given .cpp files, or on all tracked ones, skipping those that passed before.

A pass is remembered under a digest of the source, the project headers it reaches, its flags, the configuration
and the tool's version. The digest leaves out the checkout's path, so all checkouts share the passes.

Nearly all of a file's time goes into Qt's headers, so files are joined into units that pay for them once. A unit
only clears files: whatever it finds is looked for again in the file alone, and only that is reported.
"""

import argparse
import bisect
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from pathlib import Path

TOOL = "clang-tidy-16"
ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build/release"
PASSES = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "signalbox-dev/tidy"
INCLUDE = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]', re.MULTILINE)
MACRO = re.compile(r"^[ \t]*#[ \t]*define[ \t]+(\w+)", re.MULTILINE)
# clang-format starts what a namespace declares in the first column. The name is the last word before the brackets,
# the initializer or the base classes; one after "::" belongs to a class.
DECLARATION = re.compile(
    r"^(?!namespace|template)[\w\[][^=({\n]*?[ *&](\w+)(?: final)?(?:[({\[;]| [={:])", re.MULTILINE
)
DIAGNOSTIC = re.compile(r"^(.+?):(\d+):\d+: (?:fatal error|error|warning): .*?(\[clang-diagnostic-.*)?$", re.MULTILINE)
# Larger units save little more, share out badly among processors, and cost more to repeat after a clash.
MAX_UNIT_FILES = 32


@dataclass(eq=False)
class Source:
    """A .cpp file, and what decides its findings."""

    path: Path
    flags: list[str]
    files: set[Path]
    configs: list[Path]
    marker: Path


@dataclass
class Outcome:
    """The findings for a unit, one text per failed file, and the smaller units that remain to be checked."""

    findings: list[str] = field(default_factory=list)
    retries: list[list[Source]] = field(default_factory=list)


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
    database: dict[Path, list[str]] = {}
    for entry in json.loads(path.read_text()):
        file = Path(entry["file"])
        # The build compiles several sources at a time, through a file that includes them.
        members = [file.parent / name for name in scan(file)[1]] if file.parent.name == "Unity" else [file]
        database |= dict.fromkeys((member.resolve() for member in members), parsing_flags(entry["command"]))
    return database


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


def describe(path: Path, flags: list[str], version: str) -> Source:
    candidates = (folder / ".clang-tidy" for folder in path.parents if folder.is_relative_to(ROOT))
    configs = [config for config in candidates if config.exists()]
    files = project_files(path, flags)
    lines = [version, str(path), *flags, *sorted(f"{file} {scan(file)[0]}" for file in files.union(configs))]
    digest = hashlib.sha256(os.fsencode("\n".join(lines).replace(str(ROOT), ""))).hexdigest()
    return Source(path, flags, files, configs, PASSES / digest)


def read_text(source: Source) -> str:
    return source.path.read_text(encoding="utf-8", errors="replace")


def form_units(sources: list[Source]) -> list[list[Source]]:
    """Joins sources that differ only in include folders, and declare no name in common.

    A shared name would be an error, or worse, an overload that changes what a call means.
    """
    groups: defaultdict[tuple[str, ...], list[tuple[list[Source], set[str]]]] = defaultdict(list)
    for source in sources:
        if len(source.configs) > 1:  # A folder's own configuration applies only to a file in that folder.
            key: tuple[str, ...] = (str(source.path),)
        else:
            key = tuple(sorted(flag for flag in source.flags if not flag.startswith("-I")))
        names = set(DECLARATION.findall(read_text(source)))
        for members, taken in groups[key]:
            if len(members) < MAX_UNIT_FILES and taken.isdisjoint(names):
                members.append(source)
                taken |= names
                break
        else:
            groups[key].append(([source], names))
    return sorted((members for group in groups.values() for members, _ in group), key=len, reverse=True)


def join(unit: list[Source]) -> tuple[str, list[int]]:
    """Returns the sources as one text, and the line on which each starts.

    They are pasted and not included, because some checks look only at the main file.
    """
    joined, starts = "", []
    for source in unit:
        text = read_text(source)
        starts.append(joined.count("\n") + 1)
        # Any #undef also makes readability-duplicate-include forget the includes above it.
        joined += text + "\n" + "".join(f"#undef {name}\n" for name in ["END_OF_SOURCE", *MACRO.findall(text)])
    return joined, starts


def run_tool(path: Path, flags: list[str], *options: str) -> str:
    """Returns the findings, which are empty for a pass."""
    result = subprocess.run([TOOL, "--quiet", *options, str(path), "--", *flags], cwd=BUILD, capture_output=True)
    if result.returncode == 0:
        return ""
    return (result.stdout + result.stderr).decode(errors="replace") or f"{TOOL} was killed on {path}\n"


@functools.cache
def check_alone(source: Source) -> str:
    findings = run_tool(source.path, source.flags)
    if not findings:
        source.marker.touch()
    return findings


def check_joined(unit: list[Source]) -> tuple[list[list[Source]], bool]:
    """Returns, for each finding, the sources that may have caused it, and whether the unit compiled.

    If it did not, only the compiler's errors count.
    """
    text, starts = join(unit)
    flags = list(dict.fromkeys(flag for s in unit for flag in (*s.flags, f"-iquote{s.path.parent}")))
    with tempfile.NamedTemporaryFile(suffix=".cpp") as file:
        path = Path(file.name)
        path.write_text(text, encoding="utf-8")
        output = run_tool(path, [*flags, "-ferror-limit=0"], f"--config-file={ROOT / '.clang-tidy'}")

    def suspects(name: str, line: str) -> list[Source]:
        if Path(name) == path:
            return [unit[bisect.bisect_right(starts, int(line)) - 1]]
        header = (BUILD / name).resolve()
        return [source for source in unit if header in source.files] or unit

    diagnostics = DIAGNOSTIC.findall(output)
    if output and (not diagnostics or "Stack dump" in output):
        return [unit], False
    errors = [suspects(name, line) for name, line, from_compiler in diagnostics if from_compiler]
    return errors or [suspects(name, line) for name, line, _ in diagnostics], not errors


def check(unit: list[Source]) -> Outcome:
    if len(unit) == 1:
        return Outcome([findings] if (findings := check_alone(unit[0])) else [])

    causes, compiled = check_joined(unit)
    suspected = {source for suspects in causes for source in suspects}
    cleared = [source for source in unit if source not in suspected]
    if not compiled:
        # Either the sources clash in a way that form_units() cannot see, or one is broken and will end up alone.
        if cleared:
            return Outcome(retries=[cleared, [source for source in unit if source in suspected]])
        return Outcome(retries=[unit[:len(unit) // 2], unit[len(unit) // 2:]])

    for source in cleared:
        source.marker.touch()
    # One source is enough to show a header's finding. The others are not marked, so the next run checks them.
    confirmed = (next(filter(None, map(check_alone, suspects)), "") for suspects in causes)
    return Outcome(list(dict.fromkeys(filter(None, confirmed))))


def tracked_sources() -> list[Path]:
    names = subprocess.check_output(["git", "ls-files", "-z", "*.cpp"], cwd=ROOT, text=True)
    return [ROOT / name for name in names.split("\0") if name]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE.cpp")
    paths = dict.fromkeys(file.resolve() for file in parser.parse_args().files or tracked_sources())
    database = read_database()
    # The other lines name the host's processor, which does not change the findings.
    about = subprocess.check_output([TOOL, "--version"], text=True)
    version = "".join(line for line in about.splitlines() if "version" in line)
    PASSES.mkdir(parents=True, exist_ok=True)
    sources = [describe(path, flags_for(path, database), version) for path in paths]
    unchecked = [source for source in sources if not source.marker.exists()]

    failed = units = 0
    pool = ThreadPoolExecutor(len(os.sched_getaffinity(0)))
    try:
        running = {pool.submit(check, unit) for unit in form_units(unchecked)}
        while running:
            finished, running = wait(running, return_when=FIRST_COMPLETED)
            for outcome in (future.result() for future in finished):
                units += 1
                failed += len(outcome.findings)
                print("".join(outcome.findings), end="", flush=True)
                running |= {pool.submit(check, unit) for unit in outcome.retries}
    finally:
        pool.shutdown(cancel_futures=True)  # Or Ctrl-C would wait for the whole queue.
    cached = len(sources) - len(unchecked)
    print(f"{TOOL}: {len(sources)} files, {cached} from the cache, the rest in {units} units, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
