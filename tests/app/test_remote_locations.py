"""Every way to name a remote location, and that what comes from it is what a local load gives."""

import unittest
from urllib.parse import quote

from program import SAMPLES
from remote import TRANSPORTS, RemoteTest


class RemoteLocationsTest(RemoteTest):
    def run_names(self, *arguments, status=0):
        return [run["name"] for run in self.json("summary", *arguments, status=status)["runs"]]

    def test_every_form_works_in_every_command(self):
        self.signalbox("host", "add", "lab", "testbed")
        summary = self.json("summary", self.small)
        address = f"testbed@127.0.0.1:{self.node.port}"
        for location in (["lab:small"], ["testbed:~/small/"], [f"testbed@127.0.0.1:{self.small}"],
                         [f"ssh://{address}{self.small}"], ["sftp://lab/~/small"], ["--logdir", "zsh@lab:small"]):
            with self.subTest(location):
                self.assertEqual(self.signalbox("export", *location).stdout, self.SMALL)
                self.assertEqual(self.json("summary", *location), summary)
                self.assertEqual(self.signalbox("screenshot", *location, "-o", "shot.png").stderr, "")

    def test_a_single_file_and_awkward_names(self):
        name = "-it's \"a\" $b\n:c é%"
        self.upload(self.small, name)
        for location in (f"testbed:{name}", f"sftp://testbed/~/{quote(name)}"):
            self.assertEqual(self.signalbox("export", location).stdout, self.SMALL)
        self.assertEqual(self.run_names("testbed:small/a/metrics.csv"), self.run_names(self.small / "a/metrics.csv"))

    def test_hyperparameters_come_along(self):
        self.write("sweep/a/metrics.csv", "step,x\n1,1\n")
        self.write("sweep/a/params.json", '{"seed": 2}')
        self.write("sweep/.hydra/config.yaml", "model: {depth: 18}\n")
        self.upload(self.folder / "sweep", "hydra-sweep")
        for _ in ("from the host", "from the cache"):
            run, = self.json("summary", "testbed:hydra-sweep")["runs"]
            self.assertEqual(run["hparams"], {"model.depth": 18, "seed": 2})

    def test_prefixes_tell_hosts_apart(self):
        self.assertEqual(self.run_names("testbed:small", "zsh:small", self.small),
                         ["small/a", "testbed:small/a", "zsh:small/a"])
        spec = ["--logdir_spec", f"new:testbed:small,old:{self.small},url:ssh://zsh/~/small"]
        self.assertEqual(self.run_names(*spec), ["new/a", "old/a", "url/a"])
        self.assertIn("\nurl/a,loss,1,,0.5\n", self.signalbox("export", *spec).stdout)
        self.assertEqual(self.signalbox("screenshot", *spec, "-o", "shot.png").stderr, "")

    def test_an_existing_path_wins_over_a_host(self):
        self.write("dead:small/here/metrics.csv", "step,x\n1,1\n")
        self.assertEqual(self.run_names("dead:small"), ["here"])
        self.assertIn("here,x", self.signalbox("export", "dead:small").stdout)
        self.signalbox("screenshot", "dead:small", "-o", "shot.png")

    def test_a_bad_location_fails_without_harming_the_others(self):
        for location, cause in (("dead:small", "dead.*refuses connections"), ("zsh:missing", "zsh:.*missing.*no such")):
            with self.subTest(location):
                result = self.signalbox("export", location, "testbed:small", status=1)
                self.assertRegex(result.stderr, cause)
                self.assertIn("\ntestbed:small/a,loss,1,,0.5\n", result.stdout)
                self.assertEqual(self.run_names(location, "testbed:small", status=1), ["testbed:small/a"])
                result = self.signalbox("screenshot", location, "testbed:small", "-o", "shot.png", status=1)
                self.assertRegex(result.stderr, cause)
                (self.folder / "shot.png").unlink()

    def test_the_hosts_page_is_saved_even_with_a_dead_host(self):
        for name in ("testbed", "dead"):
            self.signalbox("host", "add", name, name)
        for page in ("hosts", "metrics"):
            self.signalbox("screenshot", "--page", page, "-o", f"{page}.png")
        self.assertNotEqual((self.folder / "hosts.png").read_bytes(), (self.folder / "metrics.png").read_bytes())

    def check_export_equals_local(self, folder):
        expected = self.signalbox("export", folder).stdout
        link = self.proxy()
        for transport in TRANSPORTS:
            with self.subTest(transport):
                self.add_host(f"testbed:{link.port}", transport)
                location = f"{transport}:{folder.name}"
                before = link.traffic()
                self.assert_same_export(self.signalbox("export", location).stdout, expected)
                whole = link.traffic()

                self.signalbox("cache", "--clear")
                link.tell("cut-after", (whole.to_clients - before.to_clients) // 2)
                process = self.start_signalbox("export", location)
                # A second connection is an attempt to come back.
                self.wait_for(lambda: link.traffic().connections > whole.connections + 1)
                link.tell("up")
                output, errors = process.communicate(timeout=120)
                self.assertEqual(process.returncode, 0, errors)
                self.assertIn("connection was lost", errors)
                self.assert_same_export(output, expected)

    def test_export_equals_the_local_one_even_across_a_cut(self):
        self.check_export_equals_local(self.logs)

    @unittest.skipUnless(SAMPLES.is_dir(), "../shared/samples is absent")
    def test_export_of_the_samples_equals_the_local_one_even_across_a_cut(self):
        self.check_export_equals_local(self.upload(SAMPLES / "events", "samples"))
