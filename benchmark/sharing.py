"""How soon an entry reaches a table of eight devices, and the memory that reconnecting takes."""

import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import msgpack
from playwright.sync_api import Playwright
from websockets.sync.client import connect

from benchmark.stopwatch import megabytes, new_device, tap_time
from companion.platforms.desktop.gate import JOINS_PER_SECOND
from storage.library.guests import GuestBook
from tests.browser.driver import Driver, context_options, starting
from tests.browser.server import Server
from tests.support.games import NIGHT, new_game, play_until, put_on_table
from tests.support.wire import first_screen, socket_address

DEVICES = 8
RECONNECTS = 200
_GUEST = "a" * 32
_COOKIE = {"Cookie": f"woodcraft-guest={_GUEST}"}


def measure(playwright: Playwright) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as data, new_device(playwright) as host:
        put_on_table(Path(data), play_until(new_game(), "round", 1))
        GuestBook(Path(data)).remember(_GUEST, player="Sam")
        server = Server(data, share=True)
        try:
            host.open(server.address).sees("Round 1 of 13")
            figures = {"lone_ms": _entry_time(host, [host])}
            # Real phones each draw for themselves. Here six only receive, and the one that draws is told last.
            with ExitStack() as stack:
                for _ in range(DEVICES - 2):
                    socket = connect(
                        socket_address(server.join), additional_headers=_COOKIE, proxy=None, max_queue=None
                    )
                    first_screen(stack.enter_context(socket), "Next round")
                guests = [_guest(host, server, 0)]
                figures["eight_ms"] = _entry_time(host, guests)
            guests += [_guest(host, server, seat) for seat in range(1, DEVICES - 1)]
            figures["eight_browsers_ms"] = _entry_time(host, guests)
            for device in (*guests, host):
                device.context.close()
            figures |= _reconnects(server)
        finally:
            server.kill()
    return figures | {
        f"{name}_ratio": figures[f"{name}_ms"] / figures["lone_ms"] for name in ("eight", "eight_browsers")
    }


def _guest(host: Driver, server: Server, seat: int) -> Driver:
    guest = Driver(host.context.browser.new_context(**context_options())).open(server.join)
    guest.tap(starting(list(NIGHT)[seat % len(NIGHT)]))
    guest.sees("Round 1 of 13")
    return guest


def _entry_time(host: Driver, watchers: list[Driver]) -> float:
    times = []
    for _ in range(9):
        times.append(tap_time(host, "Next round", "Round 2 of", watchers))
        tap_time(host, "Undo: the end of round 1", "Round 1 of", watchers)
        host.tap("Close the message")
    return median(times)


def _reconnects(server: Server) -> dict[str, float]:
    """Half resume a session and half start one. The first 200 fill what lingers; the next 200 are measured."""
    sizes, session = [], ""
    for _ in range(2):
        for count in range(RECONNECTS):
            with connect(socket_address(server.join), additional_headers=_COOKIE, proxy=None) as socket:
                heard = first_screen(socket, "Next round", session if count % 2 else "")
            answers = msgpack.Unpacker(strict_map_key=False)
            answers.feed(heard[1:])
            session = next(answers)[1]["session_id"]
            time.sleep(1 / JOINS_PER_SECOND)
        sizes.append(megabytes(server.process.pid))
    return {"memory_before_mb": sizes[0], "memory_after_200_reconnects_mb": sizes[1]}
