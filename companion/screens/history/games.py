"""Every game, a page at a time."""

import datetime
from functools import partial

import flet as ft

from companion.screens import routes
from companion.screens.common.game_part import open_game
from companion.screens.common.paging import Pager
from companion.screens.history.filters import Filter, matching, read_bound
from companion.screens.history.game_row import game_row
from companion.screens.history.history_part import HistoryPart
from companion.screens.history.segments import table_sizes
from companion.ui import kit, theme
from companion.ui.device import Device
from companion.ui.frame import is_wide
from companion.ui.view import View
from scoring.problems import Refused
from scoring.rules.names import name_key
from scoring.rules.numbers import MOST_PLAYERS
from scoring.statistics.careers import careers
from scoring.statistics.summary import Summary

SHOWN_NAMES = 12


class HistoryScreen(HistoryPart):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        t = self.t
        self._pager, self._filter, self._filtering = Pager(), Filter(), False
        self._search = kit.field(
            t("history.search"),
            hint_text=t("history.search_hint"),
            on_change=self._typed,
            prefix_icon=ft.Icons.SEARCH,
            expand=True,
        )
        self._since, self._until = (
            kit.field(t(f"history.{bound}"), on_change=self._typed, expand=True) for bound in ("since", "until")
        )
        self._bad_dates: list[str] = []

    def show(self, games: list[Summary]) -> View:
        t = self.t
        # In one pane these two would lie below a whole page of games, so there they stand above the list.
        above = bool(games) and not is_wide(self.device.size)
        files = [
            kit.link(
                ft.Icons.FILE_OPEN_OUTLINED,
                t("exchange.import.title"),
                self.go(routes.IMPORT),
                t("history.import_detail"),
            ),
            kit.link("box", t("exchange.export.title"), self.go(routes.EXPORT)),
        ]
        side = [
            kit.heading(t("history.keep")),
            *([] if above else files),
            kit.link("score", t("history.old_game"), self.go(routes.TOTALS_FORM), t("history.old_game_detail")),
            kit.link("helper", t("history.people"), self.go(routes.PEOPLE), t("history.people_detail")),
            kit.link(ft.Icons.DELETE_OUTLINE, t("history.bin"), self.go(routes.BIN)),
        ]
        if not games:
            return View(t("history.title"), [kit.note("squirrel", t("history.empty"))], side, key="empty")
        self._follow_renames(games)
        found = self.once(self._filter, lambda: matching(games, self._filter))
        toggle = kit.pressable(
            ft.Icon(ft.Icons.TUNE, color=theme.INK),
            self._toggle_filters,
            "chosen" if self._filtering else "tonal",
            name=t("history.filters"),
            checked=self._filtering,
            padding=(14, 14),
        )
        count = t("history.games", n=len(games))
        count = count if self._filter == Filter() else t("history.matching", found=len(found), all=len(games))
        body = [
            kit.row(self._search, toggle, spacing=8),
            kit.column(*(self._filters(games) if self._filtering else ()), visible=self._filtering),
            self._count_line(count, with_files=above),
            *(game_row(game, t, partial(open_game, self, game.id)) for game in self._pager.page(found)),
            *([] if found else [kit.note("squirrel", t("history.no_match"))]),
            *self._pager.controls(len(found), t),
        ]
        foot = [kit.primary(t("statistics.title"), self.go(routes.STATISTICS))]
        return View(t("history.title"), body, side, foot, key=self._pager.key)

    def _follow_renames(self, games: list[Summary]) -> None:
        if self._filter.players:
            known = self.once("careers", lambda: careers(games))
            renamed = {name_key(old): name_key(new) for old, new in self.device.settings.matches.items()}
            keys = (key if key in known else renamed.get(key, key) for key in self._filter.players)
            self._filter = self._filter._replace(players=frozenset(key for key in keys if key in known))

    def _count_line(self, count: str, *, with_files: bool) -> ft.Control:
        said = ft.Semantics(content=kit.quiet(count), live_region=True, container=True)
        ways = ((self.t("history.import"), self.go(routes.IMPORT)), (self.t("history.export"), self.go(routes.EXPORT)))
        buttons = (kit.button(label, go, "plain") for label, go in ways)
        shortcuts = kit.wrap(*buttons, spacing=0, visible=with_files)
        middle = ft.CrossAxisAlignment.CENTER
        return kit.wrap(said, shortcuts, alignment=ft.MainAxisAlignment.SPACE_BETWEEN, vertical_alignment=middle)

    def _filters(self, games: list[Summary]) -> list[ft.Control]:
        t, now = self.t, self._filter
        people = list(self.once("careers", lambda: careers(games)).items())
        names = [
            (career.name, key in now.players, partial(self._narrow, now._replace(players=now.players ^ {key})))
            for at, (key, career) in enumerate(people)
            if at < SHOWN_NAMES or key in now.players
        ]
        sizes = table_sizes(range(1, MOST_PLAYERS + 1), now.size, self._toggle_size, t)
        dates = kit.row(self._since, self._until, spacing=8, margin=ft.Margin(0, 6, 0, 0))
        hint = kit.quiet(" ".join(self._bad_dates) or t("history.bounds_hint"))
        return [dates, hint, sizes, kit.quiet(t("history.who_played")), kit.choices(names)]

    def _toggle_size(self, size: int | None) -> None:
        self._narrow(self._filter._replace(size=None if size == self._filter.size else size))

    def _toggle_filters(self) -> None:
        """Putting the filters away clears them, so that none works unseen."""
        self._filtering, self._bad_dates = not self._filtering, []
        self._since.value = self._until.value = ""
        self._narrow(Filter(self._filter.search))

    def _typed(self) -> None:
        self._bad_dates = []
        since, until = self._bound(self._since), self._bound(self._until)
        self._narrow(self._filter._replace(search=self._search.value, since=since, until=until))

    def _bound(self, field: ft.TextField) -> datetime.date | None:
        try:
            return read_bound(field.value, last=field is self._until)
        except Refused as refused:
            self._bad_dates += map(self.t.problem, refused.problems)
            return None

    def _narrow(self, wanted: Filter) -> None:
        self._filter = wanted
        self._pager.rewind()
