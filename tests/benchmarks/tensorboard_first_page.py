#!/usr/bin/env python3
"""Starts TensorBoard on loopback, and prints as JSON when it first served its page, which holds no data yet.

Usage, with a Python that has TensorBoard: tensorboard_first_page.py LOGDIR
"""

import http.client
import json
import socket
import subprocess
import sys
import time


def serves_page(port: int) -> bool:
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
    try:
        connection.request("GET", "/")
        return connection.getresponse().status == 200
    except ConnectionError:
        return False
    finally:
        connection.close()


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "tensorboard.main", "--logdir", sys.argv[1], "--host=127.0.0.1", f"--port={port}"]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            while not serves_page(port):
                if server.poll() is not None:
                    sys.exit(f"{' '.join(command)} ended with status {server.returncode}")
                time.sleep(0.005)
            print(json.dumps({"seconds": time.perf_counter() - start}))
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
