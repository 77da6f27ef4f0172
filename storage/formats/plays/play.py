"""Builds a game from another app's play. What cannot be read is left empty, with a remark."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from scoring.final.standings import Standing
from scoring.model import LARGEST_NUMBER
from scoring.problems import Problem, Refused, problem
from scoring.rules.names import LONGEST_NAME, tidy_name
from storage.formats.plays.dates import Moment, date_order, parse_moment
from storage.formats.plays.scores import Total, parse_score, with_breakdown, with_places, with_turn_order
from storage.formats.plays.vocabulary import any_of
from storage.library.records import LONGEST_NOTES, LONGEST_PLACE, MOST_SEATS, Record

SHOWN_LENGTH = 40
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")
_PLACES = {sign: at for signs in (("I", "II", "III", "IV"), "🥇🥈🥉") for at, sign in enumerate(signs, 1)}
_SMALL_NUMBER = rf"#?(\d{{1,6}})(?:[.,]0*|{any_of('ordinal')}| ?min\w*\.?)?"


def small_number(text: str) -> int | None:
    """A place, a seat or minutes: `2`, `2.`, `2nd`, `90 min`. Zero means unknown."""
    match = re.fullmatch(_SMALL_NUMBER, text.strip().lower())
    return int(match[1]) or None if match else None


def place_number(text: str) -> int | None:
    """Also as a Roman numeral or a medal."""
    return small_number(text) or _PLACES.get(text.strip(" .").upper())


@dataclass
class Play:
    """`where` says where the play is in its file, in the file's own terms."""

    where: str
    remarks: list[Problem] = field(default_factory=list)

    def problem(self, code: str, player: str | None = None, /, **facts: int | str) -> Problem:
        return problem(code, player or None, self.where, **facts)  # type: ignore[misc]  # Checked at each call.

    def moment(self, text: str) -> Moment:
        try:
            return parse_moment(text, date_order([text], None))
        except ValueError:
            self.remarks.append(self.problem("exchange.date_dropped", value=text[:SHOWN_LENGTH]))
            return None, None

    def total(self, name: str, text: str) -> Total | None:
        try:
            return parse_score(text)
        except ValueError:
            player = tidy_name(name[:LONGEST_NAME])
            self.remarks.append(self.problem("exchange.score_dropped", player, value=text[:SHOWN_LENGTH]))
            return None

    def seat(
        self,
        name: str,
        total: Total | None,
        *,
        winner: bool,
        place: int | None = None,
        seat: int | None = None,
        points: dict[str, Total] | None = None,
    ) -> Standing:
        name = self._text(tidy_name(name[: 10 * LONGEST_NAME]), LONGEST_NAME)
        standing = Standing(name=name, total=total, winner=winner, place=_count(place), seat=_count(seat))
        standing = with_breakdown(standing, points or {})
        if points and not standing.points:
            self.remarks.append(self.problem("exchange.breakdown_dropped", name))
        return standing

    def check_seats(self, count: int) -> None:
        if count > MOST_SEATS:
            raise Refused(self.problem("exchange.too_many_seats", most=MOST_SEATS))

    def record(
        self, moment: Moment, seats: Sequence[Standing], *, minutes: int | None, place: str, notes: str, counted: bool
    ) -> Record:
        return Record(
            date=moment[0],
            time=moment[1],
            minutes=_count(minutes),
            place=self._text(place, LONGEST_PLACE),
            notes=self._text(notes, LONGEST_NOTES),
            standings=with_places(with_turn_order(seats)),
            counted=counted,
        )

    def _text(self, text: str, longest: int) -> str:
        text = _UNPRINTABLE.sub("", text).strip()
        if len(text) > longest:
            self.remarks.append(self.problem("exchange.shortened", most=longest))
        return text[:longest]


def _count(number: int | None) -> int | None:
    return number if number and 0 < number <= LARGEST_NUMBER else None
