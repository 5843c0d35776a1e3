"""Runs the programs that are measured, apart from the user's own settings, and reads the JSON they print."""

import contextlib
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
SIGNALBOX = ROOT / "build/release/bin/signalbox"
MAKE_LOGS = SIGNALBOX.with_name("make_logs")
WINDOW_BENCHMARK = SIGNALBOX.with_name("window_benchmark")

Figures = dict[str, float]


@contextlib.contextmanager
def fresh_environment() -> Iterator[dict[str, str]]:
    """An environment with empty settings and caches, so that no measurement profits from an earlier one."""
    with tempfile.TemporaryDirectory() as scratch:
        names = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR")
        personal = ("SSH_AUTH_SOCK", "DBUS_SESSION_BUS_ADDRESS")
        inherited = {name: value for name, value in os.environ.items() if name not in personal}
        yield inherited | {name: tempfile.mkdtemp(dir=scratch) for name in names}


def figures_from(command: list[str | Path], environment: dict[str, str] | None = None) -> Figures:
    result = subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True)
    # Some versions of xvfb-run mix the program's warnings into its output.
    start = re.search(r"^\{", result.stdout, re.MULTILINE)
    if result.returncode != 0 or not start:
        sys.exit(f"{result.stdout}{' '.join(map(str, command))} gave no figures (status {result.returncode})")
    figures: Figures = json.JSONDecoder().raw_decode(result.stdout, start.start())[0]
    return figures


def on_virtual_screen(*command: str | Path, settings: dict[str, str] | None = None) -> Figures:
    with fresh_environment() as environment:
        environment |= settings or {}
        # Without this Qt would prefer the user's Wayland session.
        environment["QT_QPA_PLATFORM"] = "xcb"
        return figures_from(["xvfb-run", "-a", "-s", "-screen 0 1920x1200x24", *command], environment)


def with_tensorboard(script: str, *arguments: str | Path) -> Figures:
    python = os.environ.get("SIGNALBOX_TENSORBOARD_PYTHON")
    if not python:
        sys.exit("This row needs TensorBoard: install micromamba, or set SIGNALBOX_TENSORBOARD_PYTHON.")
    return figures_from([python, HERE / script, *arguments])
