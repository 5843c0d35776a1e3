"""TensorBoard instances behind SSH: on a host, in a container and on Slurm, with a second user."""

import json
import os
import shutil
import subprocess
import time
from http.client import HTTPException

from boards import BoardTest, get, tensorboard
from jobs import RemoteJobTest
from needs import servers
from program import ROOT


class RemoteBoardTest(BoardTest, RemoteJobTest):
    """The profile `theirs` is a colleague's, with the same shared folder."""

    def setUp(self):
        super().setUp()
        self.shared = self.home / "shared"
        self.shared.mkdir(mode=0o750)
        os.chown(self.shared, self.home.stat().st_uid, self.home.stat().st_gid)
        self.signalbox("host", "set", "box", "--shared", self.shared)
        self.signalbox("host", "add", "theirs", "colleague", "--shared", self.shared)

    def ssh(self, account, command):
        return subprocess.run(["ssh", "-F", self.ssh_config, account, command], stdin=subprocess.DEVNULL,
                              capture_output=True, text=True)


class HostTest(RemoteBoardTest):
    def test_it_serves_through_both_transports_and_a_cut_and_stops_itself_when_idle(self):
        for transport, account in ("libssh2", "testbed"), ("openssh", "noisy"):
            self.signalbox("host", "add", transport, account, "--transport", transport)
        self.start("lab", "--idle", "10s")
        tunnels = []
        for transport in "libssh2", "openssh":
            tunnels.append(self.open("lab", transport))
            self.assert_serves_loss(tunnels[-1][1])
        self.link.tell("cut")
        self.link.tell("up")

        def answers(url):
            try:
                return get(url + "data/runs")[0] == 200
            except (OSError, HTTPException):  # It may stop in the middle of an answer.
                return False

        self.wait_for(lambda: all([answers(url) for _, url in tunnels]))

        # Asking without the token does not keep it alive.
        port = self.record("lab")["port"]
        self.wait_for(lambda: self.record("lab")["state"] == "stopped" or answers(f"http://127.0.0.1:{port}/"))
        [board] = self.json("board", "list")  # Three profiles see it.
        self.assertEqual(board["reason"], "It stopped itself after 10s without use.")
        for process, _ in tunnels:
            self.assertEqual(process.wait(30), 0)

    def test_a_colleague_opens_a_shared_instance_and_cannot_read_an_individual_one(self):
        self.start("mine", "--no-wait")
        self.start("ours", "--access", "shared")
        self.wait_for(lambda: self.boards()["mine"]["state"] == "connected")
        [seen] = self.boards("theirs").values()
        self.assertEqual([seen[key] for key in ("name", "owner", "own", "state")],
                         ["ours", "testbed", False, "connected"])
        self.assert_serves_loss(self.open("testbed/ours", "theirs")[1])
        self.assertIn("Only its owner", self.signalbox("board", "stop", "ours", "--host", "theirs", status=1).stderr)
        self.assertEqual((self.shared / "signalbox-boards").stat().st_mode & 0o7777, 0o1750)

        folder = self.home / "signalbox/boards/mine"
        self.signalbox("board", "open", "mine", "--host", "theirs", status=1)
        self.assertIn("Permission denied", self.ssh("colleague", f"cat {folder}/token").stderr)
        visible = self.ssh("colleague", f"cat /proc/[0-9]*/cmdline {self.shared}/*/*").stdout
        self.assertIn("board_supervisor", visible)
        self.assertNotIn((folder / "token").read_text(), visible)
        port = self.record("mine")["port"]
        asked = self.ssh("colleague", f"busybox wget -Y off -O- http://127.0.0.1:{port}/data/runs")
        self.assertIn("403", asked.stderr)

        self.signalbox("board", "stop", "ours")
        self.assertEqual(self.boards("theirs"), {})

    def test_only_sound_and_fresh_notices_are_listed(self):
        notices = shutil.copytree(ROOT / "tests/fixtures/boards-v1/signalbox-boards", self.shared / "signalbox-boards")
        [notice] = notices.iterdir()
        os.mkfifo(notices / "pipe.json")
        for name, text in (("cut", "{"), ("list", "[]"), ("nan", notice.read_text().replace("1760000100.0", "NaN")),
                           ("odd", json.dumps({"version": 1, "state": {"port": "a"}}))):
            (notices / f"{name}.json").write_text(text)
        notice.touch()
        self.assertEqual(list(self.boards("theirs")), ["profiles"])
        self.assertIn("runs on gpu-7", self.signalbox("board", "open", "profiles", "--host", "theirs", status=1).stderr)
        os.utime(notice, (0, time.time() - 3600))
        self.assertEqual(self.boards("theirs"), {})

    def test_a_host_without_tensorboard_takes_a_container(self):
        podman = self.start_server(servers.podman())
        self.signalbox("host", "set", "box", "--setup", "")
        # The testbed's image stands in for TensorFlow's, and gets TensorBoard as a volume.
        self.program("podman", f"""words=("${{@/docker.io*/{podman.IMAGE}}}")
[[ $1 != run ]] || words=(run -v {tensorboard()}/env:/opt:ro -v /usr/lib:/lib:ro -e PATH=/opt/bin "${{words[@]:1}}")
exec {podman.program} "${{words[@]}}"
""")
        self.assertRegex(self.start("boxed", status=1).stderr, r"choose a runtime .*\(it has .*podman")
        self.signalbox("host", "set", "box", "--runtime", "podman")
        self.start("boxed")
        self.assertRegex(self.boards()["boxed"]["source"], r"\Adocker.io/tensorflow/")
        self.assert_serves_loss(self.open("boxed")[1])
        self.assertIn("signalbox-board-", self.ssh("testbed", "podman ps").stdout)
        self.signalbox("board", "stop", "boxed")
        self.assertEqual(self.ssh("testbed", "podman ps --all --quiet").stdout, "")


class SlurmTest(RemoteBoardTest):
    @classmethod
    def setUpClass(cls):
        cls.slurm = cls.start_server(servers.slurm())
        super().setUpClass(cls.slurm.sshd_line)

    def test_it_waits_for_resources_and_the_tunnel_goes_through_to_the_node(self):
        for profile in "box", "theirs":
            self.signalbox("host", "set", profile, "--scheduler", "slurm")
        self.assertRegex(self.start("a", "--partition", "none", status=1).stderr, "Slurm refused .*partition")
        blocker = self.ssh("testbed", "sbatch --parsable --nodes=2 --exclusive --wrap='sleep 600'").stdout.strip()
        for name in "queued", "a":
            self.start(name, "--cpus", "2", "--memory", "1G", "--access", "shared", "--no-wait")
        self.wait_for(lambda: self.boards()["queued"]["reason"] == "It waits for resources (Resources).")
        self.assertEqual(self.boards()["queued"]["state"], "starting")
        self.signalbox("board", "stop", "queued")
        self.ssh("testbed", f"scancel {blocker}")
        self.wait_for(lambda: self.boards()["a"]["state"] == "connected")
        self.assertEqual(self.slurm.run("squeue", "--noheader", "--states=PD,R", "--format=%j %C %m"),
                         "tensorboard-a 2 1G")
        state = self.record("a")
        self.assertEqual(self.listening(self.processes_in(self.bin.parent)).count(f"127.0.0.1:{state['port']}"), 1)

        for profile in "box", "theirs":
            _, url = self.open("a", profile)
            self.assert_serves_loss(url)
            direct = get(f"http://127.0.0.1:{state['port']}/{url.split('/')[3]}/index.js")
            self.assertTrue(get(url + "index.js") == direct)
        steps = self.slurm.run("squeue", "--noheader", "--steps", "--format=%u %j %N").splitlines()
        self.assertCountEqual(steps, [f"{step.split()[0]} {name} {state['node']}"
                                      for step, name in zip(steps, ("batch", "python3", "tensorboard-tunnel"))])
        self.ssh("testbed", f"scancel {state['slurm_id']}")
        self.wait_for(lambda: self.boards()["a"]["state"] == "stopped")
        self.wait_for(lambda: not self.slurm.run("squeue", "--noheader"))
