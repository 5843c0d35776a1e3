#!/usr/bin/env python3
"""Starts a program on a virtual screen of its own, and prints as JSON when its charts were complete.

Usage: first_chart.py COMMAND...

It reads the screen's pixels, so nothing depends on what the program says of itself.
"""

import json
import mmap
import os
import struct
import subprocess
import sys
import tempfile
import time

SCREEN = "1280x800x24"
# Right of the run list and below the toolbar, where only charts are.
LEFT, ROWS = 500, range(140, 700, 4)
STILL_SECONDS = 2
LONGEST_SECONDS = 30
FEWEST_COLOURED_PIXELS = 200


def chart_pixels(screen: mmap.mmap) -> bytes:
    """The screen is an XWD file: a header, a table of colours, and four bytes a pixel."""
    header = struct.unpack_from(">25I", screen)
    start, row_bytes = header[0] + 12 * header[19], header[12]
    return b"".join(screen[start + y * row_bytes + 4 * LEFT:start + (y + 1) * row_bytes] for y in ROWS)


def has_curves(pixels: bytes) -> bool:
    coloured = sum(max(pixels[i:i + 3]) - min(pixels[i:i + 3]) > 80 for i in range(0, len(pixels), 4))
    return coloured >= FEWEST_COLOURED_PIXELS


def seconds_to_last_change(command: list[str], display: str, screen: mmap.mmap) -> float:
    blank = pixels = chart_pixels(screen)
    start = changed = time.perf_counter()
    environment = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
    with subprocess.Popen(command, env=environment, stdout=sys.stderr) as program:
        try:
            while time.perf_counter() - changed < (LONGEST_SECONDS if pixels == blank else STILL_SECONDS):
                if (newest := chart_pixels(screen)) != pixels:
                    pixels, changed = newest, time.perf_counter()
                time.sleep(0.005)
        finally:
            program.kill()
    if not has_curves(pixels):
        sys.exit(f"{command[0]} showed no chart")
    return changed - start


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-fbdir", folder, "-screen", "0", SCREEN]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                display = f":{int(server.stdout.readline())}"
                with open(f"{folder}/Xvfb_screen0", "rb") as file:
                    screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                print(json.dumps({"seconds": seconds_to_last_change(sys.argv[1:], display, screen)}))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
