"""The program's commands and options, read from its own --help so that the man page and completions cannot go stale."""

import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Option:
    names: list[str]
    value: str
    description: str

    @property
    def choices(self) -> list[str]:
        return self.value.split("|") if re.fullmatch(r"[\w-]+(\|[\w-]+)+", self.value) and self.value.islower() else []

    @property
    def takes_folder(self) -> bool:
        return self.value == "DIR"

    @property
    def takes_file(self) -> bool:
        return self.value.startswith("FILE")


@dataclass
class Command:
    words: list[str]
    summary: str
    usage: str
    paragraphs: list[str] = field(default_factory=list)
    options: list[Option] = field(default_factory=list)
    children: list["Command"] = field(default_factory=list)

    @property
    def name(self) -> str:
        return " ".join(self.words)

    @property
    def takes_paths(self) -> bool:
        arguments = self.usage
        for option in self.options:
            for name in option.names if option.value else []:
                arguments = arguments.replace(f"{name} {option.value}", "")
        return bool(re.search(r"LOCATION|FILE|DIR|\.json", arguments))

    def walk(self) -> Iterator["Command"]:
        yield self
        for child in self.children:
            yield from child.walk()


def output_of(program: Path, *arguments: str) -> str:
    with tempfile.TemporaryDirectory() as home:
        environment = {"HOME": home, "LC_ALL": "C.UTF-8", "LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH", "")}
        return subprocess.run([program.resolve(), *arguments], cwd=home, env=environment, stdin=subprocess.DEVNULL,
                              stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def read_command(program: Path, words: list[str], summary: str = "") -> Command:
    usage, *blocks = output_of(program, *words[1:], "--help").strip().split("\n\n")
    command = Command(words, summary, " ".join(usage.removeprefix("Usage:").split()))
    for block in blocks:
        heading, *lines = block.splitlines()
        rows = [line.strip().partition("  ") for line in lines]
        if heading == "Options:":
            for left, _, description in rows:
                *names, last = left.split(", ")
                name, _, value = last.partition(" ")
                command.options.append(Option([*names, name], value, description.strip()))
        elif heading.startswith("Commands"):
            command.children = [read_command(program, [*words, word], text.strip()) for word, _, text in rows]
        else:
            command.paragraphs.append(block)
    names = [name for option in command.options for name in option.names]
    if not (command.usage.startswith(command.name) and names and all(re.fullmatch(r"-[\w-]+", n) for n in names)):
        raise SystemExit(f"`{command.name} --help` is not in the form that {Path(__file__).name} reads.")
    return command
