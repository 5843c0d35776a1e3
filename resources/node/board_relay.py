"""The host's end of a tunnel: carries many connections to one loopback port over standard input and output.

It prints the mark and "up", or "gone" if nothing listens. Frames follow: a kind, a connection's number and a count.
O opens, D has that many bytes, T says that so many were taken, and C closes. A side sends only while less than WINDOW
is untaken, so a connection that is not read holds up no other. core/boards/tunnel.cpp is the other end.
"""

import os
import select
import socket
import struct
import sys
from typing import Dict

HEADER = struct.Struct("!cII")
WINDOW = 2 << 20
PIECE = 64 << 10


def write(data: bytes) -> None:
    while data:
        data = data[os.write(1, data):]


class Connection:
    def __init__(self, port: int) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.setblocking(False)
        self.waiting, self.untaken = b"", 0

    def carry(self, number: int, readable: bool, writable: bool) -> bool:
        """False once it is over."""
        try:
            if readable:
                data = self.socket.recv(PIECE)
                if not data:
                    return False
                self.untaken += len(data)
                write(HEADER.pack(b"D", number, len(data)) + data)
            elif writable:
                count = self.socket.send(self.waiting)
                self.waiting = self.waiting[count:]
                write(HEADER.pack(b"T", number, count))
        except OSError as error:
            return isinstance(error, BlockingIOError)
        return True


def take_frames(received: bytes, connections: Dict[int, Connection], port: int) -> bytes:
    while len(received) >= HEADER.size:
        kind, number, count = HEADER.unpack_from(received)
        end = HEADER.size + (count if kind == b"D" else 0)
        if len(received) < end:
            break
        if kind == b"O":
            connections[number] = Connection(port)
        elif number in connections and kind == b"C":
            connections.pop(number).socket.close()
        elif number in connections and kind == b"T":
            connections[number].untaken -= count
        elif number in connections:
            connections[number].waiting += received[HEADER.size:end]
        received = received[end:]
    return received


def relay(port: int, mark: str) -> None:
    if os.isatty(1):  # srun --unbuffered gives it one.
        import tty
        tty.setraw(1)
    try:
        # It closes when TensorBoard ends. After that the port may be anyone's.
        lifeline = socket.create_connection(("127.0.0.1", port))
    except OSError:
        return write(mark.encode() + b"gone\n")
    write(mark.encode() + b"up\n")
    connections: Dict[int, Connection] = {}
    received = b""
    while True:
        readable, writable, _ = select.select(
            [0, lifeline.fileno()] + [one.socket.fileno() for one in connections.values() if one.untaken < WINDOW],
            [one.socket.fileno() for one in connections.values() if one.waiting], [])
        if lifeline.fileno() in readable:
            return
        for number, one in list(connections.items()):
            if not one.carry(number, one.socket.fileno() in readable, one.socket.fileno() in writable):
                connections.pop(number).socket.close()
                write(HEADER.pack(b"C", number, 0))
        if 0 in readable:
            more = os.read(0, PIECE)
            if not more:
                return
            received = take_frames(received + more, connections, port)


if __name__ == "__main__":
    relay(int(sys.argv[1]), sys.argv[2])
