"""Storage profiles, buckets and s3:// locations, with a real S3 server."""

import json
import shutil
import subprocess

from needs import servers
from program import BUILD, ROOT, ProgramTest
from terminal import Terminal

FIXTURE = ROOT / "tests/fixtures/storage-v1.json"
SMALL = "run,tag,step,wall_time,value\na,loss,1,,0.5\n"


class ProfilesTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.file = self.write("home/.config/signalbox/storage.json", FIXTURE.read_text())

    def test_version_1_is_read_and_survives_an_edit(self):
        expected = json.loads(FIXTURE.read_text())
        self.assertEqual(self.json("storage", "list"), expected["profiles"])
        self.signalbox("storage", "set", "lab", "--region", "eu-north-1")
        expected["profiles"][0]["region"] = "eu-north-1"
        self.assertEqual(json.loads(self.file.read_text()), expected)
        self.signalbox("storage", "remove", "role")
        self.assertEqual(self.signalbox("storage", "list").stdout.split(),
                         ["lab", "http://127.0.0.1:9000", "eu-north-1", "LABKEY"])

    def test_bad_input_is_explained_and_changes_nothing(self):
        for arguments, status, words in (
                (["storage", "add", "lab", "--key-id", "K"], 1, "already a storage profile"),
                (["storage", "add", "a b", "--key-id", "K"], 1, "profile’s name"),
                (["storage", "add", "new"], 2, "--key-id or --service-credentials"),
                (["storage", "set", "lab", "--endpoint", "127.0.0.1:9"], 1, "https://HOST"),
                (["storage", "set", "lab", "--endpoint", "http://key:hunter2@127.0.0.1"], 1, "https://HOST"),
                (["storage", "set", "none", "--region", "r"], 1, "no storage profile"),
                (["storage", "choose", "lab", "a/b"], 1, "not the name of a bucket"),
                (["storage", "create", "lab", "Capital"], 1, "3 to 63"),
                (["summary", "s3://"], 1, "names no bucket"),
                (["summary", "s3://key:hunter2/x@runs/a"], 1, "cannot be part of the address"),
                (["summary", "s3://unchosen/a"], 1, "s3://PROFILE@unchosen/a"),
                (["check", "s3://runs/training.yaml"], 1, "not a bucket"),
                (["power", "record", "-o", "s3://runs/a"], 1, "not a bucket")):
            with self.subTest(arguments):
                said = self.signalbox(*arguments, status=status).stderr
                self.assertIn(words, said)
                self.assertNotIn("hunter2", said)
                self.assertEqual(self.file.read_text(), FIXTURE.read_text())

    def test_a_file_that_is_not_understood_is_reported_and_kept(self):
        for old, new, words in (('"version": 1', '"version": 2', "newer Signalbox"),
                                ('"read_only": true', '"read_only": "yes"', "profile 1 has the wrong type")):
            text = FIXTURE.read_text().replace(old, new)
            self.file.write_text(text)
            self.assertIn(words, self.signalbox("storage", "remove", "role", status=1).stderr)
            self.assertEqual(self.file.read_text(), text)


class BucketsTest(ProgramTest):
    @classmethod
    def setUpClass(cls):
        cls.s3 = cls.start_server(servers.s3())

    def setUp(self):
        super().setUp()
        self.calls = self.write("calls", "")
        counting = f'#!/bin/sh\necho "$*" >>{self.calls}\nexec {shutil.which("rclone")} "$@"\n'
        self.write("bin/rclone", counting).chmod(0o755)
        self.environment |= self.s3.environment | {"PATH": f"{self.folder}/bin:{self.environment['PATH']}"}

    def small(self):
        return self.s3.upload(self.write("small/a/metrics.csv", "step,loss\n1,0.5\n").parents[1], "bucket/small")

    def add(self, name, *options):
        credentials = options or ("--key-id", self.s3.key_id)
        self.signalbox("storage", "add", name, "--endpoint", self.s3.endpoint, *credentials)

    def assert_kept_secret(self):
        for path in (self.calls, *filter(lambda found: found.is_file(), (self.folder / "home").rglob("*"))):
            self.assertNotIn(self.s3.secret.encode(), path.read_bytes(), path)

    def test_a_prefix_gives_the_points_of_the_same_folder(self):
        logs = self.folder / "logs"
        subprocess.run([BUILD / "bin/make_logs", "wide", logs, "0.004"], check=True, stdout=subprocess.DEVNULL)
        table = self.write("logs/ré sumé & 100%/Metrics.CSV", "step,loss\n1,0.5\n")
        self.write("logs/weights.bin", "no log")
        url = self.s3.upload(logs, "bucket/same/logs")
        self.s3.upload(table, "bucket/same/logs-beside/metrics.csv")
        self.assertEqual(self.signalbox("export", url).stdout, self.signalbox("export", logs).stdout)
        self.assertEqual(self.signalbox("export", f"{url}/{table.relative_to(logs)}").stdout,
                         self.signalbox("export", table).stdout)
        self.assert_kept_secret()

    def test_energy_and_screenshot_take_a_bucket(self):
        recording = ROOT / "tests/fixtures/power-v1"
        url = self.s3.upload(recording, "bucket/power-v1")
        self.assertEqual(self.signalbox("energy", url).stdout, self.signalbox("energy", recording).stdout)
        self.signalbox("screenshot", url, "--page", "power", "-o", "power.png")
        self.assertEqual((self.folder / "power.png").read_bytes()[1:4], b"PNG")

    def test_more_than_a_thousand_objects_take_a_few_processes(self):
        for number in range(1100):
            self.write(f"many/{number}/metrics.csv", f"step,loss\n1,{number}\n")
        url = self.s3.upload(self.folder / "many", "bucket/many")
        self.assertEqual(self.signalbox("export", url).stdout, self.signalbox("export", "many").stdout)
        self.assertLessEqual(len(self.calls.read_text().splitlines()), 6)

    def test_an_object_that_is_replaced_is_read_anew_despite_the_cache(self):
        logs = self.folder / "logs"
        subprocess.run([BUILD / "bin/make_logs", "wide", logs, "0.004"], check=True, stdout=subprocess.DEVNULL)
        first, second = (path.read_bytes() for path in sorted(logs.rglob("*tfevents*"))[:2])
        file = self.write("one/events.out.tfevents.1.box", "")
        for content in (first[:len(first) // 2], first, second + first, second[:len(second) // 3]):
            file.write_bytes(content)
            self.s3.upload(file, f"bucket/replaced/{file.name}")
            self.assertEqual(self.signalbox("export", "s3://bucket/replaced").stdout,
                             self.signalbox("export", "one").stdout)

    def test_each_failure_has_its_own_words(self):
        url = self.small()
        closed = f"http://127.0.0.1:{self.enter(servers.closed_port())}"
        for location, variables, words in (
                ("s3://bucket/nothing/here", {}, "s3://bucket/nothing/here: It holds no logs"),
                ("s3://missing/runs", {}, f"s3://missing/runs: {self.s3.endpoint} has no such bucket"),
                (url, {"AWS_SECRET_ACCESS_KEY": "wrong"}, f"{url}: {self.s3.endpoint} refused the secret"),
                (url, {"AWS_ACCESS_KEY_ID": "unknown"}, "does not know the key"),
                (url, {"AWS_SECRET_ACCESS_KEY": ""}, "AWS_SECRET_ACCESS_KEY is not"),
                (url, {"AWS_ACCESS_KEY_ID": ""}, "There is no storage profile"),
                (url, {"AWS_ENDPOINT_URL": closed}, f"{url}: {closed} refused the connection"),
                (url, {"PATH": str(self.folder)}, "rclone, which is not installed")):
            with self.subTest(words):
                self.assertIn(words, self.signalbox("summary", location, status=1, **variables).stderr)

    def test_cached_points_are_given_while_the_server_is_down(self):
        url, link = self.small(), self.enter(servers.proxy(self.s3))
        self.environment["AWS_ENDPOINT_URL"] = f"http://127.0.0.1:{link.port}"
        self.assertEqual(self.signalbox("export", url).stdout, SMALL)
        link.tell("cut")
        result = self.signalbox("export", url)
        self.assertEqual(result.stdout, SMALL)
        self.assertIn(f"Offline: these are the cached points of {url}", result.stderr)

    def test_buckets_are_listed_created_and_chosen(self):
        self.add("lab")
        self.signalbox("storage", "create", "lab", "made")
        self.assertIn("already a bucket", self.signalbox("storage", "create", "lab", "made", status=1).stderr)
        self.signalbox("storage", "choose", "lab", "elsewhere", "--read-only")
        self.assertEqual(self.json("storage", "buckets", "lab"),
                         [{"name": "bucket", "chosen": False, "read_only": False, "listed": True},
                          {"name": "elsewhere", "chosen": True, "read_only": True, "listed": False},
                          {"name": "made", "chosen": True, "read_only": False, "listed": True}])
        self.signalbox("storage", "choose", "lab", "elsewhere", "--remove")
        self.assertEqual(self.signalbox("storage", "buckets", "lab").stdout.split(), ["bucket", "made", "Chosen"])

    def test_a_read_only_mark_holds_for_every_profile_of_the_service(self):
        self.add("lab")
        self.add("other")
        self.signalbox("storage", "choose", "lab", "frozen", "--read-only")
        for profile in ("lab", "other"):
            self.assertIn("marked read-only", self.signalbox("storage", "create", profile, "frozen", status=1).stderr)
        self.assertEqual(self.calls.read_text(), "")

    def test_service_credentials_are_used_only_when_chosen(self):
        url = self.small()
        self.write("home/.aws/credentials", f"[default]\naws_access_key_id = {self.s3.key_id}\n"
                                            f"aws_secret_access_key = {self.s3.secret}\n")
        del self.environment["AWS_ACCESS_KEY_ID"], self.environment["AWS_SECRET_ACCESS_KEY"]
        self.add("lab")
        self.assertIn("is not known", self.signalbox("export", url, status=1).stderr)
        self.assertEqual(self.calls.read_text(), "")
        self.add("role", "--service-credentials")
        self.assertEqual(self.signalbox("export", "s3://role@bucket/small").stdout, SMALL)
        self.signalbox("storage", "choose", "role", "bucket")
        self.assertEqual(self.signalbox("export", url).stdout, SMALL)

    def test_a_secret_is_asked_for_again_after_a_wrong_one(self):
        del self.environment["AWS_ACCESS_KEY_ID"], self.environment["AWS_SECRET_ACCESS_KEY"]
        self.add("lab")
        terminal = Terminal(self, "export", self.small())
        terminal.answer("Enter the secret of the key", "wrong")
        terminal.answer("That was refused", self.s3.secret)
        self.assertEqual(terminal.finish(), SMALL)
        self.assertNotIn(self.s3.secret, terminal.shown)
        self.assert_kept_secret()
