"""One phone, tab or window: its stack of screens, and the one way that a tap takes."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING

import flet as ft

from companion.table.access import Access
from companion.table.live import Table, Unusual
from companion.ui import kit
from companion.ui.client import Client
from companion.ui.frame import Notice, frame, notice_bar
from companion.ui.keys import key_name
from companion.ui.question import Question
from companion.ui.screen import UNCHANGED, Screen
from companion.wording.words import Words, best_language
from scoring.play.entries import Entry
from scoring.play.state import Accepted
from scoring.problems import Refused
from storage.library.settings import Look, Settings

if TYPE_CHECKING:
    from companion.platforms.desktop.sharing import Sharing

_TAP_WENT_NOWHERE = "game.moved_on"


class Device:
    def __init__(
        self,
        page: ft.Page,
        table: Table,
        access: Access,
        look: Look,
        keep_look: Callable[[Look], Awaitable[None]],
        preferred_languages: str,
        sharing: "Sharing | None" = None,
    ) -> None:
        self.page, self.access, self.sharing = page, access, sharing
        self.screens: list[Screen] = []
        self.notice: Notice | None = None
        self._table, self._keep_look, self._preferred = table, keep_look, preferred_languages
        self._turn = asyncio.Lock()  # Taps and keys are answered one at a time, in order.
        self._stale = self._connected = False
        self.client, self._question = Client(page, lambda: self.run(self.back)), Question(page)
        page.session.store.set(kit.RUNNER, self._tapped)
        page.on_connect, page.on_disconnect, page.on_close = self.connect, self.disconnect, self.close
        page.on_resize, page.on_keyboard_event = self.draw_soon, self._key
        self._wear(look)

    @property
    def table(self) -> Table:
        """The history and the settings, which only the host reaches."""
        if not self.access.is_host:
            raise PermissionError("a guest reaches only the current game")
        return self._table

    @property
    def settings(self) -> Settings:
        return self._table.settings

    @property
    def size(self) -> tuple[float, float]:
        return self.page.width or 390, self.page.height or 844

    # Going places.

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)

    def back(self) -> None:
        if len(self.screens) > 1:
            self.screens.pop().closed()

    def home(self, *then: Screen) -> None:
        self.back_to(self.screens[0])
        self.screens += then

    def back_to(self, screen: Screen) -> None:
        while self.screens[-1] is not screen:
            self.back()

    def open_guide(self) -> None:
        from companion.screens.guide.topics import GuideScreen

        self.open(GuideScreen(self))

    # Doing things.

    async def run(self, action: kit.Action) -> None:
        """Runs a tap's action, shows why if it is refused, and redraws."""
        async with self._turn:
            old_notice = self.notice
            try:
                outcome = action()
                if inspect.isawaitable(outcome):
                    outcome = await outcome
                if outcome is UNCHANGED:
                    return
            except Refused as refused:
                self.refuse(refused)
            if self.notice is old_notice:
                self.notice = None
            self.draw()

    async def enter(
        self, game_id: str, entry: Entry, then: Callable[[Accepted], object] | None = None, *, confirmed: bool = False
    ) -> None:
        """Sends an entry to the table, asking first if it is unusual. `then` runs once it is saved."""
        try:
            accepted = await self.access.enter(game_id, entry, confirmed=confirmed)
        except Unusual as unusual:
            lines = [self.words.problem(question) for question in unusual.questions]
            self.ask(
                self.words("app.unusual"),
                lines,
                self.words("app.it_is_right"),
                lambda: self.enter(game_id, entry, then, confirmed=True),
            )
            return
        if then:
            then(accepted)

    def refuse(self, refused: Refused) -> None:
        # The second of two taps needs no telling off: the screen already shows where the game is.
        if lines := [self.words.problem(p) for p in refused.problems if p.code != _TAP_WENT_NOWHERE]:
            self.notice = Notice(lines, "bad")

    def ask(self, question: str, lines: Sequence[str], yes: str, action: kit.Action) -> None:
        self._question.ask(question, lines, self.words("app.cancel"), yes, action)

    async def change_look(self, **changes: object) -> None:
        look = self.look.but(**changes)
        await self._keep_look(look)
        self._wear(look)

    # Drawing.

    def draw_soon(self) -> None:
        if not self._stale:
            self._stale = True
            asyncio.get_running_loop().call_soon(self._draw_if_stale)

    def draw(self) -> None:
        self._stale = False
        if not self._connected:
            return
        for covered in self.screens[:-1]:
            if covered in self.screens:
                covered.covered()
        screen, t, inner = self.screens[-1], self.words, len(self.screens) > 1
        view = screen.view()
        if self.access.is_host and (notices := self._table.library.notices):
            self.notice = Notice([t.problem(notice) for notice in notices], "bad")
            notices.clear()
        lead = kit.icon_button(ft.Icons.ARROW_BACK, t("app.back"), self.back) if inner else None
        guide = kit.icon_button(ft.Icons.MENU_BOOK_OUTLINED, t("app.guide"), self.open_guide)
        notice = notice_bar(self.notice, lambda: None, t) if self.notice else None  # Any action clears it.
        content = frame(view, screen.number, lead, [guide] if screen.offers_guide else [], notice, self.size)
        self.client.show(content, can_go_back=inner, awake=any(each.keeps_awake for each in self.screens))

    def connect(self) -> None:
        if not self._connected:
            self._connected = True
            self._table.watchers.append(self.draw_soon)
        self.draw()

    def disconnect(self) -> None:
        if self._connected:
            self._connected = False
            self._table.watchers.remove(self.draw_soon)
            self._question.close()
            self.client.blank()

    def close(self) -> None:
        self.disconnect()
        for screen in self.screens:
            screen.closed()
        self.client.close()

    def _draw_if_stale(self) -> None:
        if self._stale:
            self.draw()

    def _wear(self, look: Look) -> None:
        self.look = look
        self.words = Words(best_language(f"{look.language or ''},{self._preferred}"))
        self.client.dress(self.words, look.theme)

    async def _tapped(self, action: kit.Action) -> None:
        # While one tap is being saved, the next waits. If its screen has closed by then, it was a double tap.
        screen = self.screens[-1]
        await self.run(lambda: action() if self.screens[-1] is screen else UNCHANGED)

    async def _key(self, event: ft.KeyboardEvent) -> None:
        key = key_name(event)
        if self._question.is_open:
            return
        if key == "Escape":
            await self.run(self.back)
        elif key == "F1" and self.screens[-1].offers_guide:
            await self.run(self.open_guide)
        else:
            await self.run(lambda: self.screens[-1].key(key))
