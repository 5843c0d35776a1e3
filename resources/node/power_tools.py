"""Reads what the tools for power and GPUs print. A missing reading is NaN."""

import json
import re
from typing import Any, Dict, Iterator, List, NamedTuple, Optional, Tuple

NAN = float("nan")
NVIDIA_FIELDS = ["index", "uuid", "name", "power.draw", "utilization.gpu", "memory.used", "temperature.gpu"]


class Gpu(NamedTuple):
    number: int
    identity: str  # Unlike the number, it stays the same if a GPU drops out.
    model: str
    watts: float
    percent: float
    mebibytes: float
    celsius: float


def number(text: Any) -> float:
    """The number that starts the text. [N/A], na, No Reading and the like have none."""
    match = re.match(r"\s*(\d+(\.\d+)?)(?![\dx.])", str(text))
    return float(match.group(1)) if match else NAN


def dcmi_watts(text: str) -> float:
    """From ipmitool or ipmi-dcmi. Only the current value counts, because the average can span days."""
    current = re.search(r"(?m)^\s*(?:Instantaneous power reading|Current Power)\s*:(.*)", text)
    if not current or re.search(r"(?mi)^\s*Power (reading state is|Measurement)\s*:\s*(deactivated|not avail)", text):
        return NAN
    return number(current.group(1))


def ipmitool_sensors(text: str) -> Iterator[Tuple[str, float]]:
    """The names and watts in the output of `sdr` or `sdr elist`."""
    for line in text.splitlines():
        cells = [cell.strip() for cell in line.split("|")]
        for cell in cells[1:]:
            if re.match(r"[\d.]+ Watts\b", cell):
                yield cells[0], number(cell)


def ipmitool_sensor_watts(text: str) -> float:
    """From `sensor get`."""
    reading = re.search(r"(?m)^\s*Sensor Reading\s*:(.*)Watts", text)
    return number(reading.group(1)) if reading else NAN


def freeipmi_sensors(text: str) -> Iterator[Tuple[str, str, float]]:
    """The record ids, names and watts in the table of ipmi-sensors."""
    for line in text.splitlines():
        cells = [cell.strip() for cell in line.split("|")]
        if len(cells) >= 5 and cells[0].isdigit() and "W" in cells[4:]:
            yield cells[0], cells[1], number(cells[cells.index("W", 4) - 1])


class NvidiaRows:
    """Reads nvidia-smi's CSV line by line, by the names in its header."""

    def __init__(self) -> None:
        self.columns = NVIDIA_FIELDS

    def read(self, line: str) -> Optional[Gpu]:
        cells = [cell.strip() for cell in line.split(",")]
        if "index" in cells:
            self.columns = [cell.split(" [")[0] for cell in cells]
            return None
        row = dict(zip(self.columns, cells))
        if not row.get("index", "").isdigit():
            return None
        figures = (number(row.get(key)) for key in NVIDIA_FIELDS[3:])
        identity = row["uuid"] if row.get("uuid", "[")[:1] != "[" else row["index"]
        return Gpu(int(row["index"]), identity, row.get("name", ""), *figures)


def nvidia_gpus(text: str) -> List[Gpu]:
    return [gpu for gpu in map(NvidiaRows().read, text.splitlines()) if gpu]


def rocm_gpus(text: str) -> List[Gpu]:
    try:  # Warnings may come before and after the JSON.
        cards: Dict[str, Dict[str, str]] = json.JSONDecoder().raw_decode(text[text.index("{"):])[0]
    except ValueError:
        return []

    def first(card: Dict[str, str], *keys: str) -> float:
        return next((value for value in (number(card.get(key)) for key in keys) if value == value), NAN)

    return [
        Gpu(int(name[4:]), name,
            str(card.get("Device Name") or card.get("Card series") or card.get("Card Series") or "AMD"),
            first(card, "Average Graphics Package Power (W)", "Current Socket Graphics Package Power (W)"),
            first(card, "GPU use (%)"), first(card, "VRAM Total Used Memory (B)") / 2**20,
            first(card, "Temperature (Sensor edge) (C)", "Temperature (Sensor junction) (C)"))
        for name, card in cards.items() if re.fullmatch(r"card\d+", name) and isinstance(card, dict)
    ]


def counter_joules(before: float, after: float, span: float) -> float:
    """What a RAPL counter of microjoules, which wraps at `span`, has counted."""
    return (after - before + (span if after < before else 0)) / 1e6
