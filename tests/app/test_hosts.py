"""Saving, importing, listing and removing profiles, none of which connects."""

from program import ProgramTest

DEFAULTS = {"transport": "auto", "key_file": "", "jump_host": "", "scheduler": "none", "runtime": "none",
            "workdir": "", "shared": "", "favourites": [],
            "bmc": "", "bmc_user": "", "power_sensor": "", "sudo": False, "setup": "", "secret_names": [],
            "region": "", "hourly_price": "", "start_command": "", "stop_command": ""}


class HostsTest(ProgramTest):
    def profiles(self):
        return {profile["name"]: profile for profile in self.json("host", "list")}

    def test_local_always_exists(self):
        self.assertEqual(list(self.profiles()), ["local"])
        self.assertFalse((self.folder / "home").exists())
        self.assertIn("cannot be removed", self.signalbox("host", "remove", "local", status=1).stderr)
        self.assertIn("already", self.signalbox("host", "add", "local", "gpu", status=1).stderr)
        self.assertRegex(self.signalbox("host", "list").stdout, r"\Alocal +This computer\n\Z")

    def test_add_has_the_documented_defaults(self):
        result = self.signalbox("host", "add", "lab", "ann@gpu:2222")
        self.assertEqual(result.stdout + result.stderr, "")
        profile = self.profiles()["lab"]
        self.assertTrue(profile.pop("id"))
        self.assertEqual(profile, DEFAULTS | {"name": "lab", "address": "ann@gpu:2222"})
        self.assertRegex(self.signalbox("host", "list").stdout, r"\nlab +ann@gpu:2222 +auto\n")

    def test_add_saves_every_flag(self):
        self.signalbox("host", "add", "研究 1", "[::1]:22", "--transport", "openssh", "--key", "key", "--jump", "bo@gate",
                       "--scheduler", "slurm", "--runtime", "apptainer", "--workdir", "~/jobs", "--shared", "/a b",
                       "--bmc", "127.0.0.1:623", "--bmc-user", "power", "--sensor", "Total Power", "--sudo",
                       "--setup", "module load cuda", "--setup", "conda activate a", "--secret", "HF_TOKEN")
        profile = self.profiles()["研究 1"]
        del profile["id"]
        self.assertEqual(profile, DEFAULTS | {
            "name": "研究 1", "address": "[::1]:22", "transport": "openssh", "key_file": str(self.folder / "key"),
            "jump_host": "bo@gate", "scheduler": "slurm", "runtime": "apptainer", "workdir": "~/jobs", "shared": "/a b",
            "favourites": [], "bmc": "127.0.0.1:623", "bmc_user": "power", "power_sensor": "Total Power", "sudo": True,
            "setup": "module load cuda\nconda activate a", "secret_names": ["HF_TOKEN"]})

    def test_set_changes_only_what_it_names(self):
        self.signalbox("host", "add", "lab", "gpu", "--runtime", "podman", "--setup", "old", "--secret", "A")
        before = self.profiles()["lab"]
        self.signalbox("host", "set", "lab", "--scheduler", "slurm", "--setup", "", "--secret", "B", "--secret", "A")
        self.signalbox("host", "set", "lab", "--runtime", "lxc", status=2)
        self.assertIn("no keychain", self.signalbox("host", "secret", "lab", "C", input="value", status=1).stderr)
        self.assertEqual(self.profiles()["lab"],
                         before | {"scheduler": "slurm", "setup": "", "secret_names": ["A", "B"]})
        self.assertIn("no host with this name", self.signalbox("host", "set", "none", status=1).stderr)

    def test_a_name_is_taken_until_it_is_removed(self):
        self.signalbox("host", "add", "lab", "one")
        self.signalbox("host", "add", "lab", "two", status=1)
        self.assertEqual(self.profiles()["lab"]["address"], "one")
        self.signalbox("host", "remove", "lab")
        self.assertIn("no host with this name", self.signalbox("host", "remove", "lab", status=1).stderr)
        self.signalbox("host", "add", "lab", "two")

    def test_invalid_profiles_are_not_saved(self):
        for arguments in (["a:b", "gpu"], ["a/b", "gpu"], ["", "gpu"], ["lab", ""], ["lab", "gpu:0"], ["lab", "a b"],
                          ["lab", "gpu:65536"], ["lab", "ann:hunter2@gpu"], ["lab", "gpu", "--jump", "a;b"]):
            with self.subTest(arguments):
                self.assertNotIn("hunter2", self.signalbox("host", "add", *arguments, status=1).stderr)
        self.assertEqual(list(self.profiles()), ["local"])

    def test_wrong_usage(self):
        for arguments in ([], ["bogus"], ["add"], ["add", "lab"], ["add", "lab", "gpu", "more"], ["remove"], ["check"],
                          ["list", "lab"], ["import", "lab"],
                          *(["add", "lab", "gpu", flag, "x"] for flag in ("--transport", "--scheduler", "--runtime"))):
            with self.subTest(arguments):
                self.assertIn("Usage: signalbox host", self.signalbox("host", *arguments, status=2).stderr)

    def test_an_address_never_becomes_an_option(self):
        self.write("bin/ssh", f"#!/bin/sh\n: >{self.folder}/ran\nexit 255\n").chmod(0o755)
        self.environment["PATH"] = f"{self.folder}/bin:{self.environment['PATH']}"
        option = "-oProxyCommand=false"
        self.signalbox("host", "add", "edited", "former")
        file = self.folder / "home/.config/signalbox/hosts.json"
        file.write_text(file.read_text().replace('"former"', f'"{option}"'))
        for arguments in (["host", "add", "--", "lab", option], ["host", "add", "--", "lab", f"{option}@gpu"],
                          ["host", "add", "lab", "gpu", f"--jump={option}"], ["host", "check", "--", option],
                          ["summary", "--", f"{option}:logs"], ["export", f"ssh://{option}/logs"],
                          ["export", f"ssh://%2D{option[1:]}/logs"], ["export", f"ann@{option}:logs"],
                          ["host", "check", "edited"], ["summary", "edited:logs"]):
            with self.subTest(arguments):
                self.assertIn("only letters, digits", self.signalbox(*arguments, status=1).stderr)
                self.assertFalse((self.folder / "ran").exists())
        self.signalbox("host", "check", "gpu", status=1)
        self.assertTrue((self.folder / "ran").exists(), "The stand-in for ssh is never used.")

    def test_import_adds_each_alias_once(self):
        included = self.write("more_config", "Host third\n")
        self.ssh_config.write_text(f"Include {included}\nHost first second\n User ann\nHost *.lab !gate\nHost *\n")
        self.signalbox("host", "add", "mine", "second")
        self.assertIn("2", self.signalbox("host", "import").stdout)
        self.assertIn("0", self.signalbox("host", "import").stdout)
        self.assertEqual({name: profile["address"] for name, profile in self.profiles().items()},
                         {"local": "", "mine": "second", "first": "first", "third": "third"})

    def test_parallel_adds_lose_nothing(self):
        names = [f"node{number}" for number in range(12)]
        for process in [self.start_signalbox("host", "add", name, "gpu") for name in names]:
            self.assertEqual((process.communicate(timeout=60)[1], process.returncode), ("", 0))
        profiles = self.profiles()
        self.assertCountEqual(profiles, ["local", *names])
        self.assertEqual(len({profile["id"] for profile in profiles.values()}), len(profiles))

    def test_a_damaged_file_is_reported_and_never_lost(self):
        damaged = '{"profiles": [{"name": "lab", '
        file = self.write("home/.config/signalbox/hosts.json", damaged)
        self.assertIn(str(file), self.signalbox("host", "list", status=1).stderr)
        self.write("logs/metrics.csv", "step,loss\n1,2\n")
        self.assertEqual(self.signalbox("summary", "logs").stderr, "")
        self.assertIn(str(file), self.signalbox("host", "check", "local").stderr)
        self.assertEqual(file.read_text(), damaged)
        self.assertIn("hosts.json.damaged", self.signalbox("host", "add", "new", "gpu", status=1).stderr)
        self.signalbox("host", "add", "new", "gpu")
        self.assertEqual(list(self.profiles()), ["local", "new"])
        self.assertEqual(file.with_suffix(".json.damaged").read_text(), damaged)
