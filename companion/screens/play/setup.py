"""Setup: step by step with a sketch, or only its numbers."""

from functools import partial

import flet as ft

from companion.screens import routes
from companion.screens.common.game_part import GamePart
from companion.screens.common.players import orders_from_hand
from companion.screens.common.reminders import reminders
from companion.screens.play.schematic import schematic
from companion.ui import kit, theme
from companion.ui.device import Device
from companion.ui.view import View
from scoring.play.entries import FollowEveryone, SetTurns, StartRounds, Tick
from scoring.play.state import State
from scoring.rules.checklist import Group, Step, setup_numbers, setup_steps


class SetupScreen(GamePart):
    def __init__(self, device: Device, game_id: str) -> None:
        super().__init__(device, game_id)
        self._short = len(device.settings.recent) > 1 and not device.settings.first_game

    def show(self, state: State) -> View:
        t, count = self.t, len(state.seats)
        facts = {**setup_numbers(count), "first": state.seats[0].name, "players": t("setup.players", n=count)}
        if "lanterns" in facts:
            facts["lanterns"] = t("setup.lanterns", n=facts["lanterns"])
        ways = ((t("setup.step_by_step"), False), (t("setup.numbers_only"), True))
        body: list[ft.Control] = [
            kit.choices([(name, way == self._short, partial(setattr, self, "_short", way)) for name, way in ways])
        ]
        side = self._checks(
            t("setup.group.own"), {n.id: n.text for n in self.device.settings.notes if n.when == "setup"}, state
        )
        if self._short:
            body.append(self._numbers(state, facts))
        else:
            lines = {
                group: {step: t(f"setup.step.{step}", **facts) for step in steps}
                for group, steps in setup_steps(count).items()
            }
            body += self._next_step(lines, state)
            for group, steps in lines.items():
                side += self._checks(
                    t(f"setup.group.{group}"),
                    {str(step): line for step, line in steps.items()},
                    state,
                    together=group == "players",
                )
        body += [*self._depth(state), *orders_from_hand(self, state), *reminders(self.device, state)]
        return View(t("setup.title"), body, side, self._start(state))

    def _next_step(self, lines: dict[Group, dict[Step, str]], state: State) -> list[ft.Control]:
        t, steps = self.t, [(group, step) for group in lines for step in lines[group]]
        left = [(group, step) for group, step in steps if step not in state.ticks]
        if not left:
            return [kit.note("trophy", t("setup.all_done"), theme.LEAF_TINT)]
        group, step = left[0]
        progress = kit.quiet(t("setup.progress", done=len(steps) - len(left), all=len(steps)))
        who = kit.strong(t(f"setup.group.{group}"), 15, theme.WOOD, expand=True)
        # Above all that changes in height, so that it stays under the thumb.
        done = kit.button(t("setup.step_done"), partial(self.enter, Tick(item=step, done=True)), "chosen")
        tint = theme.BERRY_TINT if group == "players" else theme.CARD
        return [
            kit.card(
                kit.row(kit.column(kit.row(who), progress, spacing=0, expand=True), done),
                kit.text(lines[group][step]),
                *schematic(step, t),
                tint=tint,
                padding=10,
            )
        ]

    def _numbers(self, state: State, facts: dict[str, int | str]) -> ft.Control:
        t, solo = self.t, len(state.seats) == 1
        lines = {
            "income": t("setup.short.board", **facts),
            "leaf": t("setup.step.reputation_tiles_solo" if solo else "setup.short.tiles", **facts),
            "contract": t("setup.short.contracts", **facts),
            "lantern": t("setup.step.goods_solo" if solo else "setup.short.goods", **facts),
            "squirrel": t("setup.step.solo_cards" if solo else "setup.short.first", **facts),
        }
        return kit.card(
            *(kit.row(kit.drawing(picture), kit.text(line, 17, expand=True)) for picture, line in lines.items())
        )

    def _checks(self, title: str, lines: dict[str, str], state: State, *, together: bool = False) -> list[ft.Control]:
        checks = [
            kit.check(line, item in state.ticks, partial(self.enter, Tick(item=item, done=item not in state.ticks)))
            for item, line in lines.items()
        ]
        return (
            [
                kit.card(
                    kit.heading(title),
                    *checks,
                    tint=theme.BERRY_TINT if together else theme.PAGE,
                    padding=6 * together,
                    spacing=6,
                )
            ]
            if lines
            else []
        )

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
        teaching = self.device.settings.first_game
        teach = (
            t("options.switch.first_game"),
            teaching,
            partial(self.device.table.change_settings, first_game=not teaching),
        )
        return [kit.choices([*options, (t("setup.follow_tracks"), everyone, follow), teach])]
