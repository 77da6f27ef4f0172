"""One public contract: a player's claim on it, and its name."""

from functools import partial
from typing import Literal

import flet as ft

from companion.screens import routes
from companion.screens.common.game_part import GamePart
from companion.ui import kit, theme
from companion.ui.device import Device
from companion.ui.view import View
from companion.wording.rounds import contract_name
from companion.wording.words import Words
from scoring.play.entries import NameContract, SetClaims
from scoring.play.following import claimants, is_closed
from scoring.play.state import PlayerId, State
from scoring.rules.tracks import Claim


def claim_status(state: State, card: int, t: Words) -> str:
    claims = claimants(state, card)
    if not claims:
        return t("tracks.open")
    return t("tracks.claimed", names=t.listed(seat.name for seat, _ in claims), round=claims[0][1])


class ClaimScreen(GamePart):
    def __init__(self, device: Device, game_id: str, seat: PlayerId, card: int) -> None:
        super().__init__(device, game_id)
        self._seat, self._card = seat, card

    def show(self, state: State) -> View:
        if not state.has(self._seat):
            return View(
                self.t("tracks.title"), [kit.note("squirrel", self.t("game.problem.no_such_player"))], key="left"
            )
        t, seat = self.t, state.seat(self._seat)
        claim = next((claim for claim in seat.tracks.claims if claim.card == self._card), None)
        body: list[ft.Control] = [kit.note("contract", claim_status(state, self._card, t))]
        if claim:
            points = t("tracks.points_later") if claim.points is None else str(claim.points)
            body += [
                kit.link("hazelnut", t("tracks.points"), partial(self._ask, claim, "points"), points),
                kit.link("score", t("tracks.round"), partial(self._ask, claim, "round"), str(claim.round)),
                kit.button(t("tracks.unclaim"), partial(self.enter, self._with(None)), "danger"),
            ]
            main = kit.primary(t("app.done"), self.nav.back)
        elif is_closed(state, self._card):
            late = Claim(card=self._card, round=claimants(state, self._card)[0][1])
            also = t("tracks.also_claimed", name=seat.name, round=late.round)
            body += [
                kit.text(t("tracks.closed"), color=theme.QUIET),
                kit.button(also, partial(self.enter, self._with(late)), "plain"),
            ]
            main = kit.primary(t("app.done"), self.nav.back)
        else:
            new = Claim(card=self._card, round=state.round)
            body.append(kit.text(t("tracks.claim_how"), color=theme.QUIET))
            if state.round > 1:
                body.append(kit.button(t("tracks.claimed_earlier"), partial(self._ask, new, "round"), "plain"))
            main = kit.primary(t("tracks.claim", name=seat.name), partial(self.enter, self._with(new)))
        if self.device.access.is_host and (names := self.device.settings.box.contract_names):
            now = state.contract_names.get(self._card)
            chips = [
                (
                    name,
                    name == now,
                    partial(self.enter, NameContract(card=self._card, name="" if name == now else name)),
                )
                for name in names
            ]
            body += [kit.heading(t("tracks.which_card")), kit.choices(chips)]
        return View(contract_name(state, self._card, t), body, foot=[main], actions=[self.undo_button()])

    def _with(self, claim: Claim | None) -> SetClaims:
        was = self.state.seat(self._seat).tracks.claims
        others = (each for each in was if each.card != self._card)
        return SetClaims(player=self._seat, claims=(*others, *([claim] if claim else [])), was=was)

    def _ask(self, claim: Claim, field: Literal["points", "round"]) -> None:
        async def save(value: int) -> None:
            await self.enter_and_leave(self._with(claim.but(**{field: value})))

        title = contract_name(self.state, self._card, self.t)
        self.open(routes.NUMBER, title, self.t(f"tracks.{field}"), getattr(claim, field), save)
