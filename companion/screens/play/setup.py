"""The setup checklist."""

from functools import partial

import flet as ft

from companion.screens import routes
from companion.screens.common.game_part import GamePart
from companion.screens.common.players import orders_from_hand
from companion.screens.common.reminders import reminders
from companion.ui import kit, theme
from companion.ui.view import View
from scoring.play.entries import FollowEveryone, SetTurns, StartRounds, Tick
from scoring.play.state import State
from scoring.rules.checklist import Group, setup_numbers, setup_steps

_DRAWINGS = {"wheel": "wheel", "income_board": "income", "cards": "order", "players": "workbench", "own": "book"}


class SetupScreen(GamePart):
    def show(self, state: State) -> View:
        t, count = self.t, len(state.seats)
        facts = {**setup_numbers(count), "first": state.seats[0].name, "rounds": state.schedule.rounds}
        facts["players"] = t("setup.players", n=count)
        if "lanterns" in facts:
            facts["lanterns"] = t("setup.lanterns", n=facts["lanterns"])
        lines: dict[Group, dict[str, str]] = {
            group: {step: t(f"setup.step.{step}", **facts) for step in steps}
            for group, steps in setup_steps(count).items()
        }
        if own := {note.id: note.text for note in self.device.settings.notes if note.when == "setup"}:
            lines["own"] = own
        items = [item for group in lines.values() for item in group]
        done = sum(item in state.ticks for item in items)
        sections = [self._section(group, steps, state) for group, steps in lines.items()]
        progress = t("setup.progress", done=done, all=len(items))
        bar = ft.ProgressBar(done / len(items), bar_height=6, border_radius=3, semantics_label=progress, expand=True)
        body = [*self._first_game(), *self._depth(state), *reminders(self.device, state), *sections[:3]]
        side = [*sections[3:], *orders_from_hand(self, state)]
        return View(t("setup.title"), body, side, [kit.row(bar, kit.quiet(progress)), *self._start(state)])

    def _start(self, state: State) -> list[ft.Control]:
        """An unsure round track is asked about here, and the tap that starts the game answers."""
        t, schedule = self.t, state.schedule
        if schedule.confirmed or not self.device.access.is_host:
            return [self.advance_button(state)]
        question = kit.text(t("setup.compare", rounds=t.listed(schedule.incomes)), 15, expand=True)
        no = kit.button(t("setup.differs"), self.go(routes.ROUND_TRACK, self.game_id, incomes=True), "card")
        asked = kit.card(kit.row(kit.drawing("income", 30), question, no), tint=theme.WOOD_TINT, padding=8)
        return [
            asked,
            kit.primary(t("setup.matches"), partial(self.enter, StartRounds(confirms=schedule.but(confirmed=True)))),
        ]

    def _depth(self, state: State) -> list[ft.Control]:
        t = self.t
        if not self.device.access.is_host:
            return []
        everyone = all(seat.followed for seat in state.seats)
        follow = self.go(routes.TRACKS, self.game_id) if everyone else partial(self.enter, FollowEveryone())
        options = [(t("turns.switch"), state.turns, partial(self.enter, SetTurns(on=not state.turns)))] * (
            len(state.seats) > 1
        )
        return [kit.choices([*options, (t("setup.follow_tracks"), everyone, follow)])]

    def _first_game(self) -> list[ft.Control]:
        """Offered with the app's own first game, and for as long as it is on. It is also in the settings."""
        settings = self.device.settings
        if not self.device.access.is_host or (len(settings.recent) > 1 and not settings.first_game):
            return []
        switch = partial(self.device.table.change_settings, first_game=not settings.first_game)
        return [kit.check(self.t("options.switch.first_game"), settings.first_game, switch)]

    def _section(self, group: Group, steps: dict[str, str], state: State) -> ft.Control:
        heading = kit.row(
            kit.drawing(_DRAWINGS[group]), ft.Container(kit.heading(self.t(f"setup.group.{group}")), expand=True)
        )
        checks = (
            kit.check(line, item in state.ticks, partial(self.enter, Tick(item=item, done=item not in state.ticks)))
            for item, line in steps.items()
        )
        return kit.column(heading, *checks, spacing=6)
