"""Checks, uploads, and that a job starts exactly once."""

import os
import shutil
import tarfile
from pathlib import Path

from job_host import ROOT, WAITS, HostTest, archive


class ChecksTest(HostTest):
    def test_survey_and_plan_leave_nothing(self):
        gpus = self.add_gpus(2)
        gpus.compute(1)
        self.program("singularity", "")
        survey = self.call("survey")
        self.assertEqual([survey[key] for key in ("workdir", "gpus", "free_gpus", "gpu_model", "waiting", "nodes")],
                         [str(self.workdir), 2, 1, gpus.MODEL, 0, 1])
        self.assertIn("apptainer", survey["runtimes"])
        specs = [self.spec("x", gpus=count, environment={"HF_TOKEN": "x"}) for count in (None, "all", 0)]
        answer = self.call("plan", jobs=specs, secret_names=["HF_TOKEN"])
        self.assertEqual((answer["problems"], [plan["gpus"] for plan in answer["plans"]]), ([], [1, 2, 0]))
        self.assertNotIn("HF_TOKEN", answer["plans"][0]["variables"])
        self.assertEqual(list(self.home.iterdir()), [])

    def test_every_failing_check_is_reported(self):
        (self.home / "file").touch()
        problems = self.problems(
            self.spec("ls $AZ_BATCHAI_MOUNT_ROOT", gpus=1, nodes=2, cpus=9999, memory=1 << 60, image="a",
                      inputs={"A": "~/no", "B": "$NO/x", "C": "uploaded"}, outputs={"M": "~/file/x"}, arguments="'"),
            self.spec("x", image="~/no.sif", runtime="apptainer", shared="~/a:b", environment={"a b": ""},
                      dataset_paths={"d": "/no"}),
            self.spec(toolkit="cntk", config_file="/no.cntk"), self.spec(), self.spec("x", priority="now"),
            upload_bytes=1 << 60, workdir="~/file/x")
        self.assertEqual(set(problems), {
            "no_shared_folder", "too_many_gpus", "nodes_need_slurm", "too_many_cpus", "too_much_memory", "no_space",
            "image_needs_runtime", "input_missing", "unknown_variable", "output_not_writable", "unclosed_quote",
            "image_missing", "runtime_missing", "shared_missing", "cannot_mount", "bad_variable", "dataset_missing",
            "config_file_missing", "program_missing", "nothing_to_run", "bad_value", "workdir_not_writable"})
        self.assertEqual(problems["input_missing"], {"name": "A", "path": f"{self.home}/no"})
        self.assertEqual(problems["too_many_gpus"], {"asked": 1, "available": 0})

    def test_setup_lines_and_programs(self):
        self.assertEqual(self.problems(self.spec("x"), setup="echo no module >&2; (exit 4)\ntrue"),
                         {"setup_failed": {"exit_code": 4, "said": "no module"}})
        self.assertIn("python_missing", self.problems(self.spec(handler="a:b"), setup="PATH=/none"))
        self.assertIn("slurm_missing", self.problems(self.spec("x"), setup="PATH=/none", scheduler="slurm"))
        self.assertEqual(self.problems(self.spec(handler="a:b", toolkit="pytorch"))["program_missing"]["program"],
                         "torchrun")

    def test_a_submit_that_fails_leaves_nothing(self):
        answer = self.call("submit", **self.submission([self.spec("true"), self.spec("true", gpus=1)]))
        self.assertEqual(([problem["code"] for problem in answer["problems"]], answer["jobs"]), (["too_many_gpus"], []))
        self.assertEqual(list(self.home.iterdir()), [])

    def test_bad_requests(self):
        for verb, request, code in (("dance", {}, "unknown_verb"), ("plan", {}, "bad_request"),
                                    ("remove", {"id": ".."}, "bad_id"), ("discard", {"token": "../x"}, "bad_id"),
                                    ("cancel", {"id": "none"}, "no_such_job"),
                                    ("search", {"path": "~/none", "text": "a"}, "io")):
            self.assertEqual(self.error(verb, **request)["code"], code)


class SubmitTest(HostTest):
    def counted(self):
        return self.spec("echo $SIGNALBOX_JOB_ID >>~/ran")

    def assert_each_ran_once(self, jobs):
        for job in jobs:
            self.succeeded(job)
        self.wait_for(lambda: not self.processes())
        self.assertEqual(sorted((self.home / "ran").read_text().split()), sorted(job["id"] for job in jobs))

    def test_a_cut_at_each_step(self):
        jobs = self.cut_at_each_step(lambda: [self.counted()])
        self.assertGreater(len(jobs), 10)
        self.assert_each_ran_once(jobs)
        self.assertEqual(os.listdir(self.workdir / "incoming"), [])

    def test_a_cut_within_a_sweep(self):
        submission = self.submission([self.counted() for _ in range(3)])
        cut = "import os; sys.addaudithook(lambda event, what: '/jobs/job-2/lock' in str(what) and os._exit(9))"
        self.begin_call("submit", prelude=cut, **submission).communicate()
        self.assertEqual(sorted(os.listdir(self.workdir / "jobs")), ["job-1", "job-2"])
        self.assert_each_ran_once(self.call("submit", **submission)["jobs"])

    def test_many_clicks_at_once(self):
        submission = self.submission([self.counted()])
        answers = [self.answer_of(call) for call in [self.begin_call("submit", **submission) for _ in range(5)]]
        self.assertEqual([len(answer["jobs"]) for answer in answers], [1] * 5)
        self.assert_each_ran_once(answers[0]["jobs"])

    def test_list_finishes_a_start(self):
        cut = ("import os; sys.addaudithook(lambda event, what: "
               "event == 'subprocess.Popen' and 'job_supervisor' in str(what) and os._exit(9))")
        self.begin_call("submit", prelude=cut, **self.submission([self.counted()])).communicate()
        self.assertFalse((self.home / "ran").exists())
        self.assert_each_ran_once(self.call("list")["jobs"])

    def test_an_upload_in_parts(self):
        data = archive({"a": os.urandom(3000).hex()}, "w")
        self.assertEqual(self.call("upload", token="t", offset=0), {"size": 0})
        for offset in 0, 0, 1000:
            self.assertEqual(self.call("upload", data[offset:offset + 1000], token="t", offset=offset),
                             {"size": offset + 1000})
        self.assertEqual(self.error("upload", b"x", token="t", offset=5000),
                         {"code": "upload_incomplete", "size": 2000})
        request = {"jobs": [self.spec("wc -c <a")], "token": "t", "size": len(data)}
        self.assertEqual(self.error("submit", data[2000:2500], offset=2000, **request)["size"], 2500)
        for part in data[2500:], b"":
            [job] = self.call("submit", part, offset=2500, **request)["jobs"]
        self.assertEqual(self.succeeded(job), "6000\n")

    def test_stale_uploads_go(self):
        for token in "old", "new", "discarded":
            self.call("upload", b"x", token=token, offset=0)
        os.utime(self.workdir / "incoming/old.upload", (0, 0))
        self.call("discard", token="discarded")
        self.submit("true")
        self.assertEqual(os.listdir(self.workdir / "incoming"), ["new.upload"])

    def test_an_archive_keeps_modes_and_links_and_stays_inside(self):
        def link(target, kind=tarfile.SYMTYPE):
            return {"type": kind, "linkname": str(target)}

        files = {"bin/run": {"text": "#!/bin/sh\ncat 学習 twin", "mode": 0o755}, "data": "x", "学習": link("data"),
                 "twin": link("data", tarfile.LNKTYPE)}
        self.assertEqual(self.succeeded(self.submit("bin/run", files)), "xx")
        outside = self.home / "outside"
        outside.mkdir()
        for files in ({"../../../../outside/x": ""}, {f"{outside}/x": ""}, {"a": link(outside), "a/x": ""},
                      {"a": link(outside), "a/x": link("y")}, {"a": link(outside, tarfile.LNKTYPE)}):
            self.assertEqual(self.error("submit", **self.submission([self.spec("true")], files))["code"], "bad_archive")
        self.assertEqual(self.error("submit", b"junk", jobs=[self.spec("x")], token="t", size=4)["code"], "bad_archive")
        self.assertEqual([os.listdir(folder) for folder in (outside, self.workdir / "incoming", self.workdir / "jobs")],
                         [[], [], ["job-1"]])

    def test_a_project_on_the_host_and_a_relaunch(self):
        (self.home / "p/src").mkdir(parents=True)
        for name in "src/a", "ignored":
            (self.home / "p" / name).write_text("first\n")
        command = "ls; cat src/a; echo changed >src/a"
        jobs = self.call("submit", jobs=[self.spec(command), self.spec(command)],
                         project_at={"folder": "~/p", "files": ["src/a"]})["jobs"]
        self.succeeded(jobs[0])
        jobs += self.call("submit", jobs=[self.spec(command)], copy_of=jobs[0]["id"])["jobs"]
        self.assertEqual([self.succeeded(job) for job in jobs], ["src\nfirst\n"] * 3)
        self.assertEqual(Path(jobs[0]["folder"], "project.tar").stat().st_nlink, 3)


class FolderTest(HostTest):
    def test_resume(self):
        job = self.submit('echo "run $TOKEN"; [ -e $SIGNALBOX_RESULT_DIR/saved ] || '
                          f'{{ touch $SIGNALBOX_RESULT_DIR/saved; exit 3; }}; {WAITS}', secrets={"TOKEN": "a"})
        self.assertEqual(self.ending(job), ("failed", "exit_code", "", 3))
        for _ in range(2):
            self.assertEqual(self.call("resume", id=job["id"], attempt=1, secrets={"TOKEN": "b"})["attempt"], 2)
        self.assertEqual(self.error("resume", id=job["id"], attempt=2)["code"], "job_active")
        self.assertEqual(self.error("remove", id=job["id"])["code"], "job_active")
        self.release(job)
        self.assertEqual(self.succeeded(job), "run a\nrun b\nbegan\n")
        self.assertEqual(self.call("resume", id=job["id"], attempt=1)["state"], "succeeded")

    def test_remove_follows_no_link(self):
        job = self.submit("ln -s ~/kept link; mkdir -p a/b; chmod 500 a; touch $SIGNALBOX_OUTPUT_M/model",
                          outputs={"M": "~/kept"}, stdout_dir="~/kept")
        self.succeeded(job)
        (self.workdir / "jobs/linked").symlink_to(self.home / "kept")
        for name in job["id"], job["id"], "linked":
            self.call("remove", id=name)
        self.assertEqual((self.statuses(), sorted(os.listdir(self.home / "kept"))), ({}, ["job-1.log", "model"]))

    def test_version_1_among_damaged_and_newer_folders(self):
        jobs = self.workdir / "jobs"
        shutil.copytree(ROOT / "tests/fixtures/jobs-v1", jobs)
        for name, state in {"torn": '{"vers', "empty": '{"version": 1}', "newer": '{"version": 2}'}.items():
            shutil.copytree(jobs / "failed", jobs / name)
            (jobs / name / "state.json").write_text(state)
        (jobs / "bare").mkdir()
        (jobs / "stray.txt").touch()
        for number in range(1000):
            (jobs / f"more-{number}").symlink_to("failed")
        found = self.statuses()
        self.assertEqual({name: job["reason"] for name, job in found.items() if "more" not in name}, {
            "failed": "exception", "torn": "damaged", "empty": "damaged", "newer": "newer_version", "bare": "damaged"})
        self.assertEqual([found["failed"][key] for key in ("name", "state", "detail", "exit_code", "machine", "mine")],
                         ["baseline", "failed", "ValueError: x", 1, "gpu-1", False])
        self.assertEqual((len(found), self.error("remove", id="newer")["code"]), (1005, "newer_version"))
        for name in "torn", "empty", "bare":
            self.call("remove", id=name)

    def test_search(self):
        path, edge = self.home / "output", 1 << 22
        with path.open("wb") as file:
            for offset, data in (5, b"Loss \xff"), (edge - 2, b"LOSS"), (3 * edge, "İ Ошибка".encode()):
                file.seek(offset)
                file.write(data)
        for text, start, backwards, offset in (
                ("loss", 0, False, 5), ("loss", 5, False, 5), ("loss", 6, False, edge - 2), ("loss", edge, False, None),
                ("loss", 1 << 40, True, edge - 2), ("loss", edge - 1, True, edge - 2), ("loss", edge - 2, True, 5),
                ("loss", 5, True, None), ("оШИБКА", 0, False, 3 * edge + 3), ("", 0, False, None)):
            answer = self.call("search", path=str(path), text=text, backwards=backwards, **{"from": start})
            self.assertEqual(answer, {"offset": offset}, (text, start, backwards))
