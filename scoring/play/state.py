"""A game's setup, and where the game stands."""

from typing import Literal, get_args

from pydantic import Field

from scoring.final.sheet import Adjustment
from scoring.model import Frozen
from scoring.problems import Problem, problem, refuse_any
from scoring.rules.box import Reputation, reputation_problems
from scoring.rules.names import Name, name_problems
from scoring.rules.schedule import Schedule, schedule_problems
from scoring.rules.tracks import Call, Income, Tracks

Phase = Literal["setup", "round", "income", "scoring", "finished"]
# Labels to tell players apart on screen; they claim nothing about the colours in the box.
Colour = Literal["red", "yellow", "green", "blue", "purple", "orange", "grey"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
Figure = Literal[
    "score_track",
    "contracts",
    "dice",
    "blueberries",
    "materials",
    "completed_orders",
    "unfinished_orders",
    "reputation_value",
    "reputation_space",
]
# A figure as it was typed: 12+9 is (12, 9), and "none" is ().
Terms = tuple[int, ...]


class Player(Frozen):
    name: Name
    colour: Colour


class Setup(Frozen):
    """The players are in turn order. The printed values are this game's own copy."""

    players: tuple[Player, ...]
    schedule: Schedule
    reputation: Reputation = Field(default_factory=Reputation)
    score_only: bool = False


class Seat(Frozen):
    name: str
    colour: Colour
    figures: dict[Figure, Terms] = {}
    adjustments: tuple[Adjustment, ...] = ()
    followed: bool = False
    tracks: Tracks = Field(default_factory=Tracks)
    followed_since: int = 1  # A round.
    incomes: dict[int, Income] = {}  # By phase. Each is put on the tracks once, however often it is called.


class State(Frozen):
    seats: tuple[Seat, ...]
    schedule: Schedule
    reputation: Reputation
    phase: Phase
    round: int = 1  # During income, the round just played.
    ticks: frozenset[str] = frozenset()
    contract_names: dict[int, str] = {}

    def with_seat(self, seat: int, **changes: object) -> "State":
        return self.but(seats=(*self.seats[:seat], self.seats[seat].but(**changes), *self.seats[seat + 1 :]))

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(Player(name=seat.name, colour=seat.colour) for seat in self.seats)

    @property
    def income_phase(self) -> int | None:
        return self.schedule.income_after(self.round) if self.phase == "income" else None

    def income_of(self, seat: Seat) -> Income | None:
        """What a followed player takes in the income phase that is on."""
        return seat.incomes.get(self.income_phase or 0) if seat.followed else None

    @property
    def house_rules(self) -> bool:
        return any(seat.adjustments for seat in self.seats)


class Accepted(Frozen):
    """The state after an entry, what is unusual about the entry, and what it earns."""

    state: State
    questions: tuple[Problem, ...] = ()
    calls: tuple[Call, ...] = ()


def start(setup: Setup) -> State:
    """The state before the first entry, or `Refused`."""
    colours = [player.colour for player in setup.players]
    shared = [player for seat, player in enumerate(setup.players) if player.colour in colours[:seat]]
    refuse_any(
        (
            *name_problems([player.name for player in setup.players]),
            *(problem("game.same_colour", player.name) for player in shared),
            *schedule_problems(setup.schedule),
            *reputation_problems(setup.reputation),
        )
    )
    return State(
        seats=tuple(Seat(name=player.name, colour=player.colour) for player in setup.players),
        schedule=setup.schedule,
        reputation=setup.reputation,
        phase="scoring" if setup.score_only else "setup",
    )
