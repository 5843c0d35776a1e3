"""Datasets that cross a link to a real SSH host, and those in a real bucket."""

import json
import os
import random
import shutil
from pathlib import Path

from datasets import FILES, READS, Datasets, contents, digests, fill
from jobs import JobTest, RemoteJobTest
from needs import servers, unavailable

MEGABYTE = 1 << 20


class LinkTest(Datasets, RemoteJobTest):
    def clear_host(self):
        for parent, _, _ in os.walk(self.home / "signalbox"):
            os.chmod(parent, 0o700)
        super().clear_host()

    def sent(self, work):
        before = self.link.traffic().to_server
        work()
        return self.link.traffic().to_server - before

    def test_the_second_job_copies_nothing(self):
        files = FILES | {"big": random.Random(1).randbytes(9 * MEGABYTE)}
        source = self.register("a", files)
        self.assertIn("Recommended: Copy", self.plan(self.reader(d="a")))
        self.assertEqual(self.seen(*self.submit("project"))["files"], {"d": digests(files)})
        self.assertIn("Nothing to send", self.plan("project"))
        self.assertLess(self.sent(lambda: self.submit("project")), MEGABYTE)
        shutil.rmtree(source)  # The host is this machine, and may have our account.
        self.assertIn("Stage it as “copy”", self.refusal("project", "--staging", "d=in-place"))

    def test_a_copy_goes_on_after_a_cut_and_after_being_killed(self):
        files = {"big": random.Random(1).randbytes(40 * MEGABYTE)}
        self.register("a", files)
        self.link.tell("reset-after-upload", 5 * MEGABYTE)
        # The host takes one piece, and then keeps the others waiting.
        self.program("python3", """[[ $* == *'read())' ]] || exec /usr/bin/python3 "$@"
IFS= read -r request
call() { { printf '%s\\n' "$request"; cat; } | /usr/bin/python3 "$@"; }
[[ $request == *'"write"'* ]] || { call "$@"; exit; }
exec 9>~/lock; flock 9
if [[ -e ~/written ]]; then until [[ -e ~/go ]]; do sleep 0.05; done; exit 1; fi
answer=$(call "$@"); [[ $answer != {} ]] || touch ~/written
echo "$answer"
exit 0""")
        client = self.start_signalbox("dataset", "copy", "a", "--host", "box")
        self.wait_for(lambda: (self.home / "written").exists())
        client.kill()
        (self.bin / "python3").unlink()
        (self.home / "go").touch()
        self.assertEqual([copy["complete"] for copy in self.cache()["copies"]], [False])
        self.assertLess(self.sent(lambda: self.copy("a")), 36 * MEGABYTE)
        self.assertTrue([contents(Path(copy["path"])) for copy in self.cache()["copies"]] == [files])

    def test_a_folder_on_a_host_is_read_only_in_a_container_and_can_be_copied_here(self):
        podman = self.start_server(servers.podman())
        (self.bin / "podman").symlink_to(podman.program)
        self.signalbox("host", "set", "box", "--runtime", "podman")
        folder = self.node.upload(fill(self.folder / "set"), "set")
        os.chown(folder, self.home.stat().st_uid, -1) if os.getuid() == 0 else folder.chmod(0o777)
        self.signalbox("dataset", "add", "a", "box:set")
        file = self.project('touch "$SIGNALBOX_DATASET_D/new"; touch "$SIGNALBOX_DATASET_C/new" && echo changed',
                            datasets={"d": "a", "c": "a"}, launch={"staging": {"c": "clone"}}, image=podman.IMAGE)
        self.assertRegex(self.succeeded(*self.submit(file)), "Read-only file system\nchanged")
        self.signalbox("dataset", "copy", "a", "--host", "local")
        self.assertEqual(contents(Path(self.json("dataset", "cache", "--host", "local")["copies"][0]["path"])), FILES)


class BucketTest(Datasets, JobTest):
    @classmethod
    def setUpClass(cls):
        cls.s3 = cls.start_server(servers.s3())

    def setUp(self):
        super().setUp()
        self.environment |= self.s3.environment | {"SIGNALBOX_SCRATCH": str(self.folder / "scratch")}
        self.prefix = f"{self.s3.BUCKET}/{self.folder.name}"
        # The host's own processes get none of the client's credentials.
        self.program("python3", 'unset "${!AWS_@}"; AWS_EC2_METADATA_DISABLED=true exec /usr/bin/python3 "$@"')

    def mounts(self):
        return [line for line in Path("/proc/mounts").read_text().splitlines() if str(self.folder) in line]

    def require_fuse(self):
        if not os.access("/dev/fuse", os.W_OK) or not shutil.which("fusermount3"):
            unavailable("FUSE cannot be used")

    def test_one_job_reads_the_same_dataset_all_three_ways(self):
        self.require_fuse()
        folder = self.register("here")
        self.signalbox("dataset", "add", "there", self.s3.upload(folder, self.prefix), "--staging", "tier")
        file = self.reader(waits=True, copied="here", placed="here", tiered="there", fetched="there")
        [job] = self.submit(file, "--staging", "copied=copy", "--staging", "fetched=copy")
        self.wait_until_it_began(job)
        self.assertEqual(len(self.mounts()), 1)
        self.assertEqual(list(self.folder.glob("scratch/*/jobs/*/.cache-*/vfs/**/labels.csv")), [])
        self.assertNotIn(self.s3.secret, "".join(self.processes_in(self.folder).values()))
        self.release(job)
        seen = self.seen(job)
        self.assertEqual(seen["files"], dict.fromkeys(("copied", "placed", "tiered", "fetched"), digests()))
        self.assertEqual((len(set(seen["paths"].values())), seen["paths"]["placed"]), (4, str(folder)))
        self.assertEqual({alias: seen["variables"][f"SIGNALBOX_DATASET_{alias.upper()}"] for alias in seen["paths"]},
                         seen["paths"])
        self.assertEqual((self.mounts(), os.listdir(self.folder / "scratch")), ([], []))
        self.assertEqual([name for name, data in contents(self.home).items() if self.s3.secret.encode() in data], [])
        self.signalbox("job", "resume", job)
        self.assertEqual(self.seen(job)["files"]["tiered"], digests())

    def test_each_node_of_a_slurm_job_finds_its_datasets(self):
        self.require_fuse()
        slurm = self.enter(servers.slurm())
        self.environment |= slurm.environment
        self.signalbox("host", "set", "local", "--scheduler", "slurm")
        folder = self.register("here")
        self.signalbox("dataset", "add", "there", self.s3.upload(folder, self.prefix))
        ways = {"a": "tier", "b": "clone", "c": "local-cache", "d": "copy"}
        file = self.project("cat $SIGNALBOX_DATASET_{A,B,C,D}/labels.csv", launch={"staging": ways, "nodes": 2},
                            datasets=dict.fromkeys(ways, "here") | {"a": "there"})
        self.assertEqual(self.succeeded(*self.submit(file)).count("cat,dog"), 2 * len(ways))
        self.assertEqual(self.mounts(), [])

    def test_the_mount_ends_with_a_job_that_is_cancelled_or_killed(self):
        self.require_fuse()
        self.signalbox("dataset", "add", "a", self.s3.upload(fill(self.folder / "set"), self.prefix),
                       "--staging", "tier")
        file = self.project('cd "$SIGNALBOX_DATASET_D"; echo began; exec sleep 600', datasets={"d": "a"})
        for end in lambda job: self.signalbox("job", "cancel", job), lambda _: self.end_processes(self.folder):
            [job] = self.submit(file)
            self.wait_until_it_began(job)
            end(job)
            self.signalbox("job", "wait", job, status=1)
            self.assertEqual(self.mounts(), [])

    def test_tier_is_recommended_for_what_is_large_and_copy_is_offered_without_fuse(self):
        self.require_fuse()
        self.signalbox("dataset", "add", "a", self.s3.upload(fill(self.folder / "set"), self.prefix))
        self.assertRegex(self.signalbox("dataset", "advise", "a", "--host", "local").stdout, r"\Acopy: It fits")
        self.cache("--cap", "16K")
        self.assertRegex(self.signalbox("dataset", "advise", "a", "--host", "local").stdout, r"\Atier: .* half")
        for name in "sh", "git", "rclone":
            (self.bin / name).symlink_to(shutil.which(name))
        self.environment["PATH"] = str(self.bin)
        self.assertRegex(self.refusal(self.reader(d="a"), "--staging", "d=tier"), "no usable FUSE.*“copy”")

    def test_a_host_without_rclone_gets_a_copy_through_this_computer(self):
        node = self.start_server(servers.sshd("SetEnv SIGNALBOX_SYSFS=/nonexistent"))
        self.ssh_config.write_text(node.ssh_config.read_text())
        (node.folder / "bin/python3").symlink_to("/usr/bin/python3")
        self.signalbox("host", "add", "box", "testbed", "--setup", f"PATH={node.folder}/bin")
        self.host = "box"
        files = FILES | {"big": random.Random(1).randbytes(21 * MEGABYTE)}
        self.signalbox("dataset", "add", "a", self.s3.upload(fill(self.folder / "set", files), self.prefix))
        file = self.project(files={"train.py": READS}, datasets={"d": "a"})
        self.assertRegex(self.refusal(file, "--staging", "d=tier"), "no rclone.*“copy”")
        self.copy("a")
        self.assertTrue(contents(Path(self.cache()["copies"][0]["path"])) == files)

    def test_a_folder_is_deleted_only_once_the_bucket_has_the_same_bytes(self):
        folder, url = self.register("v1"), f"s3://{self.prefix}"
        self.assertIn("--yes", self.signalbox("dataset", "move", "v1", url, status=1).stderr)
        for name, said in ("labels.csv", "labels.csv in the bucket differs"), ("other", "holds other files"):
            self.s3.upload(self.write("impostor", "dog,cat\n"), f"{self.prefix}/{name}")
            self.assertIn(said, self.signalbox("dataset", "move", "v1", url, "--yes", status=1).stderr)
            self.s3.rclone("deletefile", f"tb:{self.prefix}/{name}")
        [job] = self.submit(self.reader(waits=True, d="v1"))
        self.assertIn(job, self.signalbox("dataset", "move", "v1", url, "--yes", status=1).stderr)
        self.release(job)
        self.assertEqual(self.seen(job)["files"], {"d": digests()})

        self.assertIn("freed", self.signalbox("dataset", "move", "v1", url, "--yes").stdout)
        self.assertEqual((folder.exists(), self.json("dataset", "list")[0]["location"]), (False, url))
        self.assertEqual(self.seen(*self.submit(self.reader(d="v1")))["files"], {"d": digests()})

    def test_a_mount_of_the_bucket_is_not_moved_onto_itself(self):
        self.require_fuse()
        url = self.s3.upload(fill(self.folder / "set"), self.prefix)
        self.signalbox("dataset", "add", "a", url, "--staging", "tier")
        file = self.project('echo "$SIGNALBOX_DATASET_D"; echo began; exec sleep 600', datasets={"d": "a"})
        [job] = self.submit(file)
        self.wait_until_it_began(job)
        mount = next(line for line in self.signalbox("job", "logs", job).stdout.splitlines() if line.startswith("/"))
        self.signalbox("dataset", "add", "a", mount, "--replace")
        self.addCleanup(self.signalbox, "job", "cancel", job)
        self.addCleanup(self.signalbox, "host", "set", "local", "--workdir", "")
        # Or the job itself would stand in the way.
        self.signalbox("host", "set", "local", "--workdir", self.folder / "elsewhere")
        self.assertIn("bucket itself", self.signalbox("dataset", "move", "a", url, "--yes", status=1).stderr)
        self.assertEqual(len(self.s3.objects(self.prefix)), len(FILES))

    def test_a_move_spares_other_datasets_and_the_jobs_of_other_hosts(self):
        node = self.start_server(servers.sshd("SetEnv SIGNALBOX_SYSFS=/nonexistent"))
        self.ssh_config.write_text(node.ssh_config.read_text())
        folder, url = fill(node.folder / "home/set"), f"s3://{self.prefix}"
        self.signalbox("dataset", "add", "v1", folder, "--staging", "in-place")
        self.signalbox("dataset", "add", "v2", f"{url}/v2")
        for place in url, f"{url}/v2/old":
            self.assertIn("dataset v2", self.signalbox("dataset", "move", "v1", place, "--yes", status=1).stderr)
        self.signalbox("host", "add", "box", "testbed")
        self.host = "box"
        [job] = self.submit(self.reader(waits=True, d="v1"))
        self.assertIn(job, self.signalbox("dataset", "move", "v1", f"{url}/v22", "--yes", status=1).stderr)
        self.assertEqual(contents(folder), FILES)

    def test_an_emptied_source_does_not_replace_its_copy(self):
        folder = self.register("a")
        self.copy("a")
        shutil.rmtree(folder)
        folder.mkdir()
        self.assertIn("holds no files", self.copy("a", status=1))
        self.assertEqual(contents(Path(self.cache()["copies"][0]["path"])), FILES)

    def test_an_empty_prefix_and_a_wrong_secret_are_refused_before_the_launch(self):
        self.signalbox("dataset", "add", "a", f"s3://{self.prefix}", "--staging", "tier")
        self.assertIn("no objects below", self.refusal(self.reader(d="a")))
        self.environment["AWS_SECRET_ACCESS_KEY"] = "wrong"
        self.assertIn("secret", self.refusal("project", "--staging", "d=copy"))

    def test_a_read_only_bucket_is_not_moved_to(self):
        folder = self.register("v1")
        self.write("home/.config/signalbox/storage.json", json.dumps({"version": 1, "profiles": [
            {"name": "lab", "endpoint": self.s3.endpoint, "key_id": self.s3.key_id,
             "buckets": [{"name": self.s3.BUCKET, "read_only": True}]}]}))
        self.assertIn("read-only", self.signalbox("dataset", "move", "v1", f"s3://{self.prefix}", "--yes",
                                                  status=1).stderr)
        self.assertEqual((contents(folder), self.s3.objects(self.prefix)), (FILES, []))
