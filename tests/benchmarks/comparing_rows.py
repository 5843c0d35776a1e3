"""The row about the Runs page."""

from table import Row
from window_rows import FEW_FRAMES_MS, window_benchmark
from workloads import Workloads

RUNS = 5000


def stall(workloads: Workloads, repeats: int) -> list[Row]:
    runs = max(int(RUNS * workloads.scale), 2)
    figures = window_benchmark(repeats, "compare", str(runs))
    return [Row(
        work=f"longest GUI-thread stall on the Runs page, {runs:,} runs of 40 hyperparameters",
        ours=", ".join(f"{phase} {figures[f'{phase}_ms']:.0f} ms ({figures[f'{phase}_work_ms']:.0f} of work)"
                       for phase in ("filtering", "sorting", "plotting")),
        target=f"filtering and sorting under {FEW_FRAMES_MS} ms",
        met=max(figures["filtering_ms"], figures["sorting_ms"]) < FEW_FRAMES_MS,
    )]
