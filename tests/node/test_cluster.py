"""Reading Slurm's words for nodes, and choosing which to switch, for clusters larger than the testbed's."""

import sys
import unittest
from pathlib import Path
from unittest import mock

sys.path.append(str(Path(__file__).resolve().parents[2] / "resources/node"))
import cluster_slurm  # noqa: E402
from job_folder import Refusal  # noqa: E402
from job_slurm import END, SEPARATOR  # noqa: E402

SAVING = "ResumeProgram = /up\nSuspendProgram = /down\nSuspendTime = 60 sec\n"


class ClusterTest(unittest.TestCase):
    def cluster(self, states, config=SAVING, jobs=()):
        """`told` collects the commands that would change something."""
        answers = {
            "config": config, "partition": "PartitionName=all Nodes=%s\nPartitionName=own Nodes=a" % ",".join(states),
            "node": "\n".join(f"NodeName={name} OS=Linux 6 #1 State={state}" for name, state in states.items())}
        self.told = []

        def tell(_, *command):
            if command[0] == "squeue":
                return "".join(SEPARATOR.join((job, "bo", nodes, "name")) + END for job, nodes in jobs)
            return answers[command[-1]] if "show" in command else self.told.append(" ".join(command))

        self.enterContext(mock.patch.object(cluster_slurm.Slurm, "tell", tell))
        return cluster_slurm.Cluster("")

    def test_host_lists(self):
        self.assertEqual(cluster_slurm.expand("a[08-10,3],b,r[1-2]n[1-2]x"),
                         "a08 a09 a10 a3 b r1n1x r1n2x r2n1x r2n2x".split())
        self.assertEqual(cluster_slurm.expand("(null)"), [])

    def test_states(self):
        expected = {
            "IDLE+CLOUD+POWERED_DOWN": "off", "IDLE+POWER": "off", "IDLE+CLOUD+POWER_UP+POWERED_DOWN": "starting",
            "MIXED+CLOUD+NOT_RESPONDING+POWERING_UP": "starting", "MIXED+DRAIN": "busy", "IDLE+COMPLETING": "busy",
            "MIXED+CLOUD+DRAIN+POWER_DOWN": "finishing", "IDLE+CLOUD+POWERING_DOWN": "stopping",
            "DOWN+CLOUD+POWERED_DOWN": "broken", "IDLE+DRAIN Reason=not State=IDLE": "unavailable"}
        nodes = self.cluster({f"n{i}": state for i, state in enumerate(expected)}).nodes
        self.assertEqual([node["state"] for node in nodes if node["name"] != "a"], list(expected.values()))

    def test_excluded_nodes_are_not_scalable(self):
        config = SAVING + "SuspendExcNodes = b[1-2]:1,c[1-2]\nSuspendExcParts = own\n"
        nodes = self.cluster(dict.fromkeys(("a", "b1", "b2", "c1", "c2"), "IDLE"), config).nodes
        self.assertEqual([node["name"] for node in nodes if node["scalable"]], ["b1", "b2"])

    def test_without_power_saving_nothing_is(self):
        with self.assertRaisesRegex(Refusal, "no_power_saving"):
            self.cluster({"a": "IDLE"}, "SuspendProgram = (null)\nSuspendTime = NONE\n").scale(0, False, [])

    def test_the_least_useful_nodes_go_first(self):
        states = {"a": "MIXED", "b": "MIXED", "c": "IDLE LastBusyTime=9", "d": "IDLE LastBusyTime=5", "e": "IDLE+DRAIN"}
        cluster = self.cluster(states, jobs=[("1", "a"), ("2", "a,b")])
        self.assertEqual([job["id"] for job in cluster.scale(1, False, [])["jobs"]], ["2"])
        self.assertEqual(self.told, [])
        cluster.scale(3, False, [])
        self.assertEqual(self.told, ["scontrol update NodeName=d State=POWER_DOWN_ASAP",
                                     "scontrol update NodeName=e State=POWER_DOWN"])
