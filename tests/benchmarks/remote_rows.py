"""The rows about SSH hosts: a real sshd behind a proxy that delays and counts the bytes."""

import contextlib
import json
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from loading_rows import require_all_points
from programs import ROOT, SIGNALBOX, WINDOW_BENCHMARK, Figures, fresh_environment, on_virtual_screen
from table import NOTHING, Row
from workloads import Workloads, make_finished

sys.path.append(str(ROOT / "tests/testbed"))
import servers  # noqa: E402

ROUND_TRIP_MS = 50
TRANSPORTS = {"libssh2": "libssh2", "openssh": "OpenSSH"}
MAX_LIST_SECONDS = 3
MAX_MEDIA_PERCENT = 5
MAX_REOPEN_PERCENT = 3
MAX_LATENCY_MS = 1500
SETTLING_SECONDS = 30
IDLE_MINUTES = 2


@dataclass(frozen=True)
class Client:
    """A Signalbox with an empty cache, and a link of its own to the server, which it knows as `node`."""

    environment: dict[str, str]
    link: servers.Proxy

    def signalbox(self, *arguments: str) -> bytes:
        result = subprocess.run([SIGNALBOX, *arguments], env=self.environment, capture_output=True)
        if result.returncode != 0:
            sys.exit(f"{result.stderr.decode()}signalbox {' '.join(arguments)} failed with status {result.returncode}")
        return result.stdout

    def load(self) -> tuple[int, float, int]:
        """Returns the points found, the seconds taken, and the bytes that crossed in both directions."""
        before, start = self.link.traffic().total, time.perf_counter()
        output = self.signalbox("summary", "node:logs", "--json")
        seconds = time.perf_counter() - start
        return json.loads(output)["points"], seconds, self.link.traffic().total - before

    def window_benchmark(self, *arguments: str | Path) -> Figures:
        return on_virtual_screen(WINDOW_BENCHMARK, *arguments, settings=self.environment)


@contextlib.contextmanager
def serving(logs: Path | None = None) -> Iterator[servers.Sshd]:
    try:
        with servers.sshd() as node:
            if logs:
                node.upload(logs, "logs")
                os.sync()  # Writing back the copy would disturb the first timings.
            yield node
    except servers.Unavailable as reason:
        sys.exit(str(reason))


@contextlib.contextmanager
def new_client(node: servers.Sshd, transport: str) -> Iterator[Client]:
    with fresh_environment() as environment, servers.proxy(node, ROUND_TRIP_MS) as link:
        client = Client(environment | {"SIGNALBOX_SSH_CONFIG": str(node.ssh_config)}, link)
        client.signalbox("host", "add", "node", f"testbed:{link.port}", "--transport", transport)
        yield client


def log_files(node: servers.Sshd) -> list[Path]:
    return sorted(node.home.glob("logs/*/*"))


def size_of_logs(node: servers.Sshd) -> int:
    return sum(file.stat().st_size for file in log_files(node))


def time_rsync(node: servers.Sshd) -> float:
    with servers.proxy(node, ROUND_TRIP_MS) as link, tempfile.TemporaryDirectory() as copy:
        ssh = shlex.join(["ssh", "-F", str(node.ssh_config), "-p", str(link.port)])
        start = time.perf_counter()
        subprocess.run(["rsync", "-a", "-e", ssh, "testbed:logs", copy], check=True)
        return time.perf_counter() - start


def first_load(workloads: Workloads, repeats: int) -> list[Row]:
    workload = workloads.get("wide")
    times: dict[str, list[float]] = {name: [] for name in (*TRANSPORTS, "rsync")}
    with serving(workload.path) as node:
        for _ in range(repeats):
            for transport in TRANSPORTS:
                with new_client(node, transport) as client:
                    points, seconds, _ = client.load()
                require_all_points("Signalbox", points, workload)
                times[transport].append(seconds)
            times["rsync"].append(time_rsync(node))
    median = {name: statistics.median(samples) for name, samples in times.items()}
    return [Row(
        work=f"first load of `wide` over {name}",
        ours=f"{median[transport]:.1f} s",
        peer=f"{median['rsync']:.1f} s (`rsync -a`)",
        ratio=f"{median['rsync'] / median[transport]:.1f}×",
        target="no slower",
        met=median[transport] <= median["rsync"],
    ) for transport, name in TRANSPORTS.items()]


def run_list(workloads: Workloads, repeats: int) -> list[Row]:
    workload = workloads.get("wide")
    rows = []
    with serving(workload.path) as node:
        for transport, name in TRANSPORTS.items():
            times = []
            for _ in range(repeats):
                with new_client(node, transport) as client:
                    times.append(client.window_benchmark("list", "node:logs", str(workload.runs))["listed_ms"] / 1000)
            seconds = statistics.median(times)
            rows.append(Row(
                work=f"until {workload.runs:,} runs are listed over {name}",
                ours=f"{seconds:.1f} s",
                target=f"within {MAX_LIST_SECONDS} s",
                met=seconds <= MAX_LIST_SECONDS,
            ))
    return rows


def media(workloads: Workloads, _repeats: int) -> list[Row]:
    workload = workloads.get("media")
    rows = []
    with serving(workload.path) as node:
        for transport, name in TRANSPORTS.items():
            with new_client(node, transport) as client:
                points, _, crossed = client.load()
            require_all_points("Signalbox", points, workload)
            percent = 100 * crossed / size_of_logs(node)
            rows.append(Row(
                work=f"share of `media` that crosses over {name}",
                ours=f"{percent:.2f}%",
                target=f"under {MAX_MEDIA_PERCENT}%",
                met=percent < MAX_MEDIA_PERCENT,
            ))
    return rows


def cut_last_hundredth(file: Path) -> bytes:
    with file.open("r+b") as stream:
        kept = stream.seek(file.stat().st_size * 99 // 100)
        tail = stream.read()
        stream.truncate(kept)
    return tail


def reopen(workloads: Workloads, _repeats: int) -> list[Row]:
    workload = workloads.get("wide")
    rows = []
    with serving(workload.path) as node:
        for transport, name in TRANSPORTS.items():
            with new_client(node, transport) as client:
                tails = {file: cut_last_hundredth(file) for file in log_files(node)}
                _, _, at_first = client.load()
                for file, tail in tails.items():
                    with file.open("ab") as stream:
                        stream.write(tail)
                points, _, crossed = client.load()
            require_all_points("Signalbox", points, workload)
            percent = 100 * crossed / size_of_logs(node)
            rows.append(Row(
                work=f"share of `wide` that crosses after a 1% append over {name}",
                ours=f"{percent:.2f}% ({100 * crossed / at_first:.1f}% of the first load's traffic)",
                target=f"under {MAX_REOPEN_PERCENT}%",
                met=percent < MAX_REOPEN_PERCENT,
            ))
    return rows


def latency(_: Workloads, _repeats: int) -> list[Row]:
    rows = []
    with serving() as node:
        for transport, name in TRANSPORTS.items():
            folder = node.home / transport
            folder.mkdir()
            with new_client(node, transport) as client:
                figures = client.window_benchmark("latency", "node", folder)
            rows.append(Row(
                work=f"append to pixel over {name}",
                ours=f"{figures['median_ms']:.0f} ms (worst {figures['worst_ms']:.0f})",
                target=f"under {MAX_LATENCY_MS:,} ms",
                met=figures["worst_ms"] < MAX_LATENCY_MS,
            ))
    return rows


def idle(workloads: Workloads, _repeats: int) -> list[Row]:
    workload = workloads.get("wide")
    with serving(workload.path) as node, contextlib.ExitStack() as stack:
        make_finished(node.home / "logs")
        # Bytes are counted for each link, so the two windows can wait side by side.
        clients = [stack.enter_context(new_client(node, transport)) for transport in TRANSPORTS]
        for client in clients:
            require_all_points("Signalbox", client.load()[0], workload)
        windows = []
        for client in clients:
            windows.append(stack.enter_context(
                subprocess.Popen([SIGNALBOX, "node:logs"], env=client.environment | {"QT_QPA_PLATFORM": "offscreen"})))
            stack.callback(windows[-1].kill)
        time.sleep(SETTLING_SECONDS)
        before = [client.link.traffic().total for client in clients]
        time.sleep(60 * IDLE_MINUTES)
        crossed = [client.link.traffic().total - start for client, start in zip(clients, before)]
        if not all(crossed) or any(window.poll() is not None for window in windows):
            sys.exit("A window ended or was not connected while it should have been idle")
    return [Row(
        work=f"traffic with {workload.runs:,} finished runs open over {name}",
        ours=f"{count / IDLE_MINUTES / 1000:.1f} kB a minute",
        target=NOTHING,
        met=None,
    ) for name, count in zip(TRANSPORTS.values(), crossed)]
