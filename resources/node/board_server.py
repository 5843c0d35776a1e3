"""Runs in TensorBoard's own Python, perhaps in a container, and serves it on loopback behind a token.

Every user of a host can reach its loopback, and TensorBoard has no login. Its main() would publish the path prefix in
a file, and its fast loader would open a port with no guard, so neither is used.
"""

import hashlib
import hmac
import importlib
import mimetypes
import os
import sys
import threading
import time
from typing import Any, Callable, Dict, Set

MARK = "signalbox-board"


def guard(app: Any, token: str, used: Callable[[], None]) -> Any:
    """A ticket, /open/NONCE-SIGNATURE, leads to the token once. It is what a browser's argument list gets."""
    spent: Set[str] = set()
    lock = threading.Lock()

    def same(given: str, wanted: str) -> bool:
        return hmac.compare_digest(given.encode(errors="replace"), wanted.encode())

    def redeem(ticket: str) -> bool:
        nonce, _, signature = ticket.partition("-")
        with lock:
            wanted = hmac.new(token.encode(), nonce.encode(errors="replace"), hashlib.sha256).hexdigest()
            if nonce in spent or not same(signature, wanted):
                return False
            spent.add(nonce)
            return True

    def guarded(request: Dict[str, Any], respond: Any) -> Any:
        def privately(status: str, headers: Any, *more: Any) -> Any:
            return respond(status, list(headers) + [("Referrer-Policy", "no-referrer")], *more)

        first, slash, rest = request.get("PATH_INFO", "")[1:].partition("/")
        if same(first, token) and slash:
            used()
            return app(request, privately)
        if same(first, token) or (first == "open" and redeem(rest)):
            privately("302 Found", [("Location", "/%s/" % token), ("Content-Length", "0")])
            return []
        text = b"403: Open this TensorBoard from Signalbox.\n"
        privately("403 Forbidden", [("Content-Type", "text/plain"), ("Content-Length", str(len(text)))])
        return [text]

    return guarded


def serve(plan: Dict[str, Any]) -> None:
    """Standard output is for the supervisor. It ends when standard input closes, however the supervisor has ended."""
    supervisor = os.dup(1)
    os.dup2(2, 1)
    told = [0.0]

    def tell(*words: Any) -> None:
        os.write(supervisor, ("%s %s\n" % (MARK, " ".join(map(str, words)))).encode())

    def used() -> None:
        if time.monotonic() - told[0] > 0.2:
            told[0] = time.monotonic()
            tell("used")

    def end_with_input() -> None:
        while os.read(0, 4096):
            pass
        os._exit(0)

    threading.Thread(target=end_with_input, daemon=True).start()
    program, version, plugins = (importlib.import_module("tensorboard." + name)
                                 for name in ("program", "version", "plugins.base_plugin"))
    importlib.import_module("absl.logging").set_verbosity("warning")
    mimetypes.add_type("text/javascript", ".js")  # As main() does: some systems call it plain text.
    servers = []

    def make_server(app: Any, flags: Any) -> Any:
        servers.append(program.WerkzeugServer(guard(app, plan["token"], used), flags))
        return servers[0]

    board = program.TensorBoard(server_class=make_server)
    try:
        board.configure(["tensorboard"] + plan["arguments"], logdir=plan["logdir"], host="127.0.0.1", port=0,
                        bind_all=False, path_prefix="/" + plan["token"])
    except plugins.FlagsError as error:
        sys.exit("Error: %s" % error)
    board.flags.load_fast = "false"
    # This loader follows only a run's newest file by default, and that may be its power recording.
    if getattr(board.flags, "reload_multifile", False) is None:
        board.flags.reload_multifile = True
    board.launch()
    tell("ready", servers[0].socket.getsockname()[1], version.VERSION)
    threading.Event().wait()
