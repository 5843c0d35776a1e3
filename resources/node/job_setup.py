"""Runs programs after a profile's set-up lines, such as `module load` and `conda activate`."""

import contextlib
import os
import re
import shutil
import signal
import subprocess
from typing import Dict, List, NamedTuple, Optional, Sequence

from job_folder import Refusal

Environment = Dict[str, str]
PROGRAMS = {"docker": ["docker"], "podman": ["podman"], "apptainer": ["apptainer", "singularity"]}

# `module` is a function of login shells, but Debian's /etc/profile drops what the server has put on PATH. `conda` is a
# function from a part of ~/.bashrc that only interactive shells reach. The trap ends the shell at a line that fails,
# and unlike `set -e` it leaves alone what functions and sourced files do inside.
WITH_SETUP = r"""
IFS=: read -ra signalbox_folders <<<"$SIGNALBOX_PATH"
signalbox_lost=
for signalbox_one in "${signalbox_folders[@]}"; do
    [[ :$PATH: == *:"$signalbox_one":* ]] || signalbox_lost+=$signalbox_one:
done
PATH=$signalbox_lost$PATH
if [[ $1 == *conda\ * && $(type -t conda) != function ]]; then
    for signalbox_one in "$(type -P conda)" {~,/opt}/{miniforge3,miniconda3,anaconda3,conda}/bin/conda; do
        [[ -x $signalbox_one ]] && eval "$("$signalbox_one" shell.bash hook)" && break
    done
fi
signalbox_command=("${@:2}")
trap 'signalbox_status=$?; ((${#BASH_SOURCE[@]})) || exit $signalbox_status' ERR
eval "set --; $1" %s
exec "${signalbox_command[@]}"
"""


class Result(NamedTuple):
    status: int
    out: str
    errors: str

    def said(self) -> str:
        return "\n".join((self.errors.strip() or self.out.strip()).splitlines()[-5:])[-1000:]


def run(command: List[str], environment: Optional[Environment] = None, seconds: float = 30) -> Result:
    """The status is 127 if it cannot start and 124 if it takes too long, as in a shell."""
    try:
        child = subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                                 stderr=subprocess.PIPE, start_new_session=True)
    except OSError as error:
        return Result(127, "", "%s: %s" % (command[0], error.strerror))
    try:
        out, errors = child.communicate(timeout=seconds)
    except subprocess.TimeoutExpired:
        with contextlib.suppress(OSError):  # Not waited for, since it may hang in a driver.
            os.killpg(child.pid, signal.SIGKILL)
        return Result(124, "", "%s: no answer in %d s" % (command[0], seconds))
    return Result(child.returncode, os.fsdecode(out), os.fsdecode(errors))


def after_setup(setup: str, command: List[str], descriptors: Sequence[int] = ()) -> List[str]:
    """The command takes the shell's place, so it also gets limits and a umask that the lines have set.

    The descriptors are for the command alone. A daemon that the lines start would keep them open for ever.
    """
    if not setup.strip():
        return command
    if not shutil.which("bash"):
        return ["sh", "-ec", setup + '\nexec "$@"', "setup", *command]
    script = WITH_SETUP % " ".join("%d>&-" % descriptor for descriptor in descriptors)
    return ["env", "SIGNALBOX_PATH=" + os.environ.get("PATH", ""), "bash", "-lc", script, "setup", setup, *command]


_environments: Dict[str, Environment] = {}


def environment_after(setup: str) -> Environment:
    if not setup.strip():
        return dict(os.environ)
    if setup not in _environments:
        show = ["/bin/sh", "-c", r"printf '\0\0'; exec /bin/cat /proc/self/environ"]
        result = run(after_setup(setup, show), seconds=120)
        printed, reached, listing = result.out.partition("\0\0")
        if result.status != 0 or not reached:
            # The shell counts the lines of the script around the user's.
            said = re.sub(r"(?m)^setup: (eval: )?line \d+: ", "", result._replace(out=printed).said())
            raise Refusal("setup_failed", exit_code=result.status, said=said)
        entries = (entry.partition("=") for entry in listing.split("\0"))
        _environments[setup] = {name: value for name, _, value in entries if name}
    return _environments[setup]


def find_program(name: str, environment: Environment) -> Optional[str]:
    return shutil.which(name, path=environment.get("PATH", os.defpath))


def program_of(runtime: str, environment: Environment) -> str:
    return next((name for name in PROGRAMS.get(runtime, []) if find_program(name, environment)), "")
