"""One listening socket, served by uvicorn on the app's own event loop."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import uvicorn
from starlette.types import ASGIApp

from scoring.problems import Refused, problem

LOOPBACK = "127.0.0.1"


def _bind(host: str, port: int) -> socket.socket:
    listening = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    # Inherited by each connection. Without it, a small update can wait 40 ms for the previous one's receipt.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, listening: socket.socket) -> None:
        super().__init__(config)
        self.listening, self._address = listening, listening.getsockname()[:2]

    async def on_tick(self, counter: int) -> bool:
        """On Windows, asyncio closes the listening socket when a phone gives up while it is being accepted."""
        if self.listening.fileno() < 0:
            with suppress(OSError):  # The next tick tries again.
                self.listening = _bind(*self._address)
                await self.startup([self.listening])
        return await super().on_tick(counter)

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """The launcher answers signals, for all listeners at once."""
        yield


class Listener:
    """Raises `Refused` where the address cannot be had."""

    def __init__(self, app: ASGIApp, host: str, port: int, largest_message: int) -> None:
        try:
            listening = _bind(host, port)
        except (OSError, TypeError) as error:
            reason = str(getattr(error, "strerror", error)).partition(" (")[0]
            raise Refused(problem("share.cannot_listen", address=f"{host}:{port}", reason=reason)) from None
        self.host, self.port = host, int(listening.getsockname()[1])
        config = uvicorn.Config(
            app,
            interface="asgi3",
            lifespan="off",
            log_level="error",
            proxy_headers=False,
            server_header=False,
            ws_max_size=largest_message,
            ws_per_message_deflate=False,
            ws_ping_interval=10,
            ws_ping_timeout=30,
            timeout_graceful_shutdown=2,
        )
        self._server = _Server(config, listening)
        self._serving = asyncio.create_task(self._server.serve([listening]))

    async def close(self) -> None:
        self._server.should_exit = True
        await self._serving
