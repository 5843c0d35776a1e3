"""Jobs while the link to their host is cut."""

import random
import signal

from jobs import WAITS, RemoteJobTest, tree

MEGABYTE = 1 << 20
COUNTS_ITS_RUNS = 'echo "$SIGNALBOX_JOB_ID" >>~/runs'


class LinkTest(RemoteJobTest):
    def after_each_call(self, line):
        """The line runs on the host when a call of the job script has done its work, before the answer leaves."""
        port = int((self.link.folder / "control_port").read_text())
        self.program("python3", f"""[[ $* == *'read())' ]] || exec /usr/bin/python3 "$@"
/usr/bin/python3 "$@"
echo >>~/calls
calls=$(wc -l <~/calls)
tell() {{ exec 4<>/dev/tcp/127.0.0.1/{port}; echo "$*" >&4; read -ru 4; }}
{line}
exit 0""")

    def large_project(self):
        """It takes a check, two parts, and the call that launches it."""
        file = self.project(COUNTS_ITS_RUNS)
        self.weights = random.Random(1).randbytes(7 * MEGABYTE // 2)
        file.with_name("weights").write_bytes(self.weights)
        return file

    def submit_through_a_cut(self, file, *options):
        before = self.link.traffic().connections
        ids = self.submit(file, *options)
        self.assertGreater(self.link.traffic().connections, before + 1, "the link was not cut")
        return ids

    def assert_each_ran_once(self, ids):
        self.wait_for(lambda: {job["state"] for job in self.jobs().values()} == {"succeeded"})
        self.assertEqual(list(self.jobs()), ids)
        self.assertCountEqual((self.home / "runs").read_text().split(), ids)
        self.assertEqual(tree(self.home / "signalbox/incoming"), [])
        for job in ids:
            self.assertTrue((self.folder_of(job) / "project/weights").read_bytes() == self.weights)

    def test_losing_the_answer_to_any_call_launches_each_job_once(self):
        file = self.large_project()
        self.after_each_call("((calls % 2 == 0)) || tell reset-after-upload 0")
        ids = self.submit_through_a_cut(file, "--sweep", "SEED=1,2")
        self.assertGreaterEqual(len((self.home / "calls").read_text()), 2 * 4)
        (self.bin / "python3").unlink()
        self.assertEqual(len(ids), 2)
        self.assert_each_ran_once(ids)

    def test_a_cut_within_any_request_launches_the_job_once(self):
        file, ids = self.large_project(), []
        self.link.tell("reset-after-upload", 1000)
        self.assertIn("box: ", self.refusal(file))
        for transport, sent in (("libssh2", 30_000), ("openssh", MEGABYTE // 2), ("libssh2", 2 * MEGABYTE),
                                ("libssh2", len(self.weights)), ("openssh", len(self.weights))):
            self.signalbox("host", "set", "box", "--transport", transport)
            self.link.tell("reset-after-upload", sent)
            ids += self.submit_through_a_cut(file)
        self.assert_each_ran_once(ids)

    def test_an_interrupted_upload_is_discarded(self):
        self.after_each_call("((calls != 3)) || until [[ -e ~/go ]]; do sleep 0.05; done")
        client = self.start_signalbox("job", "submit", self.large_project(), "--host", "box")
        self.wait_for(lambda: any(path.stat().st_size > MEGABYTE for path in self.home.glob("signalbox/incoming/*")))
        client.send_signal(signal.SIGINT)
        (self.home / "go").touch()
        self.assertEqual((client.communicate(timeout=60), client.returncode), (("", ""), -signal.SIGINT))
        self.assertEqual(tree(self.home / "signalbox"), ["incoming"])

    def test_a_launch_without_an_answer_is_unknown_until_the_host_is_back(self):
        self.after_each_call("until [[ -e ~/go ]]; do sleep 0.05; done")
        client = self.start_signalbox("job", "submit", self.project(COUNTS_ITS_RUNS), "--host", "box")
        self.wait_for((self.home / "calls").exists)
        # A login that is refused ends the tries at once.
        usual = self.ssh_config.read_text()
        self.ssh_config.write_text(f"User password\n{usual}")
        self.link.tell("reset-after-upload", 0)
        printed, errors = client.communicate(timeout=60)
        [(job, listed)] = self.jobs().items()
        self.assertEqual((client.returncode, printed, listed["state"]), (1, "", "unknown"))
        self.assertIn(f"It is not known whether {job} was launched.", errors)
        (self.home / "go").touch()
        self.ssh_config.write_text(usual)
        self.signalbox("job", "wait", job)
        self.assertEqual((self.home / "runs").read_text(), f"{job}\n")

    def test_a_lost_link_reads_unknown_and_followers_wait_it_out(self):
        [job] = self.submit(self.project(f"{WAITS}; echo ended"))
        follower = self.start_signalbox("job", "logs", job, "-f")
        self.assertEqual(follower.stdout.readline(), "began\n")
        self.link.tell("cut")
        waiter = self.start_signalbox("job", "wait", job)
        self.assertIn("keeps trying", follower.stderr.readline())
        self.assertIn("warning: box: ", waiter.stderr.readline())
        listed = self.jobs()[job]
        self.assertEqual([listed[key] for key in ("state", "exit_code", "reason_code")],
                         ["unknown", None, "unreachable"])
        self.signalbox("job", "cancel", job, status=1)
        self.release(job)
        self.link.tell("up")
        self.assertEqual((follower.stdout.read(), follower.wait(), waiter.wait(60)), ("ended\n", 0, 0))
        self.link.tell("cut")
        self.assertEqual(self.jobs()[job]["state"], "succeeded")
