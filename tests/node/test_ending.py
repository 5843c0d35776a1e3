"""How a job is ended, and what is said about why it stopped."""

import shutil
import time

from job_host import WAITS, HostTest, is_alive

SAVES = """import signal, sys, time
def save(*_):
    time.sleep(0.3)
    print("saved")
    sys.exit()
signal.signal(signal.SIGTERM, save)
print("began")
time.sleep(600)
"""
TORCHRUN = """[rank1]: Traceback (most recent call last):
[rank1]:   File "train.py", line 3, in handler
[rank1]: KeyError: 'lr'
[rank0]: Traceback (most recent call last):
[rank0]:   File "train.py", line 4, in handler
[rank0]: RuntimeError: Connection closed by peer
Traceback (most recent call last):
  File "api.py", line 264, in launch_agent
torch.distributed.elastic.multiprocessing.errors.ChildFailedError:
""" + "  rank : 1\n" * 20


class EndingTest(HostTest):
    def test_cancel_is_gentle_first(self):
        job = self.submit("python3 saves.py; echo never", {"saves.py": SAVES})
        self.wait_for_output(job, "began")
        self.call("cancel", id=job["id"])
        self.assertEqual(self.finished(job)["last_lines"], ["began", "saved"])
        self.assertEqual(self.call("cancel", id=job["id"])["state"], "cancelled")

    def test_cancel_ends_all_of_the_job_and_nothing_else(self):
        self.environment["SIGNALBOX_GRACE_SECONDS"] = "0.3"
        other = self.submit(WAITS)
        job = self.submit(f"trap '' TERM; (setsid env -i sleep 600 & echo $!); sleep 600 & echo $! $$; {WAITS}")
        self.wait_for_output(job, "began")
        pids = self.output(job).split()[:3]
        self.assertEqual(list(map(is_alive, pids)), [True] * 3)
        self.call("cancel", id=job["id"])
        self.assertEqual(self.ending(job), ("cancelled", "cancelled", "", 137))
        self.assertEqual(list(map(is_alive, pids)), [False] * 3)
        self.release(other)
        self.succeeded(other)

    def test_cancel_before_the_command(self):
        for keys in {"prepare": WAITS}, {"setup": f'[[ $PWD != */project ]] || {{ {WAITS}; }}'}:
            job = self.submit("echo never", **keys)
            self.wait_for_output(job, "began")
            self.assertEqual(self.call("cancel", id=job["id"])["cancelling"], True)
            self.assertEqual(self.finished(job)["state"], "cancelled")
            self.assertNotIn("never", self.output(job))

    def test_a_job_ends_with_its_folder(self):
        job = self.submit(WAITS)
        self.wait_for_output(job, "began")
        self.wait_until(job, "running")
        shutil.rmtree(job["folder"])
        self.wait_for(lambda: not self.processes())

    def test_success_leaves_no_process(self):
        self.assertFalse(is_alive(self.succeeded(self.submit("setsid sleep 600 & echo $!")).strip()))

    def test_the_time_limit_leaves_time_to_save(self):
        saves = self.submit(handler="saves", files={"saves.py": SAVES}, time_limit=5)
        deaf = self.submit(f"trap '' TERM; {WAITS}", time_limit=5)
        self.assertEqual((self.ending(saves), self.output(saves)), (("failed", "time_limit", "", 0), "began\nsaved\n"))
        self.assertEqual(self.ending(deaf), ("failed", "time_limit", "", 137))
        self.assertGreaterEqual(time.time() - self.status(deaf)["started"], 5)

    def test_reasons(self):
        system = self.become("a")
        (system / "proc/vmstat").write_text("oom_kill 0\n")
        cuda = "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB"

        def raises(statement):
            return {"handler": "train:handler", "files": {"train.py": f"def handler(context):\n    {statement}\n"}}

        cases = [
            (raises("raise ValueError('x\\ny') from KeyError()"), ("exception", "ValueError: x", 1)),
            (raises(f"raise RuntimeError({cuda[14:]!r})"), ("cuda_out_of_memory", cuda, 1)),
            (raises("bytes(1 << 60)"), ("out_of_memory", "MemoryError", 1)),
            (raises("import import"), ("exception", "SyntaxError: invalid syntax", 1)),
            ({"command": "cat log; exit 1", "files": {"log": TORCHRUN}}, ("exception", "KeyError: 'lr'", 1)),
            ({"command": "python3 -c 1/0; exit 7"}, ("exit_code", "", 7)),
            ({"command": "ulimit -c 0; kill -SEGV $$"}, ("signal", "SIGSEGV", 139)),
            ({"command": "kill -KILL 0"}, ("signal", "SIGKILL", 137)),
            ({"command": "echo never", "prepare": "false\ntrue"}, ("prepare_failed", "", 1)),
            ({"command": "echo never", "setup": "[[ $PWD != */project ]]"}, ("setup_failed", "", 1))]
        jobs = [self.submit(**keys) for keys, _ in cases]
        for job, (keys, expected) in zip(jobs, cases):
            with self.subTest(keys):
                self.assertEqual(self.ending(job), ("failed", *expected))
                self.assertNotIn("never\n", self.output(job))
        self.assertEqual(self.status(jobs[4])["last_lines"][-1], "[rank1]: KeyError: 'lr'")
        job = self.submit(f"echo oom_kill 1 >{system}/proc/vmstat; kill -KILL $$")
        self.assertEqual(self.ending(job), ("failed", "out_of_memory", "SIGKILL", 137))

    def test_last_lines_are_as_a_terminal_shows_them(self):
        job = self.submit(r"seq 100; printf '\e[31mred\e[0m\r\n 1%%\r50%%\r99%%\r\n\xff 学習'; exit 2")
        self.assertEqual(self.finished(job)["last_lines"], [*map(str, range(89, 101)), "red", "99%", "\ufffd 学習"])
