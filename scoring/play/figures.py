"""The figures that final scoring asks for, what is known of them already, and the sheet that they make."""

from scoring.final.scores import Category, Result, score
from scoring.final.sheet import Contract, PlayerSheet, Sheet
from scoring.play.state import Figure, Seat, State, Terms

# The order of asking. The last is the reputation value or, where the printed track is known, the space.
STEPS: tuple[Figure, ...] = (
    "score_track",
    "contracts",
    "dice",
    "blueberries",
    "materials",
    "completed_orders",
    "unfinished_orders",
    "reputation_value",
)
CATEGORY_STEPS: dict[Category, tuple[int, ...]] = {
    "score_track": (0,),
    "contracts": (1,),
    "leftovers": (2, 3, 4),
    "reputation": (5, 6, 7),
}
REPUTATION: tuple[Figure, ...] = ("reputation_value", "reputation_space")
REQUIRED: tuple[Figure, ...] = ("score_track", "completed_orders", *REPUTATION)
# Each term of these is one thing on the table; any other figure is just its sum.
LISTS: tuple[Figure, ...] = ("contracts", "dice")


def figure_at(state: State, seat: int, step: int) -> Figure:
    if STEPS[step] not in REPUTATION:
        return STEPS[step]
    given = state.seats[seat].figures
    by_space = "reputation_space" in given or (state.reputation.known and "reputation_value" not in given)
    return "reputation_space" if by_space else "reputation_value"


def step_of(figure: Figure) -> int:
    return STEPS.index("reputation_value" if figure in REPUTATION else figure)


def entered(state: State, seat: int, step: int) -> Terms | None:
    return state.seats[seat].figures.get(figure_at(state, seat, step))


def missing_steps(state: State, seat: int) -> list[int]:
    return [step for step in range(len(STEPS)) if entered(state, seat, step) is None]


def known_contract_points(seat: Seat) -> Terms:
    return tuple(claim.points for claim in seat.tracks.claims if seat.followed and claim.points is not None)


def from_tracks(seat: Seat, figure: Figure) -> Terms | None:
    """What the followed tracks say, for the table to confirm."""
    if not seat.followed:
        return None
    tracks = seat.tracks
    points = known_contract_points(seat)
    known: dict[Figure, Terms | None] = {
        "score_track": (tracks.score,),
        "contracts": points if len(points) == len(tracks.claims) else None,
        "completed_orders": (tracks.completed,),
        "unfinished_orders": (tracks.open_orders,),
        "reputation_space": (tracks.reputation,),
    }
    return known.get(figure)


def sheet_of(state: State) -> Sheet:
    """A figure that is still to come stands in as one that breaks no rule."""
    return Sheet(players=tuple(map(_player_sheet, state.seats)), reputation_track=state.reputation.values or None)


def result_of(state: State) -> Result:
    return score(sheet_of(state))


def _player_sheet(seat: Seat) -> PlayerSheet:
    given = seat.figures
    contracts = tuple(Contract(points=points) for points in given.get("contracts", ()))
    stand_ins = {"score_track": 0, "completed_orders": len(contracts)}
    if "reputation_space" not in given:
        stand_ins["reputation_value"] = 0
    sums = {figure: sum(terms) for figure, terms in given.items() if figure not in LISTS}
    lists = {"contracts": contracts, "dice": given.get("dice", ()), "adjustments": seat.adjustments}
    return PlayerSheet.model_validate({"name": seat.name, **stand_ins, **sums, **lists})
