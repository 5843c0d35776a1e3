"""Input past each limit, and what Signalbox must say to it."""

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from limits_inputs import (MIB, Maker, alias_bomb, endless, fifo, folders, nested, numbered, pieces, repeated, sparse,
                           text)

sys.path.append(str(Path(__file__).resolve().parents[1] / "testbed"))
import event_file  # noqa: E402


@dataclass(frozen=True)
class Case:
    """The files are made in an empty folder, which is the home and the working folder."""

    name: str
    command: str
    status: int
    says: str  # A regular expression, which is looked for in standard output and standard error.
    files: dict[str, Maker] = field(default_factory=dict)
    stdin: str = "/dev/null"


GOOD_RUN = {"logs/good/metrics.csv": text("step,loss\n1,0.5\n")}
EVENTS = "events.out.tfevents.1"
TRAINING = "name: a\nimage: none\nlaunch: {command: 'true'}\n"
NOT_A_FILE = "It is a pipe or a device"


def log(name: str, file: str, make: Maker, says: str = "") -> Case:
    """A run beside it must still load."""
    files = GOOD_RUN | {f"logs/bad/{file}": make}
    return Case(f"log/{name}", "summary logs", 0, rf"(?s)(?=.*^good .*Points: [1-9])(?=.*{says})", files)


def hparams(name: str, file: str, make: Maker, says: str) -> Case:
    return Case(f"hparams/{name}", "summary logs --json", 0, says, GOOD_RUN | {f"logs/good/{file}": make})


def config(name: str, make: Maker, says: str, status: int = 1) -> Case:
    return Case(f"config/{name}", "check training.yaml", status, says, {"training.yaml": make})


def logs() -> Iterator[Case]:
    first = event_file.record(1, 1, {"loss": 1})
    yield log("record", EVENTS, sparse(first + event_file.header(513 * MIB), 600 * MIB), "limit of 512 MiB")
    yield log("record-within-limit", EVENTS, sparse(first + event_file.header(511 * MIB), 600 * MIB))
    yield log("record-of-exabytes", EVENTS, sparse(first + event_file.header(1 << 62), MIB), "limit of 512 MiB")
    yield log("tags", EVENTS, pieces(lambda: (event_file.record(1, 1, {f"t{i}": 1}) for i in range(200_100))),
              "more than 200,000 tags")
    yield log("tag-name", EVENTS, pieces(lambda: [event_file.record(1, 1, {"t" * 4097: 1})]), "longer than 4,096 bytes")
    yield log("warnings", EVENTS, pieces(lambda: [first + b"garbage"] * 50_000), "Further problems in this file")
    yield log("events-of-garbage", EVENTS, repeated("", "garbage", 256 * MIB), "no valid record")
    yield log("events-sparse", EVENTS, sparse(first, 2048 * MIB))
    yield log("csv-line", "metrics.csv", repeated("step,loss\n1,", "1", 64 * MIB), "limit of 16 MiB")
    yield log("csv-quote", "metrics.csv", repeated('step,loss\n1,1\n2,"', "3,1\n", 64 * MIB), "limit of 16 MiB")
    yield log("csv-columns", "metrics.csv", numbered("step", ",c#", 1_000_000, "\n1,1\n"), "more than 100,000 columns")
    yield log("csv-preamble", "metrics.csv", repeated("", "a title\n", 64 * MIB), "first 200 lines")
    yield log("csv-sparse", "metrics.csv", sparse(b"step,loss\n1,1\n"), "limit of 16 MiB")
    yield log("powerboard-sparse", "ipmi_data.csv", sparse(), "limit of 16 MiB")
    yield log("jsonl-line", "metrics.jsonl", repeated('{"a": "', "x", 64 * MIB), "limit of 16 MiB")
    yield log("jsonl-depth", "metrics.jsonl", nested('{"a": ', "}"), "more than 64 levels")
    yield log("jsonl-columns", "metrics.jsonl", numbered("{", '"c#":1,', 1_000_000, '"a":1}\n'), "than 100,000 values")
    yield log("jsonl-tags", "metrics.jsonl", numbered("", '{"t#":1}\n', 1_000_000), "more than 200,000 tags")
    yield log("jsonl-sparse", "metrics.jsonl", sparse(), "limit of 16 MiB")
    yield log("json-size", "trainer_state.json", sparse(b'{"log_history": ['), "limit of 256 MiB")
    yield log("json-value", "trainer_state.json", repeated('{"a": "', "x", 250 * MIB, '"}'), "limit of 16 MiB")
    yield log("json-depth", "trainer_state.json", nested('{"log_history": '), "more than 64 levels")
    yield log("folder-depth", "d/" * 70 + "metrics.csv", GOOD_RUN["logs/good/metrics.csv"], "64 folders")
    yield log("folders", "many", folders(200_100), "200,000")
    for file in (EVENTS, "metrics.csv", "trainer_state.json", "hparams.yaml", "train.log"):
        for make in (endless, fifo):
            yield log(f"{file}-{make.__name__}", file, make)
    for make in (endless, fifo):
        yield Case(f"log/named-{make.__name__}", "summary metrics.csv", 1, "nor an ordinary file",
                   {"metrics.csv": make})
    yield hparams("size", "hparams.yaml", sparse(), "limit of 1 MiB")
    yield hparams("depth", "hparams.yaml", nested("a: "), "more than 64 levels")
    yield hparams("json-depth", "params.json", nested('{"a": '), "more than 64 levels")
    yield hparams("aliases", "hparams.yaml", alias_bomb("1", 30), "more than 100000 values")
    yield hparams("aliased-text", "hparams.yaml", alias_bomb("x" * 900_000, 4), "hparams.yaml: ")
    yield hparams("names", "hparams.yaml", numbered("", "n#: 1\n", 2001), "Only 2000 hyperparameters")
    yield hparams("name", "hparams.yaml", text("n" * 1001 + ": 1\n"), "up to 1000 characters")
    yield hparams("text", "hparams.yaml", text("a: " + "x" * 500_000), '"x{1000}…"')
    yield Case("log/output", "summary logs --json", 0, '"state"', GOOD_RUN | {"logs/good/train.log": sparse()})


def configs() -> Iterator[Case]:
    yield config("size", sparse(), "too-large")
    yield config("depth", nested("a: "), "too-deep")
    yield config("block-depth", text("- " * 400_000), "too-deep")
    yield config("aliases", alias_bomb("1", 30), "too-many-nodes")
    yield config("aliased-text", alias_bomb("x" * 900_000, 4), "too-many-nodes")
    yield config("nodes", repeated("a: [", "1,", 900_000, "]"), "too-many-nodes")
    yield config("format", text(TRAINING.replace("none", "x" * 900_000)), "training.yaml:2:8: error")
    yield config("problems", numbered(TRAINING, "key#: 1\n", 40_000), r"\A(.*unknown-key.*\n){100}\Z", status=0)
    yield config("syntax-errors", repeated("", "a: b: c\n", 900_000), r"\A(.*: error: .*\n){1,100}\Z")
    yield config("unparsed-lines", numbered("", "key#: [1]]\n", 30), r"\A(.*\[syntax\]\n){20}\Z")
    yield config("counts", text(TRAINING.replace("}", ", nodes: 100000, gpus: 10000, cpus: 100000}")),
                 r"\A(.*\[invalid-value\]\n){3}\Z")
    yield Case("config/project", "job submit . --host local --dry-run", 1, "more than 200,000 files and folders",
               {"training.yaml": text(TRAINING), "many": folders(200_100)})
    sweep = ", ".join(f"V{i}: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]" for i in range(30))
    yield config("sweep", text(TRAINING.replace("}", f", sweep: {{{sweep}}}}}")), "sweep-too-large")
    handled = {"training.yaml": text("name: a\nimage: none\nhandler: train:handler\n")}
    yield Case("config/handler", "check training.yaml", 0, r"\A\Z", handled | {"train.py": sparse()})
    yield Case("config/init-beside-script", "init .", 0, "training.yaml", {"train.py": sparse()})
    yield Case("config/import-size", "import job.json", 1, "too-large", {"job.json": sparse()})
    yield Case("config/import-depth", "import job.json", 1, "too-deep", {"job.json": nested('{"properties": ', "}")})
    for make in (endless, fifo):
        yield config(make.__name__, make, "nor an ordinary file")
        yield Case(f"config/handler-{make.__name__}", "check training.yaml", 0, r"\A(.*no-project.*\n)?\Z",
                   handled | {"train.py": make})


def arguments() -> Iterator[Case]:
    many_tags = {"logs/metrics.csv": numbered("step", ",t#", 25, "\n" + ",".join("1" * 26) + "\n")}
    values = ",".join(map(str, range(100)))
    for name, command, status, says in (
            ("filter-length", f"summary logs --filter {'a' * 2001}", 2, "2,000"),
            ("filter-depth", f"summary logs --filter '{'(' * 900}t1 > 1{')' * 900}'", 2, "32"),
            ("panels", "plot logs --tag t -o a.png", 1, "24"),
            ("overlay", "plot logs --tag t --overlay -o a.png", 1, "8"),
            ("figure-size", "plot logs --tag t24 --size 8001x8001 -o a.png", 2, "8,000"),
            ("figure-dpi", "plot logs --tag t24 --dpi 100000 -o a.png", 2, "dpi"),
            ("largest-figure", "plot logs --tag t24 --size 8000x8000 -o a.png", 0, r"\A\Z"),
            ("screenshot-size", "screenshot logs --size 7681x4320 -o a.png", 2, "7680x4320"),
            ("interval", "power record -o a --interval 61", 2, "to 60"),
            ("dataset-id", f"dataset add {'a' * 129} logs", 1, "128"),
            ("board-name", f"board start {'a' * 64} --host local --logdir logs", 2, "63"),
            ("board-description", f"board start --host local --logdir logs --description {'a' * 1001}", 2, "1,000"),
            ("sweep", f"job submit . --host local --dry-run --sweep A={values} --sweep B={values}", 1, "1,000")):
        yield Case(f"argument/{name}", command, status, says, many_tags | {"training.yaml": text(TRAINING)})
    yield Case("argument/secret", "host secret local TOKEN", 1, "64 KiB", stdin="/dev/zero")


def views() -> Iterator[Case]:
    def view(locations: int) -> Maker:
        places = [{"host": "local", "path": f"/nowhere/{index}"} for index in range(locations)]
        return text(json.dumps({"format": "signalbox-view", "version": 1, "layout": {}, "locations": places}))

    for name, make, says in (("size", sparse(), "limit of 8"), ("locations", view(101), "100 locations"),
                             ("depth", nested(""), "damaged"), ("endless", endless, NOT_A_FILE),
                             ("fifo", fifo, NOT_A_FILE),
                             ("values", repeated("[", "[[[[[[[[[0]]]]]]]]],", 7 * MIB, "0]"), "limit of 500,000")):
        yield Case(f"view/{name}", "screenshot a.signalbox-view -o a.png", 1, f"a.signalbox-view: .*{says}",
                   {"a.signalbox-view": make})
    start = '{"format": "signalbox-view", "version": 1, "locations": [], "layout": {"a": ['
    yield Case("view/values-within-limit", "screenshot a.signalbox-view -o a.png", 0, r"\A\Z",
               {"a.signalbox-view": numbered(start, "[[[[[[[[[#]]]]]]]]],", 49_990, "0]}}")})


def stored_files() -> Iterator[Case]:
    config, data = ".config/signalbox/", ".local/share/signalbox/"
    readers = ((config + "hosts.json", "host list", 1), (config + "storage.json", "storage list", 1),
               (config + "workspace.json", "screenshot -o a.png", 0), (data + "datasets.json", "dataset list", 1),
               (data + "jobs.json", "job list", 0), (data + "notes.json", "summary logs --csv", 0),
               (data + "views.json", "screenshot --view a -o a.png", 1),
               (data + "attention.json", "screenshot --page alerts -o a.png", 1))
    hazards = (("sparse", sparse(), "limit of"), ("endless", endless, NOT_A_FILE), ("fifo", fifo, NOT_A_FILE),
               ("depth", nested(""), "damaged"),
               ("values", repeated('{"a": [', "{},", 63 * MIB, "0]}"), "more values than the limit of 2,000,000"),
               ("values-within-limit", numbered('{"a": [', "[[[[[[[[[#]]]]]]]]],", 199_999, "0]}"), "damaged"))
    for path, command, status in readers:
        for name, make, says in hazards:
            yield Case(f"stored/{Path(path).stem}-{name}", command, status, f"{Path(path).name}: .*{says}",
                       GOOD_RUN | {path: make})


def over_ssh() -> Iterator[Case]:
    for name, make in (("sparse", sparse(size=1024 * MIB)), ("endless", endless), ("fifo", fifo)):
        yield Case(f"ssh/config-{name}", "host import", 1, f"ssh_config: .*(limit of 8|{NOT_A_FILE})",
                   {"ssh_config": make})
        yield Case(f"ssh/known-hosts-{name}", "host check testbed", 0, "Login +ok", {"known_hosts": make})
        yield Case(f"ssh/key-{name}", "host check testbed", 0, "Login +ok", {"key": make})
    for case in logs():
        if case.name in ("log/record", "log/csv-sparse", "log/json-size", "log/metrics.csv-fifo", "hparams/size"):
            yield replace(case, name=f"ssh/{case.name}", command=case.command.replace("logs", "testbed:$HOME/logs"))


CASES = [*logs(), *configs(), *arguments(), *views(), *stored_files(), *over_ssh()]
