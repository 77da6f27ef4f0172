"""A game's setup, and where the game stands."""

from typing import Literal, NewType, get_args

from pydantic import Field

from scoring.final.sheet import Adjustment
from scoring.model import Frozen
from scoring.problems import Problem, Refused, problem
from scoring.rules.box import Reputation
from scoring.rules.names import Name
from scoring.rules.schedule import Schedule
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
    "tokens",  # Blueberries and materials, counted together.
    "leftover_points",
    "completed_orders",
    "unfinished_orders",
    "reputation_value",
    "reputation_space",
]
# A figure as it was typed: 12+9 is (12, 9), and "none" is ().
Terms = tuple[int, ...]
Figures = dict[Figure, Terms]


# Names a player within one game, whatever becomes of their name, colour or place in turn order.
PlayerId = NewType("PlayerId", str)


class Player(Frozen):
    name: Name
    colour: Colour


class Seated(Player):
    id: PlayerId


class Setup(Frozen):
    """The players are in turn order. The printed values are this game's own copy."""

    players: tuple[Player, ...]
    schedule: Schedule
    reputation: Reputation = Field(default_factory=Reputation)
    score_only: bool = False
    turns: bool = False  # The app follows whose turn it is, and times it.

    @property
    def lineup(self) -> tuple[Seated, ...]:
        return tuple(Seated(id=first_id(at), **dict(player)) for at, player in enumerate(self.players))


class Seat(Frozen):
    id: PlayerId
    name: str
    colour: Colour
    figures: Figures = {}
    adjustments: tuple[Adjustment, ...] = ()
    followed: bool = False
    tracks: Tracks = Field(default_factory=Tracks)
    from_hand: frozenset[int] = frozenset()  # The incomes at which an order was placed; 0 is setup.
    followed_since: int = 1  # A round.
    incomes: dict[int, Income] = {}  # By phase. Each is put on the tracks once, however often it is called.


class State(Frozen):
    seats: tuple[Seat, ...]  # In turn order.
    schedule: Schedule
    reputation: Reputation
    phase: Phase
    round: int = 1  # During income, the round just played.
    ticks: frozenset[str] = frozenset()
    contract_names: dict[int, str] = {}
    turns: bool = False
    turn: PlayerId | None = None  # None until the first player of a round has passed.
    paused: bool = False
    left: dict[PlayerId, str] = {}  # The names of those who were taken out of the game.

    def has(self, player: PlayerId | None) -> bool:
        return any(seat.id == player for seat in self.seats)

    def seat(self, player: PlayerId) -> Seat:
        """Raises `Refused` for someone who is not at the table."""
        for seat in self.seats:
            if seat.id == player:
                return seat
        raise Refused(problem("game.no_such_player", self.left.get(player)))

    def name_of(self, player: PlayerId) -> str:
        return self.seat(player).name if self.has(player) else self.left.get(player, "?")

    def with_seat(self, player: PlayerId, **changes: object) -> "State":
        return self.but(seats=tuple(seat.but(**changes) if seat.id == player else seat for seat in self.seats))

    @property
    def lineup(self) -> tuple[Seated, ...]:
        return tuple(Seated(id=seat.id, name=seat.name, colour=seat.colour) for seat in self.seats)

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(Player(name=seat.name, colour=seat.colour) for seat in self.seats)

    @property
    def income_phase(self) -> int | None:
        return self.schedule.income_after(self.round) if self.phase == "income" else None

    @property
    def incomes_called(self) -> int:
        """With the one that is on."""
        return sum(income < self.round for income in self.schedule.incomes) + (self.phase == "income")

    @property
    def active(self) -> Seat | None:
        """Whose turn it is, at a table that follows turns."""
        if not self.turns or self.phase != "round":
            return None
        return next((seat for seat in self.seats if seat.id == self.turn), self.seats[0])

    def after(self, seat: Seat) -> Seat | None:
        """Who plays next in the same round."""
        return next(iter(self.seats[self.seats.index(seat) + 1 :]), None)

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


def first_id(at: int) -> PlayerId:
    """Of the player who sat down at this place, from 0."""
    return PlayerId(f"p{at + 1}")


def start(setup: Setup) -> State:
    """The state before the first entry."""
    return State(
        seats=tuple(Seat(**dict(player)) for player in setup.lineup),
        schedule=setup.schedule,
        reputation=setup.reputation,
        turns=setup.turns,
        phase="scoring" if setup.score_only else "setup",
    )
