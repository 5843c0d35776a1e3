"""The states that `summary --json` gives."""

import os
import subprocess
import time

from program import SIGNALBOX, ProgramTest


class RunStatesTest(ProgramTest):
    def states(self, location):
        return {run["name"]: run["state"] for run in self.json("summary", location)["runs"]}

    def test_judges_runs_by_their_files(self):
        now = time.time()
        ages = {"running": 0, "stalled": 900, "stopped": 9e4, "finished": 9e4, "failed": 9e4, "diverged": 9e4}
        for state, age in ages.items():
            self.write(f"logs/{state}/metrics.csv",
                       f"step,wall_time,loss\n1,{now - age},{'nan' if state == 'diverged' else 1}\n")
        for name, text in {"finished.log": "Training complete.\n", "failed/nohup.out": "Killed\n"}.items():
            os.utime(self.write(f"logs/{name}", text), (now - 9e4, now - 9e4))
        self.assertEqual(self.states("logs"), {state: state for state in ages})

    def test_gives_a_jobs_run_the_outcome_that_the_host_knows(self):
        self.write("net/train.py", "open('metrics.csv', 'w').write('step,loss\\n1,2\\n')\nraise ValueError('no')\n")
        project = self.write("net/training.yaml", "name: net\nhandler: train\nimage: none\nlaunch: {gpus: 0}\n")
        job = subprocess.run([SIGNALBOX, "job", "submit", project, "--host", "local"], env=self.environment, check=True,
                             capture_output=True, text=True).stdout.strip()
        folder = self.folder / "home/signalbox/jobs" / job
        self.wait_for(lambda: '"failed"' in (folder / "state.json").read_text())
        [run] = self.json("summary", folder / "project")["runs"]
        self.assertEqual((run["state"], run["cause"]), ("failed", "Python raised an exception. ValueError: no"))
