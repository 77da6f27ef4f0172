"""Who plays, in which colours and in which order: before a game, or within one."""

import secrets
from collections.abc import Callable
from functools import partial

import flet as ft

from companion.screens import routes
from companion.ui import kit, theme
from companion.ui.actions import UNCHANGED, finish
from companion.ui.device import Device
from companion.ui.letters import undrawable
from companion.ui.screen import Screen
from scoring.play.state import COLOURS, Colour, Player, PlayerId, Seated
from scoring.problems import refuse_any
from scoring.rules.names import name_key, name_problems, tidy_name
from scoring.rules.numbers import MOST_PLAYERS
from scoring.statistics.careers import careers

Lineup = tuple[Seated, ...]
SHOWN_NAMES = 12


def seated(player: Player) -> Seated:
    """The id is drawn by lot, so that none comes again after an undo."""
    return Seated(id=PlayerId(secrets.token_hex(4)), name=player.name, colour=player.colour)


def name_field(device: Device, on_submit: kit.Action, name: str = "") -> ft.TextField:
    def check() -> object:
        """The name is kept all the same."""
        warning = device.words("players.no_letters") if undrawable(field.value) else None
        if warning == field.helper:
            return UNCHANGED
        field.helper = warning
        return None

    field = kit.field(
        device.words("players.name"),
        name,
        on_change=check,
        on_submit=on_submit,
        capitalization=ft.TextCapitalization.WORDS,
        autocorrect=False,
        helper_max_lines=4,
        expand=True,
    )
    return field


def known_player(device: Device, name: str) -> Player | None:
    return next((player for player in device.settings.players if name_key(player.name) == name_key(name)), None)


def chip(player: Player, on: kit.Action | None, *, chosen: bool = False) -> ft.Control:
    name = kit.strong(player.name, expand=True, expand_loose=True)
    content = kit.row(kit.disc(player.name, player.colour, 28), name, spacing=8, tight=True)
    return kit.pressable(
        content, on, "chosen" if chosen else "card", name=player.name, checked=chosen, padding=(10, 10)
    )


class LineupEditor:
    """`put` gets each new lineup. With `rename`, a tap on a name leads there."""

    def __init__(
        self,
        device: Device,
        get: Callable[[], Lineup],
        put: Callable[[Lineup], object],
        rename: Callable[[PlayerId], object] | None = None,
    ) -> None:
        self._device, self._get, self._put, self._rename = device, get, put, rename
        self._name = name_field(device, self.add_typed)
        self._adding: str | None = None

    @property
    def typed(self) -> str:
        return tidy_name(self._name.value)

    def adding(self) -> list[ft.Control]:
        """A chip stays where it is when tapped, so that the next one is still under the thumb."""
        t, taken = self._device.words, {name_key(player.name): player.id for player in self._get()}
        if self._name_is_seated(taken):
            self._name.value, self._name.helper = "", None
        chips = [
            chip(player, partial(self._remove, taken[key]), chosen=True)
            if (key := name_key(player.name)) in taken
            else chip(player, partial(self._add, player.name))
            for player in self._device.settings.players[:SHOWN_NAMES]
        ]
        field = kit.row(self._name, kit.button(t("players.add"), self.add_typed), visible=len(taken) < MOST_PLAYERS)
        return [kit.wrap(*chips), field]

    def order(self) -> list[ft.Control]:
        lineup = self._get()
        return [self._row(at, player, lineup[at - 1].id) for at, player in enumerate(lineup)]

    async def add_typed(self) -> None:
        if name := self.typed:
            await self._add(name)
            if len(self._get()) < MOST_PLAYERS:
                self._device.client.attempt(self._name.focus())

    def _row(self, at: int, player: Seated, before: PlayerId) -> ft.Control:
        t = self._device.words
        colour = t("players.colour", name=player.name, colour=t(f"players.colours.{player.colour}"))
        disc = kit.pressable(
            kit.disc(player.name, player.colour, 36),
            partial(self._recolour, player.id),
            "plain",
            name=colour,
            padding=(6, 6),
        )
        name: ft.Control = kit.strong(f"{at + 1}. {player.name}", 17, theme.INK, expand=True)
        if self._rename:
            line = kit.row(name, ft.Icon(ft.Icons.EDIT_OUTLINED, size=18, color=theme.QUIET), spacing=4)
            name = kit.pressable(line, partial(self._rename, player.id), "plain", padding=(4, 13), expand=True)
        move = partial(self._move_before, player.id, before)
        earlier = kit.icon_button(ft.Icons.ARROW_UPWARD, t("players.earlier", name=player.name), move)
        may_go = not self._rename or len(self._get()) > 1
        remove = kit.icon_button(
            ft.Icons.CLOSE, t("players.remove", name=player.name), partial(self._remove, player.id) if may_go else None
        )
        first = ft.Container(kit.drawing("squirrel"), padding=8)
        return kit.card(kit.row(disc, name, earlier if at else first, remove, spacing=2), padding=3)

    async def _add(self, name: str) -> None:
        lineup, known, free = self._get(), known_player(self._device, name), self._free_colours()
        refuse_any(name_problems([*(player.name for player in lineup), name]))
        colour = known.colour if known and known.colour in free else free[0]
        self._adding = name_key(name)
        await finish(self._put((*lineup, seated(Player(name=known.name if known else name, colour=colour)))))

    def _name_is_seated(self, taken: dict[str, PlayerId]) -> bool:
        """The field keeps its text until the player has really sat down, which may take a question."""
        done = self._adding in taken and self._adding == name_key(self._name.value)
        self._adding = None if self._adding in taken else self._adding
        return done

    def _remove(self, gone: PlayerId) -> object:
        return self._put(tuple(player for player in self._get() if player.id != gone))

    def _free_colours(self) -> list[Colour]:
        return [colour for colour in COLOURS if all(player.colour != colour for player in self._get())]

    def _recolour(self, whose: PlayerId) -> object:
        def next_colour(now: Colour) -> Colour:
            return min(
                self._free_colours(), key=lambda colour: (COLOURS.index(colour) - COLOURS.index(now)) % len(COLOURS)
            )

        return self._put(tuple(p.but(colour=next_colour(p.colour)) if p.id == whose else p for p in self._get()))

    def _move_before(self, moved: PlayerId, other: PlayerId) -> object:
        places = {player.id: float(at) for at, player in enumerate(self._get())}
        places[moved] = places[other] - 0.5
        return self._put(tuple(sorted(self._get(), key=lambda player: places[player.id])))


def lesson_offer(screen: Screen, lineup: Lineup) -> list[ft.Control]:
    """For a table with someone who has no games yet."""
    device, t = screen.device, screen.t
    history, played = device.table.history, {name_key(player.name) for player in device.settings.players}
    if history.is_read:
        played = history.once("played", lambda: set(careers(game for game in history.games() if game.finished)))
    new = [player.name for player in lineup if name_key(player.name) not in played]
    offer = kit.link(
        "book", t("lesson.teach"), screen.go(routes.LESSON, seated=True), t("lesson.newcomers", names=t.listed(new))
    )
    return [offer] if new else []
