"""The loopback TCP proxy behind proxy.sh. It adds latency without capping bandwidth, and can stall or cut the link.

It runs until its standard input closes.
"""

import argparse
import asyncio
import socket
import struct
import sys
import time
from collections import deque
from pathlib import Path
from typing import cast

LOOPBACK = "127.0.0.1"
# Bounds memory in a stall, and still lets more than 1 GB/s through a 100 ms round trip.
MAX_QUEUED_BYTES = 64 << 20


class Link:
    """What all connections share: the delay, the mode and the counts."""

    def __init__(self, target_port: int, round_trip_ms: float) -> None:
        self.target_port = target_port
        self.delay = round_trip_ms / 2000
        self.mode = "up"
        self.next_mode = "up"
        self.bytes_until_switch: int | None = None
        self.bytes_until_reset: int | None = None
        self.bytes_to_client = 0
        self.bytes_to_server = 0
        self.connections = 0
        self.ends: set[End] = set()

    def switch(self, mode: str) -> None:
        self.mode = mode
        self.bytes_until_switch = self.bytes_until_reset = None
        for end in list(self.ends):
            if mode == "cut":
                end.reset()
            else:
                end.deliver()

    def count_to_client(self, size: int) -> None:
        self.bytes_to_client += size
        if self.bytes_until_switch is not None:
            self.bytes_until_switch -= size
            if self.bytes_until_switch == 0:
                self.switch(self.next_mode)

    def count_to_server(self, size: int) -> None:
        self.bytes_to_server += size
        if self.bytes_until_reset is not None:
            self.bytes_until_reset -= size
            if self.bytes_until_reset == 0:
                self.switch("cut")
                self.mode = "up"

    async def answer(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """Carries out one command of proxy.sh, and answers with the counts."""
        match (await reader.readline()).decode().split():
            case ["up" | "stall" | "cut" as mode]:
                self.switch(mode)
            case ["stall-after" | "cut-after" as verb, size]:
                self.next_mode = verb.removesuffix("-after")
                self.bytes_until_switch = int(size)
                self.count_to_client(0)
            case ["reset-after-upload", size]:
                self.bytes_until_reset = int(size)
                self.count_to_server(0)
        await asyncio.sleep(0)  # An aborted transport closes its socket on the loop's next turn.
        writer.write(f"{self.bytes_to_client} {self.bytes_to_server} {self.connections}\n".encode())
        writer.close()


class End(asyncio.Protocol):
    """One socket of a proxied connection, and the bytes that are on their way to it."""

    def __init__(self, link: Link, client: "End | None" = None) -> None:
        self.link = link
        self.faces_client = client is None
        self.peer: End = client or End(link, self)
        self.transport: asyncio.Transport | None = None
        self.queue: deque[tuple[float, bytes]] = deque()  # When each piece is due. An empty one ends the stream.
        self.queued_bytes = 0
        self.timer: asyncio.TimerHandle | None = None
        self.congested = False
        self.finished = False
        self.lost = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.link.ends.add(self)
        self.link.connections += self.faces_client
        if self.link.mode == "cut":
            self.reset()
        elif self.faces_client:
            self.dialling = asyncio.create_task(self.dial())  # The loop holds its tasks only weakly.
        else:
            self.deliver()

    async def dial(self) -> None:
        try:
            await asyncio.get_running_loop().create_connection(lambda: self.peer, LOOPBACK, self.link.target_port)
        except OSError:
            self.reset()

    def data_received(self, data: bytes) -> None:
        self.peer.enqueue(data)
        if self.transport and self.peer.queued_bytes > MAX_QUEUED_BYTES:
            self.transport.pause_reading()

    def eof_received(self) -> bool:
        self.peer.enqueue(b"")
        return True  # The other direction stays open.

    def connection_lost(self, error: Exception | None) -> None:
        self.lost = True
        self.transport = None
        self.queue.clear()
        self.link.ends.discard(self)
        self.peer.enqueue(b"")

    def pause_writing(self) -> None:
        self.congested = True

    def resume_writing(self) -> None:
        self.congested = False
        asyncio.get_running_loop().call_soon(self.deliver)  # A transport must not be closed from its own callback.

    def enqueue(self, data: bytes) -> None:
        if self.lost:
            return
        self.queue.append((time.monotonic() + self.link.delay, data))
        self.queued_bytes += len(data)
        if not self.timer:
            self.deliver()

    def deliver(self) -> None:
        """Writes what is due, and sets the timer for the rest."""
        if self.timer:
            self.timer.cancel()
            self.timer = None
        while self.transport and self.queue and self.link.mode == "up" and not self.congested:
            due, data = self.queue[0]
            if due > time.monotonic():
                self.timer = asyncio.get_running_loop().call_at(due, self.deliver)
                break
            self.queue.popleft()
            if self.transport.is_closing():
                continue
            if not data:
                self.finish(self.transport)
                continue
            allowed = self.link.bytes_until_switch if self.faces_client else self.link.bytes_until_reset
            if allowed is not None and allowed < len(data):
                self.queue.appendleft((due, data[allowed:]))
                data = data[:allowed]
            self.queued_bytes -= len(data)
            self.transport.write(data)
            if self.faces_client:
                self.link.count_to_client(len(data))
            else:
                self.link.count_to_server(len(data))
        if self.peer.transport and self.queued_bytes <= MAX_QUEUED_BYTES:
            self.peer.transport.resume_reading()

    def finish(self, transport: asyncio.Transport) -> None:
        """Passes on the end of the peer's stream, and closes the socket if nothing can flow the other way either."""
        self.finished = True
        if self.peer.finished or self.peer.lost:
            transport.close()
            return
        try:
            transport.write_eof()
        except OSError:
            transport.abort()

    def reset(self) -> None:
        if self.transport:
            # Lingering for no time turns the close into a TCP reset.
            connection = self.transport.get_extra_info("socket")
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            self.transport.abort()


async def serve(folder: Path, link: Link) -> None:
    loop = asyncio.get_running_loop()
    proxy = await loop.create_server(lambda: End(link), LOOPBACK, 0)
    control = await asyncio.start_server(link.answer, LOOPBACK, 0)
    for name, server in (("port", proxy), ("control_port", control)):
        (folder / name).write_text(f"{server.sockets[0].getsockname()[1]}\n")
    print("Listening", flush=True)
    await asyncio.to_thread(sys.stdin.read)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("target_port", type=int)
    parser.add_argument("round_trip_ms", type=float)
    arguments = parser.parse_args()
    asyncio.run(serve(arguments.folder, Link(arguments.target_port, arguments.round_trip_ms)))


if __name__ == "__main__":
    main()
