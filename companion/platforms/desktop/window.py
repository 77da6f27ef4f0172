"""The desktop window: Flet's own client, pointed at the app's address."""

import asyncio
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal

import flet as ft

from companion.table.live import Table
from scoring.problems import Refused
from storage.assets import ASSETS

FETCH_SECONDS, PROGRESS_SECONDS = 180, 5
# A client that fails sooner than this could not start; a later exit is the user closing it.
START_SECONDS = 3
NoWindow = Literal["no_screen", "fetching", "no_client", "failed"]
FIRST_SIZE = (1100, 800)
SMALLEST_SIZE = (320, 480)
_FETCH = "import socket, flet_desktop; socket.setdefaulttimeout(20); flet_desktop.ensure_client_cached()"


class Window:
    """Use as `async with`, which ends the processes that it started."""

    def __init__(self) -> None:
        self._processes: list[asyncio.subprocess.Process] = []
        self._pid_file: str | None = None

    async def __aenter__(self) -> "Window":
        return self

    async def __aexit__(self, *_: object) -> None:
        for process in self._processes:
            with suppress(ProcessLookupError):
                process.terminate()
            await process.wait()
        if self._pid_file:
            from flet_desktop import close_flet_view

            if sys.platform == "darwin":  # There, our process is only the launcher of the window's.
                close_flet_view(self._pid_file)
            Path(self._pid_file).unlink(missing_ok=True)

    async def open(self, address: str, fetching: Callable[[int], None]) -> NoWindow | None:
        """None once the window is open; otherwise why not. `fetching` hears how long a first download has taken."""
        if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
            return "no_screen"
        if not os.environ.get("FLET_VIEW_PATH") and (reason := await self._fetch_client(fetching)):
            return reason
        from flet_desktop import open_flet_view_async

        try:
            client, self._pid_file = await open_flet_view_async(address.rstrip("/"), None, False)
        except OSError:
            return "failed"
        self._processes.append(client)
        with suppress(TimeoutError):
            if await asyncio.wait_for(client.wait(), START_SECONDS):
                return "failed"
        return None

    async def closed(self) -> None:
        await self._processes[-1].wait()

    async def _fetch_client(self, fetching: Callable[[int], None]) -> NoWindow | None:
        """Flet downloads its client on first use. A very slow download goes on behind the browser, for next time."""
        quiet = asyncio.subprocess.DEVNULL
        fetch = await asyncio.create_subprocess_exec(sys.executable, "-c", _FETCH, stdout=quiet, stderr=quiet)
        self._processes.append(fetch)
        for waited in range(PROGRESS_SECONDS, FETCH_SECONDS + 1, PROGRESS_SECONDS):
            with suppress(TimeoutError):
                return "no_client" if await asyncio.wait_for(fetch.wait(), PROGRESS_SECONDS) else None
            fetching(waited)
        return "fetching"


def dress_window(page: ft.Page, table: Table) -> None:
    """Gives a desktop window its icon and its last size, and remembers the next."""

    async def remember_size(event: ft.WindowEvent[ft.Window]) -> None:
        window = page.window
        if event.type == ft.WindowEventType.RESIZED and window.width and window.height and not window.maximized:
            with suppress(Refused):
                await table.change_settings(window=(round(window.width), round(window.height)))

    page.window.width, page.window.height = table.settings.window or FIRST_SIZE
    page.window.min_width, page.window.min_height = SMALLEST_SIZE
    page.window.icon = str(ASSETS / "icons" / "window.ico")  # Flet sets a window's icon on Windows only.
    page.window.on_event = remember_size
