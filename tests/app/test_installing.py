"""What `cmake --install` leaves in a prefix, judged by the tools and shells that read it."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from program import BUILD, ROOT, ProgramTest
from terminal import Terminal

# What is typed, and what Tab makes of it, in a folder with `runs/` and `run.csv`.
COMPLETIONS = {
    "summ": "summary",
    "job sub": "job submit",
    "job submit --dry": "job submit --dry-run",
    "export --format j": "export --format jsonl",
    "export --logdir ru": "export --logdir runs/",
    "export -o run.": "export -o run.csv",
    "summary --json run.": "summary --json run.csv",
    "run.": "run.csv",
    "job wait run.": "job wait run.",
    "export --tag run.": "export --tag run.",
    "job list --dry": "job list --dry",
}


class InstallingTest(ProgramTest):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.prefix = Path(scratch.name) / "my $apps"
        cls.share = cls.prefix / "share"
        subprocess.run(["cmake", "--install", BUILD, "--prefix", cls.prefix], check=True, stdout=subprocess.DEVNULL)

    def setUp(self):
        super().setUp()
        self.environment["PATH"] = f"{self.prefix}/bin:{self.environment['PATH']}"
        self.write("runs/metrics.csv", "step,loss\n1,2\n")
        self.write("run.csv", "")

    def output(self, *command):
        result = subprocess.run(command, cwd=self.folder, env=self.environment, stdin=subprocess.DEVNULL,
                                capture_output=True, encoding="utf-8", timeout=120)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout + result.stderr

    def test_the_installed_program_reads_logs(self):
        self.assertIn("loss,1,,2", self.output(self.prefix / "bin/signalbox", "export", "runs"))

    def test_the_validators_accept_the_desktop_files(self):
        self.assertEqual(self.output("desktop-file-validate", self.share / "applications/signalbox.desktop"), "")
        metainfo, = (self.share / "metainfo").iterdir()
        # Later releases also warn that there is no home page, which is so.
        report = subprocess.run(["appstreamcli", "validate", "--no-net", "--format", "yaml", metainfo], text=True,
                                env=self.environment, capture_output=True).stdout
        self.assertIn("Passed:", report)
        self.assertNotIn("severity: error", report)

    def test_the_desktop_files_are_in_every_language(self):
        entry = (self.share / "applications/signalbox.desktop").read_text(encoding="utf-8")
        metainfo = next((self.share / "metainfo").iterdir()).read_text(encoding="utf-8")
        for language in {file.stem.partition("_")[2] for file in (ROOT / "translations").glob("*.ts")} - {"en"}:
            for key in "GenericName", "Comment", "Keywords":
                self.assertIn(f"\n{key}[{language}]=", entry)
            for tag in "summary", "p":
                self.assertEqual(metainfo.count(f'<{tag} xml:lang="{language}">'), metainfo.count(f"<{tag}>"))

    def test_the_man_page_has_every_command_and_no_roff_errors(self):
        page = self.output("man", "--warnings", "--local-file", self.share / "man/man1/signalbox.1")
        self.assertNotIn("troff:", page)
        commands = re.findall(r"^  ([a-z]+)  ", self.signalbox("--help").stdout, re.MULTILINE)
        self.assertIn("summary", commands)
        for text in [f"signalbox {command}\n" for command in commands] + ["signalbox job submit\n", "--dry-run"]:
            self.assertIn(text, page)

    def check_tab(self, setup, *shell):
        self.environment["TERM"] = "dumb"
        terminal = Terminal(self, *shell[1:], program=shell[0])
        terminal.type(f"{setup}; signalbox() {{ echo \"<$*>\" >&2; }}; echo set''up >&2\n")
        terminal.expect("setup")
        for typed, completed in COMPLETIONS.items():
            # The space keeps zsh from taking back a folder's slash.
            terminal.type(f"signalbox {typed}\t\x05 \n")
            terminal.expect(">\r\n")
            self.assertEqual(re.findall(r"<([^<]*?)/?>\r\n", terminal.shown)[-1], completed.rstrip("/"))

    def test_bash_completes(self):
        self.check_tab(f"source '{self.share}/bash-completion/completions/signalbox'", "bash", "--norc", "-i")

    def test_zsh_completes(self):
        self.check_tab(f"fpath+=('{self.share}/zsh/site-functions'); autoload compinit; compinit -uD", "zsh", "-fi")

    def test_fish_completes(self):
        for typed, completed in COMPLETIONS.items():
            lines = self.output("fish", "--no-config", "-c", "source $argv[1]; complete -C $argv[2]",
                                self.share / "fish/vendor_completions.d/signalbox.fish", f"signalbox {typed}")
            offered = [line.partition("\t")[0] for line in lines.splitlines()]
            self.assertEqual(offered, completed.split()[-1:] if completed != typed else [], typed)

    def test_the_menu_entry_is_offered_and_leaves_the_default_programs(self):
        system = self.folder / "system"
        for name, types in ("zz-files", "inode/directory"), ("zz-editor", "text/plain"):
            self.write(f"system/applications/{name}.desktop",
                       f"[Desktop Entry]\nType=Application\nName={name}\nExec=true %F\nMimeType={types};\n")
        (system / "mime").symlink_to("/usr/share/mime")
        self.environment |= {"XDG_DATA_DIRS": str(system), "XDG_CONFIG_DIRS": str(system)}
        self.output("update-desktop-database", system / "applications")
        self.write("a.yaml", "name: a\n")
        self.write("events.out.tfevents.1700000000.node.1.0", "\x18\0")

        def programs(file):
            mime_type = self.output("gio", "info", "-a", "standard::content-type", file).split()[-1]
            return re.findall(r"([\w-]+)\.desktop", self.output("gio", "mime", mime_type))

        script = shutil.copy(ROOT / "installer/menu-entry.sh", self.prefix)
        self.output(script, "add")
        for file, default in ("runs", "zz-files"), ("a.yaml", "zz-editor"):
            self.assertEqual(programs(file)[0], default)
            self.assertIn("signalbox", programs(file))
        self.assertIn("signalbox", programs("events.out.tfevents.1700000000.node.1.0"))
        self.assertNotIn("signalbox", programs("ssh_config"))
        self.output(script, "remove")
        self.assertNotIn("signalbox", programs("runs"))
        self.assertEqual(list((self.folder / "home").rglob("*signalbox*")), [])

    def test_porters_are_told_of_every_file_that_calls_the_system(self):
        calls = re.compile(r"#include <(sys/|net|(unistd|fcntl|poll|pwd|termios|dirent|spawn|fnmatch|glob)\.h|QDBus)")
        told = (ROOT / "docs/packaging.md").read_text(encoding="utf-8")
        files = [file for folder in ("app", "core", "ui") for file in (ROOT / folder).rglob("*.*")
                 if calls.search(file.read_text(encoding="utf-8"))]
        self.assertTrue(files)
        self.assertEqual([str(file) for file in files if not re.search(rf"[`/]{file.stem}`", told)], [],
                         "Call the system through a seam that docs/packaging.md lists, or add the file to it.")
