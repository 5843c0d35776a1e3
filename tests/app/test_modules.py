"""A module can include only the modules that it is declared to use."""

import json
import shlex
import subprocess
import unittest

from program import BUILD


def can_include(module, header):
    commands = json.loads((BUILD / "compile_commands.json").read_text())
    objects = f"/{module.replace('/', '_')}.dir/"
    entry = next(entry for entry in commands if objects in entry["command"])
    words = shlex.split(entry["command"])
    paths = [word for before, word in zip(["", *words], words) if word.startswith("-I") or "-isystem" in (before, word)]
    return subprocess.run(["c++", "-std=c++20", "-fPIC", "-E", "-x", "c++", "-", *paths], cwd=entry["directory"],
                          input=f"#include <{header}>\n", text=True, capture_output=True).returncode == 0


class ModulesTest(unittest.TestCase):
    def test_declared_modules_are_reachable(self):
        self.assertTrue(can_include("core/logs", "core/host/file_source.h"))
        self.assertTrue(can_include("ui/charts", "QChart"))

    def test_forbidden_modules_are_not(self):
        for module, header in (("core/series", "core/host/file_source.h"), ("core/workspace", "QColor"),
                               ("core/workspace", "ui/theme/theme.h"), ("ui/charts", "core/logs/run.h"),
                               ("ui/metrics", "QChart"), ("ui/metrics", "ui/shell/header.h")):
            with self.subTest(module=module, header=header):
                self.assertFalse(can_include(module, header))
