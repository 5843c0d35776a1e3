"""The job subcommands, over SSH."""

import os
import random
import re
import shutil

from jobs import WAITS, RemoteJobTest, tree
from terminal import Terminal

SECRET = "hf_7f3a9c'$x y"


class RemoteTest(RemoteJobTest):
    def test_the_example_runs_and_has_curves(self):
        self.signalbox("host", "set", "box", "--transport", "openssh")
        self.run_example()

    def test_the_snapshot_is_the_project_without_its_ignores(self):
        files = {"bin/run": "#!/bin/sh\necho ran", "src/data/kept": "", "a b/学習\n.txt": "text", "data/raw": "",
                 "src/a.ckpt": "", ".git/config": "", "old/metrics.csv": "step,loss\n1,2\n"}
        file = self.project("bin/run", files, ignores=["data", "*.ckpt"])
        (file.parent / "bin/run").chmod(0o755)
        (file.parent / "empty").mkdir()
        (file.parent / "sources").symlink_to("src")
        (file.parent / "linked").symlink_to(self.write("outside", "content"))
        (file.parent / os.fsdecode(b"\xff")).touch()
        [job] = self.submit(file)
        self.assertEqual(self.succeeded(job), "ran\n")
        snapshot = self.folder_of(job) / "project"
        self.assertEqual(set(tree(snapshot)), set(tree(file.parent)) - {
            "data", "data/raw", "src/a.ckpt", ".git", ".git/config"})
        self.assertEqual([os.readlink(snapshot / "sources"), (snapshot / "linked").is_symlink()], ["src", False])
        self.assertIn("holds no logs", self.signalbox("summary", self.jobs()[job]["logs"], status=1).stderr)

    def test_a_project_on_a_host_runs_there_or_here(self):
        self.node.upload(self.project("cat code", {"code": "text", "data/raw": ""}, ignores=["data"]).parent, "work")
        for host, home in ("box", self.home), ("local", self.folder / "home"):
            self.host = host
            [job] = self.submit("box:work/training.yaml")
            self.assertEqual(self.succeeded(job), "text")
            self.assertEqual(tree(home / "signalbox/jobs" / job / "project"), ["code", "training.yaml"])

    def test_each_refusal_is_clear_and_leaves_nothing(self):
        self.add_gpus(1)
        for name, address, *options in (("bare", "nopython"), ("locked", "testbed", "--workdir", "/usr/jobs"),
                                        ("podless", "testbed", "--runtime", "apptainer"),
                                        ("modules", "testbed", "--setup", "echo no such module; false")):
            self.signalbox("host", "add", name, address, *options)
        before = tree(self.home)
        for self.host, options, message in (
                ("box", ("--gpus", "2"), "GPUs per node: the job asks for 2, and the host has 1."),
                ("box", ("--nodes", "2"), "More than one node needs a host whose scheduler is Slurm."),
                ("box", ("--input", "DATA=~/none"), f"The input folder DATA does not exist: {self.home}/none"),
                ("box", ("--image", "a/b"), "set the image to “none”"),
                ("podless", ("--image", "a/b"), "The container runtime apptainer was not found."),
                ("bare", (), "Jobs need python3"),
                ("locked", (), "The work folder /usr/jobs cannot be written to."),
                ("modules", (), "set-up lines failed with exit code 1: no such module"),
                ("nobody", (), "There is no host with this name.")):
            with self.subTest(message):
                self.assertRegex(self.refusal(self.project("true"), *options),
                                 rf"\Asignalbox: error: {self.host}: .*{re.escape(message)}.*\n\Z")
        self.host = "box"
        plan = self.signalbox("job", "submit", "project", "--host", "box", "--gpus", "2", "--dry-run", status=1)
        self.assertRegex(plan.stdout + plan.stderr, "(?s)Hardware +2 GPU.*error: box: GPUs per node")
        self.assertIn("[handler-format]", self.refusal(self.project(handler="train.py:handler")))
        self.assertIn("does not hold the handler’s module", self.refusal(self.project()))
        with open(self.project("true").with_name("sparse"), "w") as huge:
            huge.truncate(shutil.disk_usage(self.home).free)
        self.assertRegex(self.refusal("project"), "The job needs .* and only .* is free")
        self.assertEqual(tree(self.home), before)
        self.assertEqual(self.jobs(), {})

    def test_set_up_lines_and_secrets_reach_only_the_job(self):
        self.signalbox("host", "set", "box", "--setup", "export A=1", "--setup", "export B=2", "--secret", "HF_TOKEN")
        wrong = self.signalbox("host", "set", "box", "--secret", f"HF_TOKEN={SECRET}", status=1)
        file = self.project(f'echo "$A $B ${{#HF_TOKEN}}"; {WAITS}')
        self.assertIn("HF_TOKEN has no value", self.refusal(file))
        plan = self.plan(file, HF_TOKEN=SECRET)
        self.assertRegex(plan, "Secrets +HF_TOKEN\n")
        terminal = Terminal(self, "job", "submit", file, "--host", "box")
        terminal.answer("HF_TOKEN", SECRET)
        [job] = terminal.finish().split()
        self.wait_until_it_began(job)

        def holders():
            return [path for folder in (self.folder, self.home) for path in folder.rglob("*")
                    if path.is_file() and SECRET[:9].encode() in path.read_bytes()]

        self.assertEqual([(path.name, path.stat().st_mode & 0o777) for path in holders()], [("secrets.json", 0o600)])
        arguments = self.processes_in(self.node.folder).values()
        self.assertIn("job_node.py", " ".join(arguments))
        self.assertNotIn(SECRET[:9], " ".join([plan, wrong.stderr, terminal.shown, *arguments]))
        self.release(job)
        self.signalbox("job", "wait", job)
        self.assertEqual(holders(), [])
        self.signalbox("job", "resume", job, HF_TOKEN="new")
        self.assertEqual(self.succeeded(job), f"1 2 {len(SECRET)}\nbegan\n1 2 3\nbegan\n")

    def test_a_second_computer_sees_and_cancels_the_same_job(self):
        [job] = self.submit(self.project(WAITS))
        self.wait_until_it_began(job)
        second = {name: str(self.folder / "second" / name) for name in self.environment if name.startswith("XDG_")}
        self.signalbox("host", "add", "lab", "noisy", **second)
        self.assertRegex(self.signalbox("job", "list", **second).stdout,
                         rf"\A{job} +test +lab +(Preparing|Running)\n\Z")
        self.signalbox("job", "cancel", job, **second)
        self.assertEqual(self.jobs()[job]["state"], "cancelled")

    def test_hosts_with_one_home_list_a_job_once_under_its_own(self):
        for name in "etc/machine-id", "proc/sys/kernel/hostname":
            self.write(f"system/{name}", "laptop")
        self.environment["SIGNALBOX_SYSTEM"] = str(self.folder / "system")
        self.signalbox("host", "set", "local", "--workdir", self.home / "signalbox")
        [job] = self.submit(self.project("true"))
        self.signalbox("job", "wait", job)
        self.assertEqual(self.jobs()[job]["host"], "box")
        self.signalbox("job", "resume", job)
        self.signalbox("job", "wait", job)
        self.assertEqual([self.jobs()[job][key] for key in ("host", "attempt")], ["box", 2])

    def test_of_two_profiles_for_one_machine_the_one_that_launched_a_job_has_it(self):
        self.host = "second"
        self.signalbox("host", "add", "second", "fish")
        [job] = self.submit(self.project("true"))
        self.assertEqual(self.jobs()[job]["host"], "second")
        self.signalbox("host", "remove", "second")
        self.signalbox("job", "wait", job)

    def test_an_alias_gets_a_profile_with_its_first_job(self):
        self.signalbox("host", "remove", "box")
        self.host = "zsh"
        self.refusal(self.project("true"), "--gpus", "1")
        self.assertEqual([host["name"] for host in self.json("host", "list")], ["local"])
        [job] = self.submit("project")
        self.signalbox("job", "wait", job)
        self.assertEqual(self.jobs()[job]["logs"], f"zsh:{self.folder_of(job)}")

    def test_fetch_brings_results_and_what_the_job_wrote_beside_its_code(self):
        file = self.project('echo done; mkdir runs; echo a >runs/a; cp weights "$SIGNALBOX_RESULT_DIR"')
        weights = random.Random(1).randbytes(300_000)
        file.with_name("weights").write_bytes(weights)
        [job] = self.submit(file)
        self.signalbox("job", "wait", job)
        self.signalbox("job", "fetch", job, "new/folder")
        fetched = self.folder / "new/folder"
        self.assertEqual(tree(fetched), ["logs", "output.log", "project", "project/runs", "project/runs/a", "weights"])
        self.assertEqual([(fetched / name).read_bytes() for name in ("output.log", "weights")], [b"done\n", weights])
