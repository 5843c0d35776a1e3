"""The testbed's servers, and what a test does where this machine lacks something that it needs."""

import contextlib
import os
import sys
import unittest
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "testbed"))
import servers  # noqa: E402


def unavailable(reason):
    """Skips, except in CI, where a skip would go unnoticed."""
    raise (AssertionError if os.environ.get("CI") else unittest.SkipTest)(str(reason))


def needs_library(name):
    if os.environ.get(f"SIGNALBOX_HAS_{name}") == "0":
        unavailable(f"Signalbox was built without {name}.")


@contextlib.contextmanager
def needed():
    """For a block that starts a server or a tool."""
    try:
        yield
    except servers.Unavailable as reason:
        unavailable(reason)
