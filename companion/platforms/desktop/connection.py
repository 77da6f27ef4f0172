"""One device's socket: Flet's protocol, with a heartbeat, and with limits for guests."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar

import flet as ft
from flet_web.fastapi import FletApp, app_manager
from starlette.types import Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from companion.table.access import RateLimit

LARGEST_GUEST_MESSAGE = 64 * 1024
GUEST_MESSAGES_PER_SECOND = 100
GUEST_MESSAGE_BURST = 500
HEARTBEAT_SECONDS = 2
# A device that is back within this time finds its open screens; a later one, its seat in the game.
RESUME_SECONDS = 30
_GONE: Message = {"type": "websocket.disconnect", "code": 1008}
_opener: ContextVar[Callable[[ft.Page], None]] = ContextVar("opener")


async def serve_device(
    scope: Scope,
    receive: Receive,
    send: Send,
    open_app: Callable[[ft.Page], None],
    dismissed: asyncio.Event | None,
) -> None:
    """Returns when the device has gone. A guest has a `dismissed` event, which hangs up on it."""
    inbox: asyncio.Queue[Message] = asyncio.Queue(maxsize=16)
    rate = RateLimit(GUEST_MESSAGES_PER_SECOND, GUEST_MESSAGE_BURST)

    async def listen() -> None:
        while (message := await receive())["type"] != "websocket.disconnect":
            if dismissed and (len(message.get("bytes") or b"") > LARGEST_GUEST_MESSAGE or not rate.allows()):
                return
            await inbox.put(message)

    async def tell(message: Message) -> None:
        # Flet forgets to end a session whose last send failed.
        with suppress(OSError, RuntimeError):
            await send(message)

    async def beat() -> None:
        # Only our own page listens for it; the desktop window would take it for a message.
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            if b"heartbeat" in scope["query_string"]:
                await tell({"type": "websocket.send", "text": "."})

    # Flet keeps an entry for each function that it is ever given, so every connection gets the same one.
    _opener.set(open_app)
    flet = FletApp(asyncio.get_running_loop(), app_manager.executor, _main, None, RESUME_SECONDS)
    handling = asyncio.create_task(flet.handle(WebSocket(scope, inbox.get, tell)))
    ends = [listen(), beat(), *([dismissed.wait()] if dismissed else [])]
    watching: list[asyncio.Task[object]] = [asyncio.create_task(end) for end in ends]
    try:
        await asyncio.wait([handling, *watching], return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in watching:
            task.cancel()
        await tell({"type": "websocket.close"})
        # Flet waits for ever on a socket that closed before it said anything.
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(inbox.put(_GONE), handling), 1)


def _main(page: ft.Page) -> None:
    _opener.get()(page)
