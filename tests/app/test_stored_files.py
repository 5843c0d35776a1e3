"""The files that subcommands change. tests/ui/shell/stored_files_test.cpp has those that a window holds in memory."""

import json

from program import ROOT, ProgramTest

FIXTURES = ROOT / "tests/fixtures"
# The file, its fixture, a value in it, its command, and what follows a name in `add`.
FORMATS = (
    (".config/signalbox/hosts.json", "hosts-v1.json", '"openssh"', "host", ["nowhere"]),
    (".config/signalbox/storage.json", "storage-v1.json", '"LABKEY"', "storage",
     ["--endpoint", "http://127.0.0.1:1", "--key-id", "KEY"]),
    (".local/share/signalbox/datasets.json", "datasets-v1.json", '"/data/mnist"', "dataset", ["."]))


class StoredFilesTest(ProgramTest):
    def test_what_cannot_be_used_is_reported_and_kept(self):
        for name, fixture, value, command, more in FORMATS:
            good = (FIXTURES / fixture).read_text()
            for text, words in ((good[:-20], "damaged"), ("", "damaged"), (good.replace(value, "7"), "damaged"),
                                (good.replace('"version": 1', '"version": 2'), "newer Signalbox")):
                with self.subTest(name=name, text=text):
                    file = self.write("home/" + name, text)
                    said = self.signalbox(command, "add", "new", *more, status=1).stderr
                    self.assertRegex(said, f"{file}: .*{words}")
                    kept = file.with_suffix(".json.damaged")
                    self.assertEqual((kept if str(kept) in said else file).read_text(), text)
                    kept.unlink(missing_ok=True)

    def test_so_are_the_settings_of_a_hosts_cache(self):
        self.signalbox("dataset", "add", "a", self.write("a/file", "1").parent, "--staging", "copy")
        for text, words in ('{"version": 1, "ca', "is damaged"), ('{"version": 2}', "newer Signalbox"):
            file = self.write("home/signalbox/datasets/cache.json", text)
            for arguments in ("cache", "--cap", "1G"), ("copy", "a"):
                self.assertIn(words, self.signalbox("dataset", *arguments, "--host", "local", status=1).stderr)
            self.assertEqual(file.read_text(), text)

    def test_commands_at_the_same_time_lose_nothing(self):
        names = [f"new{number}" for number in range(6)]
        running = [self.start_signalbox(command, "add", name, *more) for name in names for *_, command, more in FORMATS]
        for process in running:
            errors = process.communicate(timeout=120)[1]
            self.assertEqual(process.returncode, 0, errors)
        for name, *_ in FORMATS:
            file = self.folder / "home" / name
            [entries] = (value for value in json.loads(file.read_text()).values() if isinstance(value, list))
            self.assertLessEqual(set(names), {entry.get("name", entry.get("id")) for entry in entries})
            self.assertEqual([path for path in file.parent.iterdir() if path.suffix != ".json"], [])
