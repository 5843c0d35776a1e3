"""The rows about the window: redrawing, following a file, stalls and idling, all on a virtual screen."""

import statistics
import sys
from pathlib import Path

from programs import (HERE, SIGNALBOX, WINDOW_BENCHMARK, Figures, figures_from, fresh_environment, on_virtual_screen,
                      with_tensorboard)
from table import Row
from workloads import Workloads, make_finished

REDRAW_SPEEDUP = 20
LATENCY_SPEEDUP = 10
MAX_STALL_MS = 100  # The usual limit for a response to feel immediate.
FEW_FRAMES_MS = 67  # Four at 60 Hz.
MAX_IDLE_PERCENT = 2


def window_benchmark(repeats: int, *arguments: str | Path) -> Figures:
    """Returns the median of each figure."""
    samples = [on_virtual_screen(WINDOW_BENCHMARK, *arguments) for _ in range(repeats)]
    return {name: statistics.median(sample[name] for sample in samples) for name in samples[0]}


def start(workloads: Workloads, repeats: int) -> list[Row]:
    folder = workloads.get("long", 0.001).path
    make_finished(folder)
    charts, pages = [], []
    for _ in range(repeats):
        with fresh_environment() as environment:
            charts.append(figures_from([sys.executable, HERE / "first_chart.py", SIGNALBOX, folder], environment))
        pages.append(with_tensorboard("tensorboard_first_page.py", folder))
    ours, peer = (statistics.median(sample["seconds"] for sample in samples) for samples in (charts, pages))
    return [Row(
        work="from starting the process to the charts of a small folder",
        ours=f"{ours:.2f} s",
        peer=f"{peer:.2f} s (its empty page; excludes the browser)",
        ratio=f"{peer / ours:.1f}×",
        target="sooner",
        met=ours < peer,
    )]


def large(workloads: Workloads, repeats: int) -> list[Row]:
    workload = workloads.get("long", 10)
    figures = window_benchmark(repeats, "large", workload.path)
    if figures["points"] != workload.points:
        sys.exit(f"The window held {figures['points']} points, but make_logs wrote {workload.points}")
    return [Row(
        work=f"the window with {workload.points:,} points",
        ours=f"loaded in {figures['loaded_ms'] / 1000:.1f} s, {figures['peak_bytes'] / workload.points:.1f} B a point; "
             f"a zoom is drawn in {figures['zoom_ms']:.0f} ms (worst {figures['zoom_worst_ms']:.0f}), "
             f"a new smoothing in {figures['smoothing_ms']:.0f} ms; longest stall {figures['stall_ms']:.0f} ms",
        target=f"zooms and stalls under {MAX_STALL_MS} ms",
        met=max(figures["zoom_worst_ms"], figures["stall_ms"]) < MAX_STALL_MS,
    )]


def redraw(_: Workloads, repeats: int) -> list[Row]:
    figures = window_benchmark(repeats, "redraw")
    ratio = figures["qlineseries_ms"] / figures["signalbox_ms"]
    return [Row(
        work="redrawing 50 series of a million points while zooming",
        ours=f"{figures['signalbox_ms']:.1f} ms (worst {figures['signalbox_worst_ms']:.1f})",
        peer=f"{figures['qlineseries_ms']:.1f} ms (QLineSeries, 2,000 points each)",
        ratio=f"{ratio:.1f}×",
        target=f"{REDRAW_SPEEDUP}× faster; aim at 16 ms",
        met=ratio >= REDRAW_SPEEDUP,
    )]


def latency(_: Workloads, _repeats: int) -> list[Row]:
    # Each side is already a median over many appends.
    ours = window_benchmark(1, "latency")
    peer = with_tensorboard("tensorboard_latency.py")
    ratio = peer["median_ms"] / ours["median_ms"]
    return [Row(
        work="append to pixel",
        ours=f"{ours['median_ms']:.0f} ms (worst {ours['worst_ms']:.0f})",
        peer=f"{peer['median_ms']:.0f} ms (until served; excludes the browser)",
        ratio=f"{ratio:.1f}×",
        target=f"{LATENCY_SPEEDUP}× sooner; aim at 100 ms",
        met=ratio >= LATENCY_SPEEDUP,
    )]


def stall(workloads: Workloads, repeats: int) -> list[Row]:
    tags, wide = workloads.get("tags"), workloads.get("wide", 2)
    rows = []
    for size, workload in ((f"{tags.series:,} series on `tags`", tags), (f"{wide.runs:,} runs", wide)):
        figures = window_benchmark(repeats, "stall", workload.path)
        rows.append(Row(
            work=f"longest GUI-thread stall with {size}",
            ours=", ".join(f"{phase} {figures[f'{phase}_ms']:.0f} ms" for phase in ("loading", "scrolling", "typing")),
            target=f"scrolling and typing under {MAX_STALL_MS} ms",
            met=max(figures["scrolling_ms"], figures["typing_ms"]) < MAX_STALL_MS,
        ))
    return rows


def regroup(workloads: Workloads, repeats: int) -> list[Row]:
    workload = workloads.get("seeds")
    figures = window_benchmark(repeats, "regroup", workload.path)
    return [Row(
        work=f"regrouping {workload.runs} runs of {workload.points // workload.series:,} points",
        ours=f"longest stall {figures['stall_ms']:.0f} ms ({figures['work_ms']:.0f} of work), "
             f"drawn within {figures['drawn_ms']:.0f} ms",
        target=f"no stall of {FEW_FRAMES_MS} ms",
        met=figures["stall_ms"] < FEW_FRAMES_MS,
    )]


def idle(workloads: Workloads, _repeats: int) -> list[Row]:
    workload = workloads.get("wide")
    make_finished(workload.path)
    percent = on_virtual_screen(sys.executable, HERE / "idle_cpu.py", SIGNALBOX, workload.path)["percent"]
    return [Row(
        work=f"idle with {workload.runs:,} finished runs open",
        ours=f"{percent:.2f}% of a core",
        target=f"under {MAX_IDLE_PERCENT}%",
        met=percent < MAX_IDLE_PERCENT,
    )]
