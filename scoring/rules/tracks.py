"""One player's markers and orders, and what follows when they move."""

from typing import Literal

from pydantic import Field

from scoring.model import Count, Frozen
from scoring.rules import numbers
from scoring.rules.box import Reputation

Track = Literal["score", "reputation", "blueberry", "hazelnut"]
Marker = Literal[Track, "completed", "row_1", "row_2", "row_3", "row_4", "row_5"]
TRACKS: tuple[Track, ...] = ("score", "reputation", "blueberry", "hazelnut")
ROWS: tuple[Marker, ...] = ("row_1", "row_2", "row_3", "row_4", "row_5")
FIRST_SPACE: dict[Marker, int] = {"reputation": 1, "blueberry": 1, "hazelnut": 1}


class Claim(Frozen):
    card: Count
    round: Count
    points: Count | None = None  # Some cards only get their value at the end.


class Call(Frozen):
    """Something that a move earns or costs, for the app to call out."""

    what: Literal[
        "tool",
        "tool_back",
        "income_points",
        "points_back",
        "past_the_end",
        "score_floor",
        "reputation_tile",
        "reputation",
        "blueberries",
        "score",
    ]
    n: int = 1


class Tracks(Frozen):
    score: int = 0
    reputation: int = 1
    blueberry: int = 1  # An income track holds the sum of its two cubes.
    hazelnut: int = 1
    completed: int = 0
    row_1: int = 0  # Open orders in the top row.
    row_2: int = 0
    row_3: int = 0
    row_4: int = 0
    row_5: int = 0
    claims: tuple[Claim, ...] = ()
    past_the_end: int = Field(0, exclude=True)  # Steps beyond the reputation track since the cube last moved.

    def at(self, marker: Marker) -> int:
        return int(getattr(self, marker))

    def put(self, marker: Marker, value: int) -> "Tracks":
        moved = self.but(**{marker: max(value, FIRST_SPACE.get(marker, 0))})
        return moved if moved.reputation == self.reputation else moved.but(past_the_end=0)

    @property
    def open_orders(self) -> int:
        return sum(self.at(row) for row in ROWS)

    @property
    def about_to_fall(self) -> int:
        """Orders that the next income discards."""
        return self.at(ROWS[-1])


class Income(Frozen):
    """What one income phase does to one player."""

    before: Tracks
    after: Tracks
    blueberries: int
    points: int
    drops: tuple[tuple[int, int], ...]  # The row that orders leave for the next, and how many they are.
    lost: int
    reputation_lost: int


def laps(score: int) -> tuple[int, int]:
    """Full laps of the score track, and the space that the disc is on."""
    return divmod(score, numbers.SCORE_LAP)


def cubes(income: int) -> tuple[int, int]:
    """The spaces of an income track's two cubes; 0 where the second is not out yet."""
    first = min(income, numbers.INCOME_TRACK_LENGTH)
    return first, income - first


def move(tracks: Tracks, track: Track, steps: int, printed: Reputation) -> tuple[Tracks, list[Call]]:
    start = tracks.at(track)
    passed = range(start + 1, start + steps + 1)
    end, points, beyond, calls = start + steps, 0, 0, []
    if track == "reputation":
        calls = [Call(what="reputation_tile") for tile in printed.tiles if tile in passed]
        # Without the printed track, its end is unknown.
        if printed.known and steps > 0 and end > len(printed.values):
            beyond = min(steps, end - len(printed.values))
        elif steps < 0:  # A step back mends a slip, so it first returns one that went past the end.
            beyond = -min(-steps, tracks.past_the_end)
        end, points = end - beyond, numbers.POINTS_PAST_REPUTATION_END * beyond
        if beyond:
            calls.append(Call(what="past_the_end" if beyond > 0 else "points_back", n=abs(points)))
    elif track != "score":
        length = numbers.INCOME_TRACK_LENGTH
        # A step back mends a slip, so it returns what the step forward gave.
        crossed = passed or range(end + 1, start + 1)
        for space in (space % length for space in range(1, 2 * length + 1) if space in crossed):
            if space == numbers.TOOL_SPACE:
                calls.append(Call(what="tool" if steps > 0 else "tool_back"))
            elif space == numbers.POINTS_SPACE:
                points += numbers.POINTS_SPACE_REWARD if steps > 0 else -numbers.POINTS_SPACE_REWARD
                calls.append(Call(what="income_points" if steps > 0 else "points_back", n=numbers.POINTS_SPACE_REWARD))
    moved = tracks.put(track, end)
    return moved.but(past_the_end=moved.past_the_end + beyond).put("score", moved.score + points), calls


def complete_order(tracks: Tracks, row: int, printed: Reputation) -> tuple[Tracks, list[Call]]:
    """Takes an order from a row, counted from 1 at the top, with that row's reward."""
    marker = ROWS[row - 1]
    done = tracks.put(marker, tracks.at(marker) - 1).put("completed", tracks.completed + 1)
    reward, amount = numbers.ROW_REWARDS[row - 1]
    if reward == "blueberries":
        return done, [Call(what="blueberries", n=amount)]
    if reward == "score" and not tracks.score:
        return done, [Call(what="score_floor")]
    track: Literal["reputation", "score"] = "reputation" if reward == "reputation" else "score"
    done, calls = move(done, track, amount, printed)
    return done, [Call(what=track, n=amount), *calls]


def take_income(tracks: Tracks) -> Income:
    lost = tracks.about_to_fall
    dropped = tracks.but(**dict(zip(ROWS, (0, *(tracks.at(row) for row in ROWS[:-1])), strict=True)))
    penalty = numbers.LOST_ORDER_REPUTATION * lost
    after = dropped.put("reputation", tracks.reputation - penalty)
    return Income(
        before=tracks,
        after=after.put("score", tracks.score + tracks.hazelnut),
        blueberries=tracks.blueberry,
        points=tracks.hazelnut,
        drops=tuple((number, tracks.at(row)) for number, row in enumerate(ROWS[:-1], 1) if tracks.at(row)),
        lost=lost,
        reputation_lost=penalty,
    )


def without_income(tracks: Tracks, income: Income) -> Tracks:
    """Takes back what an income did, and keeps whatever else has moved since."""
    for marker in TRACKS:
        tracks = tracks.put(marker, tracks.at(marker) - income.after.at(marker) + income.before.at(marker))
    # Only the orders that are still open go back up.
    for row, rising in [(row, min(count, tracks.at(ROWS[row]))) for row, count in income.drops]:
        tracks = tracks.put(ROWS[row], tracks.at(ROWS[row]) - rising).put(
            ROWS[row - 1], tracks.at(ROWS[row - 1]) + rising
        )
    return tracks.put(ROWS[-1], tracks.about_to_fall + income.lost)
