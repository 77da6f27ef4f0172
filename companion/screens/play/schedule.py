"""Making the app's round track match the board: its spaces, and where the marker is."""

from companion.screens.common.game_part import GamePart
from companion.screens.common.round_track import ScheduleDraft, tappable_track
from companion.ui import kit
from companion.ui.device import Device
from companion.ui.view import View
from scoring.play.entries import GoToRound, SetSchedule
from scoring.play.state import State


class ScheduleScreen(GamePart):
    def __init__(self, device: Device, game_id: str) -> None:
        super().__init__(device, game_id)
        self._was = self.state.schedule
        self._draft = ScheduleDraft(self._was)
        self.start_draft()

    def draft(self) -> object:
        return self._draft.schedule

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
