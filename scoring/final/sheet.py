"""A score sheet: what the players see on the table when the game is over."""

from scoring.model import Count, Frozen, Whole
from scoring.rules.box import ReputationTrack
from scoring.rules.names import Name


class Contract(Frozen):
    """A claim on a public contract."""

    points: Count
    card: Count | None = None
    round: Count | None = None


class Adjustment(Frozen):
    """Points given or taken by a house rule."""

    name: Name
    points: Whole


class PlayerSheet(Frozen):
    name: Name
    score_track: Count
    completed_orders: Count
    contracts: tuple[Contract, ...] = ()
    dice: tuple[Count, ...] = ()
    blueberries: Count = 0
    glue: Count = 0
    scrapwood: Count = 0
    blades: Count = 0
    materials: Count = 0  # Glue, scrapwood and blades that were counted together.
    unfinished_orders: Count = 0
    reputation_value: Count | None = None  # After the move back.
    reputation_space: Count | None = None  # Before the move back.
    adjustments: tuple[Adjustment, ...] = ()
    leftover_points: Count | None = None  # Counted at the table, in place of the dice and the tokens.


class Sheet(Frozen):
    """The players are in turn order."""

    players: tuple[PlayerSheet, ...]
    reputation_track: ReputationTrack | None = None
