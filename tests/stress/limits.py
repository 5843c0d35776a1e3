#!/usr/bin/env python3
"""Feeds the program input past each limit, with 1 GiB of address space, and checks that it soon says so."""

import argparse
import os
import re
import resource
import shlex
import signal
import subprocess
import sys
import tempfile
import threading
from dataclasses import dataclass
from pathlib import Path

from limits_cases import CASES, Case

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tests/testbed"))
import servers  # noqa: E402

MEMORY_CAP = 1 << 30
CPU_SECONDS = 5
HANG_SECONDS = 120


@dataclass(frozen=True)
class Outcome:
    status: int
    said: str
    cpu_seconds: float
    peak_mebibytes: int

    def faults(self, case: Case) -> list[str]:
        checks = ((self.status == case.status, f"the status is {self.status}, not {case.status}"),
                  (re.search(case.says, self.said, re.MULTILINE), f"it does not say {case.says!r}"),
                  (self.cpu_seconds <= CPU_SECONDS, f"it took more than {CPU_SECONDS} s of CPU time"))
        return [fault for holds, fault in checks if not holds]


def prepare(case: Case, home: Path, node: servers.Sshd) -> dict[str, str]:
    """Returns the environment. Every host is `node`, and `key` and `known_hosts` are tried before its own files."""
    for name, make in case.files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        make(home / name)
    if "ssh_config" not in case.files:
        (home / "ssh_config").write_text(f"UserKnownHostsFile {home}/known_hosts {node.folder}/known_hosts\n"
                                         f"IdentityFile {home}/key\n{node.ssh_config.read_text()}")
    home.chmod(0o755)
    return {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "en_US.UTF-8", "SIGNALBOX_SYSFS": str(home / "sys"),
            "SIGNALBOX_SSH_CONFIG": str(home / "ssh_config"), "DBUS_SESSION_BUS_ADDRESS": f"unix:path={home}/bus"}


def run(program: Path, case: Case, node: servers.Sshd) -> Outcome:
    with tempfile.TemporaryDirectory(prefix="limits-") as home, tempfile.TemporaryFile() as said, \
            open(case.stdin, "rb") as stdin:
        words = shlex.split(case.command.replace("$HOME", home))
        process = subprocess.Popen([str(program), *words], stdin=stdin, stdout=said, stderr=said,
                                   env=prepare(case, Path(home), node), cwd=home, start_new_session=True,
                                   preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP)))
        watchdog = threading.Timer(HANG_SECONDS, os.killpg, (process.pid, signal.SIGKILL))
        watchdog.start()
        _, status, usage = os.wait4(process.pid, 0)
        watchdog.cancel()
        watchdog.join()
        process.returncode = os.waitstatus_to_exitcode(status)
        said.seek(0)
        return Outcome(process.returncode, said.read().decode(errors="replace"), usage.ru_utime + usage.ru_stime,
                       usage.ru_maxrss // 1024)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="a regular expression for the names of the cases to run")
    parser.add_argument("--program", type=Path, default=ROOT / "build/release/bin/signalbox")
    parser.add_argument("--verbose", action="store_true", help="show what the program said in every case")
    arguments = parser.parse_args()
    cases = [case for case in CASES if re.search(arguments.only, case.name)]
    failed = 0
    os.umask(0o022)
    with servers.sshd() as node:
        for case in cases:
            outcome = run(arguments.program.resolve(), case, node)
            faults = outcome.faults(case)
            failed += bool(faults)
            print(f"{case.name:40} {outcome.cpu_seconds:5.2f} s {outcome.peak_mebibytes:5} MiB  ",
                  "FAILED: " + "; ".join(faults) if faults else "ok", flush=True)
            if faults or arguments.verbose:
                print(*(f"    {line[:240]}\n" for line in outcome.said.splitlines()[:3]), sep="", end="")
    print(f"{len(cases) - failed} of {len(cases)} cases passed.")
    return 1 if failed or not cases else 0


if __name__ == "__main__":
    sys.exit(main())
