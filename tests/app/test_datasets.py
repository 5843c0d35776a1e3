"""The registry, the cache and the ways in which a folder reaches a job, on this computer."""

import os
import shutil
from pathlib import Path

from datasets import FILES, Datasets, contents, digests, fill
from jobs import JobTest
from program import ROOT

KILOBYTE = {"a": b"x" * 1024}


class RegistryTest(Datasets, JobTest):
    def setUp(self):
        super().setUp()
        self.file = self.home / ".local/share/signalbox/datasets.json"
        self.file.parent.mkdir(parents=True)

    def test_ids_are_added_listed_and_removed(self):
        folder = self.register("007", FILES, "--staging", "copy")
        self.signalbox("dataset", "add", "old", "s3://bucket/old/")
        self.assertEqual(self.json("dataset", "list"), [
            {"id": "007", "location": str(folder), "staging": "copy"},
            {"id": "old", "location": "s3://bucket/old", "staging": "recommended"}])
        self.signalbox("dataset", "add", "old", folder, "--replace")
        self.signalbox("dataset", "remove", "007")
        self.assertEqual(self.signalbox("dataset", "list").stdout.split(), ["old", "recommended", str(folder)])
        self.assertEqual(contents(folder), FILES)

    def test_bad_input_is_refused_with_its_cause(self):
        folder = self.register("a")
        for status, said, *arguments in (
                (1, "has this id already", "add", "a", folder), (1, "cannot be an id", "add", "../b", folder),
                (1, "nowhere", "add", "b", "nowhere"), (1, "This is a file", "add", "b", folder / "empty"),
                (1, "in a folder cannot", "add", "b", folder, "--staging", "tier"),
                (1, "in a bucket cannot", "add", "b", "s3://bucket/b", "--staging", "in-place"),
                (2, "staging", "add", "b", folder, "--staging", "post"), (2, "LOCATION", "add", "b"),
                (1, "No dataset has this id", "remove", "b"), (2, "--host", "copy", "a"),
                (2, "is no size", "cache", "--host", "local", "--cap", "12"),
                (1, "no copy of a", "cache", "--host", "local", "--evict", "a")):
            with self.subTest(arguments):
                self.assertIn(said, self.signalbox("dataset", *arguments, status=status).stderr)
        self.assertEqual(len(self.json("dataset", "list")), 1)

    def test_the_first_formats_are_read(self):
        shutil.copy(ROOT / "tests/fixtures/datasets-v1.json", self.file)
        self.assertEqual([list(dataset.values()) for dataset in self.json("dataset", "list")], [
            ["0123456789012", "/data/mnist", "in-place"], ["imagenet-v1", "s3://lab@archive/imagenet", "recommended"]])
        shutil.copytree(ROOT / "tests/fixtures/dataset-cache-v1", self.home / "signalbox/datasets")
        cache = self.cache()
        self.assertEqual((cache["cap"], cache["used"], self.cached()), (1 << 20, 4, ["tiny"]))

    def test_a_newer_or_damaged_registry_is_kept_and_stops_only_jobs_with_datasets(self):
        for text, said in ('{"version": 2}', "newer"), ('{"version": 1, "datasets": [{"id": "a"}]}', "Dataset 1"):
            self.file.write_text(text)
            self.assertIn(said, self.signalbox("dataset", "add", "b", self.folder, status=1).stderr)
            self.assertIn(said, self.refusal(self.reader(train="a")))
            self.assertEqual(self.file.read_text(), text)
        self.assertIn("Command", self.plan(self.project("true")))


class StagingTest(Datasets, JobTest):
    def test_unknown_ids_and_aliases_with_one_variable_get_warnings(self):
        self.register("a")
        result = self.signalbox("job", "submit", self.reader(**{"a-b": "a", "a_b": "a", "c-d": "a", "other": "007"}),
                                "--host", "local")
        self.assertIn("would share the variable SIGNALBOX_DATASET_A_B", result.stderr)
        self.assertIn("The dataset 007 (“other”) is not registered", result.stderr)
        seen = self.seen(result.stdout.strip())
        self.assertEqual((seen["ids"]["other"], sorted(seen["paths"])), ("007", ["a-b", "a_b", "c-d"]))
        self.assertEqual([name for name in seen["variables"] if name.startswith("SIGNALBOX_DATASET_")],
                         ["SIGNALBOX_DATASET_C_D"])

    def test_the_plan_recommends_a_way_and_changes_nothing(self):
        self.register("a")
        self.assertRegex(self.plan(self.reader(train="a")), r"train: a · In place(.|\n)*already reaches it")
        self.assertRegex(self.plan("project", "--staging", "train=copy"), r"train: a · Copy(.|\n)* to send")
        self.assertIn("cannot be staged as “tier”", self.refusal("project", "--staging", "train=tier"))
        self.assertIn("--staging cannot be", self.refusal("project", "--staging", "train=post", status=2))
        self.assertFalse((self.home / "signalbox").exists())

    def test_a_clone_can_be_changed_and_says_how_it_was_made(self):
        folder = self.register("a", FILES, "--staging", "clone")
        file = self.project('echo more >>"$SIGNALBOX_DATASET_D/empty"; cat "$SIGNALBOX_DATASET_D/empty"',
                            datasets={"d": "a"})
        by_reflink = "clone by reflink" in self.plan(file)
        [job] = self.submit(file)
        self.assertRegex(self.succeeded(job), f"made by {'reflink' if by_reflink else 'copying'}.*\nmore\n")
        self.signalbox("job", "resume", job)
        self.assertEqual(self.succeeded(job).count("more"), 3)
        self.assertEqual(contents(folder), FILES)
        self.signalbox("job", "remove", job, "--yes")
        self.assertEqual(os.listdir(self.home / "signalbox/clones"), [])

    def test_a_local_cache_is_filled_once(self):
        self.environment["SIGNALBOX_SCRATCH"] = str(self.folder / "fast")
        self.register("a", FILES, "--staging", "local-cache")
        files = []
        for _ in range(2):
            self.assertEqual(self.seen(*self.submit(self.reader(d="a")))["files"], {"d": digests()})
            files += [(path, path.stat().st_ctime_ns) for path in self.folder.glob("fast/**/labels.csv")]
        self.assertEqual(files, [files[0]] * 2)

    def test_a_running_job_keeps_its_copy_while_the_source_changes(self):
        folder = self.register("a", FILES, "--staging", "copy")
        [first] = self.submit(self.reader(waits=True, d="a"))
        self.wait_until_it_began(first)
        (folder / "empty").unlink()
        fill(folder, {"labels.csv": b"dog,cat\n"})
        self.assertIn("8 bytes of", self.copy("a"))
        self.assertIn(first, self.signalbox("dataset", "cache", "--host", "local", "--evict", "a", status=1).stderr)
        self.assertEqual([copy["jobs"] for copy in self.cache("--cap", "1K")["copies"]], [[first]])
        self.release(first)
        self.assertEqual(self.seen(first)["files"], {"d": digests()})
        self.cache("--cap", "none")
        [second] = self.signalbox("job", "relaunch", first).stdout.split()
        self.release(second)
        self.assertEqual(self.seen(second)["files"], {"d": digests(contents(folder))})
        self.signalbox("job", "resume", first)
        self.assertEqual(self.seen(first)["files"], {"d": digests()})

    def test_resuming_copies_again_only_what_is_still_the_same(self):
        folder = self.register("a", FILES, "--staging", "copy")
        [job] = self.submit(self.reader(d="a"))
        self.succeeded(job)
        self.assertEqual(self.cached("--evict", "a"), [])
        self.signalbox("job", "resume", job)
        self.assertEqual(self.seen(job)["files"], {"d": digests()})
        self.cache("--evict", "a")
        fill(folder, KILOBYTE)
        self.assertIn("Relaunch the job", self.signalbox("job", "resume", job, status=1).stderr)


class CacheTest(Datasets, JobTest):
    def test_the_least_recently_used_makes_room_and_nothing_goes_in_vain(self):
        self.cache("--cap", "2K")
        for name in "abc":
            self.register(name, KILOBYTE)
        for name in "abac":
            self.copy(name)
        self.assertEqual(self.cached(), ["c", "a"])
        self.register("large", {"a": b"x" * 3000})
        self.assertIn("Raise the cap", self.copy("large", status=1))
        self.assertEqual((self.cached(), self.cached("--cap", "1K")), (["c", "a"], ["c"]))

    def test_space_is_checked_before_anything_is_sent(self):
        folder = self.register("a", FILES, "--staging", "copy")
        for name in "sparse1", "sparse2":
            with open(folder / name, "wb") as file:
                file.truncate(shutil.disk_usage(folder).free)
        self.assertIn("can be freed", self.refusal(self.reader(d="a")))
        self.assertIn("can be freed", self.copy("a", status=1))
        self.assertEqual(self.cached(), [])

    def test_odd_trees_are_copied_and_a_copy_that_was_tampered_with_is_mended(self):
        folder = self.register("a", FILES | {os.fsdecode(b"caf\xe9\nx"): b"latin"})
        (folder / "link").symlink_to("labels.csv")
        (folder / "nothing").mkdir()
        (folder / "empty").chmod(0o755)
        expected = contents(folder)
        os.mkfifo(folder / "pipe")
        self.copy("a")
        copy = Path(self.cache()["copies"][0]["path"])
        self.assertEqual(contents(copy), expected)
        self.assertEqual([(copy / name).stat().st_mode & 0o777 for name in ("link", "empty", "nothing")],
                         [0o400, 0o500, 0o500])
        (copy / "link").chmod(0o600)
        (copy / "link").write_text("spoilt")
        self.assertIn("8 bytes of", self.copy("a"))
        self.assertEqual([contents(Path(copy["path"])) for copy in self.cache()["copies"]], [expected])
        for target, said in ("gone", "leads nowhere"), (".", "link"):
            (folder / "bad").symlink_to(target)
            self.assertRegex(self.copy("a", status=1), f"{folder}/bad.*{said}")
            (folder / "bad").unlink()

    def test_a_copy_follows_its_source(self):
        folder = self.register("a")
        follower = self.start_signalbox("dataset", "copy", "a", "--host", "local", "--follow", "--every", "0.1")
        self.assertIn("with 4 file", follower.stdout.readline())
        fill(self.folder, KILOBYTE)
        (self.folder / "a").rename(folder / "a")
        self.assertIn("with 5 file", follower.stdout.readline())
        self.assertEqual([contents(Path(copy["path"])) for copy in self.cache()["copies"]], [FILES | KILOBYTE])

    def test_launches_at_the_same_time_share_one_copy(self):
        self.register("a", FILES, "--staging", "copy")
        file = self.reader(d="a")
        launches = [self.start_signalbox("job", "submit", file, "--host", "local") for _ in range(3)]
        for launch in launches:
            job, errors = launch.communicate(timeout=60)
            self.assertEqual(errors, "")
            self.assertEqual(self.seen(job.strip())["files"], {"d": digests()})
        self.assertEqual(self.cached(), ["a"])
