"""Flet's server side of one socket, which must be told of everything that it would miss."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar

import flet as ft
from flet_web.fastapi import FletApp, app_manager
from starlette.types import Message, Scope, Send
from starlette.websockets import WebSocket

_opener: ContextVar[Callable[[ft.Page], None]] = ContextVar("opener")


class FletSocket:
    """Messages from the device go into `inbox`. `handling` ends when Flet is done with the device."""

    def __init__(self, scope: Scope, send: Send, open_app: Callable[[ft.Page], None], resume_seconds: int) -> None:
        self.inbox: asyncio.Queue[Message] = asyncio.Queue(maxsize=16)
        self._send = send
        # Flet keeps an entry for each function that it is ever given, so every connection gets the same one.
        _opener.set(open_app)
        flet = FletApp(asyncio.get_running_loop(), app_manager.executor, _main, None, resume_seconds)
        self.handling = asyncio.create_task(flet.handle(WebSocket(scope, self.inbox.get, self.tell)))

    async def tell(self, message: Message) -> None:
        # Flet forgets to end a session whose last send failed.
        with suppress(OSError, RuntimeError):
            await self._send(message)

    async def close(self) -> None:
        await self.tell({"type": "websocket.close"})
        gone = self.inbox.put({"type": "websocket.disconnect", "code": 1008})
        # Flet waits for ever on a socket that closed before it said anything.
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(gone, self.handling), 1)


def _main(page: ft.Page) -> None:
    _opener.get()(page)
