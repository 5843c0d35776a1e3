"""`signalbox check`, `init`, `import` and `schema`, and the manual that describes their keys and codes."""

import json
import re
import shutil
import subprocess
import sys
import unittest

from needs import unavailable
from program import ROOT, SAMPLES, ProgramTest
from remote import TRANSPORTS, RemoteTest

VALID = "name: a\nhandler: train:handler\nimage: none\n"
HANDLER = "def handler(context):\n    pass\n"
FAULTY = "# 学習\nname: a\nhandler: train.py:handler\nimage: none\nparams:\n  LR: 1\nlaunch: {host: 😀, gpus: two}\n"
FAULTS = [("error", "handler-format", 3, 10), ("warning", "deprecated-params", 5, 1), ("error", "invalid-value", 7, 25)]
JOB = json.dumps({"properties": {
    "nodeCount": 2,
    "mountVolumes": {},
    "containerSettings": {"imageSourceRegistry": {"image": "python:3.12"}},
    "environmentVariables": [{"name": "DEBUG", "value": "true"}],
    "constraints": {"maxWallClockTime": "PT1H30M"},
    "pyTorchSettings": {"pythonScriptFilePath": "$AZ_BATCHAI_INPUT_CODE/fit.py", "commandLineArgs": "--epochs 3"},
    "inputDirectories": [{"id": "CODE", "path": "/share/code"}],
    "outputDirectories": [{"id": "MODEL", "pathPrefix": "/share", "pathSuffix": "models"}],
}}, indent=2)
MANUAL = ROOT / "docs/training-yaml.md"


def places(report):
    return [(problem["severity"], problem["code"], problem["line"], problem["column"])
            for problem in report["problems"]]


class CheckTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("project/train.py", HANDLER)

    def test_a_valid_file_prints_nothing(self):
        self.write("project/training.yaml", VALID)
        result = self.signalbox("check", "project/training.yaml")
        self.assertEqual((result.stdout, result.stderr), ("", ""))
        self.assertEqual(self.json("check", "project/training.yaml"), {"valid": True, "problems": []})

    def test_every_problem_has_its_place_in_both_formats(self):
        self.write("project/training.yaml", FAULTY)
        report = self.json("check", "project/training.yaml", status=1)
        self.assertEqual((report["valid"], places(report)), (False, FAULTS))
        self.assertEqual(report["problems"][0].keys(), {"severity", "code", "line", "column", "message"})
        lines = "".join("project/training.yaml:{line}:{column}: {severity}: {message} [{code}]\n".format(**problem)
                        for problem in report["problems"])
        for path in ("project/training.yaml", "project", "project/"):
            with self.subTest(path):
                self.assertEqual(self.signalbox("check", path, status=1).stdout, lines)

    def test_warnings_and_notes_leave_it_valid(self):
        self.write("alone/training.yaml", VALID + "colour: red\n")
        report = self.json("check", "alone")
        self.assertEqual((report["valid"], places(report)),
                         (True, [("note", "no-project", 2, 10), ("warning", "unknown-key", 4, 1)]))

    def test_places_do_not_depend_on_encoding_or_line_ends(self):
        for encoding, end in (("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-16-be", "\n"), ("utf-32", "\r")):
            with self.subTest(encoding):
                (self.folder / "project/training.yaml").write_bytes(FAULTY.replace("\n", end).encode(encoding))
                self.assertEqual(places(self.json("check", "project", status=1)), FAULTS)

    def test_an_older_encoding_is_named(self):
        for name, comment in (("Shift-JIS", "学習の設定です"), ("Windows-1251", "настройки обучения")):
            with self.subTest(name):
                (self.folder / "project/training.yaml").write_bytes(f"{VALID}# {comment}\n".encode(name))
                report = self.json("check", "project", status=1)
                self.assertEqual(places(report), [("error", "encoding", 4, 3)])
                self.assertIn(name, report["problems"][0]["message"])

    def test_the_project_is_read_but_never_run(self):
        self.write("project/training.yaml", VALID)
        self.write("project/train.py", f"open({str(self.folder / 'ran')!r}, 'w')\n")
        self.assertEqual(places(self.json("check", "project")), [("warning", "function-not-found", 2, 16)])
        self.assertFalse((self.folder / "ran").exists())

    def test_a_file_that_cannot_be_read(self):
        result = self.signalbox("check", "absent.yaml", status=1)
        self.assertEqual(result.stdout, "")
        self.assertIn("absent.yaml", result.stderr)
        report = self.json("check", "absent.yaml", status=1)
        self.assertEqual((report["valid"], places(report)), (False, [("error", "unreadable", 1, 1)]))

    def test_wrong_usage(self):
        self.write("training.yaml", VALID)
        for arguments in (["check"], ["check", ""], ["check", "a", "b"], ["import"], ["import", ""], ["init", "a", "b"],
                          ["schema", "a"], ["check", "--fix", "training.yaml"]):
            with self.subTest(arguments):
                self.assertIn("Usage: signalbox " + arguments[0], self.signalbox(*arguments, status=2).stderr)

    def test_only_messages_for_people_are_translated(self):
        self.write("project/training.yaml", FAULTY)
        self.write("deep.yaml", f"{VALID}launch: {{sweep: {{A: {list(range(1001))}}}}}\n")
        self.write("job.json", JOB)
        for language in ("ru_RU", "ja_JP", "pt_BR", "nl_NL"):
            with self.subTest(language):
                foreign = {"LANG": f"{language}.UTF-8"}
                for path, status in (("project", 1), ("deep.yaml", 1), ("job.json", 0), ("absent", 1)):
                    self.assertEqual(self.signalbox("check", path, "--json", status=status, **foreign).stdout,
                                     self.signalbox("check", path, "--json", status=status).stdout)
                self.assertEqual(self.signalbox("schema", **foreign).stdout, self.signalbox("schema").stdout)
                lines = self.signalbox("check", "project", status=1, **foreign).stdout
                self.assertRegex(lines, r"\Aproject/training.yaml:3:10: error: .* \[handler-format\]\n")
                self.assertNotIn("is no handler", lines)

    @unittest.skipUnless((SAMPLES / "training-yaml").is_dir(), "ABEJA's samples are absent")
    def test_abejas_files(self):
        for name, errors in {"samples-chainer-d528f4f": [], "readme-object-detection-template": [],
                             "cli-init-template": ["missing-key", "missing-key"], "readme-ssd": ["wrong-type"],
                             "readme-segnet": ["wrong-type"]}.items():
            with self.subTest(name):
                report = self.json("check", SAMPLES / f"training-yaml/{name}.yaml", status=int(bool(errors)))
                self.assertEqual([code for severity, code, *_ in places(report) if severity == "error"], errors)

    def test_screenshot(self):
        def picture(*arguments):
            self.assertEqual(self.signalbox("screenshot", *arguments, "-o", "shot.png").stderr, "")
            return (self.folder / "shot.png").read_bytes()

        self.write("project/training.yaml", FAULTY)
        pictures = [picture(), picture("--page", "config"), picture("project/training.yaml", "--page", "config")]
        self.assertEqual(len(set(pictures)), 3)
        self.assertEqual((self.folder / "project/training.yaml").read_text(encoding="utf-8"), FAULTY)
        self.signalbox("screenshot", "absent.yaml", "-o", "shot.png", status=1)


class InitTest(ProgramTest):
    def test_the_template_is_valid_and_trains(self):
        project = self.folder / "new/2024"
        self.assertEqual(self.signalbox("init", "new/2024").stdout, f"{project}/training.yaml\n{project}/train.py\n")
        self.assertEqual(self.json("check", project)["problems"], [])
        text = (project / "training.yaml").read_text()
        self.assertIn('\nname: "2024"\n', text)
        module, function = re.search(r"^handler: (\w+):(\w+)", text, re.MULTILINE).groups()
        subprocess.run([sys.executable, "-B", "-c", f"import {module}; {module}.{function}({{}})"], cwd=project,
                       env=self.environment | {"STEPS": "40"}, check=True, stdout=subprocess.DEVNULL, timeout=60)
        [run] = self.json("summary", project)["runs"]
        [loss] = [tag for tag in run["tags"] if tag["name"] == "loss"]
        self.assertEqual(loss["points"], 40)
        self.assertLess(loss["last"], 0.8 * loss["max"])

    def test_it_replaces_nothing(self):
        config = self.write("training.yaml", "mine")
        self.assertIn("training.yaml", self.signalbox("init", status=1).stderr)
        self.assertEqual(config.read_text(), "mine")
        self.assertFalse((self.folder / "train.py").exists())

    def test_it_names_the_code_that_is_there(self):
        for folder, file, code, handler in (("a", "src/fit.py", HANDLER, "src.fit:handler"),
                                            ("b", "train.py", "print(1)\n", "train")):
            with self.subTest(handler):
                source, config = self.write(f"{folder}/{file}", code), self.folder / folder / "training.yaml"
                self.assertEqual(self.signalbox("init", folder).stdout, f"{config}\n")
                self.assertEqual(source.read_text(), code)
                self.assertRegex(config.read_text(), rf"\nhandler: {handler}\s")
                self.assertEqual(self.json("check", folder)["problems"], [])


class ImportTest(ProgramTest):
    def test_it_converts_and_names_what_it_leaves(self):
        self.write("mnist/job.json", JOB)
        result = self.signalbox("import", "mnist/job.json")
        comment, *lines = result.stdout.splitlines()
        self.assertRegex(comment, "^# .*mountVolumes")
        self.assertEqual(lines, [
            "name: mnist", "image: python:3.12", "environment:", '  DEBUG: "true"', "launch:", "  nodes: 2",
            "  gpus: all", "  time_limit: 1h30m", "  toolkit: pytorch",
            "  command: python $AZ_BATCHAI_INPUT_CODE/fit.py", "  arguments: --epochs 3", "  inputs:",
            "    CODE: /share/code", "  outputs:", "    MODEL: /share/$SIGNALBOX_JOB_ID/models"])
        self.assertRegex(result.stderr, r"\Amnist/job.json:4:5: warning: .*mountVolumes.* \[not-imported\]\n\Z")
        self.assertEqual(self.signalbox("check", "mnist/job.json").stdout, result.stderr)
        of_folder = self.signalbox("import", "mnist")
        self.assertEqual((of_folder.stdout, of_folder.stderr), (result.stdout, result.stderr))

    def test_the_output_must_be_new(self):
        self.write("job.json", JOB)
        self.assertEqual(self.signalbox("import", "job.json", "-o", "training.yaml").stdout, "")
        self.assertEqual(self.json("check", "training.yaml")["problems"], [])
        config = self.write("training.yaml", "mine")
        self.signalbox("import", "job.json", "-o", "training.yaml", status=1)
        self.assertEqual(config.read_text(), "mine")

    def test_what_is_no_job_writes_nothing(self):
        for name, text, cause in (("job.json", '{"properties": {},}', "[syntax]"), ("job.json", "{}", "[not-a-job]"),
                                  ("training.yaml", VALID, "no Batch AI job")):
            with self.subTest(cause):
                self.write(name, text)
                self.assertIn(cause, self.signalbox("import", name, "-o", "out.yaml", status=1).stderr)
                self.assertFalse((self.folder / "out.yaml").exists())

    def test_a_job_with_errors_is_printed_but_fails(self):
        self.write("job.json", '{"properties": {"nodeCount": 3}}')
        result = self.signalbox("import", "job.json", status=1)
        self.assertIn("nodes: 3", result.stdout)
        self.assertIn("[nothing-to-run]", result.stderr)

    @unittest.skipUnless((SAMPLES / "batchai").is_dir(), "Batch AI's samples are absent")
    def test_azures_jobs(self):
        jobs = sorted(SAMPLES.glob("batchai/*/job.json"))
        self.assertTrue(jobs)
        for job in jobs:
            with self.subTest(job.parent.name):
                self.signalbox("import", job, "-o", job.parent.name + ".yaml")
                self.assertEqual(self.json("check", job.parent.name + ".yaml")["problems"], [])


class SchemaTest(ProgramTest):
    VALIDATE = """
import json, sys, jsonschema, yaml
schema, texts = json.load(sys.stdin)
validator = jsonschema.validators.validator_for(schema, default=None)
validator.check_schema(schema)
print(json.dumps([validator(schema).is_valid(yaml.safe_load(text)) for text in texts]))
"""

    def setUp(self):
        super().setUp()
        self.schema = json.loads(self.signalbox("schema").stdout)

    def verdicts(self, texts):
        # The system's packages are for the system's Python, which need not be the one that runs the tests.
        for python in filter(shutil.which, ("/usr/bin/python3", sys.executable)):
            if subprocess.run([python, "-c", "import jsonschema, yaml"], capture_output=True).returncode == 0:
                return json.loads(subprocess.run([python, "-c", self.VALIDATE], input=json.dumps([self.schema, texts]),
                                                 stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout)
        unavailable("python3-jsonschema or python3-yaml is missing")

    def test_a_validator_agrees_with_check(self):
        self.signalbox("init", "new")
        self.write("job.json", JOB)
        examples = re.findall(r"^```yaml\n(.*?)^```", MANUAL.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)
        self.assertTrue(examples)
        valid = [*examples, (self.folder / "new/training.yaml").read_text(),
                 self.signalbox("import", "job.json").stdout, "name: a\nimage: /a/b.sif\nlaunch: {command: ls}\n",
                 VALID.replace("train:handler", "обучение.main"), VALID.replace("none", "localhost:5000/a/b:1.0"),
                 *(VALID + line for line in (
                     "environment:", "params: {A: 1e-4, B: null, C: true}", "datasets: {a-b: 1234567890123}",
                     "colour: red", "instance_type: gpu:b-4", "launch: {gpus: 0, memory: 1.5GiB, time_limit: 1h 30m}",
                     "launch: {time_limit: '2-12:00:00', slurm: {options: --exclusive}}"))]
        invalid = ["", "[]", "name: a\nimage: none\n", VALID.replace("name: a", "name: 1"),
                   VALID.replace("name: a", "name: ' '"), VALID.replace("none", "PyTorch"),
                   VALID.replace("train:", "src/train:"),
                   *(VALID + line for line in (
                       "environment: {1A: 1}", "environment: {A: [1]}", "environment: [A]", "datasets: {a: }",
                       "ignores: data", "launch: {nodes: 0}", "launch: {gpus: some}", "launch: {memory: 32}",
                       "launch: {time_limit: soon}", "launch: {priority: urgent}", "launch: {sweep: {A: []}}",
                       "launch: {inputs: {a-b: /c}}", "launch: {slurm: gpu}"))]
        for text, verdict in zip(valid + invalid, self.verdicts(valid + invalid), strict=True):
            with self.subTest(text):
                self.assertEqual(verdict, text in valid)
                self.write("alone/training.yaml", text)
                self.signalbox("check", "alone", status=int(text in invalid))

    def first_cells(self, heading):
        """The names in the first column of the tables under a heading of the manual."""
        section = MANUAL.read_text(encoding="utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0]
        return {name for cell in re.findall(r"^\| (`[^|]+)", section, re.MULTILINE)
                for name in re.findall(r"`(.+?)`", cell)}

    def test_the_manual_has_every_key(self):
        launch = self.schema["properties"]["launch"]["properties"]
        self.assertEqual(self.first_cells("Keys"), self.schema["properties"].keys())
        self.assertEqual(self.first_cells("The launch section"),
                         launch.keys() | {f"slurm.{name}" for name in launch["slurm"]["properties"]})

    def test_the_manual_has_every_problem_code(self):
        sources = [*ROOT.glob("core/config/*.cpp"), ROOT / "app/config_commands.cpp"]
        # A code is the first argument of whatever makes a problem, or follows its severity.
        makers = re.compile(r"(?:Problem::(?:error|warning|note)\)?\(|\bmend\(|Severity::\w+,)([^,;]*),")
        codes = {code for source in sources for argument in makers.findall(source.read_text(encoding="utf-8"))
                 for code in re.findall(r'"([a-z-]+)"', argument)}
        self.assertEqual(self.first_cells("Problems"), codes)


class RemoteConfigTest(RemoteTest):
    def test_every_command_works_on_a_host(self):
        self.write("project/train.py", HANDLER)
        self.write("project/training.yaml", FAULTY)
        self.write("project/other.yaml", VALID.replace("train:", "absent:"))
        self.write("project/job.json", JOB)
        project = self.upload(self.folder / "project", "project")
        for host in TRANSPORTS:
            with self.subTest(host):
                self.add_host("testbed", host)
                self.assertEqual(places(self.json("check", f"{host}:project/training.yaml", status=1)), FAULTS)
                self.assertRegex(self.signalbox("check", f"{host}:project", status=1).stdout,
                                 f"^{host}:project/training.yaml:3:10: error: ")
                self.assertEqual(places(self.json("check", f"{host}:project/other.yaml", status=1)),
                                 [("error", "module-not-found", 2, 10)])
                self.assertEqual(self.signalbox("import", f"{host}:project/job.json").stdout,
                                 self.signalbox("import", "project/job.json").stdout)
                self.assertEqual(self.signalbox("screenshot", f"{host}:project/other.yaml", "-o", "a.png").stderr, "")

                new = self.node.home / f"by-{host}"
                self.assertEqual(self.signalbox("init", f"{host}:{new.name}").stdout,
                                 f"{host}:{new}/training.yaml\n{host}:{new}/train.py\n")
                self.assertEqual(self.json("check", new)["problems"], [])
                self.assertIn("exists already", self.signalbox("init", f"{host}:project", status=1).stderr)
                self.assertEqual((project / "training.yaml").read_text(encoding="utf-8"), FAULTY)

    def test_what_is_out_of_reach(self):
        for location in ("testbed:absent.yaml", "dead:training.yaml"):
            with self.subTest(location):
                self.assertEqual(places(self.json("check", location, status=1)), [("error", "unreadable", 1, 1)])
