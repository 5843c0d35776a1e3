"""What a job sees: its handler's argument, its variables, its arguments and its folder."""

import ast
import json
import os
import time
from pathlib import Path

from job_host import MODULES, SCRIPTS, WAITS, HostTest, script

SHOW = """import json, os, sys
def handler(context):
    json.dump({"is_dict": isinstance(context, dict), "context": context, "datasets": context.datasets,
               "other": hasattr(context, "other"), "variables": dict(os.environ), "cwd": os.getcwd(),
               "arguments": sys.argv[1:]}, sys.stdout)
"""


class HandlerTest(HostTest):
    def seen(self, **keys):
        job = self.submit(handler="src.train:handler", files={"src/train.py": SHOW}, **keys)
        return job, json.loads(self.succeeded(job))

    def test_the_contract(self):
        for name in "data", "share/mnist":
            (self.home / name).mkdir(parents=True)
        environment = {"LR": "1e-4", "EMPTY": "", "ODD": "it's $HOME `id`\n学習", "SIGNALBOX_JOB_ID": "mine",
                       "LANG": "C.UTF-8"}
        spec = {"datasets": {"train-set": "0123456789012"}, "dataset_paths": {"train-set": "~/data"}, "name": "学習",
                "shared": "~/share", "inputs": {"DATA": "$AZ_BATCHAI_MOUNT_ROOT/mnist"}, "environment": environment,
                "outputs": {"MODEL": "models", "FAR": "${AZ_BATCHAI_JOB_MOUNT_ROOT}/$SIGNALBOX_JOB_ID/out"},
                "stdout_dir": "$AZ_BATCHAI_MOUNT_ROOT/logs", "config": "name: 学習\n", "git_commit": "abc", "new": [1]}
        [plan] = self.call("plan", jobs=[self.spec(handler="src.train:handler", id="a", **spec)])["plans"]
        job, seen = self.seen(id="a", **spec)
        folder, share = self.workdir / "jobs/a", self.home / "share"
        self.assertEqual((seen["is_dict"], seen["other"], seen["cwd"]), (True, False, f"{folder}/project"))
        self.assertEqual(seen["context"], {"datasets": seen["datasets"],
                                           "dataset_paths": {"train-set": f"{self.home}/data"}})
        expected = environment | {
            "SIGNALBOX_JOB_ID": "a", "TRAINING_JOB_ID": "a", "SIGNALBOX_RESULT_DIR": f"{folder}/result",
            "ABEJA_TRAINING_RESULT_DIR": f"{folder}/result", "SIGNALBOX_LOG_DIR": f"{folder}/result/logs",
            "SIGNALBOX_INPUT_DATA": f"{share}/mnist", "AZ_BATCHAI_INPUT_DATA": f"{share}/mnist",
            "SIGNALBOX_OUTPUT_MODEL": f"{folder}/result/models", "AZ_BATCHAI_OUTPUT_FAR": f"{share}/a/out",
            "SIGNALBOX_DATASET_TRAIN_SET": f"{self.home}/data", "HANDLER": "src.train:handler",
            "DATASETS": '{"train-set": "0123456789012"}', "TRAINING_JOB_DEFINITION_NAME": "学習",
            "PYTHONUNBUFFERED": "1", "CUDA_VISIBLE_DEVICES": ""} | plan["variables"]
        self.assertEqual({name: seen["variables"].get(name) for name in expected}, expected)
        self.assertEqual(job["outputs"], {"MODEL": f"{folder}/result/models", "FAR": f"{share}/a/out"})
        self.assertTrue(all(map(os.path.isdir, job["outputs"].values())))
        self.assertEqual([job["output"], os.readlink(folder / "output.log")], [f"{share}/logs/a.log"] * 2)
        self.assertEqual((folder / "training.yaml").read_text(), "name: 学習\n")
        self.assertEqual([self.call("spec", id="a")[key] for key in ("version", "new")], [1, [1]])
        self.assertEqual(list(folder.glob("events.*")), [], "there is no source of power readings")

    def test_arguments_are_words_with_variables(self):
        arguments = r"""a=$A "$A b" '$A' ~/x k=~ x;y $(id) * "" \$A "\$A\"" m=[1,2]"""
        _, seen = self.seen(arguments=arguments, environment={"A": "1 2"})
        self.assertEqual(seen["arguments"], ["a=1 2", "1 2 b", "$A", f"{self.home}/x", f"k={self.home}", "x;y",
                                             "$(id)", "*", "", "$A", '$A"', "m=[1,2]"])
        self.assertEqual(seen["datasets"], {})

    def test_a_module_alone_runs_as_a_script(self):
        files = {"train.py": "import job_folder, sys; print(__name__, job_folder.OWN, sys.argv[1:])",
                 "job_folder.py": "OWN = 1"}
        self.assertEqual(self.succeeded(self.submit(handler="train", arguments="-x", files=files)),
                         "__main__ 1 ['-x']\n")

    def test_a_command_wins_and_finds_python(self):
        job = self.submit("python -c 'import sys; print(sys.argv[1])'", arguments="$SIGNALBOX_JOB_ID", handler="no:no",
                          config_file="no.py", prepare="echo prepared")
        self.assertEqual(self.succeeded(job), f"prepared\n{job['id']}\n")

    def test_setup_lines_reach_the_job(self):
        (self.home / ".profile").write_text("module() { false; export LOADED=$2; }\n")
        self.program("conda", """echo 'conda() { export ACTIVE=$2; }'""")
        self.setup = "module load cuda\nconda activate torch\numask 027\nexport CUDA_VISIBLE_DEVICES=7"
        job = self.submit('echo "$LOADED $ACTIVE $(umask) [$CUDA_VISIBLE_DEVICES] $(command -v conda)"')
        self.assertEqual(self.succeeded(job), f"cuda torch 0027 [] {self.bin}/conda\n")

    def test_secrets_reach_only_the_job(self):
        secret = f"hf_{os.urandom(8).hex()}'\n$x"
        job = self.submit(f'printf %s "$HF_TOKEN" | wc -c; {WAITS}', secrets={"HF_TOKEN": secret})
        self.wait_for_output(job, f"{len(secret)}\nbegan")

        def holders():
            return [path for path in self.workdir.rglob("*")
                    if path.is_file() and secret[:19].encode() in path.read_bytes()]

        self.assertEqual([path.stat().st_mode & 0o777 for path in holders()], [0o600])
        self.assertNotIn(secret[:19], str(self.processes()))
        self.release(job)
        self.succeeded(job)
        self.assertEqual(holders(), [])

    def test_power_is_recorded_from_its_own_gpus(self):
        self.add_gpus(3).compute(0)
        meter = self.folder / "sys/class/hwmon/hwmon0"
        meter.mkdir(parents=True)
        (meter / "name").write_text("power_meter")
        (meter / "power1_average").write_text("700000000")
        job = self.submit(WAITS, gpus=2)
        self.wait_for(lambda: b"power/gpu/gpu2" in self.recordings(job))
        self.release(job)
        self.succeeded(job)
        self.wait_for(lambda: not self.processes())
        watts = {name: round(figures["mean_watts"]) for name, figures in self.energy(job).items()}
        self.assertEqual(watts, {"gpu/gpu1": 200, "gpu/gpu2": 300, "gpu": 500, "node/power_meter": 700, "node": 700})

    def test_uploaded_files_are_no_newer_than_the_mark(self):
        job = self.submit("touch new", files={"old": {"mtime": 1000}, "future": {"mtime": time.time() + 9999}})
        self.succeeded(job)
        old, future, new, mark = (Path(job["folder"], name).stat().st_mtime for name in (
            "project/old", "project/future", "project/new", ".signalbox-upload"))
        self.assertEqual((old, future), (1000, mark))
        self.assertGreater(new, mark + 1)

    def test_the_scripts_suit_old_pythons_and_one_argument(self):
        self.assertLessEqual({path.stem for path in SCRIPTS.glob("job_*.py")}, set(MODULES))
        for name in (path.stem for path in SCRIPTS.glob("*.py")):
            ast.parse((SCRIPTS / f"{name}.py").read_text(), feature_version=(3, 4 if name == "call_handler" else 6))
        self.assertLess(len(script()), 110_000)
