"""The score pad: the figures in each of its cells, what is known of them already, and the sheet that they make."""

from typing import Any, Literal

from scoring.final.scores import Result, add_up
from scoring.final.sheet import Contract, PlayerSheet, Sheet
from scoring.play.state import Figure, Figures, Seat, State, Terms

PadCategory = Literal["score_track", "contracts", "leftovers", "reputation"]
FIGURES: dict[PadCategory, tuple[Figure, ...]] = {
    "score_track": ("score_track",),
    "contracts": ("contracts",),
    "leftovers": ("dice", "blueberries", "materials", "tokens", "leftover_points"),
    "reputation": ("completed_orders", "unfinished_orders", "reputation_value", "reputation_space"),
}
PAD = tuple(FIGURES)
REQUIRED: tuple[PadCategory, ...] = ("score_track", "reputation")
# Each term of these is one thing on the table; any other figure is just its sum.
LISTS: tuple[Figure, ...] = ("contracts", "dice")
# A cell is filled once it has all the figures of one of these sets.
_ENOUGH: tuple[set[Figure], ...] = (
    {"score_track"},
    {"contracts"},
    {"leftover_points"},
    {"tokens"},
    {"dice", "blueberries", "materials"},
    {"completed_orders", "reputation_value"},
    {"completed_orders", "reputation_space"},
)


def cell_of(seat: Seat, category: PadCategory) -> Figures:
    return {figure: seat.figures[figure] for figure in FIGURES[category] if figure in seat.figures}


def is_filled(cell: Figures) -> bool:
    return any(enough <= cell.keys() for enough in _ENOUGH)


def missing(seat: Seat) -> list[PadCategory]:
    return [category for category in PAD if not is_filled(cell_of(seat, category))]


def with_cell(seat: Seat, category: PadCategory, cell: Figures) -> Figures:
    return {figure: terms for figure, terms in seat.figures.items() if figure not in FIGURES[category]} | cell


def known_contract_points(seat: Seat) -> Terms:
    return tuple(claim.points for claim in seat.tracks.claims if seat.followed and claim.points is not None)


def from_tracks(state: State, seat: Seat, category: PadCategory) -> Figures:
    """What the followed tracks say, for the table to confirm."""
    tracks, points = seat.tracks, known_contract_points(seat)
    known: Figures = {
        "score_track": (tracks.score,),
        "completed_orders": (tracks.completed,),
        "unfinished_orders": (tracks.open_orders,),
    }
    if len(points) == len(tracks.claims):
        known["contracts"] = points
    if state.reputation.known and tracks.reputation <= len(state.reputation.values):
        known["reputation_space"] = (tracks.reputation,)
    return {figure: terms for figure, terms in known.items() if seat.followed and figure in FIGURES[category]}


def sheet_of(state: State) -> Sheet:
    """A figure that is still to come stands in as one that breaks no rule."""
    return Sheet(players=tuple(map(player_sheet, state.seats)), reputation_track=state.reputation.values or None)


def result_of(state: State) -> Result:
    return add_up(sheet_of(state))


def player_sheet(seat: Seat) -> PlayerSheet:
    """Unchecked, like all that is stored."""
    given = seat.figures
    contracts = tuple(Contract(points=points) for points in given.get("contracts", ()))
    figures: dict[str, Any] = {"score_track": 0, "completed_orders": len(contracts)}
    if "reputation_space" not in given:
        figures["reputation_value"] = 0
    figures |= {figure: sum(terms) for figure, terms in given.items()}
    figures["materials"] = figures.get("materials", 0) + figures.pop("tokens", 0)
    figures |= {"name": seat.name, "contracts": contracts, "dice": given.get("dice", ())}
    return PlayerSheet.model_construct(None, adjustments=seat.adjustments, **figures)
