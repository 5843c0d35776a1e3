"""TensorBoard instances on this computer."""

import contextlib
import json
import os
import shutil
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta, timezone
from urllib.parse import urlsplit

from boards import LOSS, BoardTest, get
from needs import servers
from program import ROOT

import event_file


class LocalBoardTest(BoardTest):
    def test_it_serves_only_with_its_token_and_can_be_stopped_restarted_and_removed(self):
        relative = os.path.relpath(self.logs, self.folder)
        result = self.signalbox("board", "start", "--host", "local", "--logdir", relative,
                                "--parameter", "window_title=学習 '$HOME'", "--description", "a; b", "--idle", "90m")
        self.assertEqual(result.stdout, "tensorboard-1\n")
        name = result.stdout.strip()
        board = self.boards()[name]
        self.assertEqual([board[key] for key in ("state", "access", "description", "logdir", "idle")],
                         ["connected", "individual", "a; b", str(self.logs), 5400])
        self.assertRegex(board["tensorboard"], r"\A2\.20\.")
        self.assertIn("already running", self.start(name, status=1).stderr)

        tunnel, url = self.open(name)
        self.assert_serves_loss(url)
        self.assertEqual(json.loads(get(url + "data/environment")[1])["window_title"], "学習 '$HOME'")
        origin, token, port = url.rsplit("/", 2)[0], url.split("/")[3], self.record(name)["port"]
        for path in "/", "/data/runs", f"/{token[:-1]}/data/runs", "/open/", "/open/a-b", "/%C3%BC/":
            self.assertEqual(get(origin + path)[0], 403, path)
        processes = self.processes_in(self.folder)
        self.assertCountEqual(self.listening(processes), [f"127.0.0.1:{port}", urlsplit(url).netloc])
        self.assertNotIn(token, "".join(processes.values()) + json.dumps(self.boards()))

        # Connections that ask for megabytes and read nothing hold up no other.
        for _ in range(4):
            lazy = self.enter(socket.create_connection(("127.0.0.1", urlsplit(url).port)))
            lazy.sendall(f"GET /{token}/index.js HTTP/1.1\r\nHost: a\r\n\r\n".encode())
        direct = get(f"http://127.0.0.1:{port}/{token}/index.js")
        self.assertGreater(len(direct[1]), 4 << 20)
        with ThreadPoolExecutor(8) as pool:
            self.assertTrue(all(answer == direct for answer in pool.map(get, [url + "index.js"] * 8)))

        self.signalbox("board", "restart", name)
        self.assertIn("has stopped", tunnel.communicate(timeout=30)[1])
        self.assertEqual(tunnel.returncode, 0)
        tunnel, fresh = self.open(name)
        self.assertNotIn(token, fresh)
        tunnel.send_signal(signal.SIGINT)
        self.assertEqual(tunnel.wait(30), 0)
        self.signalbox("board", "stop", name)
        self.assertRegex(self.signalbox("board", "list").stdout, rf"\A{name} +local +Stopped +Individual .*on request")
        self.assertIn("is not running", self.signalbox("board", "open", name, status=1).stderr)
        self.wait_for(lambda: not self.processes_in(self.folder))
        self.signalbox("board", "remove", name)
        self.assertEqual((self.boards(), os.listdir(self.home / "signalbox/boards")), ({}, []))

    def test_it_stops_after_its_duration_and_at_its_time_of_day(self):
        there = datetime.now(timezone(timedelta(hours=5, minutes=30))) + timedelta(seconds=8)
        self.start("timed", "--stop-at", f"{there:%H:%M:%S}", "--no-wait", TZ="<+0530>-5:30")
        self.start("brief", "--duration", "1s", "--no-wait")
        self.wait_for(lambda: all(board["state"] == "stopped" for board in self.boards().values()))
        boards = self.boards()
        self.assertEqual([boards[name]["reason_code"] for name in ("brief", "timed")], ["duration", "time_of_day"])
        self.assertGreaterEqual(boards["timed"]["ended"], int(there.timestamp()))
        self.wait_for(lambda: not self.processes_in(self.folder))

    def test_it_follows_metrics_beside_a_newer_power_recording(self):
        run = self.folder / "logs/first"
        run.mkdir(parents=True)
        records = [event_file.record(step, time.time(), {"loss": loss}) for step, loss in enumerate(LOSS)]
        (run / event_file.NAME).write_bytes(records[0])
        (run / "events.out.tfevents.2.power").write_bytes(event_file.record(0, time.time(), {"power/gpu/gpu0": 300}))
        self.start("both", "--logdir", run.parent, "--parameter", "reload_interval=1")
        _, url = self.open("both")
        self.wait_for(lambda: b"gpu0" in get(url + "data/plugin/scalars/tags")[1])
        with (run / event_file.NAME).open("ab") as log:
            log.write(b"".join(records[1:]))
        self.assert_serves_loss(url)

    def test_a_failure_shows_tensorboards_own_output(self):
        errors = self.start("bad", "--parameter", "reload_interval=soon", status=1).stderr
        self.assertRegex(errors, r"(?s)tensorboard: error: argument --reload_interval.*soon.*bad: .*exit code 2")
        self.assertEqual(self.boards()["bad"]["state"], "failed")

    def test_tensorboard_does_not_outlive_its_supervisor(self):
        self.start("orphan")
        os.kill(self.record("orphan")["supervisor"][0], signal.SIGKILL)
        self.wait_for(lambda: not self.processes_in(self.folder))
        self.assertEqual(self.boards()["orphan"]["reason_code"], "board_lost")
        self.signalbox("board", "stop", "orphan")
        self.assertFalse((self.home / "signalbox/boards/orphan/token").exists())

    def test_refusals_say_what_to_do(self):
        for name, options, words in (("Big", (), "a–z, 0–9"), ("../a", (), "a–z, 0–9"),
                                     ("a", ("--idle", "5"), "not a length of time"),
                                     ("a", ("--stop-at", "25:00"), "not a time of day"),
                                     ("a", ("--parameter", "bind_all=true"), "no launch parameter “bind_all”"),
                                     ("a", ("--parameter", "window_title"), "needs a value"),
                                     ("a", ("--access", "shared"), "needs a shared folder"),
                                     ("a", ("--bucket", "elsewhere"), "s3://"), ("a", ("--cpus", "2"), "Only Slurm")):
            self.assertIn(words, self.start(name, *options, status=2).stderr)
        for arguments in (), ("start",), ("open",), ("open", "a", "--port", "65536"), ("launch",):
            self.signalbox("board", *arguments, status=2)
        self.assertIn("no instance with this name", self.signalbox("board", "stop", "a", status=1).stderr)
        self.assertIn("missing is not a folder", self.start("a", "--logdir", "missing", status=1).stderr)
        self.signalbox("host", "set", "local", "--setup", "")
        self.assertRegex(self.start("a", status=1).stderr, "has no TensorBoard.*pip install tensorboard.*container")
        self.assertFalse((self.home / "signalbox").exists())

    def test_stored_records_are_read_and_unreadable_ones_are_kept(self):
        boards = self.home / "signalbox/boards"
        for name in "profiles", "damaged", "newer":
            shutil.copytree(ROOT / "tests/fixtures/boards-v1/profiles", boards / name)
        (boards / "damaged/state.json").write_text('{"version": 1, "sta')
        (boards / "newer/state.json").write_text('{"version": 2}')
        listed = self.boards()
        self.assertEqual([listed["profiles"][key] for key in ("state", "reason", "stop_at", "parameters", "buckets")],
                         ["stopped", "It stopped itself after 1h30m without use.", "18:30", {"reload_interval": "30"},
                          [{"url": "s3://lab@runs/old", "read_only": True}]])
        for name, words in ("damaged", "is damaged: state.json"), ("newer", "A newer Signalbox"):
            self.assertIn(words, listed[name]["reason"])
            self.assertIn(words, self.start(name, status=1).stderr)
        self.signalbox("board", "remove", "newer", status=1)
        self.signalbox("board", "remove", "damaged")
        self.assertEqual(sorted(os.listdir(boards)), ["newer", "profiles"])

    def s3(self):
        s3 = self.enter(servers.s3())
        self.environment |= {"AWS_EC2_METADATA_DISABLED": "true", "TMPDIR": str(self.folder)}
        self.addCleanup(lambda: [self.signalbox("board", "remove", name) for name in self.boards()])
        return s3

    def test_buckets_are_mounted_or_copied_with_a_secret_or_the_hosts_own_credentials(self):
        s3 = self.s3()
        url = s3.upload(self.logs, f"{s3.BUCKET}/runs")
        wrong = self.start("keyed", "--logdir", url, status=1, **s3.environment | {"AWS_SECRET_ACCESS_KEY": "wrong"})
        self.assertRegex(wrong.stderr, f"bucket cannot be read: {url}: .*SignatureDoesNotMatch")
        self.start("keyed", "--logdir", url, **s3.environment)
        self.assert_serves_loss(self.open("keyed")[1])
        self.assertNotIn(s3.secret, "".join(self.processes_in(self.folder).values()))
        for path in self.home.rglob("*"):
            self.assertFalse(path.is_file() and s3.secret.encode() in path.read_bytes(), path)

        self.signalbox("storage", "add", "service", "--endpoint", s3.endpoint, "--service-credentials")
        self.write("home/.aws/credentials",
                   f"[default]\naws_access_key_id={s3.key_id}\naws_secret_access_key={s3.secret}\n")
        self.program("rclone", f'[[ $1 != mount ]] && exec {shutil.which("rclone")} "$@"')
        self.start("both", "--bucket", f"s3://service@{s3.BUCKET}/runs")
        self.assertEqual([self.record(name)["copied"] for name in ("keyed", "both")],
                         [not os.access("/dev/fuse", os.W_OK), True])
        both = self.open("both")[1]
        for run in "logs/first", "bucket-runs/first":
            self.assert_serves_loss(both, run)
        for name in "keyed", "both":
            self.signalbox("board", "remove", name)
        self.assertEqual(list(self.folder.glob("signalbox-board-*")), [])
        self.assertEqual(len(s3.objects(f"{s3.BUCKET}/runs")), 1)

    def test_only_a_writable_bucket_takes_a_file(self):
        if not os.access("/dev/fuse", os.W_OK):
            self.skipTest("There is no FUSE.")
        s3 = self.s3()
        urls = [s3.upload(self.logs, f"{s3.BUCKET}/{name}") for name in ("kept", "open")]
        self.start("two", "--bucket", urls[0], "--writable-bucket", urls[1], **s3.environment)
        mounts = [path for path in self.folder.glob("signalbox-board-*/*") if path.is_mount()]
        self.assertEqual(len(mounts), 2)
        for mount in mounts:
            with contextlib.suppress(OSError):
                (mount / "note.txt").write_text("a")
        self.wait_for(lambda: len(s3.objects(f"{s3.BUCKET}/open")) == 2)
        self.assertEqual(len(s3.objects(f"{s3.BUCKET}/kept")), 1)
