"""This machine's GPUs, and which of them nobody computes on."""

import json
import os
import re
import shutil
from typing import Dict, List, NamedTuple

from job_setup import run
from power_tools import number
from record_power import TOOL_FOLDERS

# A desktop holds a small part of the memory. More means a process that cannot be seen, as in another container.
HELD_PART = 0.25


class Gpu(NamedTuple):
    number: int
    uuid: str
    model: str
    busy: bool


class Report(NamedTuple):
    gpus: List[Gpu]
    maker: str = ""
    problem: str = ""


def find_tool(name: str) -> str:
    return shutil.which(name, path=os.environ.get("PATH", os.defpath) + ":" + TOOL_FOLDERS) or ""


def rows_of(csv: str, column: str) -> List[Dict[str, str]]:
    """Those below the header that has the column. Warnings may come before it."""
    header: List[str] = []
    rows = []
    for cells in (line.strip().split(", ") for line in csv.splitlines()):
        if column not in header:
            header = [cell.split(" [")[0] for cell in cells]
        elif len(cells) >= len(header):
            rows.append(dict(zip(header, cells)))
    return rows


def ask_nvidia(tool: str, with_use: bool) -> Report:
    cards = run([tool, "--query-gpu=index,uuid,name,memory.total,memory.used", "--format=csv"])
    rows = [row for row in rows_of(cards.out, "uuid") if row.get("index", "").isdigit()]
    used = set()
    if rows and with_use:  # A display server is no compute process.
        processes = run([tool, "--query-compute-apps=gpu_uuid,pid", "--format=csv"])
        used = {row["gpu_uuid"] for row in rows_of(processes.out, "gpu_uuid")}
        if processes.status != 0:
            used = {row["uuid"] for row in rows}
    gpus = [Gpu(int(row["index"]), row["index"] if row["uuid"].startswith("[") else row["uuid"], row.get("name", ""),
                row["uuid"] in used or number(row.get("memory.used")) > HELD_PART * number(row.get("memory.total")))
            for row in rows]
    return Report(gpus, "nvidia", "" if gpus else cards.said())


def ask_amd(tool: str, with_use: bool) -> Report:
    cards = run([tool, "--showproductname", "--showuniqueid", "--showmeminfo", "vram", "--json"])
    try:
        document = json.JSONDecoder().raw_decode(cards.out[cards.out.index("{"):])[0]
    except ValueError:
        return Report([], "amd", cards.said())
    processes = run([tool, "--showpidgpus"]).out if with_use else ""
    used = " ".join(re.findall(r"DRM device\(s\):\n([\d \n]*)", processes)).split()
    gpus = []
    for name in filter(re.compile(r"card\d+$").match, document):
        card = {key.lower(): value for key, value in document[name].items()}
        unique = card.get("unique id", "")
        held = number(card.get("vram total used memory (b)")) > HELD_PART * number(card.get("vram total memory (b)"))
        gpus.append(Gpu(int(name[4:]), "GPU-" + unique[2:].zfill(16) if unique.startswith("0x") else name[4:],
                        card.get("card series", "AMD").split("[")[-1].rstrip("]"), held or name[4:] in used))
    return Report(sorted(gpus), "amd")


def report(with_use: bool = True) -> Report:
    """Beside NVIDIA's GPUs, an AMD one is nearly always the processor's own."""
    first = Report([])
    for name, ask in ("nvidia-smi", ask_nvidia), ("rocm-smi", ask_amd):
        tool = find_tool(name)
        found = ask(tool, with_use) if tool else first
        if found.gpus:
            return found
        first = first if first.problem else found
    return first
