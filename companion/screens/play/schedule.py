"""Making the app's round track match the board: where the marker is, and where the incomes are."""

from functools import partial

from companion.screens.common.game_part import GamePart
from companion.screens.common.round_track import ScheduleDraft, tappable_track
from companion.ui import kit
from companion.ui.device import Device
from companion.ui.view import View
from scoring.play.entries import GoToRound, SetSchedule, StartScoring
from scoring.play.rounds import IN_PLAY
from scoring.play.state import State


class RoundTrackScreen(GamePart):
    def __init__(self, device: Device, game_id: str, *, incomes: bool = False) -> None:
        super().__init__(device, game_id)
        self._show(incomes)

    def draft(self) -> object:
        return self._draft.schedule

    def show(self, state: State) -> View:
        t, playing = self.t, state.phase in IN_PLAY
        ways = ((t("rounds.marker"), False), (t("rounds.income_spaces"), True))
        tabs = kit.choices(
            [(name, way == self._incomes, partial(self.device.leave, partial(self._show, way))) for name, way in ways]
        )
        if self._incomes and playing:
            body = [tabs, *self._draft.controls(t), kit.quiet(t("rounds.remembered", n=len(state.seats)))]
            return View(
                t("rounds.track_title"), body, foot=[kit.primary(t("rounds.matches"), self._save)], key="incomes"
            )
        tabs.visible = playing
        track = kit.card(tappable_track(state.schedule, state.round, t, self._move), padding=10)
        skip = kit.link("trophy", t("game.skip_to_scoring"), partial(self.enter_and_leave, StartScoring()))
        return View(t("rounds.track_title"), [tabs, kit.text(t("rounds.marker_how")), track, *[skip] * playing])

    def _show(self, incomes: bool) -> None:
        self._incomes, self._was = incomes, self.state.schedule
        self._draft = ScheduleDraft(self._was)
        self.start_draft()

    async def _save(self) -> None:
        # If another device got there first, the refusal says so, and a second tap overrules it.
        was, self._was = self._was, self.state.schedule
        await self.enter_and_leave(SetSchedule(schedule=self._draft.schedule, was=was))

    async def _move(self, number: int) -> None:
        await self.enter_and_leave(GoToRound(round=number))
