#!/usr/bin/env python3
"""Starts a program, lets it settle, and prints as JSON the share of a core that it then uses.

Usage: idle_cpu.py COMMAND...
"""

import json
import subprocess
import sys
import time

from procfs import cpu_seconds

MEASURED_SECONDS = 20
SETTLING_WINDOW_SECONDS = 3
SETTLED_PERCENT = 10
# A program that never calms down is measured anyway, and the figure shows it.
MAX_SETTLING_WINDOWS = 20


def percent_of_core(process: "subprocess.Popen[bytes]", seconds: float) -> float:
    start, start_cpu = time.perf_counter(), cpu_seconds(process.pid)
    try:
        status = process.wait(seconds)
    except subprocess.TimeoutExpired:
        return 100 * (cpu_seconds(process.pid) - start_cpu) / (time.perf_counter() - start)
    sys.exit(f"{sys.argv[1]} exited with status {status} while it should have been idle")


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with subprocess.Popen(sys.argv[1:], stdout=sys.stderr) as process:
        try:
            percent_of_core(process, SETTLING_WINDOW_SECONDS)  # A quiet start may only be a wait for the disk.
            for _ in range(MAX_SETTLING_WINDOWS):
                if percent_of_core(process, SETTLING_WINDOW_SECONDS) < SETTLED_PERCENT:
                    break
            print(json.dumps({"percent": percent_of_core(process, MEASURED_SECONDS)}))
        finally:
            process.kill()


if __name__ == "__main__":
    main()
