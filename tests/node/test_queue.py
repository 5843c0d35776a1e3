"""Who gets which GPU and when, on machines that share a workdir, reboot and lose processes."""

import json
import os
import signal
import subprocess
from pathlib import Path

from job_host import WAITS, HostTest, is_alive


class QueueTest(HostTest):
    def test_by_priority_and_then_by_age(self):
        gpus = self.add_gpus(1)
        gpus.compute(0)
        jobs = [self.submit("echo $SIGNALBOX_JOB_ID >>~/order", id=name, priority=name.split("-")[0])
                for name in ("low", "normal-z", "high-z", "normal-x", "normal-a", "high-a")]
        for job in jobs:
            self.assertEqual(self.wait_until(job, "queued")["reason"], "waiting_gpus")
        self.assertEqual(self.call("survey")["waiting"], 6)
        self.call("cancel", id="normal-x")
        self.assertEqual(self.ending(jobs.pop(3)), ("cancelled", "cancelled", "", None))
        self.assertEqual(self.succeeded(self.submit("echo no GPU", gpus=0)), "no GPU\n")
        gpus.release(0)
        self.succeeded(jobs[0])
        self.assertEqual((self.home / "order").read_text().split(), ["high-z", "high-a", "normal-z", "normal-a", "low"])

    def test_two_jobs_never_share_a_gpu(self):
        self.add_gpus(3)
        command = ('set -e; cd ~; mkdir ${CUDA_VISIBLE_DEVICES//,/ }; sleep 0.2; rmdir ${CUDA_VISIBLE_DEVICES//,/ }')
        calls = [self.begin_call("submit", workdir=f"~/work-{number % 2}",
                                 **self.submission([self.spec(command, gpus=1 + number % 3 // 2)]))
                 for number in range(8)]
        for call in calls:
            self.succeeded(self.answer_of(call)["jobs"][0])

    def test_what_makes_a_gpu_busy(self):
        gpus = self.add_gpus(3)
        gpus.compute(0)
        gpus.hold_memory(1, 60000)
        gpus.hold_memory(2)
        job = self.submit(f"echo $CUDA_VISIBLE_DEVICES; {WAITS}")
        self.wait_for_output(job, f"{gpus.uuids[2]}\nbegan")
        self.wait_until(job, "running")
        self.assertEqual((self.status(job)["gpu_ids"], self.call("survey")["free_gpus"]), (gpus.uuids[2:], 0))
        gpus.break_driver()
        self.assertIn("NVIDIA-SMI has failed", self.call("survey")["gpu_problem"])

    def test_a_crash_frees_the_gpu(self):
        self.add_gpus(1)
        for victim, reason in ("job", "signal"), ("supervisor", "lost"), ("node", "lost"), ("both", "lost"):
            with self.subTest(victim):
                first = self.submit(f"echo $$ $PPID; {WAITS}", secrets={"A": "b"})
                self.wait_for_output(first, "began")
                second = self.submit("true")
                job, node = map(int, self.output(first).split()[:2])
                supervisor = self.stored(first)["supervisor"][0]
                pids = {"job": [job], "supervisor": [supervisor], "node": [node], "both": [supervisor, node]}[victim]
                for number in signal.SIGSTOP, signal.SIGKILL:
                    for pid in pids:
                        os.kill(pid, number)
                self.succeeded(second)
                self.assertEqual(is_alive(job), victim == "both")
                self.wait_for(lambda: self.status(first)["state"] == "failed")
                self.assertEqual((self.status(first)["reason"], is_alive(job)), (reason, False))
                self.assertFalse(Path(first["folder"], "secrets.json").exists())

    def test_a_daemon_of_the_setup_lines_holds_no_gpu(self):
        self.add_gpus(1)
        job = self.submit(WAITS, setup="[[ $PWD != */project ]] || ls -l /proc/self/fd")
        self.wait_for_output(job, "began")
        self.assertEqual((self.call("survey")["free_gpus"], self.output(job).count("socket:")), (0, 0))

    def test_amd_gpus(self):
        cards = {f"card{number}": {"Unique ID": f"0x1{number}{os.urandom(7).hex()}", "Card Series": "Instinct MI100",
                                   "VRAM Total Memory (B)": "1000", "VRAM Total Used Memory (B)": "7"}
                 for number in range(2)}
        self.program("rocm-smi", "[[ $1 != --showpidgpus ]] || exec printf 'PID 7 is using 1 DRM device(s):\\n0 \\n'\n"
                                 f"echo '{json.dumps(cards)}'")
        self.assertEqual(self.succeeded(self.submit("echo $ROCR_VISIBLE_DEVICES $CUDA_VISIBLE_DEVICES")),
                         f"GPU-{cards['card1']['Unique ID'][2:]} 0\n")

    def test_two_machines_on_one_workdir(self):
        self.add_gpus(1)
        self.become("a")
        running, queued = self.submit(WAITS), self.submit(WAITS)
        self.wait_until(running, "running")
        self.wait_until(queued, "queued")
        self.become("b")
        own = self.submit("true")
        self.succeeded(own)
        self.assertEqual([(job["state"], job["machine"], job["mine"]) for job in self.statuses().values()],
                         [("running", "a", False), ("queued", "a", False), ("succeeded", "b", True)])
        self.call("cancel", id=running["id"])
        self.assertEqual(self.finished(running)["state"], "cancelled")
        self.wait_until(queued, "running")

        self.end_processes()
        os.utime(Path(queued["folder"], "state.json"), (1000, 1000))
        self.assertEqual([self.status(queued)[key] for key in ("state", "reason")], ["unknown", "other_machine"])
        self.assertEqual(self.call("cancel", id=queued["id"])["state"], "cancelled")

    def orphaned_job(self):
        """Its state says that it runs, under the id of a process that has nothing to do with it."""
        job = self.submit(WAITS)
        state = self.wait_until(job, "running")
        self.end_processes()
        stranger = self.enterContext(subprocess.Popen(["sleep", "600"]))
        self.addCleanup(stranger.kill)
        state["supervisor"][0] = stranger.pid
        Path(job["folder"], "state.json").write_text(json.dumps(state))
        return job, stranger

    def test_a_reboot(self):
        self.become("a")
        job, stranger = self.orphaned_job()
        self.become("a", boot="second")
        self.assertEqual([self.status(job)[key] for key in ("state", "reason", "mine")], ["failed", "rebooted", True])
        self.release(job)
        self.call("resume", id=job["id"], attempt=1)
        self.succeeded(job)
        self.assertIsNone(stranger.poll())

    def test_a_recycled_process_id(self):
        job, stranger = self.orphaned_job()
        self.assertEqual(self.call("cancel", id=job["id"])["state"], "cancelled")
        self.assertIsNone(stranger.poll())
