"""What the tests of datasets share: a small dataset, and a handler that reports what it finds."""

import hashlib
import json
import os

FILES = {"labels.csv": b"cat,dog\n", "images/猫 1.bin": bytes(range(256)) * 40, "images/deep/$(x) 'q'": b"odd",
         "empty": b""}

READS = """import hashlib, json, os, time
def digests(folder):
    return {os.path.relpath(os.path.join(parent, name), folder):
            hashlib.md5(open(os.path.join(parent, name), "rb").read()).hexdigest()
            for parent, _, names in os.walk(folder) for name in names}
def handler(context):
    print("began")
    while os.environ.get("WAITS") and not os.path.exists("go"):
        time.sleep(0.05)
    print(json.dumps({"ids": context.datasets, "paths": context.dataset_paths, "variables": dict(os.environ),
                      "files": {alias: digests(path) for alias, path in context.dataset_paths.items()}}))
"""


def fill(folder, files=FILES):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def digests(files=FILES):
    return {name: hashlib.md5(data).hexdigest() for name, data in files.items()}


def contents(folder):
    return {os.path.relpath(os.path.join(parent, name), folder): (folder / parent / name).read_bytes()
            for parent, _, names in os.walk(folder) for name in names}


class Datasets:
    """For a JobTest."""

    def register(self, name, files=FILES, *options):
        folder = fill(self.folder / "data" / name, files)
        self.signalbox("dataset", "add", name, folder, *options)
        return folder

    def reader(self, waits=False, **datasets):
        return self.project(files={"train.py": READS}, datasets=datasets, environment={"WAITS": "1" if waits else ""})

    def seen(self, job):
        return json.loads(self.succeeded(job).splitlines()[-1])

    def copy(self, name, status=0):
        result = self.signalbox("dataset", "copy", name, "--host", self.host, status=status)
        return result.stderr if status else result.stdout

    def cache(self, *options):
        return self.json("dataset", "cache", "--host", self.host, *options)

    def cached(self, *options):
        return [copy["id"] for copy in self.cache(*options)["copies"]]
