"""Records one node's power into a job's folder, while the process that started it lives. Its argument is JSON.

The sensors and their tags are chosen as by `signalbox power record`; see core/power/sensor.cpp.
"""

import json
import os
import re
import sys
import time
from typing import Dict, List

import record_power
from job_folder import Json, decode
from power_sources import Sensor
from power_survey import survey

SUPPLY = r"(?:\bpsu?|supply)[ -]?(\d+)"
NO_CONSUMPTION = r"limit|cap\b|max|min\b|peak|rated|budget|out\b|output|pout"
TOTAL = r"total|consum|sys(tem)? |^system$|node|chassis|platform|meter|^(power|pwr)$"
MEAN = r"avg|average"
PART = r"cpu|gpu|mem|dimm|dram|fan|pci|disk|hdd|proc|\bio\b|\d+v\b"


def found_in(sensor: Sensor, pattern: str) -> List[str]:
    return re.findall(pattern, sensor["name"].replace("_", " "), re.IGNORECASE)


def node_sensors(sensors: List[Sensor], picked: str) -> List[Sensor]:
    """One that measures the whole node, or else its power supplies."""
    sensors = [sensor for sensor in sensors if sensor["scope"] == "node"]
    if picked:
        return [sensor for sensor in sensors if sensor["name"] == picked][:1]
    usable = [sensor for sensor in sensors if sensor["watts"] is not None and not found_in(sensor, NO_CONSUMPTION)]
    whole = [sensor for sensor in usable if sensor["watts"] > 0 and not found_in(sensor, PART + "|" + SUPPLY)]
    for total in "^DCMI$", TOTAL:
        for sensor in whole:
            if found_in(sensor, total) and not found_in(sensor, MEAN):
                return [sensor]
    supplies: Dict[int, Sensor] = {}
    for sensor in usable:
        for number in map(int, found_in(sensor, SUPPLY)[:1]):
            is_alike = all(other["source"] == sensor["source"] for other in supplies.values())
            if is_alike and (number not in supplies or found_in(sensor, r"in(put)?\b")):
                supplies[number] = sensor
    if any(sensor["watts"] > 0 for sensor in supplies.values()):
        return [supplies[number] for number in sorted(supplies)]
    return [sensor for sensor in whole if found_in(sensor, MEAN)][:1]


def tagged_sensors(plan: Json) -> List[Sensor]:
    found = survey({"sudo": plan["sudo"], "all": bool(plan["sensor"])})["sensors"]
    node = node_sensors(found, plan["sensor"])
    parts = [sensor for sensor in found if sensor["scope"] != "node" and sensor["watts"] is not None
             and (sensor["scope"] != "gpu" or sensor["index"] in plan["gpus"])]
    # The name of a node, before a slash, keeps its sensors apart from those of the job's other nodes.
    prefix = plan["node"] + "/" if plan["node"] else ""
    total = " + ".join(sensor["name"].replace("/", "_") for sensor in node)
    return [dict(sensor, tag="power/%s/%s%s" % (sensor["scope"], prefix, total if sensor in node else sensor["name"]),
                 system="system/%s%s/" % (prefix, sensor["name"])) for sensor in node + parts]


def describe(sensor: Sensor) -> Json:
    gpu = {"model": sensor["model"], "id": sensor["identity"]} if sensor["scope"] == "gpu" else {}
    return dict(gpu, scope=sensor["scope"], name=sensor["name"], source=sensor["source"])


def record(plan: Json) -> None:
    os.environ.update(PATH=os.environ.get("PATH", os.defpath) + ":" + record_power.TOOL_FOLDERS, LC_ALL="C")
    sensors = tagged_sensors(plan)
    if sensors:
        path = "%s/events.out.tfevents.%d.signalbox-power.%s" % (plan["folder"], time.time(), os.urandom(4).hex())
        note = json.dumps({"version": 1, "sensors": [describe(sensor) for sensor in sensors]})
        file = record_power.create(os.fsencode(path), note)
        record_power.keep_recording({"sensors": sensors, "interval": 1, "owner": plan["owner"]}, file, lambda: None)


if __name__ == "__main__":
    record(decode(os.fsencode(sys.argv[1])))
