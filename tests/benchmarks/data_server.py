"""Runs TensorBoard's Rust data server on the loopback interface, and asks it what it holds."""

import contextlib
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import grpc
import tensorboard_data_server
from tensorboard.data.proto import data_provider_pb2 as pb
from tensorboard.data.proto import data_provider_pb2_grpc as rpc

KEEP_ALL_POINTS = "--samples-per-plugin=scalars=all"


@dataclass(frozen=True)
class DataServer:
    """A server that has finished its first load."""

    pid: int
    load_seconds: float
    stub: rpc.TensorBoardDataProviderStub

    def series_lengths(self) -> Iterator[int]:
        for run in self.stub.ListRuns(pb.ListRunsRequest()).runs:
            request = pb.ReadScalarsRequest()
            request.plugin_filter.plugin_name = "scalars"
            request.run_tag_filter.runs.names.append(run.name)
            request.downsample.num_points = 2**31 - 1
            for entry in self.stub.ReadScalars(request).runs:
                yield from (len(tag.data.value) for tag in entry.tags)


@contextlib.contextmanager
def serve(logdir: Path, flags: list[str]) -> Iterator[DataServer]:
    with tempfile.TemporaryDirectory() as scratch:
        port_file = Path(scratch, "port")
        command = [
            tensorboard_data_server.server_binary(),
            f"--logdir={logdir}",
            "--host=127.0.0.1",
            "--port=0",
            f"--port-file={port_file}",
            "--die-after-stdin",
            "--verbose",
            *flags,
        ]
        start = time.perf_counter()
        # Leaving this block closes the server's stdin, which stops it.
        with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
            assert server.stderr
            log = []
            for line in server.stderr:
                if "Finished load cycle" in line:
                    break
                log.append(line)
            else:
                sys.exit("the data server stopped before it finished loading:\n" + "".join(log))
            seconds = time.perf_counter() - start

            options = [("grpc.max_receive_message_length", -1), ("grpc.enable_http_proxy", 0)]
            with grpc.insecure_channel(f"127.0.0.1:{int(port_file.read_text())}", options) as channel:
                yield DataServer(server.pid, seconds, rpc.TensorBoardDataProviderStub(channel))
