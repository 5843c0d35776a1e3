"""Jobs that succeed, fail or are cancelled, launched from the command line while the links misbehave."""

import json
import random
import threading
from collections import Counter
from pathlib import Path

from soak_hosts import Site

MOST_OPEN = 24
SCRIPT = """exec 3>"$SIGNALBOX_LOG_DIR/metrics.csv"
echo step,wall_time,loss >&3
for ((step = 0; step < $1; step++)); do
    echo "$step,$EPOCHREALTIME,$RANDOM" >&3
    echo "step $step"
    sleep 1
done
exit "$2"
"""


class Jobs:
    """Each has a name of its own, so one that was launched twice shows."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.hosts = [host for host in site.hosts if host.has_python]
        self.outcomes: dict[str, set[str]] = {}  # By name, the states in which it may end.
        self.confirmed: set[str] = set()
        self.project = site.folder / "project"
        self.project.mkdir()
        (self.project / "train.sh").write_text(SCRIPT)

    def launch(self, tally: Counter[str], dice: random.Random, calm: threading.Event) -> None:
        while not calm.wait(dice.uniform(2, 16)):
            name, host = f"job{len(self.outcomes)}", dice.choice(self.hosts).name
            steps, status, cancels = dice.randint(3, 20), dice.choice((0, 0, 0, 3)), dice.random() < 0.2
            self.outcomes[name] = {"failed" if status else "succeeded"} | ({"cancelled"} if cancels else set())
            (self.project / "training.yaml").write_text(
                f"name: {name}\nimage: none\nlaunch:\n  gpus: 1\n  command: bash train.sh {steps} {status}\n")
            result = self.site.attempt("job", "submit", self.project, "--host", host)
            tally["launches refused" if result.returncode else "jobs"] += 1
            if result.returncode == 0:
                self.confirmed.add(name)
                if cancels and not calm.wait(steps / 3):
                    self.site.attempt("job", "cancel", result.stdout.strip(), "--no-wait")

    def folders(self) -> list[Path]:
        return [path.parent for host in self.hosts for path in host.node.home.glob("signalbox/jobs/*/job.json")]

    def problems(self, opened: set[str]) -> list[str]:
        """Compares the hosts with the window's list and its open folders. No subcommand here waits for a job's end."""
        index = self.site.home / ".local/share/signalbox/jobs.json"
        listed = {job["id"]: job for job in json.loads(index.read_text())["jobs"]} if index.exists() else {}
        names = {folder.name: json.loads((folder / "job.json").read_text())["name"] for folder in self.folders()}
        launches = Counter(names.values())
        found = [f"{name} is {launches[name]} times on the hosts" for name in self.confirmed | launches.keys()
                 if launches[name] != 1]
        for job, name in names.items():
            if (state := listed.get(job, {}).get("state", "missing")) not in self.outcomes[name]:
                found.append(f"{job} is {state}, not {' or '.join(self.outcomes[name])}")
        began = sum((folder / "result/logs/metrics.csv").exists() for folder in self.folders())
        if not min(began, MOST_OPEN) <= (count := len(opened & names.keys())) <= MOST_OPEN:
            found.append(f"{began} jobs have begun, and the folders of {count} are open")
        return found
