"""One player's tracks, orders and claims."""

from functools import partial

import flet as ft

from companion.screens import routes
from companion.screens.common.advancing import advance
from companion.screens.common.game_part import GamePart
from companion.screens.common.players import TRACK_DRAWINGS, orders_from_hand, seat_tabs
from companion.screens.tracks.claim import claim_status
from companion.ui import kit, theme
from companion.ui.device import Device
from companion.ui.view import View
from companion.wording.entries import describe_call, income_lines, signed
from companion.wording.rounds import contract_name
from scoring.play.entries import CompleteOrder, Correct, Entry, Follow, FollowEveryone, Move, PlaceOrder
from scoring.play.state import Accepted, Phase, PlayerId, State
from scoring.rules import numbers
from scoring.rules.tracks import ROWS, TRACKS, Marker, Track, Tracks, cubes, laps

_REWARD_DRAWINGS = {"reputation": "leaf", "blueberries": "blueberry", "score": "hazelnut"}


class TracksScreen(GamePart):
    def __init__(self, device: Device, game_id: str, seat: PlayerId | None = None) -> None:
        super().__init__(device, game_id)
        self._seat = seat or device.access.own_player() or self.state.seats[0].id

    def show(self, state: State) -> View:
        self._seat = self._seat if state.has(self._seat) else state.seats[0].id
        t, seat = self.t, state.seat(self._seat)
        body = [seat_tabs(self, state, self._seat, self._choose)]
        if not seat.followed:
            body.append(kit.note("score", t("tracks.why")))
            own = t("tracks.follow", name=seat.name), partial(self.enter, Follow(player=self._seat, on=True))
            everyone = self.device.access.is_host and len(state.seats) > 1
            foot = (
                [kit.button(*own), kit.primary(t("tracks.follow_everyone"), partial(self.enter, FollowEveryone()))]
                if everyone
                else [kit.primary(*own)]
            )
            return View(t("tracks.title"), body, foot=foot, actions=[self.undo_button()], subject=seat.id)
        if state.round == seat.followed_since > 1:
            body.append(kit.note("hand", t("tracks.late_start")))
        if income := state.income_of(seat):
            body.append(kit.note("income", " ".join(income_lines(income, t))))
        body += orders_from_hand(self, state, [seat])
        body += [self._track(track, seat.tracks) for track in TRACKS]
        body.append(kit.quiet(t("tracks.board_is_right" if state.reputation.known else "tracks.board_is_right_no_box")))
        body += [
            kit.heading(t("tracks.orders")),
            *(self._order_row(row, seat.tracks) for row in range(1, len(ROWS) + 1)),
        ]
        body.append(self._marker("completed", "order", t("scoring.completed_orders"), seat.tracks))
        side = [kit.heading(t("sheet.category.contracts"))]
        side += [
            kit.link(
                "contract",
                contract_name(state, card, t),
                self.go(routes.CLAIM, self.game_id, self._seat, card),
                claim_status(state, card, t),
            )
            for card in range(1, numbers.public_contracts(len(state.seats)) + 1)
        ]
        side.append(kit.button(t("tracks.drop"), partial(self.enter, Follow(player=self._seat, on=False)), "plain"))
        return View(
            t("tracks.in_round", round=state.round),
            body,
            side,
            self._onward(state),
            actions=[self.undo_button()],
            subject=seat.id,
        )

    def shows(self, phase: Phase) -> bool:
        return phase == "round"

    def _onward(self, state: State) -> list[ft.Control]:
        def then(accepted: Accepted) -> None:
            if accepted.state.phase != "round":
                self.nav.back()

        label, entry = advance(state, self.t)
        return [kit.primary(label, partial(self.enter, entry, then))] if state.phase in ("round", "income") else []

    def _choose(self, seat: PlayerId) -> None:
        self._seat = seat

    def _track(self, track: Track, tracks: Tracks) -> ft.Control:
        t, now = self.t, tracks.at(track)
        label, detail = t(f"tracks.name.{track}"), ""
        if track == "score" and laps(now)[0]:
            detail = t("tracks.laps", n=laps(now)[0], space=laps(now)[1])
        elif track in ("blueberry", "hazelnut") and cubes(now)[1]:
            detail = t("tracks.cubes", first=cubes(now)[0], second=cubes(now)[1])

        def step(icon: ft.IconData, steps: int) -> ft.Control:
            return kit.icon_button(
                icon, f"{label} {signed(steps)}", partial(self._move, self._seat, track, steps), "tonal"
            )

        typed = kit.icon_button(ft.Icons.DIALPAD, t("tracks.add_points"), partial(self._ask_points, now), "tonal")
        first = typed if track == "score" else step(ft.Icons.REMOVE, -1)
        return kit.row(
            self._marker(track, TRACK_DRAWINGS[track], label, tracks, detail, expand=True),
            first,
            step(ft.Icons.ADD, 1),
            spacing=6,
        )

    def _order_row(self, row: int, tracks: Tracks) -> ft.Control:
        t, (reward, amount), now = self.t, numbers.ROW_REWARDS[row - 1], tracks.at(ROWS[row - 1])
        label = t("tracks.row", row=row, reward=signed(amount))
        place = partial(self._order, PlaceOrder, row)
        complete = partial(self._order, CompleteOrder, row) if now else None
        return kit.row(
            self._marker(ROWS[row - 1], _REWARD_DRAWINGS[reward], label, tracks, expand=True),
            kit.icon_button(ft.Icons.CHECK, t("tracks.complete", row=row), complete, "chosen" if now else "tonal"),
            kit.icon_button(ft.Icons.ADD, t("tracks.place", row=row), place, "tonal"),
            spacing=6,
        )

    def _marker(
        self, marker: Marker, picture: str, label: str, tracks: Tracks, detail: str = "", *, expand: bool = False
    ) -> ft.Control:
        now = tracks.at(marker)
        words = kit.column(kit.text(label, 15), kit.quiet(detail, visible=bool(detail)), spacing=0, expand=True)
        content = kit.row(
            kit.drawing(picture, 26), words, kit.title(str(now), 20, theme.INK if now else theme.QUIET), spacing=8
        )
        name = f"{label}: {now} {detail}".strip()
        return kit.pressable(content, partial(self._ask_board, marker, now), name=name, padding=(10, 11), expand=expand)

    async def _move(self, player: PlayerId, track: Track, steps: int, *, leave: bool = False) -> None:
        # Steps count from wherever the marker is by now, so two quick taps are two steps.
        now = self.state.seat(player).tracks.at(track)
        await self._called(Move(player=player, track=track, steps=steps, was=now), leave=leave)

    async def _order(self, kind: type[PlaceOrder | CompleteOrder], row: int) -> None:
        await self._called(kind(player=self._seat, row=row, was=self.state.seat(self._seat).tracks.at(ROWS[row - 1])))

    async def _called(self, entry: Entry, *, leave: bool = False) -> None:
        def call_out(accepted: Accepted) -> None:
            if leave:
                self.nav.back()
            if accepted.calls:
                self.tell(*(describe_call(call, self.t) for call in accepted.calls))

        await self.enter(entry, call_out)

    def _ask_points(self, seen: int) -> None:
        save = partial(self._move, self._seat, "score", leave=True)
        name = self.state.seat(self._seat).name
        self.open(routes.NUMBER, name, self.t("tracks.how_many_points", now=seen), None, save, signed=True)

    def _ask_board(self, marker: Marker, seen: int) -> None:
        async def save(value: int) -> None:
            nonlocal seen
            was, seen = seen, self.state.seat(self._seat).tracks.at(marker)
            await self._called(Correct(player=self._seat, marker=marker, value=value, was=was), leave=True)

        question = f"{self.state.seat(self._seat).name}, {self.t(f'sheet.field.{marker}')}"
        self.open(routes.NUMBER, self.t("tracks.board_says"), question, seen, save)
