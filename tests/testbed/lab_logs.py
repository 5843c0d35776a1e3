"""The logs of the lab. README.md says what each run shows."""

import itertools
import math
import os
import random
import shutil
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import event_file

TRAIN_PY = Path(__file__).resolve().parents[2] / "resources/example/train.py"
TRAINING_YAML = """\
# The best run of the sweep.
name: circle
handler: train:handler  # module:function, from this folder
image: none
environment:
  STEPS: 3000  # about a minute
  LR: 0.3
  SEED: 1
launch:
  gpus: 1
  # sweep: {SEED: [1, 2, 3]}
"""
OUTPUTS = {
    "finished": "Epoch 9: 100%\n`Trainer.fit` stopped: `max_epochs=10` reached.\n",
    "nan": "epoch 4  loss 0.71\nepoch 5  loss nan\n",
    "out-of-memory": 'epoch 3\nTraceback (most recent call last):\n  File "train.py", line 40, in <module>\n'
                     "    loss.backward()\ntorch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB\n",
    "preempted": "epoch 7\nslurmstepd: error: *** JOB 4711 ON n1 CANCELLED AT 2026-01-14T02:15:00 "
                 "DUE TO PREEMPTION ***\n",
    "stalled": "epoch 6\nWaiting for the data loader...\n",
}
SPIKE_STEP = 618_033
HOUR = 3600

Metrics = Callable[[int], dict[str, float]]


def training(name: str, floor: float = 0.3) -> Metrics:
    """Losses that fall towards `floor`. They depend only on the arguments and the step."""
    def metrics(step: int) -> dict[str, float]:
        loss = floor + 2.3 / (1 + step / 20)
        values = {"train/loss": loss * random.Random(f"{name} {step}").uniform(0.92, 1.08), "tokens": 4096 * (step + 1)}
        return values | ({"val/loss": 1.1 * loss, "val/accuracy": 1 / (1 + loss)} if step % 10 == 0 else {})
    return metrics


def write_run(run: Path, steps: Iterable[int], start: float, metrics: Metrics, name: str = event_file.NAME) -> None:
    """A step takes a second."""
    run.mkdir(parents=True, exist_ok=True)
    records = [event_file.record(step, start + index, metrics(step)) for index, step in enumerate(steps)]
    (run / name).write_bytes(b"".join(records))
    os.utime(run / name, (start + len(records),) * 2)


def write_night(folder: Path, now: float) -> None:
    for index, (name, output) in enumerate(OUTPUTS.items()):
        healthy, end = training(name, 0.3 + index / 20), now - (600 if name == "stalled" else 5 * HOUR)
        write_run(folder / name, range(300), end - 299,
                  lambda step: healthy(step) | ({"train/loss": math.nan} if name == "nan" and step > 250 else {}))
        (folder / name / "train.log").write_text(output)
        os.utime(folder / name / "train.log", (end, end))


def write_sweep(folder: Path, start: float) -> None:
    for rate, batch in itertools.product((3e-5, 1e-4, 3e-4, 6e-4, 1e-3, 3e-3), (32, 64, 128)):
        run = folder / f"lr{rate:g}-batch{batch}"
        floor = 0.15 + abs(math.log10(rate / 3e-4)) / 4 + abs(math.log2(batch / 64)) / 20 + batch / 10_000
        write_run(run, range(200), start, training(run.name, floor))
        (run / "hparams.yaml").write_text(f"lr: {rate:.5f}\nbatch_size: {batch}\noptimizer: adamw\n")
    write_project(folder / "lr0.0003-batch64")


def write_project(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    (folder / "training.yaml").write_text(TRAINING_YAML)
    shutil.copyfile(TRAIN_PY, folder / "train.py")


def write_runs(folder: Path) -> None:
    now = time.time()
    start = now - 8 * HOUR
    write_night(folder / "night", now)
    write_sweep(folder / "sweep", start)
    write_run(folder / "resumed", range(151), start, training("first try"))
    write_run(folder / "resumed", range(100, 251), start + 600, training("second", 0.2), "events.out.tfevents.2.lab")
    for seed in (1, 2, 3):
        write_run(folder / f"seeds/seed{seed}", range(50 if seed == 3 else 100), start, lambda _: {"score": seed})
        (folder / f"seeds/seed{seed}/hparams.yaml").write_text(f"lr: 0.002\nseed: {seed}\n")
    write_run(folder / "energy", range(121), start, training("energy"))
    write_run(folder / "energy", range(121), start, lambda _: {"power/gpu/gpu0": 300, "power/node/power_meter": 500},
              "events.out.tfevents.2.power")
    for name in ("replaced", "truncated"):
        write_run(folder / "sync" / name, range(100), start, training(name))


def write_many(folder: Path) -> None:
    start = time.time() - 24 * HOUR
    for index in range(2000):
        run = folder / f"run{index:04}"
        write_run(run, range(20), start, lambda step: {"train/loss": index % 97 / 97 + 2 / (1 + step)})
        (run / "hparams.yaml").write_text(f"lr: {(1 + index % 40) / 10_000}\nseed: {index // 40}\n")


def write_long(run: Path) -> None:
    """A table, since checksums for a million records would take Python many seconds."""
    run.mkdir(parents=True)
    noise = random.Random(1).random
    losses = (50 if step == SPIKE_STEP else (0.2 + 2.3 / (1 + step / 30_000)) * (0.9 + noise() / 5)
              for step in range(1_000_000))
    with (run / "metrics.csv").open("w") as table:
        table.write("step,train/loss\n")
        table.writelines(f"{step},{loss:.4f}\n" for step, loss in enumerate(losses))


def replace_by_longer_copy(run: Path) -> None:
    """As rsync does: it writes a hidden file, and renames it."""
    log, copy = run / event_file.NAME, run / f".{event_file.NAME}.Xa3kQz"
    old = log.read_bytes()
    first, metrics = event_file.count_records(old), training(run.name)
    added = (event_file.record(step, time.time(), metrics(step)) for step in range(first, first + 50))
    copy.write_bytes(old + b"".join(added))
    copy.replace(log)


def cut_in_half(run: Path) -> None:
    log = run / event_file.NAME
    os.truncate(log, log.stat().st_size // 2)


def log_live_step(run: Path, step: int, diverged: bool) -> None:
    values = training(run.name)(step) | ({"train/loss": math.nan} if diverged else {})
    with (run / event_file.NAME).open("ab") as log:
        log.write(event_file.record(step, time.time(), values))
