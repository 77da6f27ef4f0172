"""The game in large type, for a tablet or a television. It only shows."""

import flet as ft

from companion.screens.common.game_part import GamePart
from companion.screens.common.progress import progress_line
from companion.screens.common.reminders import reminders
from companion.screens.common.round_track import round_track
from companion.screens.common.standings import legend, standing, winner_card
from companion.screens.play.income import income_title, step_cards
from companion.screens.play.rounds import round_notes, round_number
from companion.ui import kit
from companion.ui.view import View
from companion.wording.entries import income_lines
from companion.wording.results import tie_breaks, verdict
from scoring.final.standings import ranked
from scoring.play.state import State


class TableViewScreen(GamePart):
    keeps_awake = shows_every_phase = True

    def show(self, state: State) -> View:
        t, (width, height) = self.t, self.device.size
        size = int(max(18, min(width / 42, height / 27)))
        title, side = t("scoring.title"), list[ft.Control]()
        body: list[ft.Control]
        if state.phase == "setup":
            title = t("setup.title")
            body = [
                kit.card(kit.row(kit.disc(s.name, s.colour, size * 2), kit.title(s.name, size, expand=True)))
                for s in state.seats
            ]
        elif state.phase == "round":
            title, body = t("rounds.title"), [round_number(state, t, size * 11)]
            track = ft.Semantics(
                content=round_track(state.schedule, state.round, size),
                label=t("rounds.track", rounds=t.listed(state.schedule.incomes)),
                exclude_semantics=True,
            )
            side = [track, *round_notes(state, t, size * 4 // 5), *reminders(self.device, state, size * 4 // 5)]
            if len(side) == 2:
                side.append(kit.scene())
        elif state.phase == "income":
            title, body = income_title(state, t), step_cards(state, t, size)
            side = [
                kit.card(kit.title(seat.name, size), kit.text(" ".join(income_lines(income, t)), size * 4 // 5))
                for seat in state.seats
                if (income := state.income_of(seat))
            ] + reminders(self.device, state, size * 4 // 5)
        elif state.phase == "scoring":
            body = [kit.card(progress_line(seat, t, size * 3 // 2)) for seat in state.seats]
        else:
            players = self.sitting.record.result
            colours = {seat.name: seat.colour for seat in state.seats}
            title = t("result.title")
            body = [
                winner_card(verdict(players, t), tie_breaks(players, t), size * 3 // 2),
                legend(players, t, size * 2 // 3),
            ]
            side = [kit.card(standing(p, colours.get(p.name, "grey"), players, t, size)) for p in ranked(players)]
        return View(title, body, side, key=state.phase, full_width=True)
