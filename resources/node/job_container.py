"""Where a job's commands run: on the host itself, or in a container.

Each command is a script on the standard input of `sh`. So variables, and secrets among them, are in no argument list
and in no record of a container, and they do not change how the runtime itself behaves.
"""

import contextlib
import os
import re
import select
import subprocess
from shlex import quote
from typing import Callable, Dict, List, Optional

import job_machine
from job_setup import Environment, program_of, run
from job_toolkits import Launch
from job_variables import is_within

PASSED_IN = re.compile(r"(SLURM|NCCL|GLOO|UCX)_\w+|(?i:(https?|no)_proxy)", re.ASCII)
# The container lasts until the pipe to it closes, so it ends even if this process is killed.
KEEPER = "trap '' TERM; echo; cat >/dev/null"


def mounts_of(launch: Launch) -> Dict[str, bool]:
    """Each folder keeps its path inside. The value tells whether it is read-only."""
    paths = launch.paths
    writable = {launch.folder, paths["shared"], *paths["inputs"].values(), *paths["outputs"].values()} - {""}
    if paths["config_file"] and os.path.exists(paths["config_file"]):
        writable.add(os.path.dirname(paths["config_file"]))
    mounts = {path: False for path in writable if not any(is_within(path, other) for other in writable - {path})}
    mounts.update({path: launch.spec["staged"].get(alias, {}).get("way") != "clone"
                   for alias, path in paths["datasets"].items()})
    return mounts


class Host:
    """Runs commands on the node itself."""

    def __init__(self, launch: Launch, notes: str, rank: int, gpus: List[str], maker: str) -> None:
        self.launch, self.notes, self.rank, self.gpus, self.maker = launch, notes, rank, gpus, maker
        self.project = launch.folder + "/project"
        self.keeper: Optional["subprocess.Popen[bytes]"] = None

    def variables(self) -> Environment:
        if self.maker == "amd":  # HIP counts among those that the layer below it shows.
            return {"ROCR_VISIBLE_DEVICES": ",".join(self.gpus), "CUDA_VISIBLE_DEVICES": self.renumbered()}
        return {"CUDA_VISIBLE_DEVICES": ",".join(self.gpus)}

    def renumbered(self) -> str:
        return ",".join(map(str, range(len(self.gpus))))

    def open(self, pause: Callable[[], None]) -> int:
        """Returns an exit code. `pause` is called while it waits."""
        return 0

    def shell(self, prepares: bool) -> List[str]:
        return ["/bin/sh"]

    def enclosed(self, script: str) -> str:
        return script

    def prepared(self) -> None:
        pass

    def close(self) -> None:
        pass

    def start(self, line: str, variables: Environment, prepares: bool = False) -> "subprocess.Popen[bytes]":
        """The caller closes the child's input when the job's processes have ended."""
        script = ["export %s=%s" % (name, quote(value)) for name, value in variables.items()]
        script += ["cd %s || exit" % quote(self.project), 'PATH="$PATH":' + quote(self.launch.folder + "/scripts/bin"),
                   'exec "$(command -v bash || echo /bin/sh)" -c %s job </dev/null' % quote(line)]
        # In a session of its own, a job's `kill 0` reaches nothing of ours.
        child = subprocess.Popen(self.shell(prepares), stdin=subprocess.PIPE, stderr=subprocess.STDOUT,
                                 start_new_session=True)
        assert child.stdin
        with contextlib.suppress(BrokenPipeError):
            child.stdin.write(os.fsencode(self.enclosed("\n".join(script)) + "\n"))
            child.stdin.flush()
        return child


class Container(Host):
    def program(self) -> str:
        return program_of(self.launch.spec["runtime"], dict(os.environ)) or str(self.launch.spec["runtime"])

    def enclosed(self, script: str) -> str:
        """A runtime stops carrying output when its command ends, while that command's children may still be saving."""
        return '(%s); status=$?; [ ! -e %s ] || read -r line; exit "$status"' % (script, quote(self.notes + "/stop"))

    def home(self) -> str:
        """Where `pip install` and caches can write although the image is not the user's. Nodes prepare side by side."""
        path = "%s/home/%d" % (self.launch.folder, self.rank)
        os.makedirs(path, exist_ok=True)
        return path

    def volumes(self, option: str) -> List[str]:
        return ["%s=%s:%s%s" % (option, path, path, ":ro" if read_only else "")
                for path, read_only in sorted(mounts_of(self.launch).items())]

    def variables(self) -> Environment:
        passed = {name: value for name, value in os.environ.items() if PASSED_IN.fullmatch(name)}
        return dict(passed, **super().variables())


class Apptainer(Container):
    """Its images are read-only, so what `prepare` installs goes to the home that all of the node's commands share."""

    def shell(self, prepares: bool) -> List[str]:
        image = self.launch.paths["image"] or self.launch.spec["image"]
        gpus = ["--rocm" if self.maker == "amd" else "--nv"] if self.gpus else []
        return [self.program(), "exec", "--cleanenv", "--home=" + self.home(), "--pwd=" + self.project, *gpus,
                *self.volumes("--bind"), image if image.startswith("/") or "://" in image else "docker://" + image,
                "sh"]

    def open(self, pause: Callable[[], None]) -> int:
        """Fetches the image, and tells a container that cannot start from a job that fails."""
        self.keeper = self.start("true", {})
        while self.keeper.poll() is None:
            pause()
        return self.keeper.returncode


class Podman(Container):
    """Its root is the user who runs it."""

    def __init__(self, launch: Launch, notes: str, rank: int, gpus: List[str], maker: str) -> None:
        super().__init__(launch, notes, rank, gpus, maker)
        self.name = "signalbox-%s-%s" % (launch.spec["id"], os.urandom(4).hex())
        self.user = "0:0"

    def variables(self) -> Environment:
        variables = super().variables()
        if self.maker != "amd" and all(gpu.isdigit() for gpu in self.gpus):  # It sees only these, counted from 0.
            variables["CUDA_VISIBLE_DEVICES"] = self.renumbered()
        return variables

    def nvidia_options(self) -> List[str]:
        return ["--device=nvidia.com/gpu=" + gpu for gpu in self.gpus]

    def options(self) -> List[str]:
        # Data loaders pass their batches through shared memory, of which the default is 64 MB.
        options = ["--shm-size=%d" % (self.launch.spec["memory"] or job_machine.memory_bytes() // 2),
                   "--security-opt=label=disable", *self.volumes("--volume")]
        if self.launch.nodes > 1:
            options.append("--network=host")
        if not self.gpus:  # Images ask for all GPUs with this, and get them where NVIDIA's runtime is the default.
            return options + ["--env=NVIDIA_VISIBLE_DEVICES=void"]
        return options + (["--device=/dev/kfd", "--device=/dev/dri"] if self.maker == "amd" else self.nvidia_options())

    def open(self, pause: Callable[[], None]) -> int:
        self.keeper = subprocess.Popen(
            [self.program(), "run", "--rm", "--interactive", "--name=" + self.name, "--user=0:0", *self.options(),
             "--entrypoint=sh", self.launch.spec["image"], "-c", KEEPER],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True)
        assert self.keeper.stdout
        while not select.select([self.keeper.stdout], [], [], 0.1)[0]:
            pause()
        return 0 if self.keeper.stdout.read(1) else self.keeper.wait() or 1

    def shell(self, prepares: bool) -> List[str]:
        user = "0:0" if prepares else self.user
        return [self.program(), "exec", "--interactive", "--user=" + user, self.name, "sh"]

    def close(self) -> None:
        if self.keeper and self.keeper.stdin:
            self.keeper.stdin.close()
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.keeper.wait(5)
            if self.keeper.returncode != 0:
                run([self.program(), "rm", "--force", self.name])


class Docker(Podman):
    """Its root is the machine's. `prepare` has it, for apt and pip, and the job itself runs as the user."""

    def nvidia_options(self) -> List[str]:
        return ["--gpus", '"device=%s"' % ",".join(self.gpus)]

    def options(self) -> List[str]:
        groups = [] if self.user == "0:0" else ["--group-add=%d" % group for group in os.getgroups()]
        return super().options() + groups

    def variables(self) -> Environment:
        # The image has no account for the user, so libraries cannot look these up.
        account = {"HOME": self.home(), "USER": os.environ.get("USER", "user")}
        return dict(super().variables(), **({} if self.user == "0:0" else account))

    def open(self, pause: Callable[[], None]) -> int:
        if not re.search(r"(?m)^\s*rootless(: true)?$", run(["docker", "info"]).out):
            self.user = "%d:%d" % (os.getuid(), os.getgid())
        return super().open(pause)

    def prepared(self) -> None:
        """Gives the user what root has made. An output folder elsewhere may also hold older files of root's."""
        folder = self.launch.folder
        searches = [[folder]] + [[path, "-newer", folder + "/job.json"]
                                 for path in self.launch.paths["outputs"].values() if not is_within(path, folder)]
        for search in searches if self.user != "0:0" else []:
            run(["docker", "exec", "--user=0:0", self.name, "find", *search, "-user", "0", "-exec", "chown", "-h",
                 self.user, "{}", "+"], seconds=600)


def place_for(launch: Launch, notes: str, rank: int, gpus: List[str], maker: str) -> Host:
    kinds = {"docker": Docker, "podman": Podman, "apptainer": Apptainer}
    return (kinds[launch.spec["runtime"]] if launch.spec["image"] else Host)(launch, notes, rank, gpus, maker)
