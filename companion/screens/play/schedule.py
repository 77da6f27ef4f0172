"""Making the app's round track match the board: its spaces, and where the marker is."""

from functools import partial

import flet as ft

from companion.screens.common.game_part import GamePart
from companion.screens.common.round_track import tappable_track
from companion.ui import kit
from companion.ui.device import Device
from companion.ui.screen import View
from companion.wording.words import Words
from scoring.play.entries import GoToRound, SetSchedule
from scoring.play.state import State
from scoring.rules.numbers import INCOME_PHASES
from scoring.rules.schedule import MOST_ROUNDS, Schedule


class ScheduleDraft:
    """A schedule while it is being tapped into shape."""

    def __init__(self, schedule: Schedule) -> None:
        self.schedule = schedule.but(confirmed=True)

    def controls(self, t: Words) -> list[ft.Control]:
        rounds = self.schedule.rounds
        fewer = partial(self._set_rounds, rounds - 1) if rounds > INCOME_PHASES else None
        more = partial(self._set_rounds, rounds + 1) if rounds < MOST_ROUNDS else None
        count = kit.row(
            kit.icon_button(ft.Icons.REMOVE, t("rounds.fewer"), fewer, "tonal"),
            kit.title(t("rounds.count", n=rounds), text_align=ft.TextAlign.CENTER, expand=True),
            kit.icon_button(ft.Icons.ADD, t("rounds.more"), more, "tonal"),
        )
        track = kit.card(count, tappable_track(self.schedule, 0, t, self._toggle), padding=10, spacing=12)
        incomes = kit.strong(t("rounds.incomes", rounds=t.listed(self.schedule.incomes)))
        return [kit.text(t("rounds.compare")), track, incomes]

    def _set_rounds(self, rounds: int) -> None:
        self.schedule = self.schedule.with_rounds(rounds)

    def _toggle(self, number: int) -> None:
        self.schedule = self.schedule.toggled(number)


class ScheduleScreen(GamePart):
    def __init__(self, device: Device, game_id: str) -> None:
        super().__init__(device, game_id)
        self._was = self.state.schedule
        self._draft = ScheduleDraft(self._was)

    def show(self, state: State) -> View:
        t = self.t
        body = [*self._draft.controls(t), kit.quiet(t("rounds.remembered", n=len(state.seats)))]
        return View(t("rounds.track_title"), body, foot=[kit.primary(t("rounds.matches"), self._save)])

    async def _save(self) -> None:
        # If another device got there first, the refusal says so, and a second tap overrules it.
        was, self._was = self._was, self.state.schedule
        await self.enter_and_leave(SetSchedule(schedule=self._draft.schedule, was=was))


class MarkerScreen(GamePart):
    def show(self, state: State) -> View:
        track = tappable_track(state.schedule, state.round, self.t, self._move)
        return View(self.t("rounds.marker"), [kit.text(self.t("rounds.marker_how")), kit.card(track, padding=10)])

    async def _move(self, number: int) -> None:
        await self.enter_and_leave(GoToRound(round=number))
