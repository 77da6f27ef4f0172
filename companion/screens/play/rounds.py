"""The round that is being played: what a glance should tell, and one button to go on."""

from companion.screens import routes
from companion.screens.common.aid import player_aid, turn_strip
from companion.screens.common.game_part import GamePart
from companion.screens.common.players import followed_players, orders_from_hand
from companion.screens.play.round_parts import contracts, round_heading, this_round, turn_order
from companion.screens.play.turn_panel import TurnPanel
from companion.ui import kit
from companion.ui.device import Device
from companion.ui.frame import is_wide
from companion.ui.view import View
from scoring.play.state import State


class RoundScreen(GamePart):
    def __init__(self, device: Device, game_id: str) -> None:
        super().__init__(device, game_id)
        self._turns = TurnPanel(self)

    def show(self, state: State) -> View:
        t, (width, height), own = self.t, self.device.size, self.device.access.own_player()
        wide, roomy = is_wide(self.device.size), width > 1000 and height > 600
        plain = not (own or state.turns or any(seat.followed for seat in state.seats))
        size = 18 if roomy or (plain and height > 760) else 15
        aid = kit.link("book", t("aid.title"), self.go(routes.AID), t("aid.detail"))
        body = [
            round_heading(state, t, size + 3, large=plain and height > 760),
            self._turns.control(state, size + 1) if state.active else turn_order(state, size - 1),
            *orders_from_hand(self, state),
            *this_round(self, state, size),
            turn_strip(t, 16 if roomy else 13),
            *([] if wide or own else [aid]),
            *followed_players(self, state),
            *contracts(state, t, 14),
        ]
        side = player_aid(t, 13, 2 if roomy else 1) if wide or own else []
        button = self.advance_button(state, padding=(16, 26 if state.active and height > 600 else 15))
        title = state.name_of(own) if own else t("rounds.title")
        tick = self._turns.tick if state.active and not state.paused else None
        return View(title, body, side, [button], tick=tick, spacious=True)
