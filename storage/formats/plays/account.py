"""How a spreadsheet was read, and what the user can say to have it read otherwise."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

from scoring.problems import Problem, Refused
from storage.formats.plays.dates import DateOrder

# A row for each seat, a row for each game, names as headings, games across, and categories as rows.
Layout = Literal["seats", "games", "names", "across", "pad"]
# "own" is the score of the player whom the heading names, and "players" several names in one cell.
Role = Literal[
    "date", "player", "score", "own", "players", "winner", "place", "seat",
    "score_track", "contracts", "leftovers", "reputation", "adjustments",
    "time", "minutes", "location", "notes", "counted", "game", "id", "number", "ignored",
]  # fmt: skip
LAYOUTS: tuple[Layout, ...] = get_args(Layout)
ROLES: tuple[Role, ...] = get_args(Role)


@dataclass(frozen=True)
class Choices:
    order: DateOrder | None = None  # Only where the file's own dates leave it open.
    encoding: str | None = None
    sheet: str | None = None
    layout: Layout | None = None
    roles: Mapping[str, Role] = field(default_factory=dict)  # By a column's letter or heading.


class Column(NamedTuple):
    letter: str
    heading: str
    role: Role


@dataclass
class Reading:
    layout: Layout | None = None
    columns: list[Column] = field(default_factory=list)
    ignored_lines: list[int] = field(default_factory=list)
    sheet: str | None = None
    sheets: list[str] = field(default_factory=list)


class Unclear(Refused):
    """Other `Choices` may make the file readable."""

    def __init__(self, reading: Reading, *problems: Problem) -> None:
        super().__init__(*problems)
        self.reading = reading


def letter(index: int) -> str:
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
