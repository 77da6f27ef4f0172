"""What the planner says."""

from typing import Literal

from pydantic import Field

from scoring.model import Frozen
from scoring.workbench.waiting import Wait
from scoring.workbench.workshop import Tile, Token, Workshop

Aim = Literal["fewest_tiles", "fewest_materials", "most_points"]
Doubt = Literal["verdict", "later", "fewest_materials", "most_points", "orders", "tokens", "dice"]


class Step(Frozen):
    """One action: the dice that it takes and gives, the tokens that it costs and the points that it scores."""

    use: Tile | Literal["harvest"]
    takes: tuple[str, ...]
    gives: tuple[str, ...]
    pays: dict[Token, int] = Field(default_factory=dict)
    points: int = 0


class Plan(Frozen):
    """`payment` has, for each order, the dice that pay it, in its own order. `left` has no orders."""

    aims: tuple[Aim, ...] = ()
    steps: tuple[Step, ...]
    payment: tuple[tuple[str, ...], ...]
    left: Workshop

    @property
    def tile_uses(self) -> int:
        return sum(step.use != "harvest" for step in self.steps)

    @property
    def materials(self) -> int:
        """Blades, scrapwood, glue and reuse tokens, without the orders' own."""
        return sum(sum(step.pays.values()) for step in self.steps)

    @property
    def points(self) -> int:
        return sum(step.points for step in self.steps)


class Answer(Frozen):
    """Whatever is listed is true. For a question in `unproven`, there may be more, or better, than is listed."""

    possible: bool | None = None
    plans: tuple[Plan, ...] = ()  # The first has the fewest tile uses.
    soonest: Wait | None = None  # When it becomes possible by waiting alone.
    short: dict[Token, int] = Field(default_factory=dict)  # Tokens that the orders cost, and the workshop lacks.
    fillable: tuple[tuple[int, ...], ...] = ()  # The largest groups of orders that can be filled, counted from 1.
    extra_tokens: tuple[Token, ...] = ()  # One more of any one of these is enough.
    extra_dice: tuple[str, ...] = ()  # So is any one of these; they cost the same, and none cheaper will do.
    unproven: tuple[Doubt, ...] = ("verdict",)
