"""Calls a job's handler: `python call_handler.py MODULE[:FUNCTION] [ARGUMENT...]`, in the project's folder.

It is the only script that runs inside a container, and old images have nothing but Python 2.7.
"""

import importlib
import json
import os
import runpy
import sys

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401


class Context(dict):  # type: ignore[type-arg]
    """Older handlers read `context.datasets`, and newer ones insist on a dict."""

    def __getattr__(self, name):
        # type: (str) -> Any
        try:
            return self[name]
        except KeyError:
            raise AttributeError(name)

    def __setattr__(self, name, value):
        # type: (str, Any) -> None
        self[name] = value


def main():
    # type: () -> None
    module, _, function = sys.argv.pop(1).partition(":")
    # This folder must not hide the project's modules.
    here = os.path.dirname(os.path.realpath(__file__))
    sys.path[:] = [os.getcwd()] + [path for path in sys.path if os.path.realpath(path) != here]
    if not function:
        runpy.run_module(module, run_name="__main__", alter_sys=True)
        return
    context = Context(datasets=json.loads(os.environ.get("DATASETS", "{}")),
                      dataset_paths=json.loads(os.environ.get("SIGNALBOX_DATASETS", "{}")))
    getattr(importlib.import_module(module), function)(context)


if __name__ == "__main__":
    main()
