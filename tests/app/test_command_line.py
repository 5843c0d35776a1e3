"""The names, shapes and exit statuses that scripts rely on."""

import json
import struct
import unittest

from program import ROOT, SAMPLES, ProgramTest

HEADER = "run,tag,step,wall_time,value\n"


class CommandLineTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("logs/a/metrics.csv", "step,loss,lr\n1,0.5,1e-5\n2,nan,\n")
        self.write("logs/=b/metrics.csv", "step,loss\n9007199254740993,-inf\n")

    def test_summary_has_the_documented_shape(self):
        result = self.signalbox("summary", "logs", "--json")
        self.assertEqual(result.stderr, "")
        self.assertEqual(json.loads(result.stdout), {"points": 4, "warnings": [], "runs": [
            {"name": "=b", "state": "diverged", "cause": "loss has been infinite since step 9007199254740993.",
             "hparams": {}, "tags": [
                {"name": "loss", "points": 1, "first_step": 2**53 + 1, "last_step": 2**53 + 1,
                 "min": None, "max": None, "last": "-Infinity"}]},
            {"name": "a", "state": "diverged", "cause": "loss has been NaN since step 2.", "hparams": {}, "tags": [
                {"name": "loss", "points": 2, "first_step": 1, "last_step": 2, "min": 0.5, "max": 0.5, "last": "NaN"},
                {"name": "lr", "points": 1, "first_step": 1, "last_step": 1, "min": 1e-5, "max": 1e-5, "last": 1e-5}]},
        ]})

    def test_summary_as_text_cannot_steer_the_terminal(self):
        self.write("odd/\x1b[2J/metrics.csv", "step,loss\n1,2\n")
        text = self.signalbox("summary", "odd").stdout
        self.assertNotIn("\x1b", text)
        self.assertRegex(text, r"loss +1 +1 +1 +2 +2 +2\n")

    def test_export_filters_and_formats(self):
        self.assertEqual(self.signalbox("export", "logs", "--tag", "^loss").stdout,
                         HEADER + "'=b,loss,9007199254740993,,-inf\na,loss,1,,0.5\na,loss,2,,nan\n")
        self.signalbox("export", "--logdir", "logs", "--run", "b", "--format", "jsonl", "-o", "out.jsonl")
        self.assertEqual(json.loads((self.folder / "out.jsonl").read_text()),
                         {"run": "=b", "tag": "loss", "step": 2**53 + 1, "wall_time": None, "value": "-Infinity"})

    def test_several_locations_get_prefixes(self):
        self.write("other/a/metrics.csv", "step,x\n1,1\n")

        def names(*arguments):
            return [run["name"] for run in json.loads(self.signalbox("summary", "--json", *arguments).stdout)["runs"]]

        self.assertEqual(names("logs/a"), ["."])
        self.assertEqual(names("logs/a", "other/a"), ["logs/a", "other/a"])
        self.assertEqual(names("--logdir_spec", "new:logs,old:other"), ["new/=b", "new/a", "old/a"])

    def test_json_and_csv_ignore_the_language(self):
        self.write("logs/c/metrics.csv", "step,loss\n1000,1.5\n2000,oops\n")
        for arguments in (("summary", "logs", "--json"), ("export", "logs")):
            self.assertEqual(self.signalbox(*arguments, LANG="ru_RU.UTF-8").stdout, self.signalbox(*arguments).stdout)
        self.assertRegex(self.signalbox("export", "logs", LANG="ru_RU.UTF-8").stderr, "[а-я]{5}")

    def test_a_bad_location_fails_without_harming_the_others(self):
        self.write("empty/readme.txt", "no logs")
        self.write("junk/events.out.tfevents.1", "this is not an event file at all")
        for location, cause in (("missing", "no such file"), ("empty", "no logs"), ("junk", "not an event file")):
            with self.subTest(location):
                result = self.signalbox("export", location, "logs/a", "--tag", "lr", status=1)
                self.assertRegex(result.stderr, f"{self.folder / location}.*{cause}")
                self.assertEqual(result.stdout, HEADER + "a,lr,1,,1e-05\n")

    def test_a_failed_export_keeps_the_old_file(self):
        kept = self.write("out.csv", "old")
        self.signalbox("export", "missing", "-o", "out.csv", status=1)
        self.assertEqual(kept.read_text(), "old")
        self.assertIn("/dev/full", self.signalbox("export", "logs", "-o", "/dev/full", status=1).stderr)

    def test_export_never_replaces_a_log(self):
        self.signalbox("export", "logs", "-o", "logs/a/metrics.csv", status=1)
        self.assertTrue((self.folder / "logs/a/metrics.csv").read_text().startswith("step,"))

    def test_wrong_usage(self):
        for arguments in (["summary"], ["export", "logs", "--format", "xml"], ["export", "logs", "--tag", "("],
                          ["--bogus"], ["sumary", "logs"], ["demo", "logs"], ["screenshot", "logs"], ["summary", ""],
                          ["screenshot", "-o", "a.png", "--size", "big"], ["screenshot", "-o", "a.png", "--page", "x"]):
            with self.subTest(arguments):
                self.assertIn("Usage:", self.signalbox(*arguments, status=2).stderr)

    def test_help_and_version_work_everywhere(self):
        for command in ([], ["demo"], ["summary"], ["export"], ["screenshot"], ["cache"], ["host"],
                        *(["host", verb] for verb in ("add", "import", "list", "check", "remove"))):
            self.assertIn(" ".join(["Usage: signalbox", *command]), self.signalbox(*command, "--help").stdout)
            self.assertRegex(self.signalbox(*command, "--version").stdout, r"^signalbox \d+\.\d+\.\d+\n$")

    def test_an_existing_path_wins_over_a_command(self):
        self.write("summary/metrics.csv", "step,x\n1,1\n")
        self.assertIn("no display", self.signalbox("summary", "logs", status=1).stderr)
        self.assertIn("no display", self.signalbox("summary", "--view", "a", status=1).stderr)

    def test_a_command_wins_where_the_rest_means_nothing_to_the_window(self):
        for name in "summary", "dataset":
            (self.folder / name).mkdir()
        self.assertEqual(self.json("summary", "logs")["points"], 4)
        self.assertEqual(self.signalbox("dataset", "list").stderr, "")

    def test_a_display_that_cannot_be_opened_is_a_plain_failure(self):
        self.assertIn("display cannot be opened", self.signalbox("logs", status=1, QT_QPA_PLATFORM="xcb").stderr)

    def test_screenshot_needs_no_display_and_stores_nothing(self):
        pictures = set()
        for options in ([], ["--theme", "dark"], ["--language", "ja"]):
            result = self.signalbox("screenshot", "logs", "-o", "shot.png", "--size", "1000x640", *options)
            self.assertEqual(result.stderr, "")
            picture = (self.folder / "shot.png").read_bytes()
            self.assertEqual(struct.unpack(">II", picture[16:24]), (1000, 640))
            pictures.add(picture)
        self.assertEqual(len(pictures), 3)
        self.assertFalse((self.folder / "home/.config/signalbox").exists())

    def test_screenshot_shows_stored_records_and_leaves_them_alone(self):
        def picture(page):
            self.signalbox("screenshot", "logs", "--page", page, "-o", "shot.png", TMPDIR=str(scratch))
            return (self.folder / "shot.png").read_bytes()

        scratch = self.folder / "scratch"
        scratch.mkdir()
        for page, name in ("data", "datasets"), ("alerts", "attention"):
            empty = picture(page)
            text = (ROOT / f"tests/fixtures/{name}-v1.json").read_text()
            file = self.write(f"home/.local/share/signalbox/{name}.json", text)
            self.assertNotEqual(picture(page), empty)
            self.assertEqual(file.read_text(), text)
        self.assertEqual(list(scratch.glob("*/*.json")), [])
        file.write_text("{")
        self.assertIn(f"{file}: It is damaged",
                      self.signalbox("screenshot", "--page", "alerts", "-o", "a.png", status=1).stderr)

    @unittest.skipUnless(SAMPLES.is_dir(), "../shared/samples is absent")
    def test_export_of_the_samples_is_what_tensorboard_decodes(self):
        expected = (SAMPLES / "events-expected.csv").read_text(encoding="utf-8")
        self.assertTrue(self.signalbox("export", SAMPLES / "events").stdout == expected)
