#!/usr/bin/env python3
"""Times how long TensorBoard's Rust data server takes to serve an appended point, and prints JSON.

Run it with a Python that has TensorBoard installed. The browser's own polling and drawing are not counted,
so a user of TensorBoard waits longer than this.
"""

import json
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tensorboard.compat.proto.event_pb2 import Event
from tensorboard.summary.writer.record_writer import RecordWriter

import data_server

RELOAD_SECONDS = 5  # The default of `tensorboard --reload_interval`.
# A whole number of reload cycles, so that every phase is as likely as any other.
APPENDING_SECONDS = 4 * RELOAD_SECONDS
APPENDS = 200
POLL_SECONDS = 0.01


def append_point(writer: RecordWriter, step: int) -> None:
    event = Event(wall_time=time.time(), step=step)
    event.summary.value.add(tag="loss", simple_value=1.0)
    writer.write(event.SerializeToString())
    writer.flush()


def latencies(writer: RecordWriter, server: data_server.DataServer) -> list[float]:
    """Appends points at random moments, and returns the seconds that each took to be served."""
    start = time.perf_counter()
    due = sorted(start + random.uniform(0, APPENDING_SECONDS) for _ in range(APPENDS))
    written: list[float] = []
    waits: list[float] = []
    while len(waits) < APPENDS:
        while len(written) < APPENDS and due[len(written)] <= time.perf_counter():
            append_point(writer, step=len(written))
            written.append(time.perf_counter())
        served = sum(server.series_lengths())
        now = time.perf_counter()
        waits += [now - moment for moment in written[len(waits):served]]
        if now - start > 2 * APPENDING_SECONDS:
            sys.exit(f"the data server served only {served} of {APPENDS} points")
        time.sleep(POLL_SECONDS)
    return waits


def main() -> None:
    with tempfile.TemporaryDirectory() as logdir, Path(logdir, "events.out.tfevents.1.bench").open("wb") as file:
        with data_server.serve(Path(logdir), [f"--reload={RELOAD_SECONDS}", data_server.KEEP_ALL_POINTS]) as server:
            waits = latencies(RecordWriter(file), server)
    print(json.dumps({"median_ms": 1000 * statistics.median(waits), "worst_ms": 1000 * max(waits)}))


if __name__ == "__main__":
    main()
