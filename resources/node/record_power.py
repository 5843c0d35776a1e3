"""Records power into an event file, and goes on after the connection that started it has gone.

Its arguments are MARK, a verb and a plan in JSON, and it answers in JSON. It keeps no state on disk: a running
recorder is found by its arguments.

    survey  the sensors; see power_survey.py
    start   records "sensors" into "path" every "interval", for "seconds" or while the process "owner" lives
    list    the plans of this user's recorders, each with its "pid"
    stop    ends the one with that "id"
"""

import errno
import json
import os
import select
import signal
import struct
import sys
import threading
import time
from typing import Any, Callable, Dict, List

from event_checksum import checksum
from power_sources import Sample, Source, sources_for, text_in
from power_survey import survey
from power_tools import NAN

MARK = "signalbox-power"
TOOL_FOLDERS = "/usr/sbin:/sbin:/usr/local/nvidia/bin:/usr/lib/wsl/lib:/opt/rocm/bin"
Plan = Dict[str, Any]


def varint(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + varint(value >> 7)


def field(number: int, data: bytes) -> bytes:
    return bytes([number << 3 | 2]) + varint(len(data)) + data


def record(wall_time: float, fields: bytes) -> bytes:
    event = b"\x09" + struct.pack("<d", wall_time) + fields
    length = struct.pack("<Q", len(event))
    return length + checksum(length) + event + checksum(event)


def sample_record(wall_time: float, step: int, sample: Sample) -> bytes:
    values = (field(1, field(1, tag.encode()) + b"\x15" + struct.pack("<f", NAN if value > 1e30 else value))
              for tag, value in sample.items())
    return record(wall_time, b"\x10" + varint(step) + field(5, b"".join(values)))


def note_record(tag: str, text: str) -> bytes:
    """A tensor of one string, for TensorBoard's text plugin."""
    tensor = b"\x08\x07" + field(2, b"") + field(8, text.encode())
    value = field(1, tag.encode()) + field(8, tensor) + field(9, field(1, field(1, b"text")))
    return record(time.time(), field(5, field(1, value)))


def append(file: int, records: bytes) -> None:
    """All or nothing, because TensorBoard reads no further than a torn record."""
    written = os.write(file, records)
    if written < len(records):
        os.ftruncate(file, os.lseek(file, 0, os.SEEK_CUR) - written)
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


class Track:
    """Numbers one source's samples, and writes them."""

    def __init__(self, source: Source, file: int) -> None:
        self.source, self.file, self.step, self.last = source, file, 0, time.time()
        self.missing: Sample = {sensor["tag"]: NAN for sensor in source.sensors}

    def write(self, sample: Sample) -> None:
        now = time.time()
        self.missing = dict.fromkeys(sample, NAN)
        # After a pause, as when the computer slept, a chart must not join the two sides.
        paused = self.step > 0 and now - self.last > 5 * self.source.interval + 10
        gap = sample_record((self.last + now) / 2, self.step, self.missing) if paused else b""
        try:  # Each sample is one write, so a kill loses no other.
            append(self.file, gap + sample_record(now, self.step + paused, sample))
        except OSError:
            return  # A full disk makes a gap, and recording resumes when there is room.
        self.step, self.last = self.step + paused + 1, now


def start_time(pid: int) -> str:
    """It tells a process from a later one with its id. Empty once it has ended."""
    fields = text_in("/proc/%d/stat" % pid).rpartition(")")[2].split()
    return fields[19] if fields and fields[0] != "Z" else ""


def keep_recording(plan: Plan, file: int, begun: Callable[[], None]) -> None:
    stop, sampled, lock = threading.Event(), threading.Semaphore(0), threading.Lock()

    def follow(track: Track) -> None:
        for sample in track.source.samples(stop):
            with lock:
                track.write(sample)
            sampled.release()

    # Setting the event in the handler itself could deadlock.
    wake, woken = os.pipe()
    signal.signal(signal.SIGTERM, lambda *_: os.write(woken, b"!"))
    owner = plan.get("owner") and start_time(plan["owner"])
    tracks = [Track(source, file) for source in sources_for(plan["sensors"], plan["interval"])]
    threads = [threading.Thread(target=follow, args=(track,), daemon=True) for track in tracks]
    for thread in threads:
        thread.start()
    patience = time.monotonic() + 2
    for _ in threads:
        sampled.acquire(timeout=max(patience - time.monotonic(), 0))
    begun()
    end = time.monotonic() + (plan.get("seconds") or float("inf"))
    while time.monotonic() < end and os.fstat(file).st_nlink > 0:
        if plan.get("owner") and not (owner and start_time(plan["owner"]) == owner):
            break
        if select.select([wake], [], [], max(min(0.5, end - time.monotonic()), 0))[0]:
            break
    stop.set()
    patience = time.monotonic() + 2
    for thread in threads:
        thread.join(max(patience - time.monotonic(), 0))
    lock.acquire()
    # Otherwise a source that hangs would seem to have been read to the end.
    for track, thread in zip(tracks, threads):
        if thread.is_alive():
            track.write(track.missing)


def create(path: bytes, note: str) -> int:
    file = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL | os.O_APPEND, 0o666)
    append(file, record(time.time(), field(3, b"brain.Event:2")) + note_record("system/recording", note))
    return file


def start(plan: Plan) -> Plan:
    path = os.path.expanduser(plan["path"].encode())
    try:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        file = create(path, plan["note"])
    except OSError as error:
        return {"errno": errno.ENOTDIR if error.errno == errno.EEXIST else error.errno}
    waiting, begun = os.pipe()
    pid = os.fork()
    if pid == 0:
        try:
            os.setsid()
            os.chdir("/")
            nothing = os.open(os.devnull, os.O_RDWR)
            for stream in range(3):
                os.dup2(nothing, stream)
            keep_recording(plan, file, lambda: os.close(begun))
        finally:
            os.killpg(os.getpid(), signal.SIGKILL)  # With any tool that is still running.
    os.close(begun)
    os.read(waiting, 1)
    return {"pid": pid}


def running(_: Plan) -> List[Plan]:
    plans = []
    for name in filter(str.isdigit, os.listdir("/proc")):
        try:
            is_ours = os.stat("/proc/" + name).st_uid == os.getuid()
            words = text_in("/proc/%s/cmdline" % name).split("\0") if is_ours else []
            if words[-4:-2] == [MARK, "start"] and os.getsid(int(name)) == int(name):
                plans.append(dict(json.loads(words[-2]), pid=int(name)))
        except (OSError, ValueError):
            pass
    return plans


def stop(plan: Plan) -> Plan:
    for pid in [found["pid"] for found in running(plan) if found["id"] == plan["id"]]:
        began, patience = start_time(pid), time.monotonic() + 10
        try:
            os.kill(pid, signal.SIGTERM)
        except ProcessLookupError:
            pass
        while began and start_time(pid) == began and time.monotonic() < patience:
            time.sleep(0.01)
    return {}


if __name__ == "__main__":
    os.environ["PATH"] = os.environ.get("PATH", os.defpath) + ":" + TOOL_FOLDERS
    os.environ["LC_ALL"] = "C"
    verbs: Dict[str, Callable[[Plan], Any]] = {"survey": survey, "start": start, "list": running, "stop": stop}
    print(json.dumps({"answer": verbs[sys.argv[-2]](json.loads(os.fsencode(sys.argv[-1]).decode()))}))
