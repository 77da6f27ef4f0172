"""Decides who a request comes from. The secret in its path does, never the machine that it comes from."""

import asyncio
import re
import secrets
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

import flet as ft
from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from companion.platforms.desktop import pages
from companion.platforms.desktop.connection import serve_device
from companion.table.access import RateLimit
from companion.wording.words import Words, best_language
from storage.library.keys import new_secret, read_keys, write_keys

MOST_GUESTS = 16
# A session outlives its socket for a while, so the rate of joining bounds the memory that guests can take.
JOINS_PER_SECOND, JOIN_BURST = 5, 50
_LOCAL_NAMES = ("127.0.0.1", "localhost", "::1")
_GUEST_COOKIE, _COOKIE_SECONDS = "woodcraft-guest", 365 * 24 * 60 * 60


class Gate:
    def __init__(
        self, folder: Path, open_host: Callable[[ft.Page, str], None], open_guest: Callable[[ft.Page, str, str], None]
    ) -> None:
        """An opener gets the page and the device's languages and, for a guest, its id."""
        self.keys = read_keys(folder)
        self.sharing = False
        self.on_guests_changed: Callable[[], None] = lambda: None
        self._folder, self._open_host, self._open_guest = folder, open_host, open_guest
        self._guests: set[asyncio.Event] = set()
        self._joins = RateLimit(JOINS_PER_SECOND, JOIN_BURST)

    @property
    def guests(self) -> int:
        return len(self._guests)

    def keep(self, **changes: object) -> None:
        self.keys = self.keys.but(**changes)
        write_keys(self._folder, self.keys)

    def renew(self) -> None:
        self.keep(table=new_secret())
        self.dismiss_guests()

    def dismiss_guests(self) -> None:
        for dismissed in self._guests:
            dismissed.set()

    async def local(self, scope: Scope, receive: Receive, send: Send) -> None:
        """The ASGI app for the loopback listener."""
        await self._serve(scope, receive, send, local=True)

    async def public(self, scope: Scope, receive: Receive, send: Send) -> None:
        """The ASGI app for the network, where only the table's link works."""
        await self._serve(scope, receive, send, local=False)

    async def _serve(self, scope: Scope, receive: Receive, send: Send, *, local: bool) -> None:
        headers = Headers(scope=scope)
        secret, slash, rest = scope["path"].removeprefix("/").partition("/")
        host = local and _same(secret, self.keys.host)
        guest = self.sharing and _same(secret, self.keys.table)
        full = guest and self.guests >= MOST_GUESTS
        languages = headers.get("accept-language", "")
        if scope["type"] == "websocket":
            welcome = rest == "ws" and _same_origin(headers) and (host or (guest and not full and self._joins.allows()))
            if not welcome:
                await WebSocket(scope, receive, send).close()
            elif host:
                await serve_device(scope, receive, send, lambda page: self._open_host(page, languages), None)
            else:
                await self._seat_guest(scope, receive, send, languages)
            return
        words = Words(best_language(languages))
        response: Response
        if not secret and local and not self.sharing and _asked_locally(headers):
            response = pages.app_page(self.keys.host, words)
        elif not (host or guest):
            response = pages.message_page(words("share.no_entry"), words, 404)
        elif not slash:
            response = RedirectResponse(f"/{secret}/")
        elif rest == "alive":
            response = Response(status_code=204, headers={"Cache-Control": "no-store"})
        elif rest:
            response = await pages.static_file(rest, scope, words)
        elif full:
            response = pages.message_page(words("share.full", most=MOST_GUESTS), words, 503)
        else:
            response = pages.app_page(secret, words)
            if guest:
                response.set_cookie(_GUEST_COOKIE, _guest_id(scope), _COOKIE_SECONDS, httponly=True)
        response.headers.update(pages.SAFETY_HEADERS)
        await response(scope, receive, send)

    async def _seat_guest(self, scope: Scope, receive: Receive, send: Send, languages: str) -> None:
        dismissed, guest_id = asyncio.Event(), _guest_id(scope)
        self._guests.add(dismissed)
        self.on_guests_changed()
        try:
            await serve_device(
                scope, receive, send, lambda page: self._open_guest(page, languages, guest_id), dismissed
            )
        finally:
            self._guests.discard(dismissed)
            self.on_guests_changed()


def _guest_id(scope: Scope) -> str:
    """What a guest's browser is known by. One that keeps no cookie still gets a seat, until it reconnects."""
    known = HTTPConnection(scope).cookies.get(_GUEST_COOKIE, "")
    return known if re.fullmatch("[0-9a-f]{32}", known) else secrets.token_hex(16)


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


def _same_origin(headers: Headers) -> bool:
    """A browser always names the page that connects. The desktop window is no page, and names none."""
    return headers.get("origin") in (None, f"http://{headers.get('host')}", f"https://{headers.get('host')}")


def _asked_locally(headers: Headers) -> bool:
    """False for a foreign name that was made to point at this machine."""
    try:
        return urlsplit(f"//{headers.get('host', '')}").hostname in _LOCAL_NAMES
    except ValueError:
        return False
