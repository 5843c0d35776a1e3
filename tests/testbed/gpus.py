"""A stand-in for nvidia-smi, with GPUs that processes can hold. Its output has the shape of the real one's."""

import uuid
from pathlib import Path

from sensors import Sensors

NVIDIA_SMI = r"""
declare -A units=([memory.total]=MiB [memory.used]=MiB [used_gpu_memory]=MiB [utilization.gpu]=% [power.draw]=W) row
[[ -e $0.broken ]] && echo "NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver." && exit 9
case $1 in
--query-gpu=*) table=$0.gpus ;;
--query-compute-apps=*) table=$0.processes ;;
*) echo "Invalid combination of input arguments." && exit 2 ;;
esac
IFS=, read -ra fields <<<"${1#*=}"
[[ $3 == -lms ]] && printf -v pause %d.%03d $(($4 / 1000)) $(($4 % 1000)) && exec 9<> <(:)
line=
for field in "${fields[@]}"; do line+=", $field${units[$field]:+ [${units[$field]}]}"; done
echo "${line#, }"
while true; do
    while IFS='|' read -ra cells; do
        line=
        for cell in "${cells[@]}"; do row[${cell%%=*}]=${cell#*=}; done
        for field in "${fields[@]}"; do line+=", ${row[$field]}${units[$field]:+ ${units[$field]}}"; done
        ((${#cells[@]} == 0)) || echo "${line#, }"
    done <"$table"
    [[ $pause ]] || exit 0
    read -rt "$pause" -u 9
done
"""


class Gpus:
    """Puts the program into a folder that is first on PATH, such as an Sshd's `bin`. Each GPU draws 100 W more."""

    MODEL = "NVIDIA H100 80GB HBM3"
    MEBIBYTES = 81559

    def __init__(self, folder: Path, count: int, first_watts: int = 100) -> None:
        self.program, self.first_watts = folder / "nvidia-smi", first_watts
        # A job's claim on a GPU is known to the whole machine, so no two tests may have the same.
        self.uuids = [f"GPU-{uuid.uuid4()}" for _ in range(count)]
        self.holders: dict[int, tuple[int | None, int]] = {}
        self.write()
        Sensors.replace(self.program, f"#!/bin/bash\n{NVIDIA_SMI}", 0o755)

    def write(self) -> None:
        gpus = (f"index={index}|uuid={name}|name={self.MODEL}|memory.total={self.MEBIBYTES}|temperature.gpu=41"
                f"|memory.used={self.holders.get(index, (None, 0))[1]}|utilization.gpu=0"
                f"|power.draw={self.first_watts + 100 * index}.00"
                for index, name in enumerate(self.uuids))
        processes = (f"gpu_uuid={self.uuids[index]}|pid={pid}|used_gpu_memory={used}|process_name=/usr/bin/python3"
                     for index, (pid, used) in self.holders.items() if pid)
        Sensors.replace(self.program.with_suffix(".gpus"), "\n".join(gpus))
        Sensors.replace(self.program.with_suffix(".processes"), "\n".join(processes))

    def compute(self, index: int, pid: int = 21180) -> None:
        """As a colleague's training does."""
        self.holders[index] = (pid, 2296)
        self.write()

    def hold_memory(self, index: int, mebibytes: int = 400) -> None:
        """Without a compute process: a little for a display server, or much for a process in another container."""
        self.holders[index] = (None, mebibytes)
        self.write()

    def release(self, index: int) -> None:
        del self.holders[index]
        self.write()

    def break_driver(self) -> None:
        self.program.with_suffix(".broken").touch()
