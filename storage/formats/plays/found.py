"""What a reader finds in one file."""

import re
from dataclasses import dataclass, field
from typing import Literal

from scoring.problems import Problem, Refused, problem
from scoring.rules.numbers import GAME_NAME
from storage.formats.plays.account import Reading
from storage.formats.plays.columns import plain
from storage.library.records import Record
from storage.library.settings import Settings

BGG_ID = 355093
APP = "woodcraft-companion"
MOST_GAMES = 50_000

Kind = Literal["bgstats", "bgg", "csv", "backup"]


@dataclass
class Found:
    kind: Kind
    games: list[Record] = field(default_factory=list)
    skipped: list[Problem] = field(default_factory=list)  # One for each Woodcraft play that cannot be read.
    remarks: list[Problem] = field(default_factory=list)  # About plays that are kept.
    other_games: int = 0  # Plays of other board games.
    settings: Settings | None = None
    guessed_encoding: str | None = None
    reading: Reading | None = None  # Of a spreadsheet.


def is_woodcraft(title: str) -> bool:
    """An edition in brackets is the same game; a subtitle is another one."""
    return plain(re.split(r"[(\[]", title)[0]).replace(" ", "") == GAME_NAME.lower()


def check_count(games: int) -> None:
    if games > MOST_GAMES:
        raise Refused(problem("exchange.too_many_games", most=MOST_GAMES))
