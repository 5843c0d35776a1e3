"""`host check`: which step fails, and the GPUs that stand-ins for nvidia-smi and rocm-smi report."""

from remote import TRANSPORTS, RemoteTest

STEPS = ["name", "connection", "host_key", "login", "folder"]
MIB = 2**20

# The server has its own PID namespace, in which process 1 is root's.
NVIDIA_SMI = """case $1 in
--query-gpu=*) cat <<END
index, uuid, name, memory.total [MiB], memory.used [MiB], utilization.gpu [%]
0, GPU-aaaa, NVIDIA H100 80GB HBM3, 81559 MiB, 40000 MiB, 97 %
1, GPU-bbbb, NVIDIA H100 80GB HBM3, 81559 MiB, 1 MiB, [N/A]
END
;;
*) echo "gpu_uuid, pid, used_gpu_memory [MiB], process_name"; echo "GPU-aaaa, 1, 39990 MiB, /usr/bin/python3" ;;
esac"""

ROCM_SMI = """case $1 in
--showpidgpus) printf 'PID 1 is using 1 DRM device(s):\\n0 \\n' ;;
*) echo 'WARNING: AMD GPU device(s) is/are in a low-power state.'
echo '{"card0": {"Unique ID": "0x12ab", "GPU use (%)": "12", "VRAM Total Memory (B)": "34342961152",
"VRAM Total Used Memory (B)": "7028736", "Card series": "Arcturus GL-XL [Instinct MI100]"}}' ;;
esac"""


class HostCheckTest(RemoteTest):
    def install(self, name, script):
        path = self.node.folder / "bin" / name
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
        self.addCleanup(path.unlink)

    def test_a_good_host_passes_every_step(self):
        for transport in TRANSPORTS:
            with self.subTest(transport):
                self.add_host("testbed", transport, "--shared", "small", "--workdir", "not made yet")
                report = self.json("host", "check", transport)
                self.assertCountEqual(report, ["name", "ok", "steps", "transport", "access", "availability", "gpus"])
                self.assertEqual([report[key] for key in ("name", "ok", "transport", "access")],
                                 [transport, True, transport, "python"])
                self.assertEqual([(step["step"], step["outcome"]) for step in report["steps"]],
                                 [(step, "passed") for step in STEPS])
                self.assertEqual(report["steps"][-1]["detail"], str(self.node.home))

    def test_says_how_files_are_read(self):
        for name, transport, access in (("local", None, "direct"), ("nopython", "libssh2", "shell"),
                                        ("sftponly", "libssh2", "sftp"), ("jumped", "openssh", "python")):
            with self.subTest(name):
                report = self.json("host", "check", name)
                self.assertEqual((report["ok"], report["transport"], report["access"]), (True, transport, access))

    def test_names_the_step_that_failed(self):
        self.configure(f"Host zsh\n UserKnownHostsFile {self.folder}/none")
        for transport in TRANSPORTS:
            for step, address, options in (("connection", "dead", []), ("host_key", "zsh", []),
                                           ("login", "nobody@testbed", []), ("folder", "testbed", ["--shared", "/no"])):
                with self.subTest(transport=transport, step=step):
                    self.add_host(address, transport, *options)
                    try:
                        report = self.json("host", "check", transport, status=1)
                    finally:
                        self.signalbox("host", "remove", transport)
                    at = STEPS.index(step)
                    self.assertFalse(report["ok"])
                    self.assertEqual([step["outcome"] for step in report["steps"]],
                                     ["passed"] * at + ["failed"] + ["not_reached"] * (len(STEPS) - at - 1))
                    self.assertTrue(report["steps"][at]["detail"])

    def test_a_failure_as_text_gives_advice_and_json_ignores_the_language(self):
        result = self.signalbox("host", "check", "dead", status=1)
        self.assertRegex(result.stdout, r"Connection +failed\nHost key +not reached\n")
        self.assertRegex(result.stderr, f"dead: Connection: .*port {self.closed_port}. Check")
        in_russian = self.signalbox("host", "check", "dead", "--json", status=1, LANG="ru_RU.UTF-8")
        self.assertEqual(in_russian.stdout, self.signalbox("host", "check", "dead", "--json", status=1).stdout)

    def test_nvidia_gpus(self):
        self.install("nvidia-smi", NVIDIA_SMI)
        self.install("rocm-smi", "exit 1")
        card = {"model": "NVIDIA H100 80GB HBM3", "memory_total_bytes": 81559 * MIB}
        for transport in TRANSPORTS:
            with self.subTest(transport):
                self.add_host("testbed", transport)
                report = self.json("host", "check", transport)
                self.assertEqual(report["availability"], "free")
                self.assertEqual(report["gpus"], [
                    card | {"index": 0, "uuid": "GPU-aaaa", "memory_used_bytes": 40000 * MIB, "free": False,
                            "utilisation_percent": 97,
                            "processes": [{"pid": 1, "user": "root", "name": "python3", "memory_bytes": 39990 * MIB}]},
                    card | {"index": 1, "uuid": "GPU-bbbb", "memory_used_bytes": MIB, "free": True,
                            "utilisation_percent": None, "processes": []}])
        self.assertRegex(self.signalbox("host", "check", "noisy").stdout,
                         r"Free +2 × H100 80GB HBM3 · 1 free\n0 .* 39.1 / 79.6 GiB +97% +root \(python3\)\n1 .* Free\n")

    def test_amd_gpus(self):
        self.install("nvidia-smi", "exit 1")
        self.install("rocm-smi", ROCM_SMI)
        report = self.json("host", "check", "testbed")
        self.assertEqual(report["availability"], "full")
        [gpu] = report["gpus"]
        self.assertEqual([(process["pid"], process["user"]) for process in gpu.pop("processes")], [(1, "root")])
        self.assertEqual(gpu, {"index": 0, "uuid": "0x12ab", "model": "Instinct MI100", "free": False,
                               "memory_total_bytes": 34342961152, "memory_used_bytes": 7028736,
                               "utilisation_percent": 12})

    def test_a_broken_driver_is_no_failure_of_the_host(self):
        self.install("nvidia-smi", "echo 'Failed to initialize NVML: Driver/library version mismatch'; exit 18")
        self.install("rocm-smi", "exit 1")
        report = self.json("host", "check", "testbed")
        self.assertEqual((report["availability"], report["gpus"]), ("unknown", []))
        self.assertIn("version mismatch", self.signalbox("host", "check", "testbed").stdout)
