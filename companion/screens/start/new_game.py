"""Who plays, in which colours and in which order."""

import random
from functools import partial

import flet as ft

from companion.screens import routes
from companion.ui import kit
from companion.ui.device import Device
from companion.ui.screen import Screen
from companion.ui.view import View
from scoring.play.state import COLOURS, Colour, Player
from scoring.problems import refuse_any
from scoring.rules.names import name_key, name_problems, tidy_name
from scoring.rules.numbers import MOST_PLAYERS

SHOWN_NAMES = 12


class PlayersScreen(Screen):
    def __init__(self, device: Device, players: tuple[Player, ...] = (), *, score_only: bool = False) -> None:
        super().__init__(device)
        self._players, self._score_only = list(players), score_only
        self._name = kit.field(
            self.t("players.name"),
            on_submit=self._add_typed,
            capitalization=ft.TextCapitalization.WORDS,
            autocorrect=False,
            expand=True,
        )

    def view(self) -> View:
        t = self.t
        room = len(self._players) < MOST_PLAYERS
        # A chip stays where it is when tapped, so that the next one is still under the thumb.
        chips = kit.wrap(*map(self._chip, self.device.settings.players[:SHOWN_NAMES]))
        body: list[ft.Control] = [
            chips,
            kit.row(self._name, kit.button(t("players.add"), self._add_typed), visible=room),
        ]
        if self._players:
            body += [kit.heading(t("players.order")), *map(self._seat, range(len(self._players)))]
        body.append(kit.quiet(t("players.order_matters" if self._players else "players.who", most=MOST_PLAYERS)))
        if len(self._players) > 1 and not self._score_only:
            body.append(kit.button(t("players.random"), self._draw_first, icon=ft.Icons.CASINO_OUTLINED))
        start = kit.primary(t("players.score" if self._score_only else "players.start"), self._start)
        return View(t("home.score_only" if self._score_only else "home.new_game"), body, foot=[start])

    def _chip(self, player: Player) -> ft.Control:
        name = kit.strong(player.name, expand=True, expand_loose=True)
        content = kit.row(kit.disc(player.name, player.colour, 28), name, spacing=8, tight=True)
        seat = next((n for n, each in enumerate(self._players) if name_key(each.name) == name_key(player.name)), None)
        on = partial(self._add, player.name) if seat is None else partial(self._players.pop, seat)
        style: kit.Style = "card" if seat is None else "chosen"
        return kit.pressable(content, on, style, name=player.name, checked=seat is not None, padding=(10, 10))

    def _seat(self, seat: int) -> ft.Control:
        t, player = self.t, self._players[seat]
        colour = t("players.colour", name=player.name, colour=t(f"players.colours.{player.colour}"))
        disc = kit.pressable(
            kit.disc(player.name, player.colour, 36),
            partial(self._recolour, seat),
            "plain",
            name=colour,
            padding=(6, 6),
        )
        first = ft.Container(kit.drawing("squirrel"), padding=8)
        earlier = kit.icon_button(
            ft.Icons.ARROW_UPWARD, t("players.earlier", name=player.name), partial(self._move_up, seat)
        )
        remove = kit.icon_button(
            ft.Icons.CLOSE, t("players.remove", name=player.name), partial(self._players.pop, seat)
        )
        name = kit.strong(f"{seat + 1}. {player.name}", 17, expand=True)
        return kit.card(kit.row(disc, name, earlier if seat else first, remove, spacing=2), padding=3)

    def _add_typed(self) -> None:
        if name := tidy_name(self._name.value):
            self._add(name)
            self._name.value = ""
            if len(self._players) < MOST_PLAYERS:
                self.device.client.attempt(self._name.focus())

    def _add(self, name: str) -> None:
        refuse_any(name_problems([*(player.name for player in self._players), name]))
        known = next((p for p in self.device.settings.players if name_key(p.name) == name_key(name)), None)
        free = self._free_colours()
        colour = known.colour if known and known.colour in free else free[0]
        self._players.append(Player(name=known.name if known else name, colour=colour))

    def _free_colours(self) -> list[Colour]:
        return [colour for colour in COLOURS if all(player.colour != colour for player in self._players)]

    def _recolour(self, seat: int) -> None:
        now, free = COLOURS.index(self._players[seat].colour), self._free_colours()
        colour = next((colour for colour in free if COLOURS.index(colour) > now), free[0])
        self._players[seat] = self._players[seat].but(colour=colour)

    def _move_up(self, seat: int) -> None:
        self._players.insert(seat - 1, self._players.pop(seat))

    def _draw_first(self) -> None:
        # Everyone keeps their neighbours: nobody wants to change chairs.
        first = random.randrange(len(self._players))
        self._players = self._players[first:] + self._players[:first]
        self.tell(self.t("players.first", name=self._players[0].name))

    async def _start(self) -> None:
        if len(self._players) < MOST_PLAYERS:
            self._add_typed()
        game_id = await self.device.table.start(tuple(self._players), score_only=self._score_only)
        self.nav.home()
        self.open(routes.GAME, game_id)
