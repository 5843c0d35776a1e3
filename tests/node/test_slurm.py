"""Jobs on a real Slurm cluster of two nodes, which has no accounting."""

import json
import subprocess
from pathlib import Path

from job_host import WAITS, HostTest, archive, script, servers, start_server


class SlurmTest(HostTest):
    scheduler = "slurm"

    @classmethod
    def setUpClass(cls):
        cls.slurm = start_server(cls, servers.slurm())

    def setUp(self):
        super().setUp()
        self.environment |= self.slurm.environment
        self.addCleanup(self.drain)

    def drain(self):
        self.slurm.run("scancel", "--partition=gpu")
        self.wait_for(lambda: not self.slurm.run("squeue", "--noheader"))

    def field(self, job, letter):
        return self.slurm.run("squeue", "--noheader", "--states=all", "--jobs", job["slurm_id"], f"--format=%{letter}")

    def wait_for_status(self, job, **expected):
        self.wait_for(lambda: expected.items() <= self.status(job).items(), lambda: self.status(job))

    def test_survey_and_checks(self):
        survey = self.call("survey")
        expected = {"gpus": 2, "free_gpus": 4, "gpu_model": "fake", "nodes": 2, "free_nodes": 2, "cpus": 4,
                    "memory": 2000 << 20, "partition": "gpu", "partitions": ["burst", "gpu"], "waiting": 0}
        self.assertEqual({key: survey[key] for key in expected}, expected)
        problems = self.problems(self.spec("x", nodes=3, gpus=3, cpus=5, memory=1 << 40),
                                 self.spec("x", slurm={"partition": "no"}))
        self.assertEqual(set(problems), {"too_many_nodes", "too_many_gpus", "too_many_cpus", "too_much_memory",
                                         "unknown_partition"})
        spec = self.spec("x", gpus="all", memory=1 << 30, time_limit=61, slurm={"gpu_type": "fake", "qos": "a b"})
        [plan] = self.call("plan", jobs=[spec])["plans"]
        self.assertLess({"--gres=gpu:fake:2", "--mem=1024M", "--time=2", "--qos=a b"}, set(plan["sbatch"]))
        refused = self.spec("x", slurm={"constraint": "no"}, stdout_dir="~/a/b")
        answer = self.call("submit", **self.submission([refused]))
        self.assertEqual(answer["problems"][0]["code"], "sbatch_refused")
        self.assertIn("Invalid feature", answer["problems"][0]["said"])
        self.assertEqual(list(self.home.iterdir()), [])

    def test_two_nodes_meet_and_record_power(self):
        gpus = self.add_gpus(2)
        show = 'python3 -c "import json, os; print(json.dumps(dict(os.environ)))" >$AZ_BATCHAI_TASK_INDEX.json'
        job = self.submit(f"{show}; {WAITS}", nodes=2, gpus=2, cpus=2, toolkit="pytorch",
                          prepare="touch prepared.$SIGNALBOX_NODE_RANK", secrets={"TOKEN": "t"})
        self.wait_for_output(job, "began", 2)
        self.wait_for(lambda: all(f"power/gpu/{node}/gpu1".encode() in self.recordings(job) for node in ("n1", "n2")))
        self.assertEqual([self.call("survey")[key] for key in ("free_gpus", "free_nodes")], [0, 0])
        self.release(job)
        self.succeeded(job)
        project = Path(job["folder"], "project")
        seen = [json.loads((project / f"{rank}.json").read_text()) for rank in range(2)]
        names = ("RANK", "PET_NODE_RANK", "WORLD_SIZE", "MASTER_ADDR", "CUDA_VISIBLE_DEVICES", "TOKEN")
        self.assertEqual([[variables[name] for name in names] for variables in seen],
                         [[rank, rank, "2", "127.0.0.1", "0,1", "t"] for rank in "01"])
        self.assertEqual(seen[0]["AZ_BATCHAI_PYTORCH_INIT_METHOD"], f"tcp://127.0.0.1:{seen[1]['MASTER_PORT']}")
        self.assertEqual(len(list(project.glob("prepared.*"))), 2)
        self.assertEqual([self.status(job)[key] for key in ("gpu_ids", "machine")], [gpus.uuids * 2, "n[1-2]"])
        energy = self.energy(job)
        sensors = [f"gpu/{node}/gpu{number}" for node in ("n1", "n2") for number in (0, 1)]
        self.assertEqual([round(energy[name]["mean_watts"]) for name in sensors], [100, 200, 100, 200])
        self.assertAlmostEqual(energy["gpu"]["joules"], sum(energy[name]["joules"] for name in sensors), 3)

    def test_a_parameter_server_and_a_failing_node(self):
        role = 'echo "$TF_CONFIG" >$1.$AZ_BATCHAI_TASK_INDEX; [ $1 = worker ] || sleep 600\n'
        job = self.submit("sh role", {"role": role + "until [ -s ps.0 ]; do sleep 0.05; done"}, nodes=2,
                          toolkit="tensorflow", parameter_servers=1, arguments="worker",
                          parameter_server_arguments="ps")
        failing = self.submit("[ $SIGNALBOX_NODE_RANK = 1 ] || sleep 600; python3 -c 1/0", nodes=2)
        self.succeeded(job)
        configs = [json.loads(Path(job["folder"], "project", name).read_text())
                   for name in ("ps.0", "worker.0", "worker.1")]
        self.assertEqual([tuple(config["task"].values()) for config in configs],
                         [("ps", 0), ("worker", 0), ("worker", 1)])
        self.assertEqual(len({host for config in configs for hosts in config["cluster"].values() for host in hosts}), 3)
        self.assertEqual(self.ending(failing), ("failed", "exception", "ZeroDivisionError: division by zero", 1))

    def test_mpirun_reaches_the_other_node(self):
        self.program("mpirun", 'echo "$*"; "$OMPI_MCA_plm_rsh_agent" -x 127.0.0.1 "echo on \\$SLURMD_NODENAME"')
        output = self.succeeded(self.submit("true", nodes=2, gpus=2, toolkit="mpi"))
        self.assertIn("-np 4 -host " + ",".join(["127.0.0.1"] * 4), output)
        self.assertIn("on n2", output)

    def test_waiting_cancelling_and_other_jobs(self):
        first = self.submit(f"trap 'echo saved; exit' TERM; {WAITS}", nodes=2, gpus=2, priority="high")
        self.wait_for_output(first, "began", 2)
        second = self.submit("true", priority="low", secrets={"A": "b"})
        self.assertEqual([self.field(first, "y"), self.field(second, "y")], ["0", "1000"])
        self.wait_for_status(second, state="queued", reason="slurm_waiting", detail="Resources")
        self.assertEqual(self.call("cancel", id=second["id"])["state"], "cancelled")
        self.assertFalse(Path(second["folder"], "secrets.json").exists())

        other = self.slurm.run("sbatch", "--parsable", "--hold", "--job-name=a|b c", f"--chdir={self.home}",
                               "--output=%x-%j.txt", "--gres=gpu:2", "--wrap=true")
        listed = {job["slurm_id"]: job for job in self.call("list", others=True)["others"]}
        self.assertEqual([listed[other][key] for key in ("name", "state", "output", "gpus", "started")],
                         ["a|b c", "queued", f"{self.home}/a|b c-{other}.txt", 2, None])
        self.assertNotIn(first["slurm_id"], listed)
        self.assertEqual(self.call("cancel", slurm_id=other)["state"], "cancelled")

        self.call("cancel", id=first["id"])
        self.wait_for_status(first, state="cancelled")
        self.assertGreaterEqual(self.output(first).count("saved"), 2, self.output(first))
        self.release(first)
        self.call("resume", id=first["id"], attempt=1)
        self.assertEqual(self.succeeded(first).count("began"), 4)

    def test_a_requeued_job_stays_one_and_appends(self):
        job = self.submit(f"echo $TOKEN; {WAITS}", secrets={"TOKEN": "kept"})
        self.wait_for_output(job, "began")
        self.slurm.run("scontrol", "requeue", job["slurm_id"])
        self.wait_for(lambda: self.status(job)["state"] != "running")
        self.assertEqual(self.status(job)["state"], "queued")
        self.release(job)
        # Slurm would hold it back for two minutes. It fails a job that returns within the second of its end.
        self.wait_for(lambda: self.field(job, "T") == "PENDING")
        self.slurm.run("scontrol", "update", f"job={job['slurm_id']}", "StartTime=now+3")
        self.assertEqual(self.succeeded(job).count("kept\nbegan"), 2)
        self.assertEqual([self.status(job)[key] for key in ("slurm_id", "attempt")], [job["slurm_id"], 1])

    def test_ends_that_only_slurm_knows(self):
        stopped, limited, forgotten = self.submit(WAITS), self.submit(WAITS), self.submit(WAITS)
        for job in stopped, limited, forgotten:
            self.wait_for_output(job, "began")
        self.slurm.run("scancel", stopped["slurm_id"])
        self.slurm.run("scancel", "--batch", "--signal=ALRM", limited["slurm_id"])
        self.wait_for_status(stopped, state="cancelled")
        self.wait_for_status(limited, state="failed", reason="time_limit")

        self.program("squeue", "echo 'Socket timed out' >&2; exit 1")
        self.wait_for_status(forgotten, state="unknown", reason="slurm_unreachable", detail="Socket timed out")
        self.program("squeue", "")
        self.program("scontrol", "echo ClusterName = another")
        self.wait_for_status(forgotten, state="running", mine=False)
        (self.bin / "scontrol").unlink()
        state = self.stored(forgotten)
        for cause, reason in ("PREEMPTION", "preempted"), ("NODE FAILURE", "node_failure"), ("", "lost"):
            message = f"slurmstepd: error: *** JOB {state['slurm_id']} ON n1 CANCELLED AT 12:00 DUE TO {cause} ***"
            Path(forgotten["output"]).write_text(cause and message)
            Path(forgotten["folder"], "state.json").write_text(json.dumps(state))
            self.wait_for_status(forgotten, state="failed", reason=reason)

    def test_a_cut_at_each_step(self):
        def spec():
            return self.spec("echo $SIGNALBOX_JOB_ID >>~/ran", gpus=0)

        self.program("sbatch", 'echo "${@: -1}" >>~/submitted; exec /usr/bin/sbatch "$@"')
        jobs = self.cut_at_each_step(lambda: [spec()])
        # The controller takes the job, and then the call is killed with sbatch, or sbatch hears no answer.
        for fate in "kill -KILL $PPID $$", "echo 'Socket timed out' >&2; exit 1":
            self.program("sbatch", f'echo "${{@: -1}}" >>~/submitted; /usr/bin/sbatch "$@" >/dev/null; {fate}')
            submission = self.submission([spec()])
            self.begin_call("submit", **submission).communicate()
            jobs += self.call("submit", **submission)["jobs"]
        self.program("squeue", '[[ $* == *PENDING* ]]')
        jobs += self.submit_all([spec()])
        self.assertEqual(jobs[-1]["state"], "unknown")
        (self.bin / "squeue").unlink()
        for job in jobs:
            self.succeeded(job)
        self.assertEqual(sorted((self.home / "ran").read_text().split()), sorted(job["id"] for job in jobs))
        self.assertEqual(len((self.home / "submitted").read_text().split()), len(jobs))

    def test_through_ssh_as_an_ordinary_user(self):
        node, data = self.enterContext(servers.sshd(self.slurm.sshd_line)), archive({})
        (node.home / "call").write_text(script())
        (node.home / "call").chmod(0o644)
        for scheduler in "slurm", "none":
            request = {"verb": "submit", "scheduler": scheduler, "token": "t", "size": len(data),
                       "jobs": [self.spec("id -u", gpus=0)]}
            answer = subprocess.run(["ssh", "-F", node.ssh_config, "testbed", "SIGNALBOX_SYSFS=/none sh call"],
                                    input=json.dumps(request).encode() + b"\n" + data, stdout=subprocess.PIPE)
            [job] = json.loads(answer.stdout)["jobs"]
            self.assertEqual(self.succeeded(job), f"{node.home.stat().st_uid}\n")
