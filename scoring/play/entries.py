"""Everything that a table can tell the app. These are stored, so a change here is a change of file format.
Limits belong in the checks, not here, or a stricter one would make stored games unreadable.

An entry names what its sender saw (`was`, `round`), so that one from an outdated screen can be told apart.
"""

from typing import Annotated, Literal

from pydantic import Field

from scoring.final.sheet import Adjustment
from scoring.model import Count, Frozen, Whole
from scoring.play.figures import PadCategory
from scoring.play.state import Figure, PlayerId, Seated
from scoring.rules.box import Reputation
from scoring.rules.names import Name
from scoring.rules.schedule import Schedule
from scoring.rules.tracks import ROWS, Claim, Marker, Track

_Terms = tuple[Count, ...]
_Row = Annotated[int, Field(ge=1, le=len(ROWS))]


class Tick(Frozen):
    kind: Literal["tick"] = "tick"
    item: str
    done: bool


class StartRounds(Frozen):
    kind: Literal["start_rounds"] = "start_rounds"
    confirms: Schedule | None = None  # The round track, if the table has just compared it with the board.


class EndRound(Frozen):
    kind: Literal["end_round"] = "end_round"
    round: Count


class EndIncome(Frozen):
    kind: Literal["end_income"] = "end_income"
    round: Count


class GoToRound(Frozen):
    """The round marker on the board is elsewhere. No income is taken on the way."""

    kind: Literal["go_to_round"] = "go_to_round"
    round: Count


class SetSchedule(Frozen):
    kind: Literal["set_schedule"] = "set_schedule"
    schedule: Schedule
    was: Schedule


class SetReputationTrack(Frozen):
    kind: Literal["set_reputation_track"] = "set_reputation_track"
    reputation: Reputation


class StartScoring(Frozen):
    kind: Literal["start_scoring"] = "start_scoring"


class SetTurns(Frozen):
    kind: Literal["set_turns"] = "set_turns"
    on: bool


class TurnTo(Frozen):
    """The next player's turn, or anyone's, if passes were forgotten. The last turn ends with the round."""

    kind: Literal["turn_to"] = "turn_to"
    to: PlayerId
    was: PlayerId
    round: Count


class Pause(Frozen):
    kind: Literal["pause"] = "pause"
    on: bool


class Cell(Frozen):
    """All of one player's figures in one category of the score pad."""

    player: PlayerId
    category: PadCategory
    figures: dict[Figure, _Terms]
    was: dict[Figure, _Terms] = {}


class SetCells(Frozen):
    kind: Literal["set_cells"] = "set_cells"
    cells: Annotated[tuple[Cell, ...], Field(min_length=1)]


class Finish(Frozen):
    kind: Literal["finish"] = "finish"


class SetPlayers(Frozen):
    """Who plays, in turn order. Another count brings its own round track."""

    kind: Literal["set_players"] = "set_players"
    players: Annotated[tuple[Seated, ...], Field(min_length=1)]
    was: tuple[Seated, ...]
    schedule: Schedule | None = None


class NameContract(Frozen):
    kind: Literal["name_contract"] = "name_contract"
    card: Count
    name: Name


class FollowEveryone(Frozen):
    kind: Literal["follow_everyone"] = "follow_everyone"


class SeatEntry(Frozen):
    """An entry about one player."""

    player: PlayerId


class SetAdjustments(SeatEntry):
    kind: Literal["set_adjustments"] = "set_adjustments"
    adjustments: tuple[Adjustment, ...]
    was: tuple[Adjustment, ...]


class Follow(SeatEntry):
    kind: Literal["follow"] = "follow"
    on: bool


class Move(SeatEntry):
    """Steps along a track, with whatever they earn."""

    kind: Literal["move"] = "move"
    track: Track
    steps: Whole
    was: Whole


class Correct(SeatEntry):
    """The board says otherwise. It earns nothing."""

    kind: Literal["correct"] = "correct"
    marker: Marker
    value: Count
    was: Whole


class PlaceOrder(SeatEntry):
    kind: Literal["place_order"] = "place_order"
    row: _Row
    was: Count


class CompleteOrder(SeatEntry):
    kind: Literal["complete_order"] = "complete_order"
    row: _Row
    was: Count


class SetClaims(SeatEntry):
    kind: Literal["set_claims"] = "set_claims"
    claims: tuple[Claim, ...]
    was: tuple[Claim, ...]


RoundEntry = Tick | StartRounds | EndRound | EndIncome | GoToRound | SetSchedule | StartScoring
TurnEntry = SetTurns | TurnTo | Pause
SheetEntry = SetCells | SetAdjustments | SetReputationTrack | Finish
TrackEntry = Follow | FollowEveryone | Move | Correct | PlaceOrder | CompleteOrder | SetClaims | NameContract
Entry = Annotated[RoundEntry | TurnEntry | SheetEntry | TrackEntry | SetPlayers, Field(discriminator="kind")]


def players_touched(entry: Entry) -> set[PlayerId]:
    if isinstance(entry, SetCells):
        return {cell.player for cell in entry.cells}
    return {entry.player} if isinstance(entry, SeatEntry) else set()
