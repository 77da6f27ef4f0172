"""Printed values that no source gives, as read off the user's own copy of the game. All start empty."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from scoring.model import Count, Frozen
from scoring.problems import Problem, problem
from scoring.rules import numbers
from scoring.rules.names import LONGEST_NAME, Name
from scoring.rules.schedule import Schedule, default_schedule, schedule_problems

LONGEST_TRACK = 60
MOST_CONTRACT_NAMES = 50
# For each space, from the first, its printed value or None.
ReputationTrack = tuple[Count | None, ...]


class Reputation(Frozen):
    """The reputation track as printed."""

    values: ReputationTrack = ()
    tiles: tuple[Count, ...] = ()  # The spaces, from 1, on which the reputation tiles lie.

    def with_length(self, spaces: int) -> "Reputation":
        values = (*self.values, *[None] * min(spaces, LONGEST_TRACK + 1))[:spaces]
        return Reputation(values=values, tiles=tuple(tile for tile in self.tiles if tile <= spaces))

    def with_space(self, space: int, value: int | None, tile: bool) -> "Reputation":
        tiles = {*self.tiles, space} if tile else {*self.tiles} - {space}
        return Reputation(values=(*self.values[: space - 1], value, *self.values[space:]), tiles=tuple(sorted(tiles)))

    @property
    def known(self) -> bool:
        return any(self.values)


class Box(Frozen):
    reputation: Reputation = Field(default_factory=Reputation)
    schedules: dict[int, Schedule] = {}  # By player count.
    contract_names: Annotated[tuple[Name, ...], Field(max_length=MOST_CONTRACT_NAMES)] = ()

    @property
    def is_whole(self) -> bool:
        return len(self.reputation.values) < 1000 and all(each.is_whole for each in self.schedules.values())

    def schedule(self, players: int) -> Schedule:
        return self.schedules.get(players) or default_schedule(players)

    def with_schedule(self, players: int, schedule: Schedule) -> "Box":
        return self.but(schedules={**self.schedules, players: schedule})


def reputation_problems(track: Reputation) -> Iterator[Problem]:
    if len(track.values) > LONGEST_TRACK:
        yield problem("box.long_track", most=LONGEST_TRACK)
    if len(track.tiles) > numbers.REPUTATION_TILES:
        yield problem("box.too_many_tiles", most=numbers.REPUTATION_TILES)
    for tile in track.tiles:
        if not 1 <= tile <= len(track.values):
            yield problem("sheet.off_the_track", None, "reputation_tiles", value=tile, most=len(track.values))


def unusual_reputation(name: str | None, value: int) -> Iterator[Problem]:
    if value > numbers.HIGHEST_REPUTATION_VALUE:
        most = numbers.HIGHEST_REPUTATION_VALUE
        yield problem("sheet.high_reputation", name, "reputation_value", value=value, most=most)


def unusual_track(track: Reputation) -> Iterator[Problem]:
    printed = [value for value in track.values if value is not None]
    yield from unusual_reputation(None, max(printed, default=0))
    if printed != sorted(printed):
        yield problem("box.falling_values")


def contract_name_problems(name: str) -> Iterator[Problem]:
    if len(name) > LONGEST_NAME:
        yield problem("sheet.long_name", most=LONGEST_NAME)


def box_problems(box: Box) -> Iterator[Problem]:
    yield from reputation_problems(box.reputation)
    for players, schedule in box.schedules.items():
        if not 1 <= players <= numbers.MOST_PLAYERS:
            yield problem("sheet.player_count", n=players, most=numbers.MOST_PLAYERS)
        if any(schedule_problems(schedule)):
            yield problem("box.bad_schedule", n=players)
            yield from schedule_problems(schedule)
    if len(box.contract_names) > MOST_CONTRACT_NAMES:
        yield problem("box.too_many_names", most=MOST_CONTRACT_NAMES)
    for name in box.contract_names:
        yield from contract_name_problems(name)
