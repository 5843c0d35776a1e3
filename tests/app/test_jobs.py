"""The job subcommands, on this computer."""

import json
import subprocess

from jobs import WAITS, JobTest, tree

SHOWS = """import json, os
def handler(context):
    print(json.dumps({"datasets": context.datasets, "variables": dict(os.environ)}))
"""


class LaunchTest(JobTest):
    def test_the_example_runs_and_has_curves(self):
        self.run_example()

    def test_a_dry_run_prints_the_plan_and_changes_nothing(self):
        file = self.project(files={"train.py": SHOWS, "data/big": "x" * 9999}, ignores=["data"],
                            environment={"NOTE": "two words"})
        before = tree(self.folder)
        plan = self.plan(file, "--sweep", "SEED=1,2")
        for line in (r"2 job.* +SEED=1\n +SEED=2", r"Upload +2 file.* · \d+ bytes · 1 path.* ignored",
                     r"Folder +~/signalbox/jobs/test-\w+-1", "Command +python3 .* train:handler", "Hardware +CPU only",
                     "Variables +NOTE='two words' SEED=1", " +SIGNALBOX_RESULT_DIR=…/result"):
            self.assertRegex(plan, f"(?m)^{line}$")
        self.assertEqual(tree(self.folder), before)

    def test_the_handler_gets_datasets_and_values_as_typed(self):
        self.write("project/train.py", SHOWS)
        file = self.write("project/training.yaml", """name: 学習 1
handler: train:handler
image: example/never-run
environment: {LR: 1e-4, OCTAL: 010, WORD: no, FLAG: true, EMPTY: , TEXT: "$HOME 'a' ü\\n"}
params: {DROPPED: 1}
datasets: {train-set: 0123456789012}
launch: {host: local}
""")
        result = self.signalbox("job", "submit", file, "--image", "none", "--output", "MODEL=models")
        self.assertIn("[deprecated-params]", result.stderr)
        [job] = result.stdout.split()
        seen = json.loads(self.succeeded(job))
        self.assertEqual(seen["datasets"], {"train-set": "0123456789012"})
        expected = {"LR": "1e-4", "OCTAL": "010", "WORD": "no", "FLAG": "True", "EMPTY": "", "TEXT": "$HOME 'a' ü\n",
                    "DROPPED": None, "TRAINING_JOB_ID": job, "TRAINING_JOB_DEFINITION_NAME": "学習 1",
                    "SIGNALBOX_OUTPUT_MODEL": f"{self.folder_of(job)}/result/models"}
        self.assertEqual({name: seen["variables"].get(name) for name in expected}, expected)
        self.assertIn("image: none\n", (self.folder_of(job) / "training.yaml").read_text())

    def test_a_sweep_is_one_experiment_with_a_job_for_each_combination(self):
        file = self.project("echo $LR $SEED", launch={"sweep": {"LR": [0.1, 0.2]}}, environment={"SEED": 9})
        ids = self.submit(file, "--sweep", "SEED=1,02", "--name", "2024")
        self.assertEqual([self.succeeded(job) for job in ids], ["0.1 1\n", "0.1 02\n", "0.2 1\n", "0.2 02\n"])
        self.assertEqual({job: listed["experiment"] for job, listed in self.jobs().items()}, dict.fromkeys(ids, "2024"))
        self.assertRegex(self.signalbox("job", "list").stdout, rf"\A{ids[0]} +2024 LR=0.1 SEED=1 +local +Succeeded\n")

    def test_jobs_wait_for_the_one_free_gpu(self):
        gpus = self.add_gpus(2)
        gpus.compute(0)
        file = self.project(f"echo $CUDA_VISIBLE_DEVICES; {WAITS}", launch={"sweep": {"SEED": [1, 2]}})
        self.assertRegex(self.plan(file), r"Hardware +1 GPU.*\n +1 job.* will wait")
        first, second = self.submit(file)
        self.wait_for(lambda: [job["state"] for job in self.jobs().values()] == ["running", "queued"])
        self.assertIn("waits for free GPUs", self.jobs()[second]["reason"])
        self.release(second)
        self.release(first)
        self.assertEqual(self.succeeded(second), f"{gpus.uuids[1]}\nbegan\n")

    def test_the_git_commit_is_kept(self):
        file = self.project("true")

        def git(*arguments):
            return subprocess.run(["git", "-c", "user.name=A", "-c", "user.email=a@example.org", *arguments], text=True,
                                  cwd=file.parent, env=self.environment, check=True, capture_output=True).stdout.strip()

        self.submit(file)
        for arguments in ("init",), ("add", "."), ("commit", "-m", "First"):
            git(*arguments)
        self.submit(file)
        self.write("project/new.py", "")
        self.submit(file)
        commit = git("rev-parse", "HEAD")
        self.assertEqual([(job["git_commit"], job["git_dirty"]) for job in self.jobs().values()],
                         [("", False), (commit, False), (commit, True)])

    def test_a_batch_ai_job_submits_directly(self):
        self.write("home/share/scripts/fit.py", "import os, sys\nprint(sys.argv[1:], os.environ['MODE'])\n"
                                                "open(sys.argv[2] + '/model', 'w').write('weights')")
        root = "$AZ_BATCHAI_MOUNT_ROOT"
        file = self.write("mnist/job.json", json.dumps({"properties": {
            "nodeCount": 1, "stdOutErrPathPrefix": "$AZ_BATCHAI_OUTPUT_MODEL", "mountVolumes": {"fileServers": []},
            "inputDirectories": [{"id": "SCRIPT", "path": f"{root}/scripts"}],
            "outputDirectories": [{"id": "MODEL", "pathPrefix": f"{root}/out", "pathSuffix": "models"}],
            "environmentVariables": [{"name": "MODE", "value": "fast"}],
            "jobPreparation": {"commandLine": "echo prepared"},
            "cntkSettings": {"pythonScriptFilePath": "$AZ_BATCHAI_INPUT_SCRIPT/fit.py",
                             "commandLineArgs": "--to $AZ_BATCHAI_OUTPUT_MODEL"}}}))
        self.assertRegex(self.refusal(file), r"\A.*not-imported.\n.*a shared folder for it.\n\Z")
        self.signalbox("host", "set", "local", "--shared", "~/share")
        result = self.signalbox("job", "submit", file, "--host", "local")
        self.assertIn("mountVolumes", result.stderr)
        [job] = result.stdout.split()
        self.assertEqual(self.succeeded(job), f"prepared\n['--to', '{self.home}/share/out/{job}/models'] fast\n")
        self.assertEqual(tree(self.home / f"share/out/{job}/models"), sorted([f"{job}.log", "model"]))
        self.signalbox("job", "fetch", job, "fetched")
        self.assertEqual((self.folder / "fetched/outputs/MODEL/model").read_text(), "weights")

    def test_wrong_usage(self):
        file = self.project("true")
        for arguments in ((), ("launch",), ("wait",), ("fetch", "a", ""), ("submit",), ("submit", file),
                          *(("submit", file, "--host", "local", *flag) for flag in (
                              ("--nodes", "0"), ("--gpus", "x"), ("--sweep", "SEED"), ("--sweep", "1=2"),
                              ("--image", "a b"), ("--time-limit", "5"), ("--input", "a/b=c")))):
            with self.subTest(arguments):
                result = self.signalbox("job", *arguments, status=2)
                self.assertEqual(result.stdout, "")
                self.assertIn("Usage: signalbox job", result.stderr)
        self.assertIn("no job with this id", self.signalbox("job", "wait", "none", status=1).stderr)
        self.assertIn("no host with this name", self.signalbox("job", "list", "--host", "none", status=1).stderr)
        self.assertEqual(self.jobs(), {})
        self.assertFalse((self.home / "signalbox").exists())


class AfterLaunchTest(JobTest):
    def test_wait_says_why_a_job_failed(self):
        train = "def handler(context):\n    raise ValueError('bad batch')"
        [job] = self.submit(self.project(files={"train.py": train}))
        self.assertRegex(self.signalbox("job", "wait", job, status=1).stderr, f"(?s)Traceback.*{job}: .*bad batch")
        listed = self.jobs()[job]
        self.assertEqual([listed[key] for key in ("state", "exit_code", "reason_code")], ["failed", 1, "exception"])
        self.assertIn("ValueError: bad batch", listed["reason"])

    def test_cancel_resume_relaunch_and_remove(self):
        file = self.project(f'echo once >>"$SIGNALBOX_RESULT_DIR/runs"; cat code; {WAITS}', {"code": "first\n"})
        [job] = self.submit(file)
        self.wait_until_it_began(job)
        self.write("project/code", "second\n")
        for arguments in ("resume", job), ("remove", job, "--yes"):
            self.assertIn("has not ended", self.signalbox("job", *arguments, status=1).stderr)
        self.signalbox("job", "cancel", job)
        self.assertEqual(self.jobs()[job]["state"], "cancelled")
        self.signalbox("job", "wait", job, status=1)
        self.wait_for(lambda: not self.processes_in(self.folder))

        self.release(job)
        self.signalbox("job", "resume", job)
        self.assertEqual(self.succeeded(job).count("first\nbegan\n"), 2)
        self.assertEqual((self.folder_of(job) / "result/runs").read_text(), "once\nonce\n")

        [again] = self.signalbox("job", "relaunch", job).stdout.split()
        self.assertIn("--yes", self.signalbox("job", "remove", job, status=1).stderr)
        self.assertEqual(list(self.jobs()), [job, again])
        self.signalbox("job", "remove", job, "--yes")
        self.assertFalse(self.folder_of(job).exists())
        self.release(again)
        self.assertEqual(self.succeeded(again), "first\nbegan\n")
        self.assertEqual(list(self.jobs()), [again])

    def test_logs_are_the_exact_bytes_and_follow_until_the_end(self):
        [job] = self.submit(self.project(rf"{WAITS}; printf '\033[1m50%%\r\377'; exit 3"))
        follower = self.start_signalbox("job", "logs", job, "-f")
        self.assertEqual(follower.stdout.buffer.readline(), b"began\n")
        self.release(job)
        self.assertEqual((follower.stdout.buffer.read(), follower.wait()), (b"\033[1m50%\r\377", 0))
