"""Who is who in two accounts of one game, and what the two tell together."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from scoring.final.standings import Standing
from scoring.rules.names import name_key
from storage.formats.plays.scores import with_places, with_turn_order

Seats = Sequence[Standing]


def _same_name(a: Standing, b: Standing) -> bool:
    return bool(a.name) and name_key(a.name) == name_key(b.name)


def _same_total(a: Standing, b: Standing) -> bool:
    return a.total is not None and a.total == b.total


def _totals_agree(a: Standing, b: Standing) -> bool:
    return a.total is None or b.total is None or a.total == b.total


# The surest first. Another app may have another name for a player, or none.
_SIGNS: tuple[Callable[[Standing, Standing], bool], ...] = (
    lambda a, b: _same_name(a, b) and a.total == b.total,
    _same_name,
    lambda a, b: _same_total(a, b) and a.winner == b.winner,
    _same_total,
    lambda a, b: not (a.name and b.name) and _totals_agree(a, b),
)


class Pairing(NamedTuple):
    ours: Seats
    theirs: Seats
    partner: dict[int, int]  # From a place in our list to one in theirs.

    @classmethod
    def of(cls, ours: Seats, theirs: Seats) -> "Pairing":
        partner: dict[int, int] = {}
        for sign in _SIGNS:
            for at, seat in enumerate(ours):
                if at not in partner:
                    free = (i for i, other in enumerate(theirs) if i not in partner.values() and sign(seat, other))
                    if (found := next(free, None)) is not None:
                        partner[at] = found
        return cls(ours, theirs, partner)

    @property
    def pairs(self) -> list[tuple[Standing, Standing]]:
        return [(self.ours[at], self.theirs[other]) for at, other in self.partner.items()]

    @property
    def newcomers(self) -> list[Standing]:
        return [seat for at, seat in enumerate(self.theirs) if at not in self.partner.values()]

    @property
    def clashes(self) -> bool:
        """Whether the two say different things, and not just more or less."""
        both_name_winners = all(any(seat.winner for seat in side) for side in (self.ours, self.theirs))
        winners_differ = any(a.winner != b.winner for a, b in self.pairs) or any(s.winner for s in self.newcomers)
        return (
            len(self.partner) < min(len(self.ours), len(self.theirs))
            or not all(_totals_agree(a, b) for a, b in self.pairs)
            or (both_name_winners and winners_differ)
        )

    def likeness(self, *, partial: bool) -> int:
        """2 if a named score is the same, 1 if only names are, else 0. `partial` lists may lack players."""
        if self.clashes or any(a.name and b.name and not _same_name(a, b) for a, b in self.pairs):
            return 0
        named = [(a, b) for a, b in self.pairs if _same_name(a, b)]
        if any(_same_total(a, b) for a, b in named):
            return 2
        return int(bool(named) and (partial or len(self.ours) == len(self.theirs)))

    def together(self, *, trust_theirs: bool) -> tuple[Standing, ...]:
        """For two that do not clash. Our names stand; the trusted list gives the order, the places and the seats."""
        joined = {at: _both(self.ours[at], self.theirs[i], trust_theirs) for at, i in self.partner.items()}
        seats = [*(joined.get(at, seat) for at, seat in enumerate(self.ours)), *self.newcomers]
        if len(self.theirs) > len(self.ours) or (trust_theirs and len(self.theirs) == len(self.ours)):
            ours_at = {i: at for at, i in self.partner.items()}
            seats = [joined[ours_at[i]] if i in ours_at else seat for i, seat in enumerate(self.theirs)]
        return tuple(self.ours) if seats == list(self.ours) else with_places(with_turn_order(seats))

    def theirs_by_our_names(self) -> list[str]:
        names = {i: self.ours[at].name for at, i in self.partner.items()}
        return [names.get(i) or seat.name for i, seat in enumerate(self.theirs)]


def _both(ours: Standing, theirs: Standing, trust_theirs: bool) -> Standing:
    first, second = (theirs, ours) if trust_theirs else (ours, theirs)
    return Standing(
        name=ours.name or theirs.name,
        total=theirs.total if ours.total is None else ours.total,
        place=first.place or second.place,
        winner=ours.winner or theirs.winner,
        seat=first.seat or second.seat,
        points=first.points or second.points,
    )
