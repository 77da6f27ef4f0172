"""Corrects the players of a game, in any phase and after it."""

from functools import partial

import flet as ft

from companion.screens import routes
from companion.screens.common.game_part import GamePart
from companion.screens.common.lineup import (
    SHOWN_NAMES,
    Lineup,
    LineupEditor,
    chip,
    known_player,
    lesson_offer,
    name_field,
)
from companion.ui import kit
from companion.ui.actions import UNCHANGED
from companion.ui.device import Device
from companion.ui.view import View
from scoring.play.entries import SetPlayers, SetTurns
from scoring.play.rounds import IN_PLAY
from scoring.play.state import PlayerId, State
from scoring.rules.names import name_key

_NUDGES = (0, 2, 3, 5)


class LineupScreen(GamePart):
    shows_every_phase = True

    def __init__(self, device: Device, game_id: str) -> None:
        super().__init__(device, game_id)
        rename = partial(self.open, routes.SEAT_NAME, game_id)
        self._editor = LineupEditor(device, lambda: self.state.lineup, self._put, rename)

    def draft(self) -> object:
        return self._editor.typed or None

    def show(self, state: State) -> View:
        t = self.t
        body = [kit.heading(t("players.order")), *self._editor.order(), kit.quiet(t("players.in_this_game"))]
        body += lesson_offer(self, state.lineup) if state.phase in IN_PLAY else []
        side = [kit.heading(t("players.at_the_table")), *self._editor.adding(), *self._turns(state)]
        return View(
            t("players.title"), body, side, [kit.primary(t("app.done"), self.device.back)], [self.undo_button()]
        )

    def _turns(self, state: State) -> list[ft.Control]:
        t, now = self.t, self.device.settings.nudge_minutes
        if state.phase not in IN_PLAY or len(state.seats) == 1:
            return []
        switch = kit.check(
            t("turns.switch"), state.turns, partial(self.enter, SetTurns(on=not state.turns)), t("turns.detail")
        )
        nudges: list[tuple[str, bool, kit.Action]] = [
            (
                t("turns.minutes", count=n) if n else t("turns.never"),
                n == now,
                partial(self.device.table.change_settings, nudge_minutes=n),
            )
            for n in _NUDGES
        ]
        return [
            kit.heading(t("turns.title")),
            switch,
            *([kit.quiet(t("turns.nudge_after")), kit.choices(nudges)] if state.turns else []),
        ]

    def key(self, key: str) -> object:
        return UNCHANGED if self._editor.typed else super().key(key)

    async def _put(self, lineup: Lineup) -> None:
        state = self.state
        other_count = lineup and len(lineup) != len(state.seats) and state.phase in IN_PLAY
        schedule = self.device.settings.box.schedule(len(lineup)) if other_count else None
        if lineup:
            await self.enter(SetPlayers(players=lineup, was=state.lineup, schedule=schedule))


class SeatNameScreen(GamePart):
    """Another name, or another person, for a seat. Its entries stay."""

    shows_every_phase = True

    def __init__(self, device: Device, game_id: str, player: PlayerId) -> None:
        super().__init__(device, game_id)
        self._player = player
        self._name = name_field(device, self._save_typed, self.state.name_of(player))
        self.start_draft()

    def draft(self) -> object:
        return self._name.value

    def show(self, state: State) -> View:
        t, taken = self.t, {name_key(seat.name) for seat in state.seats}
        others = [player for player in self.device.settings.players if name_key(player.name) not in taken]
        body: list[ft.Control] = [kit.row(self._name), kit.quiet(t("players.entries_stay"))]
        if others:
            chips = (chip(player, partial(self._save, player.name)) for player in others[:SHOWN_NAMES])
            body += [kit.heading(t("players.someone_else")), kit.wrap(*chips)]
        return View(state.name_of(self._player), body, foot=[kit.primary(t("app.save"), self._save_typed)])

    def key(self, key: str) -> object:
        return UNCHANGED  # Ctrl+Z belongs to the text field here.

    async def _save_typed(self) -> None:
        known = known_player(self.device, self._name.value)
        respelt = name_key(self._name.value) == name_key(self.state.name_of(self._player))
        await self._save(known.name if known and not respelt else self._name.value)

    async def _save(self, name: str) -> None:
        was, seat = self.state.lineup, self.state.seat(self._player)
        lineup = tuple(player.but(name=name) if player.id == seat.id else player for player in was)
        await self.enter_and_leave(SetPlayers(players=lineup, was=was))
